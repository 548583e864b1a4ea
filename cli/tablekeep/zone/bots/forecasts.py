"""A player's feel for the odds: a fight's length, its wounds and the risk of dying in it.

Exact odds take a millisecond and a bot weighs thousands of fights a game, so it works from the
mean and variance of one strike. Tests hold the result close to `rules.odds`.
"""

from functools import lru_cache
from math import erfc, inf, sqrt
from statistics import fmean
from typing import NamedTuple

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.values import COLOURS, Colour

WORST_WOUNDS = 60.0
"""What one unbeatable monster counts for in a deck's average, since it can be fled."""


class StrikeDamage(NamedTuple):
    """The damage of one strike."""

    mean: float
    variance: float
    most: int


class FightForecast(NamedTuple):
    """A fight that is fought to the end."""

    strikes: float
    wounds: float
    variance: float

    def risk(self, health: float) -> float:
        """The chance that the wounds come to `health` or more."""
        if not self.variance or self.wounds == inf:
            return float(self.wounds >= health)
        return erfc((health - 0.5 - self.wounds) / sqrt(2 * self.variance)) / 2


@lru_cache(maxsize=4096)
def strike_damage(attack: Expr, defence: int = 0, poison: int = 0) -> StrikeDamage:
    try:
        ways = attack.ways()
    except Refusal:  # too many dice to count, and that many all but always roll their average
        ways = {(attack.lowest + attack.highest) // 2: 1}
    damages = [max(0, roll - defence) + poison for roll in ways]
    mean = fmean(damages, list(ways.values()))
    variance = fmean([(damage - mean) ** 2 for damage in damages], list(ways.values()))
    return StrikeDamage(mean, variance, max(damages))


@lru_cache(maxsize=4096)
def average(dice: Expr) -> float:
    return strike_damage(dice + -dice.lowest).mean + dice.lowest


def strike_damages(stalker: Stats, monster: Stats) -> tuple[StrikeDamage, StrikeDamage]:
    """What the stalker does in an exchange, and what the monster does."""
    return _exchange_damage(stalker, monster), _exchange_damage(monster, stalker)


def _exchange_damage(by: Stats, target: Stats) -> StrikeDamage:
    one = strike_damage(by.attack, target.defence_against(by), by.poison_against(target))
    if not (by.miss or by.strikes):
        return one
    times = 0 if by.miss else 1 + by.strikes
    return StrikeDamage(one.mean * times, one.variance * times, one.most * times)


@lru_cache(maxsize=16384)
def forecast(
    dealt: StrikeDamage, taken: StrikeDamage, foe_health: float, *, foe_first: bool
) -> FightForecast:
    if not dealt.mean:
        return FightForecast(inf, inf if taken.mean else 0, 0)
    spread = dealt.variance / dealt.mean**2
    # The last strike overshoots, by half a strike and more when the damage is uneven.
    strikes = max(1, (foe_health - 0.5) / dealt.mean + (1 + spread) / 2)
    suffered = strikes - (not foe_first)
    variance = suffered * taken.variance + (strikes - 1) * spread * taken.mean**2
    return FightForecast(strikes, suffered * taken.mean, variance)


class MonsterDeck:
    """What fights cost on average, over a deck whose cards everyone knows."""

    def __init__(self, box: Box) -> None:
        self._bare = box.stats("")
        dealt = [card for card in box.monsters for _ in range(card.copies)]
        self._sides = {c: [box.monster_stats(card.id, c) for card in dealt] for c in COLOURS}
        self._dealt = lru_cache(maxsize=1024)(self._damage_dealt)
        self._taken = lru_cache(maxsize=1024)(self._damage_taken)

    def wounds(self, attack: Expr, defence: int, antidote: int) -> dict[Colour, float]:
        """What one fight in each colour costs."""

        def mean(colour: Colour) -> float:
            dealt, taken = self._dealt(colour, attack), self._taken(colour, defence, antidote)
            return fmean(list(map(_wounds, dealt, taken, self._sides[colour])) or [0])

        return {colour: mean(colour) for colour in COLOURS}

    def _damage_dealt(self, colour: Colour, attack: Expr) -> list[StrikeDamage]:
        stalker = self._bare.replace(attack=attack)
        return [_exchange_damage(stalker, side) for side in self._sides[colour]]

    def _damage_taken(self, colour: Colour, defence: int, antidote: int) -> list[StrikeDamage]:
        stalker = self._bare.replace(defence=defence, antidote=antidote)
        return [_exchange_damage(side, stalker) for side in self._sides[colour]]


def _wounds(dealt: StrikeDamage, taken: StrikeDamage, monster: Stats) -> float:
    fight = forecast(dealt, taken, monster.max_health, foe_first=monster.first)
    return min(fight.wounds, WORST_WOUNDS)
