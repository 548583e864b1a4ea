"""How the sensible bot trades. It prices gear by what the gear does, so it can use any pack's."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tablekeep.zone.bots.cards import WORTH, bias, price_of
from tablekeep.zone.bots.forecasts import strike_damage
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import Gear
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.trade import stock

THRIFT = 0.25
"""A purchase must add this share of its price, on top of the item that it replaces."""
MEDKIT_SHARE = 2
GRENADE_SHARE = 5
"""One of these is bought only out of a purse this many times its price."""


class Basket(NamedTuple):
    """Items to buy together, at most one for each slot."""

    price: int
    gain: float
    items: tuple[str, ...]


_PRICE = attrgetter("price")


class Shopper:
    """Chooses what to buy, sell and equip, by what each item is worth in greens."""

    def __init__(self, box: Box, values: Mapping[str, int]) -> None:
        self._box = box
        self._values = values
        self._worth = {gear.id: self._appraise(gear) for gear in box.gear}
        self._slot = box.slot_of
        self._lasting = {gear.id for gear in box.gear if not box.is_supply(gear)}
        self._stock = {
            base.id: sorted(stock(box, base), key=lambda gear: -self._worth[gear.id])
            for base in box.base_at.values()
        }
        self._outfits = {
            (base, slot): [it for it in items if it.slot == slot and it.id in self._lasting]
            for base, items in self._stock.items()
            for slot in box.gear_rules.slots
        }
        self._supplies = {
            base: [
                (gear.price * (MEDKIT_SHARE if gear.heals else GRENADE_SHARE), gear)
                for gear in items
                if gear.id not in self._lasting and self._worth[gear.id] > 0
            ]
            for base, items in self._stock.items()
        }
        self._trinkets = {
            card.id
            for card in box.artifacts
            if not card.element and price_of(card.effects) < card.price * THRIFT
        }
        self.swaps = lru_cache(maxsize=4096)(lambda gear, packed: list(self._swaps(gear, packed)))
        self._lacking = lru_cache(maxsize=4096)(self._supplies_with_room)
        self._baskets = lru_cache(maxsize=4096)(self._best_baskets)

    def _swaps(self, gear: Sequence[str], backpack: Sequence[str]) -> Iterator[Action]:
        """Put into its slot whatever in the backpack is better than what is there."""
        slots = self._box.gear_rules.slots
        for id in dict.fromkeys(backpack):
            slot, worth = self._slot(id), self._worth[id]
            used = [other for other in gear if self._slot(other) == slot]
            if len(used) < slots[slot].holds:
                if worth > 0:
                    yield Action("equip", id)
            elif worth > self._worth[worst := min(used, key=self._worth.__getitem__)]:
                yield Action("equip", id) if len(used) == 1 else Action("stow", worst)

    def trades(
        self, view: PlayerView, seat: Seat, base: MapPlace, stats: Stats
    ) -> Iterator[Action]:
        """Sell what is of no use, then buy lasting gear, then supplies."""
        is_saving = seat.contract and "trophies" in self._box.contracts[seat.contract.card].cost
        for ids in () if is_saving else seat.trophies.values():
            for id in ids:
                yield Action("sell", id)
        for id in filter(self._trinkets.__contains__, view.artifacts(seat)):
            yield Action("sell", id)
        for id in filter(self._lasting.__contains__, seat.backpack):
            yield Action("sell", id)
        for id in self.basket(seat, base, stats).items:
            yield Action("buy", id)
        for purse, action in self._lacking(base.id, tuple(sorted(map(self._slot, seat.gear)))):
            if purse <= seat.money:
                yield action

    def _supplies_with_room(self, base: str, used: Sequence[str]) -> list[tuple[int, Action]]:
        """`used` has the slot of each item in use."""
        slots = self._box.gear_rules.slots
        return [
            (purse, Action("buy", item.id))
            for purse, item in self._supplies[base]
            if used.count(item.slot) < slots[item.slot].holds
        ]

    def basket(self, seat: Seat, base: MapPlace, stats: Stats) -> Basket:
        """The best lasting gear that the stalker's money buys at `base`."""
        owned = tuple(sorted(filter(self._lasting.__contains__, seat.gear)))
        baskets = self._baskets(base.id, owned, stats.discount)
        return baskets[bisect_right(baskets, seat.money, key=_PRICE) - 1]

    def _best_baskets(self, base: str, owned: tuple[str, ...], discount: int) -> list[Basket]:
        """The baskets that no cheaper one beats, the cheapest first."""
        baskets = [Basket(0, 0, ())]
        for slot, rule in self._box.gear_rules.slots.items():
            used = [self._worth[id] for id in owned if self._slot(id) == slot]
            replaced = min(used, default=float("inf")) if len(used) >= rule.holds else 0
            options = list(baskets)
            for gear in self._outfits[base, slot]:
                price = self._box.price(gear, discount)
                if (gain := self._worth[gear.id] - replaced - THRIFT * price) > 0:
                    options += [
                        Basket(b.price + price, b.gain + gain, (*b.items, gear.id)) for b in baskets
                    ]
            if len(options) > len(baskets):
                baskets = _unbeaten(options)
        return baskets

    def _appraise(self, gear: Gear) -> float:
        worth = price_of(gear.effects) + bias(gear.effects, self._values)
        if gear.attack:
            hands = self._box.gear_rules.bare_hands
            weapon = self._box.is_weapon(gear)
            point = WORTH["attack"] * self._values.get("attack", 100) / 100
            worth += point * (strike_damage(gear.attack).mean - weapon * strike_damage(hands).mean)
        return worth + (WORTH["healing"] * strike_damage(gear.heals).mean if gear.heals else 0)


def _unbeaten(baskets: list[Basket]) -> list[Basket]:
    kept: list[Basket] = []
    for basket in sorted(baskets, key=lambda basket: (basket.price, -basket.gain)):
        if not kept or basket.gain > kept[-1].gain:
            kept.append(basket)
    return kept
