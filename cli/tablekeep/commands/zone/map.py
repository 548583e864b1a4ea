"""`zone map`."""

from tablekeep.commands.declare import query
from tablekeep.commands.request import Request
from tablekeep.commands.zone.acting import as_option, find_seat
from tablekeep.games import ZONE
from tablekeep.views.zone.chart import Chart, chart
from tablekeep.zone.position import Game
from tablekeep.zone.table import check_on_the_map


@query(ZONE, name="map", examples=["zone map", "zone map --as bob"], players=True)
@as_option
def show_map(request: Request, who: str | None) -> Chart:
    """Draw the map, with the stalkers, the contract's targets and this turn's reach.

    It shows nothing that is hidden from the players.
    """
    game = Game(request.world)
    check_on_the_map(game)
    return chart(game.view, find_seat(game, who))
