"""`zone shop` and `zone route`, which only look."""

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal
from tablekeep.views.wording import listed
from tablekeep.zone.commands.naming import (
    as_option,
    find_hex_or_place,
    find_place,
    find_seat,
    game_on_the_map,
)
from tablekeep.zone.rules.maps import PLACES
from tablekeep.zone.rules.travel import destination
from tablekeep.zone.views.route import Route, route_between
from tablekeep.zone.views.shop import Shop, shop_of


@query("zone shop", "zone shop laboratory --as bob")
@click.argument("base", required=False, type=Name(PLACES))
@as_option
def shop(request: Request, base: str | None, who: str | None) -> Shop:
    """List what a base sells and buys, and what each item does.

    BASE is by default the one where the stalker is.
    """
    game = game_on_the_map(request)
    seat, bases = find_seat(game, who), game.box.base_at
    place = bases.get(seat.hex) if base is None else find_place(game, base)
    if place is None or place.type != "base":
        choices = listed([other.id for other in bases.values()], "or")
        raise Refusal(
            f"{place.name} is not a base." if place else f"{seat.name} is not at a base.",
            f"To look from afar, add a base to `zone shop`: {choices}.",
        )
    return shop_of(game.view, seat, place)


@query("zone route tower", "zone route laboratory --from village")
@click.argument("place", required=False, type=Name(PLACES))
@click.option("--from", "start", type=Name(PLACES), metavar="PLACE", help="Start from here.")
@as_option
def route(request: Request, place: str | None, start: str | None, who: str | None) -> Route:
    """Show the way to a place or COL,ROW, and the turns that it takes.

    With no PLACE, the way to the next target.
    """
    game = game_on_the_map(request)
    seat = find_seat(game, who)
    origin = seat.hex if start is None else destination(game, seat, find_hex_or_place(game, start))
    target = destination(game, seat, find_hex_or_place(game, place))
    return route_between(game.box, game.board(seat), origin, target, game.stats(seat).steps)
