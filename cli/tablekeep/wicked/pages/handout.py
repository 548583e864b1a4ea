"""A campaign of Wicked Ones as a document. It reads only reports, which hide what is secret."""

from collections.abc import Iterator, Sequence

from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Block, Fact, Item, Section
from tablekeep.views.wording import dotted
from tablekeep.wicked.pages import sheets as wicked_sheets
from tablekeep.wicked.pages.dungeon_diagram import KEY, diagram
from tablekeep.wicked.pages.sheets import secret
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.views.characters.sheet import roster
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.factions import FactionRow
from tablekeep.wicked.views.cycle.facts import TRUTHS, FactList, fact_list
from tablekeep.wicked.views.cycle.plan import MasterPlan
from tablekeep.wicked.views.cycle.status import Status, status
from tablekeep.wicked.views.dungeon.minion_sheets import minion_list
from tablekeep.wicked.views.dungeon.party_sheets import party_list
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, dungeon_sheet


def document(world: World, name: str, *, players: bool) -> doc.Document:
    now, known = status(world, name, players=players), fact_list(world, players=players)
    sheets = roster(world, world[CHARACTERS], players).characters
    living_first = sorted(sheets, key=lambda sheet: "dead" in sheet.conditions)
    packs = minion_list(world, players=players).minions
    parties = party_list(world, players=players).parties
    sections = [
        Section(
            "characters", "Wicked ones", doc.panels(map(wicked_sheets.character, living_first))
        ),
        Section("clocks", "Clocks", _clocks([*now.clocks, *now.projects])),
        Section("plan", "Master plan", _plan(now.plan)),
        Section("dungeon", "Dungeon", list(_dungeon(dungeon_sheet(world, players=players)))),
        Section("minions", "Minions", doc.panels(map(wicked_sheets.minions, packs))),
        Section("factions", "Factions", doc.panels(map(_faction, now.factions))),
        Section("adventurers", "Adventurers", doc.panels(map(wicked_sheets.party, parties))),
        Section("facts", "What is known", _known(known)),
        Section("secrets", "Behind the screen", _secrets(now, known)),
    ]
    return doc.Document(name, "Wicked Ones", _opening(now), sections)


def _opening(now: Status) -> list[Block]:
    totals = [Fact("Session", str(now.session))] if now.session else []
    totals += [
        Fact("Cycle", str(now.cycle)),
        Fact("Phase", now.phase.capitalize()),
        Fact("Tier", str(now.tier)),
        Fact("Hoard", str(now.hoard)),
    ]
    raid = dotted(now.raid.goal, now.raid.target, now.raid.plan.lower()) if now.raid else ""
    return [doc.Totals(totals), *doc.facts([("Raid", raid), ("Scene", now.scene)])]


def _clocks(clocks: Sequence[ClockRow]) -> list[Block]:
    meters = [
        doc.Meter(
            clock.name,
            clock.filled,
            clock.size,
            "violet" if clock.secret else "gold" if clock.about else "red",
            dotted(clock.about, *secret(clock.secret)),
        )
        for clock in clocks
    ]
    return [doc.Clocks(meters)] if meters else []


def _plan(plan: MasterPlan) -> list[Block]:
    steps = [Item(step.text, done=step.done) for step in plan.steps]
    goal = Item(plan.goal, "the final goal", plan.achieved)
    return [doc.Items([*steps, goal])] if plan.goal else []


def _dungeon(sheet: DungeonSheet) -> Iterator[Block]:
    theme = Fact(sheet.feature or "", sheet.feature_text)
    about = dotted(f"Tier {sheet.tier}", sheet.theme, f"{sheet.hoard} gold in the hoard")
    yield from doc.facts([(sheet.name, about), theme, ("GM's notes", sheet.notes)])
    yield from doc.paragraphs(sheet.text)
    yield doc.Figure("rooms", f"The rooms of {sheet.name}", diagram(sheet), KEY)
    nearest_first = sorted(sheet.rooms, key=lambda room: (room.depth is None, room.depth))
    yield from doc.panels(wicked_sheets.room(sheet, room) for room in nearest_first)


def _faction(faction: FactionRow) -> doc.Panel:
    notes = doc.facts([("GM's notes", faction.notes)])
    return doc.Panel(
        faction.name,
        dotted(f"Tier {faction.tier}", faction.alignment),
        [*doc.paragraphs(faction.text), *_clocks(faction.clocks), *notes],
        secret(faction.secret),
    )


def _known(known: FactList) -> list[Block]:
    items = [
        Item(
            fact.text,
            dotted(TRUTHS[fact.truth][0] * (fact.truth != "so"), fact.by and f"by {fact.by}"),
        )
        for fact in known.facts
    ]
    return [doc.Items(items)] if items else []


def _secrets(now: Status, known: FactList) -> list[Block]:
    """Nothing for players, whose reports have none of these."""
    return doc.facts(
        [
            *(Fact(f"Hidden {thing.noun}", thing.name) for thing in known.hidden),
            *(Fact(f"Pocketed {p.kind}", p.text or p.id, p.severity) for p in now.pocketed),
            *(Fact("Due", due.what, due.command) for due in now.due),
        ]
    )
