"""`wo status`: the GM's"""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.wicked import WICKED
from tablekeep.wicked.views.cycle.status import Status, status


@query(WICKED, name="status", examples=["wo status", "wo status --players"], players=True)
def show_status(request: Request) -> Status:
    """Show where play stands, what is due and the command for it."""
    return status(request.world, request.name, players=request.players)
