"""The words for buying and selling."""

from tablekeep.views.wording import wording
from tablekeep.zone.rules.gear import outclassed
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.trade import Bought, Sold
from tablekeep.zone.views.bonuses import gear_does
from tablekeep.zone.views.holdings import where_kept
from tablekeep.zone.views.shop import bid_for


@wording
def bought(event: Bought) -> str:
    return (
        f"{event.name} buys {event.title} for {event.price}, now {where_kept(event.equipped)}. "
        f"Greens: {event.money}."
    )


@wording
def sold(event: Sold) -> str:
    verb = "must sell the duplicate" if event.forced else "sells"
    trophy = f"a {event.colour} trophy, {event.title}," if event.colour else event.title
    return f"{event.name} {verb} {trophy} for {event.price}. Greens: {event.money}."


def _buy(view: PlayerView, id: str) -> tuple[str, str]:
    gear, seat = view.box.gear[id], view.seat
    owned = (seat.gear + seat.backpack).count(id)
    detail = f"{view.price(seat, gear):>5}  {gear.slot}: {gear_does(view.box, gear)}"
    if old := outclassed(view, seat, id):
        detail += f", in place of {view.box.gear[old].name}"
    return f"Buy {gear.name}", detail + (f" (has {owned})" if owned else "")


def _sell(view: PlayerView, id: str) -> tuple[str, str]:
    bid = bid_for(view, view.seat, id)
    return f"Sell {bid.name}", f"{bid.price:>5}  {bid.about}"


MENU = {"buy": _buy, "sell": _sell}
