"""A base's counter: what it sells, and what it pays for what the stalker has."""

from itertools import groupby

from tablekeep.core.record import Record
from tablekeep.views.layout.blocks import Stacked
from tablekeep.views.layout.columns import headed
from tablekeep.views.layout.text import Drawing, Text
from tablekeep.views.report import Report
from tablekeep.views.wording import advice
from tablekeep.zone.rules.holdings import Goods
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.trade import appraise, belongings, stock, trophy_colour
from tablekeep.zone.views.bonuses import bonuses, gear_does
from tablekeep.zone.views.holdings import where_kept


class ShopItem(Record):
    """An item on sale."""

    id: str
    """The item's id, for `zone buy`."""
    name: str
    """The item's name."""
    slot: str
    """The slot that the item goes in."""
    price: int
    """What the item costs this stalker."""
    does: str
    """What the item does, in words."""
    affordable: bool
    """Whether the stalker has the greens."""
    owned: int
    """How many the stalker has already."""


class ShopBid(Record):
    """What the base pays for one thing that the stalker has."""

    id: str
    """The card's id, for `zone sell`."""
    name: str
    """The card's name."""
    goods: Goods
    """What kind of thing the card is."""
    about: str
    """What the stalker gives up by the sale, in words."""
    price: int
    """What the card fetches."""


class Shop(Report):
    """One base's trade with one stalker."""

    base: str
    """The base's name."""
    seat: str
    """The stalker's seat."""
    name: str
    """The player's name."""
    money: int
    """The stalker's greens."""
    here: bool
    """Whether the stalker is at this base."""
    reputation_needed: int
    """The reputation from which the base deals."""
    deals: bool
    """Whether the stalker has that much."""
    wares: tuple[ShopItem, ...]
    """What is on sale, slot by slot."""
    bids: tuple[ShopBid, ...]
    """What the base would pay for the stalker's things."""

    def show(self) -> Drawing:

        title = Text.assemble((self.base, "bold"), f": {self.name} has {self.money} greens.")
        wares = headed("Slot", "Item", "Price", "", "What it does", numbers=["Price"])
        for slot, group in groupby(self.wares, lambda ware: ware.slot):
            for index, ware in enumerate(group):
                price = Text(str(ware.price), style="green" if ware.affordable else "dim")
                does = Text.assemble(ware.does, (f" (has {ware.owned})" * bool(ware.owned), "cyan"))
                wares.add_row("" if index else slot, ware.id, price, "*" * ware.affordable, does)
        parts: list[Drawing | str] = [title, wares]
        if self.bids:
            bids = headed("It buys", "Pays", "What it is", numbers=["Pays"])
            for bid in self.bids:
                bids.add_row(bid.id, str(bid.price), bid.about)
            parts += ["", bids]
        return Stacked(*parts, "", Text(f"* {self.name} can afford it. {self._how()}", style="dim"))

    def _how(self) -> str:
        if not self.deals:
            return f"{self.base} deals only from reputation {self.reputation_needed}."
        if not self.here:
            return "Business is done at the base itself."
        return advice("Trade", "zone buy ITEM", "zone sell ITEM").text


def shop_of(view: PlayerView, seat: Seat, base: MapPlace) -> Shop:
    box, slots = view.box, list(view.box.gear_rules.slots)
    wares = (
        ShopItem.copied_from(
            gear,
            price=view.price(seat, gear),
            does=gear_does(box, gear),
            affordable=view.price(seat, gear) <= seat.money,
            owned=(seat.gear + seat.backpack).count(gear.id),
        )
        for gear in sorted(stock(box, base), key=lambda gear: (slots.index(gear.slot), gear.price))
    )
    visitor = seat.replace(hex=base.hex)
    bids = (bid_for(view, visitor, id) for id in belongings(view, seat))
    return Shop(
        base=base.name,
        seat=seat.id,
        name=seat.name,
        money=seat.money,
        here=seat.hex == base.hex,
        reputation_needed=box.reputation_needed.get(base.id, 0),
        deals=view.is_trusted_at(seat, base),
        wares=tuple(wares),
        bids=tuple(bid for bid in bids if bid.price or bid.goods != "artifact"),
    )


def bid_for(view: PlayerView, seat: Seat, id: str) -> ShopBid:
    goods, name, price = appraise(view, seat, id)
    if goods == "trophy":
        about = f"{trophy_colour(seat, id)} trophy"
    elif goods == "artifact":
        card = view.box.artifacts[id]
        about = ", ".join(
            filter(
                None,
                ("an Element" if card.element else "artifact", bonuses(view.box, card.effects)),
            )
        )
    else:
        about = f"{where_kept(id not in seat.backpack)}, {gear_does(view.box, view.box.gear[id])}"
    return ShopBid(id=id, name=name, goods=goods, about=about, price=price)
