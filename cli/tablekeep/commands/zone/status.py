"""`zone status`."""

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.request import Request
from tablekeep.commands.zone.acting import find_seat
from tablekeep.games import ZONE
from tablekeep.views.zone.status import Status, status_of
from tablekeep.zone.position import Game
from tablekeep.zone.state import SEATS


@query(ZONE, examples=["zone status", "zone status bob"], players=True)
@click.argument("seat", required=False, type=Name(SEATS))
def status(request: Request, seat: str | None) -> Status:
    """Show the scoreboard, all that one stalker has, and what comes next.

    SEAT is by default the one whose turn it is. Nothing shown is hidden from the players.
    """
    game = Game(request.world)
    return status_of(game.view, find_seat(game, seat), request.name)
