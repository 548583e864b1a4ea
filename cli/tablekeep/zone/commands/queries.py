"""The commands that only look at a game: `status`, `map`, `shop` and `route`."""

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal
from tablekeep.views.wording import listed
from tablekeep.zone.commands.acting import (
    as_option,
    find_hex_or_place,
    find_seat,
    game_on_the_map,
)
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.maps import PLACES
from tablekeep.zone.rules.state import SEATS
from tablekeep.zone.rules.travel import destination
from tablekeep.zone.views.chart import Chart, chart
from tablekeep.zone.views.route import Route, route_between
from tablekeep.zone.views.shop import Shop, shop_of
from tablekeep.zone.views.status import ZoneStatus, status_of


@query("zone status", "zone status bob", players=True)
@click.argument("seat", required=False, type=Name(SEATS))
def status(request: Request, seat: str | None) -> ZoneStatus:
    """Show the scoreboard, all that one stalker has, and what comes next.

    SEAT is by default the one whose turn it is. Nothing shown is hidden from the players.
    """
    game = ZoneGame(request.world)
    return status_of(game, find_seat(game, seat), request.name)


@query("zone map", "zone map --as bob", name="map", players=True)
@as_option
def show_map(request: Request, who: str | None) -> Chart:
    """Draw the map, with the stalkers, the contract's targets and this turn's reach.

    It shows nothing that is hidden from the players.
    """
    game = game_on_the_map(request)
    return chart(game.view, find_seat(game, who))


@query("zone shop", "zone shop laboratory --as bob")
@click.argument("base", required=False, type=Name(PLACES))
@as_option
def shop(request: Request, base: str | None, who: str | None) -> Shop:
    """List what a base sells, what each item does, and what the base pays.

    BASE is by default the one where the stalker is.
    """
    game = game_on_the_map(request)
    seat, bases = find_seat(game, who), game.box.base_at
    place = bases.get(seat.hex) if base is None else game.box.places.find(base)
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
