"""`zone actions`, `zone end` and `zone rest`."""

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat, simply
from tablekeep.zone.rules.position import Game
from tablekeep.zone.views.referee import Legal, Played, in_order, typed, upcoming


@query(ZONE, examples=["zone actions", "zone actions --as bob"])
@as_option
def actions(request: Request, who: str | None) -> Legal:
    """List what is legal now, as commands to type."""
    game = Game(request.world)
    seat = find_seat(game, who)
    commands = tuple(typed(one) for legal in in_order(game, seat.id) for one in legal)
    return Legal(next=upcoming(game), seat=seat.id, actions=commands)


@action(ZONE, examples=["zone end"], dice=True)
def end(request: Request) -> Played:
    """End the turn. Staying put outside a base draws an event."""
    return simply(request, "end")


@action(ZONE, examples=["zone rest"])
def rest(request: Request) -> Played:
    """Spend the turn healing at a base."""
    return simply(request, "rest")
