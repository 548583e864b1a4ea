"""`wo loot`: count it, roll it and share it out."""

import click

from tablekeep.commands.declare import Choice, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands.flags import NAME
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle import loot
from tablekeep.wicked.rules.cycle.loot import Share
from tablekeep.wicked.rules.cycle.workers import find_one
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions
from tablekeep.wicked.rules.labels import named
from tablekeep.wicked.rules.pool import SIDES
from tablekeep.wicked.views.cycle.loot import LootStatus, haul

DICE: dict[str, Share | int] = {
    **{share: share for share in loot.SHARES.values()},
    **{str(face): face for face in range(1, SIDES + 1)},
}

apart_option = click.option(
    "--apart", is_flag=True, help="The separate roll for an invasion that calamity brought."
)


@query("wo loot")
def show(request: Request) -> LootStatus:
    """Show the dice that have been counted, and those that are waiting to be shared out."""
    return haul(request.world)


@rolling("wo loot roll", "wo loot roll 3 --dice 6,4,2")
@click.argument("number", type=click.IntRange(0), required=False)
@apart_option
def roll(request: Request, number: int | None, apart: bool) -> list[Event]:
    """Roll the loot that has been counted, or this NUMBER of dice in its place."""
    return loot.roll(request.world, request.dice, number, apart=apart)


@action(
    'wo loot take grok 6 4 --item "Silver axe"',
    "wo loot take vex revelry gold",
    'wo loot take grok --powerful "Crown of wasps"',
)
@click.argument("who", type=Name(CHARACTERS, MINIONS))
@click.argument("dice", nargs=-1, type=Choice(tuple(DICE)), metavar="DIE...")
@click.option("--item", "items", multiple=True, help="What a valuable item is; repeat for more.")
@click.option("--powerful", metavar="ITEM", help="Merge two items into this one, the GM's pick.")
def take(
    request: Request, who: str, dice: tuple[str, ...], items: tuple[str, ...], powerful: str | None
) -> list[Event]:
    """Give rolled dice to a character, or a die of revelry to a minion pack.

    Each DIE is a face, or what it is worth: revelry (1-3), gold (4-5) or item (6).
    """
    world, wanted = request.world, [DICE[die] for die in dice]
    taker = find_one(world, who)
    if not wanted and powerful is None:
        raise Usage(f"Say which dice {taker.name} takes.", "Name faces, or revelry, gold or item.")
    if isinstance(taker, Minions):
        if items or powerful is not None:
            raise Usage("Minions take no items.", "Give them a die of revelry.")
        return [*loot.give_revelry(world, taker, wanted), loot.left(world)]
    events = [] if powerful is None else loot.take_powerful(world, request.dice, taker, powerful)
    return [*events, *loot.take(world, request.dice, taker, wanted, items), loot.left(world)]


@action("wo loot deal")
def deal(request: Request) -> list[Event]:
    """Deal the dice that are left around the table, best first."""
    return [*loot.deal(request.world, request.dice), loot.left(request.world)]


@action('wo loot add "The tithe chest"', 'wo loot add "Dropped it" -n -1')
@click.argument("source", type=NAME)
@click.option(
    "-n",
    "--number",
    type=click.IntRange(-99, 99),
    help="How many dice; a negative number takes some away.",
)
@apart_option
def add(request: Request, source: str, number: int | None, apart: bool) -> list[Event]:
    """Count a SOURCE of good loot towards the next roll."""
    dice = request.world.one(loot.LOOT).per_source if number is None else number
    return [loot.gain(request.world, dice, named(source), apart=apart)]


menu = group_showing("loot", "Count loot, roll it and share it out.", roll, take, deal, add, show)
