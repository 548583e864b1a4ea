"""A campaign of Wicked Ones as a document. It reads only reports, which hide what is secret."""

from collections.abc import Iterator

from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Block, Fact, Item, Section
from tablekeep.views.sheets.paging import as_blocks, as_panel
from tablekeep.views.story import Story
from tablekeep.views.wording import dotted
from tablekeep.wicked.pages.dungeon_diagram import KEY, diagram
from tablekeep.wicked.pages.now import as_clocks, happening
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.views.characters.sheet import CharacterSheet, roster
from tablekeep.wicked.views.cycle.factions import FactionRow
from tablekeep.wicked.views.cycle.facts import TRUTHS, FactList, fact_list
from tablekeep.wicked.views.cycle.plan import MasterPlan
from tablekeep.wicked.views.cycle.status import Status, status
from tablekeep.wicked.views.dungeon.minion_sheets import minion_list
from tablekeep.wicked.views.dungeon.party_sheets import party_list
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, dungeon_sheet
from tablekeep.wicked.views.lore.things import LoreSheet, lore_list

_SECTIONS = {name: name for name in ("characters", "minions", "factions", "world")}
_SECTIONS |= {"parties": "adventurers", "dungeon/rooms": "dungeon"}
"""Where the things of each folder have their panels."""


def document(world: World, name: str, story: Story) -> doc.Document:
    players = story.players
    now = status(world, name, story.has_released, players=players)
    known = fact_list(world, players=players)
    sheets = roster(world, world[CHARACTERS], players).characters
    living_first = sorted(sheets, key=lambda sheet: "dead" in sheet.conditions)
    packs = minion_list(world, players=players).minions
    parties = party_list(world, players=players).parties
    lore = lore_list(world, players=players).things
    dungeon = dungeon_sheet(world, players=players)
    sections = [
        Section(doc.NOW, "Now", happening(world, story, now, sheets, dungeon)),
        Section("characters", "Wicked ones", doc.panels(map(_character, living_first))),
        Section("clocks", "Clocks", as_clocks([*now.clocks, *now.projects])),
        Section("plan", "Master plan", _plan(now.plan)),
        Section("dungeon", "Dungeon", _dungeon(dungeon)),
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
    return [doc.Totals(totals)]


def _character(sheet: CharacterSheet) -> doc.Panel:
    return as_panel(sheet.described())._replace(names=(sheet.id, sheet.name))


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
        [*doc.paragraphs(unlinked(faction.text)), *as_clocks(faction.clocks), *notes],
        ["secret"] * faction.secret,
    )


def _lore(thing: LoreSheet) -> doc.Panel:
    def links(label: str) -> Iterator[doc.Link]:
        for each in thing.relations:
            if each.label == label and (section := _SECTIONS.get(_folder(each.thing or ""))):
                yield doc.Link(each.name, section)

    related = (
        Fact(label.capitalize(), names, links=list(links(label)))
        for label, names in thing.related().items()
    )
    facts = doc.facts([*related, ("GM's notes", unlinked(thing.notes or ""))])
    blocks = [*doc.paragraphs(unlinked(thing.text)), *facts]
    return doc.Panel(
        unlinked(thing.name), dotted(thing.noun, *thing.tags), blocks, ["secret"] * thing.secret
    )


def _folder(ref: str) -> str:
    return ref.rpartition("/")[0]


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
