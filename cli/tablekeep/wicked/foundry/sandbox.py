"""Foundry's clocks, factions and dungeons as a campaign's."""

from collections.abc import Iterator

from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc
from tablekeep.wicked.foundry.edits import notes_of
from tablekeep.wicked.rules.clocks import Clock
from tablekeep.wicked.rules.cycle.factions import ALIGNMENTS, Faction
from tablekeep.wicked.rules.cycle.plan import Plan
from tablekeep.wicked.rules.dungeon import building
from tablekeep.wicked.rules.dungeon.state import Dungeon, Room

_LOOKS = ("entrance", "structure", "lighting", "atmospherics", "imps", "hoard")
_GOAL_KEYS = ("goal", "name", "title", "text", "description", "label")


def clock(doc: Doc, catalogue: Catalogue) -> Iterator[Clock]:
    made = Clock(id="", name=doc.name, size=doc.number("type", 4), filled=doc.number("value"))
    doc.note("description")
    made.notes = notes_of(doc)
    yield made


def faction(doc: Doc, catalogue: Catalogue) -> Iterator[Faction | Clock]:
    """A faction, and then the clocks of its goals."""
    tier = doc.number("tier.value" if doc.keys("tier") else "tier", 1)
    made = Faction(id="", name=doc.name, tier=tier)
    category = doc.text("category")
    if side := next((side for side in ALIGNMENTS if side == fold(category)), None):
        made.alignment = side
    elif category:
        doc.unmapped("category", category)
    goals = [goal for number in (1, 2) for goal in _goal(doc, number)]
    doc.note("description")
    made.notes = notes_of(doc)
    yield made
    yield from goals


def dungeon(doc: Doc, catalogue: Catalogue) -> Iterator[Dungeon | Plan]:
    """Foundry keeps no map, so the rooms are dug off the way down to the sanctum."""
    world = World(catalogue.content)
    made = building.new_dungeon(world, doc.name)
    made.tier = doc.number("tier.value")
    made.text = "\n".join(
        f"{key.capitalize()}: {text}" for key in _LOOKS if (text := doc.text(key))
    )
    if theme := doc.take_one("dungeon_theme"):
        feature = theme.text("special_name") or theme.name
        text = "" if catalogue.known("themes", theme.name) else theme.text("special_feature")
        made.theme = catalogue.id("themes", theme, feature=feature, text=text)
    for item in doc.take(r"tier\droom"):
        type = catalogue.id("rooms", item, tier=int(item.type[4]))
        if item.flag("missing_materials"):
            item.unmapped(f"{item.name}, which lacks its materials,")
        else:
            made.rooms[building.add_room(world, Room(name=item.name)).room].type = type
    *steps, goal = [doc.text(f"master_plan.step{number}") for number in range(1, 7)]
    doc.note("notes")
    doc.note("description")
    made.notes = notes_of(doc)
    yield made
    if goal or any(steps):
        yield Plan(goal=goal, steps=list(filter(None, steps)))


def _goal(doc: Doc, number: int) -> Iterator[Clock]:
    key = f"clock{number}"
    if size := doc.number(f"{key}.max"):
        names = (doc.text(name) for name in (*(f"{key}.{k}" for k in _GOAL_KEYS), f"goal{number}"))
        name = next(filter(None, names), f"{doc.name} goal {number}")
        yield Clock(id="", name=name, size=size, filled=doc.number(f"{key}.value"))
