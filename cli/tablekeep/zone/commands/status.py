"""`zone status`."""

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.zone.commands.naming import find_seat
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.state import SEATS
from tablekeep.zone.views.status import ZoneStatus, status_of


@query("zone status", "zone status bob", "zone status --watch", players=True, watch=True)
@click.argument("seat", required=False, type=Name(SEATS))
def status(request: Request, seat: str | None) -> ZoneStatus:
    """Show the scores, all that one stalker has, and what comes next.

    SEAT is by default the one whose turn it is. Nothing shown is hidden from the players.
    """
    game = ZoneGame(request.world)
    return status_of(game, find_seat(game, seat), request.name)
