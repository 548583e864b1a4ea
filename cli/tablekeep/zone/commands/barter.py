"""`zone trade`."""

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal, Usage
from tablekeep.zone.bots.bargains import WINNING, shortfall
from tablekeep.zone.commands.acting import find_belonging
from tablekeep.zone.commands.naming import as_option, find_seat, game_on_the_map
from tablekeep.zone.rules import barter
from tablekeep.zone.rules.cards import ARTIFACTS, GEAR, MONSTERS
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import Illegal
from tablekeep.zone.rules.state import SEATS, Seat
from tablekeep.zone.views.referee import Played, played

_THING = Name(GEAR, ARTIFACTS, MONSTERS)


@action(
    "zone trade bob --give medkit --get 200",
    "zone trade cy --give element-of-fire --give 300 --get element-of-air",
    dice=True,
)
@click.argument("partner", type=Name(SEATS))
@click.option("--give", multiple=True, type=_THING, metavar="THING", help="What you hand over.")
@click.option("--get", multiple=True, type=_THING, metavar="THING", help="What PARTNER does.")
@as_option
def trade(
    request: Request, partner: str, give: tuple[str, ...], get: tuple[str, ...], who: str | None
) -> Played:
    """Strike a deal with a stalker on your hex, if the house rule travel.trading is on.

    A THING is an item, an artifact, a trophy or a number of greens, and both options may be
    repeated. People agree before it is typed. A bot answers for itself, and names its price.
    """
    if not (give or get):
        raise Usage("The deal has nothing in it.", "Add --give THING, --get THING or both.")
    game = game_on_the_map(request)
    seat, other = find_seat(game, who), find_seat(game, partner)
    if reason := barter.obstacle(game, seat, other):
        allow = "`zone set campaign rules.travel.trading true` lets them."
        raise Illegal(reason, "Z11", "" if game.box.travel.trading else allow)
    own, theirs = _stake(game, seat, give), _stake(game, other, get)
    for gives, gets in ((own, theirs), (theirs, own)):
        if gives.seat.bot and (more := shortfall(game.view, gives, gets)):
            price = f"It would agree for {more} greens more."
            hint = "It will not open the Epicentre to a rival." if more > WINNING // 2 else price
            raise Refusal(f"{gives.seat.name} turns the deal down.", hint)
    return played(game, barter.trade(game, own, theirs, request.dice))


def _stake(game: ZoneGame, seat: Seat, things: tuple[str, ...]) -> barter.Stake:
    sums = [thing for thing in things if thing.isdecimal() and len(thing) < 20]
    goods = (find_belonging(game, seat, name, "to trade") for name in things if name not in sums)
    stake = barter.Stake(seat, sum(map(int, sums)), tuple(goods))
    barter.check_stake(game, stake)
    return stake
