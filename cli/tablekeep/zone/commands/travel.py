"""`zone move` and `zone route`."""

import click

from tablekeep.commands.declare import Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat, game_on_the_map, perform
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.board import hex_at
from tablekeep.zone.rules.maps import PLACES
from tablekeep.zone.rules.position import ZoneGame
from tablekeep.zone.rules.travel import destination
from tablekeep.zone.views.referee import Played
from tablekeep.zone.views.route import Route, route_between


@action(ZONE, examples=["zone move tower", "zone move 7,10", "zone move"], dice=True)
@click.argument("place", required=False, type=Name(PLACES))
def move(request: Request, place: str | None) -> Played:
    """Move towards a place or COL,ROW as far as the steps go, and draw an event.

    The way is the one of fewest turns. With no PLACE, make for the next target: the Epicentre
    once it is open, else the contract's nearest place, else the base that pays for it, else the
    nearest base that deals with you.
    """
    game = ZoneGame(request.world)
    return perform(game, request, [Action("move", _hex_or_place(game, place))])


@query(ZONE, examples=["zone route tower", "zone route laboratory --from village"])
@click.argument("place", required=False, type=Name(PLACES))
@click.option("--from", "start", type=Name(PLACES), metavar="PLACE", help="Start from here.")
@as_option
def route(request: Request, place: str | None, start: str | None, who: str | None) -> Route:
    """Show the way to a place or COL,ROW, and the turns that it takes.

    With no PLACE, the way to the next target.
    """
    game = game_on_the_map(request)
    seat = find_seat(game, who)
    origin = seat.hex if start is None else destination(game, seat, _hex_or_place(game, start))
    target = destination(game, seat, _hex_or_place(game, place))
    return route_between(game.box, origin, target, game.stats(seat).steps)


def _hex_or_place(game: ZoneGame, text: str | None) -> str:
    """A hex or a place's id, from what was typed."""
    if text is None:
        return ""
    column, _, row = (part.strip() for part in text.partition(","))
    if all(part.removeprefix("-").isdecimal() and len(part) < 10 for part in (column, row)):
        return hex_at(int(column), int(row))
    return game.box.places.find(text).id
