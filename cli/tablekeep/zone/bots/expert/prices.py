"""What things are worth to the expert, in turns. Money and gear lose worth as the end nears."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tablekeep.core.cards import copies
from tablekeep.core.effects.effect import Effect
from tablekeep.zone.bots.cards import FIRINGS, WORTH, price_of
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.effects.language import STATES
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.weights import ExpertWeights

WHOLE_GAME = 20
"""The turns for which something must last to count as lasting for good."""


class Prices(NamedTuple):
    """The worth in turns of one of each thing, for a stalker with so many Elements."""

    draws_left: float
    """How many more artifacts it takes, on average, to find the Elements."""
    draw: float
    green: float
    gear: float
    """Of one green that the sensible bot would pay for a lasting bonus."""
    reputation: float
    card: float
    wound: float
    death: float
    caught: float
    retreat: float


class Valuer:
    """Puts a worth on what a stalker has, apart from where it stands."""

    def __init__(self, box: Box, weights: ExpertWeights) -> None:
        self._box = box
        self._weights = weights
        self._prices = cache(self._prices_at)
        self._bonus = cache(lambda id: lasting_worth(box.artifacts[id].effects))

    def prices(self, view: PlayerView, seat: Seat) -> Prices:
        return self._prices(view.stats(seat).elements, len(view.seats))

    def _prices_at(self, elements: int, players: int) -> Prices:
        weights, left = self._weights, self._draws_left(elements, players)
        ahead = left / (self._draws_left(0, players) or 1)
        green = (weights.late_money + (weights.money - weights.late_money) * ahead) / 100_000
        return Prices(
            draws_left=left,
            draw=weights.draw / 100 if left else 0,
            green=green,
            gear=(weights.late_gear + (weights.gear - weights.late_gear) * ahead) / 100_000,
            reputation=weights.reputation * ahead / 100,
            card=weights.card / 100 if left else 0,
            wound=weights.wounds / 1000,
            death=weights.death / 100,
            caught=weights.caught / 100,
            retreat=weights.retreat / 100,
        )

    def _draws_left(self, elements: int, players: int) -> float:
        cards = self._box.artifacts
        size = sum(copies(card, players) for card in cards)
        kinds = sorted((copies(card, players) for card in cards if card.element), reverse=True)
        return sum(size / max(1, sum(kinds[held:])) for held in range(elements, self._box.elements))

    def keeping(self, artifact: str, prices: Prices) -> float:
        """What an artifact's effects are worth to whoever carries it."""
        return self._bonus(artifact) * prices.gear

    def finding(self, view: PlayerView, seat: Seat, artifact: str, prices: Prices) -> float:
        card, held = self._box.artifacts[artifact], view.artifacts(seat)
        if card.element and artifact not in held:
            after = self._prices(view.stats(seat).elements + 1, len(view.seats))
            return prices.draw * (self.prices(view, seat).draws_left - after.draws_left)
        return self._carrying(view, seat, artifact, prices)

    def _carrying(self, view: PlayerView, seat: Seat, artifact: str, prices: Prices) -> float:
        box, kept = self._box, self.keeping(artifact, prices)
        percent = box.bases.artifact_percent.get(box.start.id, 100)
        sale = box.artifacts[artifact].price * percent / 100 * prices.green
        return max(kept, sale + min(0, kept) / FIRINGS)

    def purse(self, view: PlayerView, seat: Seat) -> int:
        """The stalker's greens, once its trophies are sold."""
        monsters = self._box.monsters
        return seat.money + sum(monsters[id].side(side).trophy for id, side in view.trophies(seat))

    def holdings(self, view: PlayerView, seat: Seat, prices: Prices) -> float:
        box, held = self._box, view.artifacts(seat)
        spare = (id for n, id in enumerate(held) if id in held[:n] or not box.artifacts[id].element)
        items = sum(box.gear[id].price for id in seat.gear + seat.backpack)
        return (
            (self.purse(view, seat) + items) * prices.green
            - self.prices(view, seat).draws_left * prices.draw
            + sum(self._carrying(view, seat, id, prices) for id in spare)
            + sum(self.kept_event(id, prices) for id in view.kept_events(seat))
            + sum(_states(view, seat)) * prices.gear
            + seat.health * prices.wound
            + seat.reputation * prices.reputation
            - seat.lost_turns
        )

    def kept_event(self, id: str, prices: Prices) -> float:
        return prices.card + price_of(self._box.events[id].effects.standing) * prices.gear


def lasting_worth(effects: Iterable[Effect]) -> float:
    """What the sensible bot would pay, but a trigger that discards its card fires only once."""
    return sum(
        price_of([effect]) / (FIRINGS if effect.trigger and "discard" in effect.verbs else 1)
        for effect in effects
    )


def _states(view: PlayerView, seat: Seat) -> Iterator[float]:
    """What each state is worth in greens, for the time that it has left."""
    for id, state in seat.states.items():
        if state.gives is None:
            worth = lasting_worth(view.content[STATES][id].effects)
        else:
            amounts = state.gives.items()
            worth = sum(WORTH[name] * (n if isinstance(n, int) else 1) for name, n in amounts)
        if isinstance(state.lasts, int):
            yield worth * min(1, state.lasts / WHOLE_GAME)
        elif state.lasts in (None, "game", "life"):
            yield worth
