"""The words for buying and selling."""

from tablekeep.views.wording import wording
from tablekeep.zone.rules.trade import Bought, Sold
from tablekeep.zone.views.holdings import where_kept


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
