"""`wo status`: the GM's screen."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.wicked.views.cycle.status import Status, status


@query(
    "wo status", "wo status --players", "wo status --watch", name="status", players=True, watch=True
)
def show_status(request: Request) -> Status:
    """Show where play stands, what is due and the command for it."""

    def released(text: str) -> bool:
        from tablekeep.views.story import Story  # which reads the whole journal

        return Story(request.saved, request.saved.journal.lines(), players=True).has_released(text)

    has_parties = bool(request.saved.files.by_id("parties"))
    return status(
        request.world, request.name, released, players=request.players, has_parties=has_parties
    )
