"""The ways to meet one monster, and what each is worth: fleeing, or so many grenades."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, inf, sqrt
from typing import NamedTuple, TypeAlias

from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.bots.forecasts import FightForecast, StrikeDamage, forecast
from tablekeep.zone.bots.tactics import ENDLESS


class Grenade(NamedTuple):
    """Sorted by the damage that it adds."""

    blast: float
    price: int
    id: str


Belt: TypeAlias = tuple[Grenade, ...]
"""The best first."""


class Clash(NamedTuple):
    """A monster as one stalker finds it."""

    dealt: StrikeDamage
    taken: StrikeDamage
    foe_health: float
    foe_first: bool
    trophy: float
    artifacts: int


class Peril(NamedTuple):
    """What the place of a fight adds to it."""

    escape: float
    """The chance that a try at fleeing works."""
    retreat: float
    """The turns that fleeing loses."""
    death: float
    """The turns that dying loses."""


class Stand(NamedTuple):
    """How a fight is expected to go."""

    worth: float
    win: float
    wounds: float
    grenades: float


def stands(
    clash: Clash, health: float, belt: Belt, peril: Peril, prices: Prices
) -> Iterator[Stand]:
    """Fighting with no grenade, with one, and so on while another would be thrown."""
    prize = clash.trophy * prices.green + clash.artifacts * prices.draw
    # A fight that goes badly is given up, unless the next blow ends it.
    caught, blow = prices.caught if peril.escape else 1, _blow_kills(clash.taken, health)
    for fight, thrown, spent in _forecasts(clash, belt):
        risk, wounds = fight.risk(health), min(fight.wounds, health)
        win = 1 - risk if fight.strikes < ENDLESS else 0
        dies = max(risk * caught, min(risk, blow))
        lost = (1 - win - dies) * peril.retreat + dies * peril.death
        worth = win * prize - lost - wounds * prices.wound - spent * prices.green
        yield Stand(worth, win, wounds, thrown)


def flight(clash: Clash, health: float, peril: Peril, prices: Prices) -> Stand:
    """Trying to flee until it works."""
    if not peril.escape:
        return Stand(-inf, 0, health, 0)
    taken, fails = clash.taken, 1 - peril.escape
    wounds = min(health, taken.mean * fails / peril.escape)
    hard_blow = taken.mean + sqrt(taken.variance) / 2
    dies = fails ** ceil(health / hard_blow) if hard_blow else 0
    return Stand(-peril.retreat - dies * peril.death - wounds * prices.wound, 0, wounds, 0)


@lru_cache(maxsize=4096)
def _forecasts(clash: Clash, belt: Belt) -> list[tuple[FightForecast, float, float]]:
    """For each number of grenades: the fight, how many are really thrown, and their price."""
    found = []
    for count in range(len(belt) + 1):
        fight = _with_grenades(clash, belt[:count])
        if count >= fight.strikes + 1:
            break
        thrown = min(count, fight.strikes)
        found.append((fight, thrown, sum(it.price for it in belt[:count]) * thrown / (count or 1)))
    return found


def _with_grenades(clash: Clash, belt: Belt) -> FightForecast:
    """A grenade goes with a strike, so the fight is no shorter than if every strike had one."""
    dealt, taken, health, first = clash[:4]
    blast = sum(grenade.blast for grenade in belt)
    rest = forecast(dealt, taken, max(1, health - blast), foe_first=first)
    if not belt:
        return rest
    each = blast / len(belt)
    armed = StrikeDamage(dealt.mean + each, dealt.variance + each, dealt.most)
    throughout = forecast(armed, taken, health, foe_first=first)
    return throughout if blast >= health else max(rest, throughout)


def _blow_kills(taken: StrikeDamage, health: float) -> float:
    return FightForecast(1, taken.mean, taken.variance).risk(health)
