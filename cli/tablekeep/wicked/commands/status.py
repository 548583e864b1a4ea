"""`wo status`: the GM's screen."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.wicked import WICKED
from tablekeep.wicked.views.cycle import status as screen


@query(WICKED, examples=["wo status", "wo status --players"], players=True)
def status(request: Request) -> screen.Status:
    """Show where play stands, what is due and the command for it."""
    return screen.status(request.world, request.name, players=request.players)
