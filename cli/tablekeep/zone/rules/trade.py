"""Buying and selling at the bases (Z3, Z4, Z6, Z18, Z25)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import AT_PEACE, Verb
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import ARTIFACTS, GEAR, Gear
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import (
    Goods,
    GoodsEvent,
    ItemEvent,
    add_gear,
    check_free,
    drop_artifact,
    drop_gear,
    drop_trophy,
)
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import Illegal, PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.values import COLOURS, Colour


class Bought(ItemEvent, Event, tag="buy", public=True):
    """A stalker bought an item."""

    price: int
    """What the item cost."""
    equipped: bool
    """Whether the item went into its slot, not the backpack."""
    money: int
    """The greens left."""


class Sold(GoodsEvent, Event, tag="sell", public=True):
    """A stalker sold an item, an artifact or a trophy."""

    colour: Colour | None = None
    """A trophy's colour."""
    forced: bool = False
    """Whether the card was a duplicate Element, which must be sold."""
    price: int
    """What the card fetched."""
    money: int
    """The greens now."""


def require_market(view: PlayerView, seat: Seat) -> MapPlace:
    """The base that the stalker is at, which must deal with them (Z6)."""
    base = view.box.base_at.get(seat.hex)
    if base is None:
        raise Illegal(f"{seat.name} is not at a base", "Z6")
    if not view.is_trusted_at(seat, base):
        needed = view.box.reputation_needed[base.id]
        raise Illegal(
            f"{base.name} deals from reputation {needed}, and {seat.name} has {seat.reputation}",
            "Z6",
        )
    return base


def stock(box: Box, base: MapPlace) -> list[Gear]:
    return [gear for gear in box.gear if gear.sold_at is None or base.id in gear.sold_at]


def belongings(view: PlayerView, seat: Seat) -> list[str]:
    """The ids of all that the stalker could sell, each once."""
    trophies = [id for id, _ in view.trophies(seat)]
    return list(dict.fromkeys([*trophies, *view.artifacts(seat), *seat.backpack, *seat.gear]))


def appraise(view: PlayerView, seat: Seat, id: str) -> tuple[Goods, str, int]:
    """What one of the stalker's belongings is, its name, and what this base pays for it."""
    box = view.box
    if colour := trophy_colour(seat, id):
        monster, percent = box.monsters[id], max(0, 100 + view.stats(seat).trophies)
        return "trophy", monster.name, monster.side(colour).trophy * percent // 100
    if id in view.artifacts(seat):
        card = box.artifacts[id]
        return "artifact", card.name, card.price * _artifact_percent(view, seat) // 100
    return "gear", box.gear[id].name, box.resale_price(box.gear[id])


def sell_duplicates(game: ZoneGame, seat: Seat, dice: Dice) -> list[Event]:
    """A base that deals takes every second copy of an Element (Z25)."""
    held = game.artifacts(seat)
    if len(set(held)) == len(held) or not game.box.bases.sell_duplicates:
        return []
    if not (game.market(seat) and _artifact_percent(game, seat)):
        return []
    spare = [id for i, id in enumerate(held) if id in held[:i] and game.box.artifacts[id].element]
    return [_sale(game, seat, id, dice).replace(forced=True) for id in spare]


def trophy_colour(seat: Seat, id: str) -> Colour | None:
    for colour in COLOURS if seat.trophies else ():
        if id in seat.trophies.get(colour, ()):
            return colour
    return None


def _artifact_percent(view: PlayerView, seat: Seat) -> int:
    base = view.box.base_at.get(seat.hex)
    return view.box.bases.artifact_percent.get(base.id, 100) if base else 100


def _on_sale(view: PlayerView, seat: Seat) -> Iterable[str]:
    return view.box.gear.ids() if view.market(seat) else ()


def _check_buy(view: PlayerView, seat: Seat, id: str) -> None:
    base, gear = require_market(view, seat), view.box.gear[id]
    if gear.sold_at is not None and base.id not in gear.sold_at:
        sellers = (view.box.places[id] for id in gear.sold_at)
        elsewhere = " or ".join(place.name for place in sellers if place.hex)
        where = f"at {elsewhere}, not here" if elsewhere else "nowhere: it has to be found"
        raise Illegal(f"{gear.name} is sold {where}", "Z6")
    if (price := view.price(seat, gear)) > seat.money:
        raise Illegal(f"{gear.name} costs {price} greens, and {seat.name} has {seat.money}", "Z3")


def _buy(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    gear = game.box.gear[id]
    price = game.price(seat, gear)
    seat.money -= price
    bought = Bought(
        seat=seat.id,
        name=seat.name,
        item=id,
        title=gear.name,
        price=price,
        equipped=add_gear(game, seat, gear),
        money=seat.money,
    )
    return [bought]


def _for_sale(view: PlayerView, seat: Seat) -> Iterable[str]:
    return belongings(view, seat) if view.market(seat) else ()


def _check_sell(view: PlayerView, seat: Seat, id: str) -> None:
    base = require_market(view, seat)
    if id in view.artifacts(seat):
        if not _artifact_percent(view, seat):
            raise Illegal(f"{base.name} buys no artifacts", "Z25")
        check_free(view, seat, ARTIFACTS, id)
    elif not (id in seat.gear or id in seat.backpack or trophy_colour(seat, id)):
        raise Illegal(f"{seat.name} has no {id} to sell", "Z6")
    elif id in seat.gear and id not in seat.backpack:
        check_free(view, seat, GEAR, id)


def _sell(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    return [_sale(game, seat, id, dice)]


def _sale(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> Sold:
    goods, title, price = appraise(game, seat, id)
    if colour := trophy_colour(seat, id):
        drop_trophy(game, seat, id, colour, dice)
    elif goods == "artifact":
        drop_artifact(game, seat, id, dice)
    else:
        drop_gear(game, seat, id)
    seat.money += price
    return Sold(
        seat=seat.id,
        name=seat.name,
        goods=goods,
        item=id,
        title=title,
        colour=colour,
        price=price,
        money=seat.money,
    )


VERBS = {
    "buy": Verb(
        phases=AT_PEACE, out_of_turn=("shopping",), options=_on_sale, check=_check_buy, do=_buy
    ),
    "sell": Verb(
        phases=AT_PEACE, out_of_turn=("shopping",), options=_for_sale, check=_check_sell, do=_sell
    ),
}
