"""`zone actions`, `zone end` and `zone rest`."""

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat, simply
from tablekeep.zone.rules.position import ZoneGame
from tablekeep.zone.views.referee import LegalActions, Played, as_command, in_order, next_decision


@query(ZONE, examples=["zone actions", "zone actions --as bob"])
@as_option
def actions(request: Request, who: str | None) -> LegalActions:
    """List what is legal now, as commands to type."""
    game = ZoneGame(request.world)
    seat = find_seat(game, who)
    commands = tuple(as_command(one) for legal in in_order(game, seat.id) for one in legal)
    return LegalActions(next=next_decision(game), seat=seat.id, actions=commands)


@action(ZONE, examples=["zone end"], dice=True)
def end(request: Request) -> Played:
    """End the turn. Staying put outside a base draws an event."""
    return simply(request, "end")


@action(ZONE, examples=["zone rest"])
def rest(request: Request) -> Played:
    """Spend the turn healing at a base."""
    return simply(request, "rest")
