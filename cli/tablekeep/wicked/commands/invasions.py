"""`wo invasion`: a party's way through the dungeon, a step at a time."""

import click

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.wicked.commands.flags import PACK, PARTY, force_option
from tablekeep.wicked.commands.options import bonus_option, use_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.dungeon.building import find_room
from tablekeep.wicked.rules.dungeon.invasion import defences, march, run
from tablekeep.wicked.rules.dungeon.invasion.course import expect, invaders
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions
from tablekeep.wicked.rules.dungeon.parties import Party, find_foe
from tablekeep.wicked.rules.dungeon.state import ENTRANCE
from tablekeep.wicked.views.dungeon.invasion.screen import (
    InvasionScreen,
    InvasionTurn,
    invasion_screen,
    progress,
)


@action("wo invasion start the-last-round")
@click.argument("party", type=PARTY)
@click.option("--at", "room", default=ENTRANCE, metavar="ROOM", help="They know another way in.")
@click.option(
    "--calamity/--blowback",
    default=None,
    help="What brought them; by default what just struck. Calamity's loot is rolled apart.",
)
@click.option("--reveal", is_flag=True, help="Stop hiding a secret party from the players.")
def start(
    request: Request, party: Party, room: str, calamity: bool | None, reveal: bool
) -> InvasionTurn:
    """Send a PARTY into the dungeon."""
    way_in = find_room(request.world, room)
    began = run.begin(request.world, party, way_in, calamity=calamity, reveal=reveal)
    return progress(request.world, [began])


@rolling(
    "wo invasion next",
    "wo invasion next --result 5",
    "wo invasion next --until-choice",
    name="next",
)
@click.option("--until-choice", is_flag=True, help="Go on until someone has a choice to make.")
@click.option("--auto", is_flag=True, help="Go on to the sanctum, drawing lots for every choice.")
@use_option
@bonus_option
def next_step(
    request: Request, until_choice: bool, auto: bool, use: tuple[str, ...], bonus: int
) -> InvasionTurn:
    """Make the roll that is due, or walk the invaders on where there is only one way."""
    world = request.world
    if not (until_choice or auto):
        return progress(world, run.step(world, request.dice, bonus, use))
    if until_choice and auto:
        raise Usage("--until-choice stops at a choice, and --auto does not.", "Leave one out.")
    if use or bonus:
        raise Usage("--use and --bonus are for a single roll.", "Make that roll by itself first.")
    return progress(world, run.play_out(world, request.dice, lots=auto))


@rolling("wo invasion path prison")
@click.argument("room")
@bonus_option
def path(request: Request, room: str, bonus: int) -> InvasionTurn:
    """At a fork, roll whether the invaders go to the ROOM that the players want."""
    chosen = find_room(request.world, room)
    return progress(request.world, march.choose_path(request.world, chosen, request.dice, bonus))


@action("wo invasion move stairway")
@click.argument("room")
@force_option
def move(request: Request, room: str, force: bool) -> InvasionTurn:
    """Send the invaders to any ROOM, with no roll. Its lock still stands in their way."""
    world = request.world
    return progress(world, march.move(world, find_room(world, room), force=force))


@action("wo invasion hit knight", "wo invasion hit bard cleric")
@click.argument("who", nargs=-1, required=True)
@click.option("--slashes", type=click.IntRange(0), help="Overrule the slashes of each hit.")
@force_option
def hit(request: Request, who: tuple[str, ...], slashes: int | None, force: bool) -> InvasionTurn:
    """Pick WHO a trap or a creature hits, or who wastes a move on a lock."""
    world = request.world
    expect(world, "pick")
    victims = [find_foe(world, name, invaders(world)) for name in who]
    return progress(world, defences.hit(world, victims, slashes, force=force))


@action("wo invasion skip")
def skip(request: Request) -> InvasionTurn:
    """Pass over the defence or the hit that is due. A skipped lock is open."""
    return progress(request.world, defences.skip(request.world))


@action("wo invasion place the-mud-lads stairway")
@click.argument("pack", type=PACK)
@click.argument("room")
def place(request: Request, pack: Minions, room: str) -> InvasionTurn:
    """Say which ROOM a minion PACK starts in, or moves to."""
    world = request.world
    return progress(world, march.place(world, pack, find_room(world, room)))


@action("wo invasion alarm", "wo invasion alarm the-mud-lads")
@click.argument("packs", type=PACK, nargs=-1, metavar="[PACK]...")
def alarm(request: Request, packs: tuple[Minions, ...]) -> InvasionTurn:
    """Make minion packs aware of the invaders; by default all of them."""
    world = request.world
    return progress(world, march.alarm(world, list(packs or world[MINIONS])))


@action("wo invasion end")
def end(request: Request) -> InvasionTurn:
    """Close the invasion, however it went."""
    return progress(request.world, [run.end(request.world)])


@query("wo invasion show", players=True)
def show(request: Request) -> InvasionScreen:
    """Show the invaders, the minions and what comes next."""
    return invasion_screen(request.world, players=request.players)


invasion = group_showing(
    "invasion", "Run an invasion room by room, from the entrance to the sanctum.",
    start, next_step, path, hit, move, skip, place, alarm, end, show,
)  # fmt: skip
