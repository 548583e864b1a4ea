"""How the expert shops: gear and supplies out of one purse, for the fights that they make pay."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, log
from typing import NamedTuple

from tablekeep.zone.bots.expert.clashes import Belt, Peril
from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.bots.expert.tracks import ESCAPE, Arms, Outfit, Scout
from tablekeep.zone.bots.forecasts import strike_damage
from tablekeep.zone.bots.shopping import THRIFT, Shopper
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import Gear
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.trade import stock
from tablekeep.zone.rules.values import COLOURS
from tablekeep.zone.rules.weights import ExpertWeights

TURNS_A_FIGHT = 1.6
"""What a fight that is sought on a track takes, with its share of the turn at the exit."""
GUARDIANS = 2
"""The fights in the Epicentre that it buys supplies for."""
HANDLING = 30
"""Greens added to a medkit's price, since few large ones do more in a fight than many small."""
MOST_SUPPLIES = 20


class Customer(NamedTuple):
    """All that shopping depends on."""

    stalker: str
    gear: tuple[str, ...]
    backpack: tuple[str, ...]
    artifacts: tuple[str, ...]
    health: int

    @classmethod
    def of(cls, view: PlayerView, seat: Seat) -> "Customer":
        held = tuple(view.artifacts(seat))
        return cls(seat.stalker, tuple(seat.gear), tuple(seat.backpack), held, seat.health)


class Order(NamedTuple):
    """What to buy at a base, and what the stalker then has."""

    worth: float
    gear: tuple[str, ...]
    supplies: tuple[str, ...]
    fights: int
    """How many of the hardest fights the supplies are for."""
    outfit: Outfit


class Outfitter(Shopper):
    """Of the sensible bot's baskets, picks the one that does most with the money left over."""

    def __init__(self, box: Box, weights: ExpertWeights, scout: Scout) -> None:
        tastes = ("attack", "defence", "steps", "explore")
        super().__init__(box, {name: getattr(weights, name) for name in tastes})
        self._weights = weights
        self._scout = scout
        self._medkits, self._belts = dict[str, list[Gear]](), dict[str, list[Belt]]()
        for base in box.base_at.values():
            shelf = stock(box, base)
            self._medkits[base.id] = [item for item in shelf if item.heals]
            belts = (scout.belt([item.id] * scout.belt_holds) for item in shelf)
            self._belts[base.id] = [(), *filter(None, belts)]
        self.order = lru_cache(maxsize=1024)(self._best_order)
        self.outfit = lru_cache(maxsize=1024)(self._outfit)

    def _outfit(self, who: Customer) -> Outfit:
        """Plans leave out bonuses that come and go."""
        stats, items = self._stats(who), who.gear + who.backpack
        medkits = sum(heals(self._box.gear[id], stats) for id in items)
        return Outfit(Arms.of(stats), round(who.health + medkits), self._scout.belt(items))

    def _stats(self, who: Customer) -> Stats:
        return self._box.stats(who.stalker, who.gear, who.artifacts)

    def spares(self, seat: Seat) -> Iterator[str]:
        return filter(self._lasting.__contains__, seat.backpack)

    def replaced(self, gear: tuple[str, ...], item: str) -> str | None:
        """What would have to leave its slot to make room for `item`."""
        slot = self._slot(item)
        used = [id for id in gear if self._slot(id) == slot]
        is_full = len(used) >= self._box.gear_rules.slots[slot].holds
        return min(used, key=self._worth.__getitem__) if is_full else None

    def last_stand(self, arms: Arms) -> Peril:
        """A death in the Epicentre costs the whole way back."""
        box = self._box
        way = box.board.turns(box.start.hex, box.board.centre, arms.steps)
        return Peril(ESCAPE * box.epicentre.may_flee, 1, way)

    def _best_order(self, who: Customer, base: str, money: int, prices: Prices) -> Order:
        box, orders = self._box, []
        owned = tuple(sorted(filter(self._lasting.__contains__, who.gear)))
        for basket in self._baskets(base, owned, self._stats(who).discount):
            old = [id for item in basket.items if (id := self.replaced(owned, item))]
            cost = basket.price - sum(box.resale_price(box.gear[id]) for id in old)
            if cost <= money:
                gear = [*who.gear, *basket.items]
                for id in old:
                    gear.remove(id)
                order = self._supply(who._replace(gear=tuple(gear)), base, money - cost, prices)
                gain = (basket.gain + THRIFT * basket.price) * prices.gear
                gain -= self._thrift(money, cost) * prices.green
                orders.append(order._replace(worth=order.worth + gain, gear=basket.items))
        return max(orders, key=lambda order: order.worth)

    def _thrift(self, money: int, cost: int) -> float:
        """How much of `cost` is missed. The rich miss less: there is only so much to buy."""
        riches = self._weights.riches
        return riches * log((riches + money) / (riches + money - cost))

    def _supply(self, who: Customer, base: str, money: int, prices: Prices) -> Order:
        """Grenades and medkits for as many of the hardest fights as pay, and then some spare."""
        box, scout, stats, outfit = self._box, self._scout, self._stats(who), self.outfit(who)
        whole = Outfit(outfit.arms, stats.max_health, ())
        if prices.draws_left:
            colour, peril = COLOURS[-1], Peril(ESCAPE, 0, prices.death)
            wanted = round(min(self._weights.sortie / 100, prices.draws_left + 2))
            otherwise = TURNS_A_FIGHT
        else:
            colour, peril = box.epicentre.colour, self.last_stand(outfit.arms)
            wanted, otherwise = GUARDIANS, scout.fight(whole, colour, peril, prices).worth
        stand, belt = max(
            (scout.fight(whole._replace(belt=belt), colour, peril, prices), belt)
            for belt in self._belts[base]
        )
        medkits = [it for it in self._medkits[base] if heals(it, stats) > 0]
        medkit = min(medkits, key=lambda it: (it.price + HANDLING) / heals(it, stats), default=None)

        def grenades(fights: int) -> list[str]:
            lacking = ceil(fights * stand.grenades) - len(outfit.belt)
            return [belt[0].id] * min(lacking, MOST_SUPPLIES) if belt else []

        def dressings(wounds: float) -> list[str]:
            if not medkit:
                return []
            lacking = round((stats.max_health + wounds - outfit.vigour) / heals(medkit, stats))
            return [medkit.id] * min(lacking, MOST_SUPPLIES)

        def affords(items: list[str]) -> bool:
            return sum(box.price(box.gear[id], stats.discount) for id in items) <= money

        fights = wanted if stand.worth > otherwise else 0
        while fights and not affords(grenades(fights) + dressings((fights - 1) * stand.wounds)):
            fights -= 1
        wounds = max(0, fights - 1) * stand.wounds + self._weights.spare
        items = grenades(fights) + dressings(wounds)
        while not affords(items):
            items.pop()
        worth = fights * stand.worth + (wanted - fights) * otherwise
        healing = sum(heals(box.gear[id], stats) for id in items)
        carried = scout.belt([*(grenade.id for grenade in outfit.belt), *items])
        stocked = Outfit(outfit.arms, round(outfit.vigour + healing), carried)
        return Order(worth, (), tuple(items), fights, stocked)


def heals(gear: Gear, stats: Stats) -> float:
    return max(0, strike_damage(gear.heals).mean + stats.healing) if gear.heals else 0
