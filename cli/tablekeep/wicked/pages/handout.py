"""A campaign of Wicked Ones as a document. It reads only reports, which hide what is secret."""

from collections.abc import Sequence

from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Block, Fact, Item, Section
from tablekeep.views.sheets.paging import as_blocks, as_panel
from tablekeep.views.sheets.parts import Meter
from tablekeep.views.wording import dotted
from tablekeep.wicked.pages.dungeon_diagram import KEY, diagram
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
from tablekeep.wicked.views.lore.things import LoreSheet, lore_list


def document(world: World, name: str, *, players: bool) -> doc.Document:
    now, known = status(world, name, players=players), fact_list(world, players=players)
    sheets = roster(world, world[CHARACTERS], players).characters
    living_first = sorted(sheets, key=lambda sheet: "dead" in sheet.conditions)
    packs = minion_list(world, players=players).minions
    parties = party_list(world, players=players).parties
    lore = lore_list(world, players=players).things
    sections = [
        Section(
            "characters", "Wicked ones", doc.panels(as_panel(s.described()) for s in living_first)
        ),
        Section("clocks", "Clocks", _clocks([*now.clocks, *now.projects])),
        Section("plan", "Master plan", _plan(now.plan)),
        Section("dungeon", "Dungeon", _dungeon(dungeon_sheet(world, players=players))),
        Section("minions", "Minions", doc.panels(as_panel(s.described()) for s in packs)),
        Section("factions", "Factions", doc.panels(map(_faction, now.factions))),
        Section("world", "People and places", doc.panels(map(_lore, lore))),
        Section("adventurers", "Adventurers", doc.panels(as_panel(s.described()) for s in parties)),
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
    return [
        doc.Totals(totals),
        *doc.facts([("Raid", unlinked(raid)), ("Scene", unlinked(now.scene or ""))]),
    ]


def _clocks(clocks: Sequence[ClockRow]) -> list[Block]:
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


def _plan(plan: MasterPlan) -> list[Block]:
    steps = [Item(step.text, done=step.done) for step in plan.steps]
    goal = Item(plan.goal, "the final goal", plan.achieved)
    return [doc.Items([*steps, goal])] if plan.goal else []


def _dungeon(sheet: DungeonSheet) -> list[Block]:
    about, *rest = sheet.described().parts
    figure = doc.Figure("rooms", f"The rooms of {sheet.name}", diagram(sheet), KEY)
    return [doc.Paragraph(sheet.name), *as_blocks([about]), figure, *as_blocks(rest)]


def _faction(faction: FactionRow) -> doc.Panel:
    notes = doc.facts([("GM's notes", faction.notes)])
    return doc.Panel(
        faction.name,
        dotted(f"Tier {faction.tier}", faction.alignment),
        [*doc.paragraphs(unlinked(faction.text)), *_clocks(faction.clocks), *notes],
        ["secret"] * faction.secret,
    )


def _lore(thing: LoreSheet) -> doc.Panel:
    related = [(label.capitalize(), names) for label, names in thing.related().items()]
    facts = doc.facts([*related, ("GM's notes", unlinked(thing.notes or ""))])
    blocks = [*doc.paragraphs(unlinked(thing.text)), *facts]
    return doc.Panel(
        unlinked(thing.name), dotted(thing.noun, *thing.tags), blocks, ["secret"] * thing.secret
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
