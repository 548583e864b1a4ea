"""`zone actions`, and those of its commands that name a place or an item."""

from itertools import chain

import click

from tablekeep.commands.declare import Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.names import fold
from tablekeep.zone.commands.acting import action_for, buying_to_use, find_belonging, perform
from tablekeep.zone.commands.naming import as_option, find_hex_or_place, find_seat
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.barter import partners
from tablekeep.zone.rules.cards import ARTIFACTS, EVENTS, GEAR
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.gear import outclassed
from tablekeep.zone.rules.maps import PLACES
from tablekeep.zone.rules.position import ZoneLabel
from tablekeep.zone.rules.trade import belongings
from tablekeep.zone.views.referee import (
    LegalActions,
    Played,
    Purchased,
    as_command,
    in_order,
    next_decision,
)


@query("zone actions", "zone actions --as bob")
@as_option
def actions(request: Request, who: str | None) -> LegalActions:
    """List what is legal now, as commands to type."""
    game = ZoneGame(request.world)
    seat = find_seat(game, who or game.deciding)
    legal = chain.from_iterable(in_order(game, seat.id))
    commands = tuple(ZoneLabel("command", verb=one.verb, words=as_command(one)) for one in legal)
    return LegalActions(
        next=next_decision(game), seat=seat.id, actions=commands, partners=partners(game, seat)
    )


@action("zone move tower", "zone move 7,10", "zone move", dice=True)
@click.argument("place", required=False, type=Name(PLACES))
def move(request: Request, place: str | None) -> Played:
    """Move this turn's steps towards a place or COL,ROW; draw an event.

    The way is the one of fewest turns. With no PLACE, make for the next target: the Epicentre
    once it is open, else the contract's nearest place, else the base that pays for it, else the
    nearest base that deals with you.
    """
    game = ZoneGame(request.world)
    return perform(game, request, [Action("move", find_hex_or_place(game, place))])


@action("zone buy berdan helmet --as bob", "zone buy medkit medkit")
@click.argument("items", nargs=-1, required=True, type=Name(GEAR))
@click.option("--equip", is_flag=True, help="Put an upgrade in use, and stow what it replaces.")
@as_option
def buy(request: Request, items: tuple[str, ...], equip: bool, who: str | None) -> Purchased:
    """Buy gear at a base: all of it, or none.

    An item goes into its slot if that has room, else into the backpack. Every seat may shop
    until the first turn starts. `zone shop` shows the catalogue.
    """
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    purchases = [Action("buy", game.box.gear.find(item).id, seat.id) for item in items]
    swapping = (step for one in purchases for step in buying_to_use(game, one))
    done = perform(game, request, swapping if equip else purchases)
    idle = (id for _, id, _ in purchases if id in seat.backpack and outclassed(game, seat, id))
    other = "" if seat is game.seat else seat.id
    upgrades = {game.box.gear[id].name: as_command(Action("equip", id, other)) for id in idle}
    return Purchased(events=done.events, next=done.next, upgrades=upgrades)


@action("zone sell berdan", "zone sell --trophies")
@click.argument("items", nargs=-1, type=Name(GEAR))
@click.option("--trophies", is_flag=True, help="Sell every trophy.")
@as_option
def sell(request: Request, items: tuple[str, ...], trophies: bool, who: str | None) -> Played:
    """Sell gear, artifacts or trophies at a base. A trophy goes by its monster's name."""
    if not (items or trophies):
        raise Usage("There is nothing named to sell.", "Name it, or add --trophies.")
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    named = [item for item in items if fold(item) != "trophies" or item in belongings(game, seat)]
    ids = [find_belonging(game, seat, item) for item in named]
    if trophies or len(named) < len(items):
        kept = [id for id, _ in game.trophies(seat)]
        ids = kept + [id for id in ids if id not in kept]
    if not ids:
        raise Refusal(f"{seat.name} has no trophies.", "Monsters leave them: see `zone fight`.")
    return perform(game, request, [Action("sell", id, seat.id) for id in ids])


@action("zone equip helmet", "zone equip grenade grenade --as bob")
@click.argument("items", nargs=-1, required=True, type=Name(GEAR))
@as_option
def equip(request: Request, items: tuple[str, ...], who: str | None) -> Played:
    """Move gear from the backpack to its slot, swapping if that is full."""
    return _for_each(request, "equip", items, who)


@action("zone stow helmet")
@click.argument("items", nargs=-1, required=True, type=Name(GEAR))
@as_option
def stow(request: Request, items: tuple[str, ...], who: str | None) -> Played:
    """Move gear from its slot to the backpack, where it has no effect."""
    return _for_each(request, "stow", items, who)


@action("zone use medkit", "zone use grenade --dice 3,5,2", dice=True)
@click.argument("item", type=Name(GEAR, ARTIFACTS, EVENTS))
def use(request: Request, item: str) -> Played:
    """Use a medkit, throw a grenade, or play a card that has a use.

    In a fight a medkit takes the place of a strike, and a grenade adds its dice to one. Playing
    a card takes no time.
    """
    game = ZoneGame(request.world)
    return perform(game, request, [action_for(game, item)])


@action("zone choose buy", "zone choose yes --dice 4", dice=True)
@click.argument("options", nargs=-1, required=True, metavar="OPTION...")
@as_option
def choose(request: Request, options: tuple[str, ...], who: str | None) -> Played:
    """Answer the question that a card has asked, and any that follow.

    `zone actions` lists the answers.
    """
    game = ZoneGame(request.world)
    seat = find_seat(game, who).id if who else ""

    def spelled(typed: str) -> str:
        offered = game.question().options if game.turn.choices else ()
        return next((option for option in offered if fold(option) == fold(typed)), typed)

    return perform(game, request, (Action("choose", spelled(typed), seat) for typed in options))


def _for_each(request: Request, verb: str, items: tuple[str, ...], who: str | None) -> Played:
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    actions = [Action(verb, game.box.gear.find(item).id, seat.id) for item in items]
    return perform(game, request, actions)
