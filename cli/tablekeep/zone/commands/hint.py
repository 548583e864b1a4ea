"""`zone hint`."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.views.hint import Hint, hint_for


@query("zone hint", "zone hint --json")
def hint(request: Request) -> Hint:
    """Say what the expert bot would do now, and why.

    It sees only what the players see, and changes nothing.
    """
    return hint_for(ZoneGame(request.world).view)
