"""`zone map`."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.zone.commands.naming import as_option, find_seat, game_on_the_map
from tablekeep.zone.views.chart import Chart, chart


@query("zone map", "zone map --as bob", name="map", players=True)
@as_option
def show_map(request: Request, who: str | None) -> Chart:
    """Draw the map, with stalkers, targets and this turn's reach.

    It shows nothing that is hidden from the players.
    """
    game = game_on_the_map(request)
    return chart(game.view, find_seat(game, who))
