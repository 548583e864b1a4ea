"""`wo dungeon`: its theme, its rooms and passages, and what is in them."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, action, group, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands.flags import NAME, TIER, force_option, secret_option, text_option
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.dungeon import building, stocking
from tablekeep.wicked.rules.dungeon.building import find_room
from tablekeep.wicked.rules.dungeon.powers import ROOMS, THEMES, RoomType, Theme
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, DefenceKind, Prisoner, Room
from tablekeep.wicked.views.dungeon import sheet

_in_option = click.option(
    "--in", "room", metavar="ROOM", help="Its room; by default the one before the sanctum."
)


@query("wo dungeon", "wo dungeon --players", players=True)
def show(request: Request) -> sheet.DungeonSheet:
    """Show the dungeon: its rooms, the passages between them, and all that is in them."""
    return sheet.dungeon_sheet(request.world, players=request.players)


@query("wo dungeon rooms", "wo dungeon rooms --theme temple", anywhere=True)
@click.option("--theme", type=Lookup(THEMES), help="Show this theme's rooms.")
@click.option("--all", "everything", is_flag=True, help="Show the rooms of every theme.")
def rooms(request: Request, theme: Theme | None, everything: bool) -> sheet.BuildableRooms:
    """List the rooms that can be built, and what each does."""
    if theme and everything:
        raise Usage("--all shows every theme, and --theme only one.", "Leave one out.")
    return sheet.buildable_rooms(request.world, theme, everything=everything)


@action("wo dungeon theme forge")
@click.argument("theme", type=Lookup(THEMES))
@force_option
def theme(request: Request, theme: Theme, force: bool) -> list[Event]:
    """Choose the dungeon's THEME."""
    return [building.choose_theme(request.world, theme, force=force)]


@action(
    "wo dungeon add room prison --off entrance",
    "wo dungeon add room minor-room --name Larder --between entrance stairway",
    'wo dungeon add room --name "Flooded cave" --off larder --secret',
    creates=True,
)
@click.argument("type", type=Lookup(ROOMS), required=False)
@click.option("--name", type=NAME, help="What to call it; by default its type.")
@click.option("--off", multiple=True, metavar="ROOM", help="Open it on to ROOM. May be repeated.")
@click.option("--between", nargs=2, metavar="ROOM ROOM", help="Put it on the way between these.")
@click.option("--materials", is_flag=True, help="The special materials for it are at hand.")
@text_option
@secret_option
@force_option
def room(
    request: Request,
    type: RoomType | None,
    name: str | None,
    off: tuple[str, ...],
    between: tuple[str, str] | None,
    materials: bool,
    force: bool,
    **given: Any,
) -> list[Event]:
    """Add a room of a TYPE, or a plain cave with a --name, at once and at no cost.

    Unless placed, it opens off the room before the sanctum. To build one as a project, use
    `wo downtime`.
    """
    world, name = request.world, name or (type.name if type else None)
    if name is None:
        raise Usage("A room needs a type or a --name.", "See the types with `wo dungeon rooms`.")
    if off and between:
        raise Usage("A room goes --off others or --between them, not both.", "Leave one out.")
    building.must_be_new(name, [each.name for each in world.one(DUNGEON).rooms.values()], "a room")
    if type and not force:
        building.check_room(world, type, materials=materials)
    ends = [find_room(world, end) for end in between or off]
    if between and ends[0] == ends[1]:
        raise Usage("--between needs two different rooms.", "For a side room, use --off.")
    room = Room(name=name, type=type.id if type else None, passages=ends, **given)
    return stocking.build_room(world, room, request.dice, between=bool(between))


def _defence(kind: DefenceKind, summary: str, example: str) -> click.Command:
    @click.argument("name", type=NAME)
    @_in_option
    @click.option("--tier", type=TIER, default=1, show_default=True, help="How many dice it rolls.")
    @text_option
    @secret_option
    @force_option
    def add(request: Request, room: str | None, force: bool, **given: Any) -> list[Event]:
        defence = Defence(kind=kind, **given)
        place = room and find_room(request.world, room)
        return [stocking.install(request.world, defence, place, force=force)]

    add.__doc__ = summary
    return action(f"wo dungeon add {kind} {example}", name=kind, creates=True)(add)


@action(
    'wo dungeon add creature "Cave bear" --in den --text "strong, tireless"',
    "wo dungeon add creature --in den --tier 2",
    creates=True,
)
@click.argument("name", type=NAME, required=False)
@_in_option
@click.option("--tier", type=TIER, help="The tier of a new lair; by default the dungeon's, or 1.")
@text_option
@secret_option
@force_option
def creature(
    request: Request,
    name: str | None,
    room: str | None,
    tier: int | None,
    force: bool,
    **given: Any,
) -> list[Event]:
    """Put a creature in an empty lair, or in a new one. With no NAME, add an empty lair."""
    world = request.world
    comer = Defence(kind="creature", name=name or "Lair", empty=not name, **given)
    return [stocking.add_creature(world, comer, room and find_room(world, room), tier, force=force)]


@action('wo dungeon add prisoner "Sir Odo" --tier 2', creates=True)
@click.argument("name", type=NAME)
@click.option("--in", "room", metavar="ROOM", help="Their room; by default one with a free cell.")
@click.option("--tier", type=TIER, default=0, show_default=True, help="Their tier.")
@secret_option
@force_option
def prisoner(request: Request, room: str | None, force: bool, **given: Any) -> list[Event]:
    """Lock a prisoner up."""
    place = room and find_room(request.world, room)
    return [stocking.imprison(request.world, Prisoner(**given), place, force=force)]


@action("wo dungeon connect prison stairway")
@click.argument("ends", nargs=2, metavar="ROOM ROOM")
def connect(request: Request, ends: tuple[str, str]) -> list[Event]:
    """Dig a passage between two rooms."""
    return [building.connect(request.world, *(find_room(request.world, end) for end in ends))]


@action("wo dungeon disconnect entrance stairway")
@click.argument("ends", nargs=2, metavar="ROOM ROOM")
@force_option
def disconnect(request: Request, ends: tuple[str, str], force: bool) -> list[Event]:
    """Fill in the passage between two rooms."""
    one, other = (find_room(request.world, end) for end in ends)
    return [building.disconnect(request.world, one, other, force=force)]


@action("wo dungeon remove darts", "wo dungeon remove cave-bear --lair")
@click.argument("name")
@click.option("--lair", is_flag=True, help="Remove a creature's lair too.")
def remove(request: Request, name: str, lair: bool) -> list[Event]:
    """Remove a defence, a prisoner, or a room with all that is in it.

    Rooms that were reached through a removed room are joined to the one before it.
    """
    return stocking.remove(request.world, name, keep_lair=not lair)


add = group(
    "add",
    "Add a room, a defence or a prisoner.",
    room,
    _defence("trap", "Set a trap in a room.", "Darts --in entrance --text tripwire"),
    _defence("trick", "Set a trick in a room.", '"False arrows" --in stairway'),
    _defence("lock", "Lock the way into a room.", '"Iron door" --in sanctum --tier 2'),
    creature,
    prisoner,
)

dungeon = group_showing(
    "dungeon", "Show the dungeon, dig its rooms and set its defences.",
    show, theme, rooms, add, connect, disconnect, remove,
)  # fmt: skip
