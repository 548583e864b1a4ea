"""The report of `wo status`, gathered for the GM or for the players."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import brief_markers
from tablekeep.views.report import Report
from tablekeep.views.wording import UNTOLD
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.content import ATTRIBUTES, CALLINGS
from tablekeep.wicked.rules.characters.rules import STRESS
from tablekeep.wicked.rules.characters.tracks import is_feral
from tablekeep.wicked.rules.cycle.content import RAID_PLANS
from tablekeep.wicked.rules.cycle.factions import loose_clocks
from tablekeep.wicked.rules.cycle.state import CYCLE, RaidSummary
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.due import everything
from tablekeep.wicked.views.cycle.factions import faction_list
from tablekeep.wicked.views.cycle.plan import master_plan
from tablekeep.wicked.views.cycle.projects import project_rows
from tablekeep.wicked.views.cycle.stakes import stakes_now
from tablekeep.wicked.views.cycle.standing import CharacterSummary, PocketedTrouble, Standing

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing

Released: TypeAlias = Callable[[str], bool]
"""Whether the GM has let the players see a title, though it names a secret."""


class Status(Standing, Report):
    """Where a campaign of Wicked Ones stands."""

    def show(self) -> "Drawing":
        from tablekeep.wicked.views.cycle.screen import draw

        return draw(self)


def status(
    world: World, name: str, released: Released, *, players: bool, has_parties: bool = True
) -> Status:
    """A caller who knows that there is no party spares the loading of their rules."""
    cycle, dungeon = world.one(CYCLE), world.one(DUNGEON)
    loose = loose_clocks(world)
    raid = cycle.raiding
    open = Status.copied_from(
        cycle,
        name=name,
        cycle=cycle.number,
        dungeon=dungeon.name,
        tier=dungeon.tier,
        hoard=dungeon.hoard,
        effects=brief_markers(WickedSituation(world), dungeon, players=players),
        loot=sum(cycle.loot.values()),
        raid=raid and RaidSummary.copied_from(raid, plan=world[RAID_PLANS][raid.plan].name),
        characters=tuple(
            _summary(world, each, players=players)
            for each in world[CHARACTERS]
            if not (each.dead or (players and each.secret))
        ),
        clocks=tuple(
            ClockRow.of(clock, players=players) for clock in loose if not (players and clock.secret)
        ),
        projects=project_rows(world, players=players),
        factions=faction_list(world, players=players).factions,
        plan=master_plan(world, players=players),
    )
    if has_parties:
        from tablekeep.wicked.views.cycle.foes import in_the_fight

        open = open.replace(foes=tuple(in_the_fight(world, players=players)))
    if players:
        return _without_secret_names(world, open, released) if open.scene or open.raid else open
    pocketed = [
        PocketedTrouble.copied_from(t, id=id) for id, t in cycle.trouble.items() if t.pocketed
    ]
    due = tuple(everything(world))
    return open.replace(pocketed=tuple(pocketed), due=due, stakes=stakes_now(world))


def _without_secret_names(world: World, now: Status, released: Released) -> Status:
    """The GM was told that the players would not see a title that names a secret."""
    from tablekeep.wicked.rules.lore.index import Index

    index = Index(world, players=True)

    def gives_away(text: str) -> bool:
        return index.gives_away(text) and not released(text)

    if now.scene and gives_away(now.scene):
        now = now.replace(scene=UNTOLD)
    if raid := now.raid:
        texts = {"goal": raid.goal, "target": raid.target}
        hidden = {key: UNTOLD for key, text in texts.items() if text and gives_away(text)}
        now = now.replace(raid=raid.replace(**hidden))
    return now


def _summary(world: World, character: Character, *, players: bool) -> CharacterSummary:
    shocked = [world[ATTRIBUTES][id].name for id in character.shock]
    conditions = {
        "sitting out": character.away,
        "faces death": character.death_due,
        "bloodied": character.bloodied,
        f"shock: {', '.join(shocked)}": bool(shocked),
        "feral": is_feral(world, character),
        "open consequence": character.consequence is not None,
        "secret": character.secret,
    }
    return CharacterSummary.copied_from(
        character,
        calling=world[CALLINGS][character.calling].name,
        max_stress=world.one(STRESS).max,
        conditions=(
            *(text for text, holds in conditions.items() if holds),
            *brief_markers(WickedSituation(world), character, players=players),
        ),
    )
