"""The top of the page: the scene, its clocks and foes, the last roll, and how everyone fares."""

from collections.abc import Sequence

from tablekeep.core.dice import Rolled
from tablekeep.core.events import Event
from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.sheets.parts import Meter, Tracks
from tablekeep.views.story import Story
from tablekeep.views.wording import describe, dotted
from tablekeep.wicked.rules.clocks import Ticked
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.pool import PoolRolled
from tablekeep.wicked.views.characters.sheet import CharacterSheet
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.status import Status
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet

_MOST_LINES = 8


def happening(
    world: World, story: Story, now: Status, sheets: Sequence[CharacterSheet], dungeon: DungeonSheet
) -> list[doc.Block]:
    (kicker, title), *others = _headlines(now, dungeon)
    foes = [
        Meter(foe.name, foe.slashes, foe.hearts * foe.per_heart, "red", "secret" * foe.secret)
        for foe in now.foes
    ]
    stage = [*doc.facts(others), *as_clocks(_at_stake(world, now))]
    stage += [Tracks(foes, "Foes", "slashes")] if foes else []
    spotlight = doc.Spotlight(kicker, title, stage, _last_roll(story))
    conditions = {each.id: ", ".join(each.conditions) for each in now.characters}
    party = [
        doc.Glance(doc.Link(sheet.name, "characters"), sheet.spendable(), conditions[sheet.id])
        for sheet in sheets
        if sheet.id in conditions
    ]
    return [spotlight, doc.Glances(party)] if party else [spotlight]


def as_clocks(clocks: Sequence[ClockRow]) -> list[doc.Block]:
    meters = [
        Meter(
            clock.name,
            clock.filled,
            clock.size,
            "violet" if clock.secret else "yellow" if clock.about else "red",
            dotted(clock.about, "secret" * clock.secret),
        )
        for clock in clocks
    ]
    return [doc.Clocks(meters)] if meters else []


def _headlines(now: Status, dungeon: DungeonSheet) -> list[tuple[str, str]]:
    """The nearest thing first, each under its label."""
    raid = now.raid and dotted(now.raid.goal, now.raid.target, now.raid.plan.lower())
    room = next((room.name for room in dungeon.rooms if room.invaded), None)
    found = {"Scene": now.scene, "Invasion": room and f"Invaders in {room}", "Raid": raid}
    quiet = (
        f"Cycle {now.cycle}",
        dotted(*dict.fromkeys([now.phase.capitalize(), now.step.capitalize()])),
    )
    return [(label, unlinked(text)) for label, text in found.items() if text] or [quiet]


def _at_stake(world: World, now: Status) -> list[ClockRow]:
    """The scene's clocks, or else the unfinished ones that no faction has, or else the projects."""
    shown = {c.id: c for c in (*now.clocks, *(c for each in now.factions for c in each.clocks))}
    staged = [shown[id] for id in world.one(CYCLE).scene_clocks if id in shown]
    running = [clock for clock in now.clocks if clock.filled < clock.size]
    return staged or running or list(now.projects if now.step == "downtime" else ())


def _last_roll(story: Story) -> doc.Latest | None:
    """The latest of this session, with what came of it. The factions' rolls are not the table's."""
    for line in reversed(story.lines):
        if story.sessions[line.id] != story.sessions[story.lines[-1].id]:
            break
        events, note = story.heard(line)
        pools = [e for e in events if isinstance(e, PoolRolled) and e.kind != "faction"]
        rolls: Sequence[Event] = pools or [event for event in events if isinstance(event, Rolled)]
        if rolls:
            since = events[events.index(rolls[0]) :]  # but for ticks, which the dials show
            told = (row for e in since if not isinstance(e, Ticked) for row in describe(e))
            lines = [row for row in told if row.role != "advice"][:_MOST_LINES]
            dice = [pool.dice for pool in pools if pool.dice]
            return doc.Latest("Last roll", lines, unlinked(note), dice)
    return None
