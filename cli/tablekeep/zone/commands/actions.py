"""`zone actions`."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat
from tablekeep.zone.rules.position import ZoneGame
from tablekeep.zone.views.referee import LegalActions, as_command, in_order, next_decision


@query(ZONE, examples=["zone actions", "zone actions --as bob"])
@as_option
def actions(request: Request, who: str | None) -> LegalActions:
    """List what is legal now, as commands to type."""
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    commands = tuple(as_command(one) for legal in in_order(game, seat.id) for one in legal)
    return LegalActions(next=next_decision(game), seat=seat.id, actions=commands)
