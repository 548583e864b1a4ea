"""`zone equip`, `zone stow` and `zone use`."""

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat, perform
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.cards import GEAR
from tablekeep.zone.rules.gear import spending_action
from tablekeep.zone.rules.position import ZoneGame
from tablekeep.zone.views.referee import Played


@action(ZONE, examples=["zone equip helmet", "zone equip grenade grenade --as bob"])
@click.argument("items", nargs=-1, required=True, type=Name(GEAR))
@as_option
def equip(request: Request, items: tuple[str, ...], who: str | None) -> Played:
    """Move gear from the backpack to its slot, swapping if that is full."""
    return _swap(request, "equip", items, who)


@action(ZONE, examples=["zone stow helmet"])
@click.argument("items", nargs=-1, required=True, type=Name(GEAR))
@as_option
def stow(request: Request, items: tuple[str, ...], who: str | None) -> Played:
    """Move gear from its slot to the backpack, where it has no effect."""
    return _swap(request, "stow", items, who)


@action(ZONE, examples=["zone use medkit", "zone use grenade --dice 3,5,2"], dice=True)
@click.argument("item", type=Name(GEAR))
def use(request: Request, item: str) -> Played:
    """Use a medkit, or throw a grenade.

    In a fight a medkit takes the place of a strike, and a grenade adds its dice to one.
    """
    game = ZoneGame(request.world)
    return perform(game, request, [spending_action(game.box, game.box.gear.find(item))])


def _swap(request: Request, verb: str, items: tuple[str, ...], who: str | None) -> Played:
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    swaps = [Action(verb, game.box.gear.find(item).id, seat.id) for item in items]
    return perform(game, request, swaps)
