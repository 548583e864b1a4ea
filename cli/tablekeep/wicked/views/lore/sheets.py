"""What any thing of the campaign is: its kind's own sheet, or else a few labelled lines."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import dial, listed
from tablekeep.wicked.rules.cycle.scenes import Scene
from tablekeep.wicked.rules.dungeon.parties import PARTIES, role_name
from tablekeep.wicked.rules.dungeon.powers import ROOMS
from tablekeep.wicked.rules.dungeon.state import Room
from tablekeep.wicked.rules.lore.index import Index, Indexed
from tablekeep.wicked.views.lore.things import lore_sheet


def sheet_of(world: World, index: Index, found: Indexed) -> Report | None:
    """Each kind's views are loaded only when one of its things is shown."""
    players, thing = index.players, found.thing
    match found.ref.split("/"):
        case ["world", _]:
            return lore_sheet(world, index, thing)
        case ["characters", _]:
            from tablekeep.wicked.views.characters.sheet import sheet

            return sheet(world, thing, players)
        case ["minions", _]:
            from tablekeep.wicked.views.dungeon.minion_sheets import minion_sheet

            return minion_sheet(world, thing, players=players)
        case ["parties", party, *_]:
            from tablekeep.wicked.views.dungeon.party_sheets import party_sheet

            return party_sheet(world, world[PARTIES][party], players=players)
        case ["factions", id]:
            from tablekeep.wicked.views.cycle.factions import FactionList, faction_list

            (row,) = (row for row in faction_list(world, players=players).factions if row.id == id)
            return FactionList(factions=(row,))
        case ["plan"]:
            from tablekeep.wicked.views.cycle.plan import master_plan

            return master_plan(world, players=players)
        case ["dungeon"]:
            from tablekeep.wicked.views.dungeon.sheet import dungeon_sheet

            return dungeon_sheet(world, players=players)
    return None


def details_of(world: World, index: Index, found: Indexed) -> dict[str, str]:
    thing = found.thing
    details = {
        "Segments": found.read("size") and dial(thing.filled, thing.size),
        "Tier": found.read("tier"),
        "In": found.holder or "",
        "About": index.fit_to_read(found.read("text")),
    }
    if isinstance(thing, Room):
        details |= _room(world, index, thing, found.ref)
    if isinstance(thing, Scene):
        details |= _scene(world, index, thing)
    if not index.players:
        details |= {"Then": found.read("then"), "GM's notes": found.read("notes")}
    return {label: text for label, text in details.items() if text}


def _room(world: World, index: Index, room: Room, ref: str) -> Iterator[tuple[str, str]]:
    if room.type:
        yield "Benefit", world[ROOMS][room.type].text
    inside = (each for each in index.things.values() if each.ref.startswith(f"{ref}/"))
    yield "Holds", listed([f"{each.name} ({each.noun})" for each in inside])


def _scene(world: World, index: Index, scene: Scene) -> Iterator[tuple[str, str]]:
    yield "Cast", ", ".join(each.name for name in scene.cast for each in index.linked(name))
    yield "Position", scene.position or ""
    clocks = (
        clock.name + f" ({clock.size})" * bool(clock.size) + f": {clock.then}" * bool(clock.then)
        for clock in scene.clocks.values()
    )
    yield "Clocks", "\n".join(clocks)
    yield "Foes", ", ".join(f"{foe.name} ({role_name(world, foe)})" for foe in scene.foes.values())
