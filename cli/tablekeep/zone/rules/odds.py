"""The exact odds of a fight that is fought to the end with plain strikes (Z15, Z16, Z20).

How many hits each side needs depends only on its own dice, and the order in which the hits land
depends only on how often each side misses. So the two are counted apart and then raced, in whole
numbers of ways. Counting hits rather than strikes keeps the sums finite when both sides can miss.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import log10, sqrt

from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record
from tablekeep.zone.rules.combat import Fighter

MOST_HEALTH = 1000
MOST_DIGITS = 4000
MOST_STEPS = 25_000_000


class Odds(Record):
    """How a fight ends."""

    ways: Mapping[int, int]
    """In how many equally likely ways the stalker ends on each health; 0 is death."""
    stalemate: bool = False
    """Whether neither side can hurt the other."""
    drawn: int = 0
    """In how many of the ways the stalker lives and does not win."""
    samples: int | None = None
    """How many fights were played, if the ways were not counted."""

    def chance(self, health: int) -> Fraction:
        return Fraction(self.ways.get(health, 0), sum(self.ways.values()))

    @property
    def win(self) -> Fraction:
        return (
            Fraction(0)
            if self.stalemate
            else 1 - self.chance(0) - Fraction(self.drawn, sum(self.ways.values()))
        )

    @property
    def mean(self) -> Fraction:
        """The health left on average, with death counted as 0."""
        return self._moment(1)

    @property
    def deviation(self) -> float:
        return sqrt(self._moment(2) - self._moment(1) ** 2)

    def percentile(self, percent: int) -> int:
        """The lowest health that at least `percent` in 100 fights end on or below."""
        wanted, seen = percent * sum(self.ways.values()), 0
        for health in sorted(self.ways):
            seen += 100 * self.ways[health]
            if seen >= wanted:
                break
        return health

    def _moment(self, power: int) -> Fraction:
        total = sum(health**power * ways for health, ways in self.ways.items())
        return Fraction(total, sum(self.ways.values()))


def damage(striker: Fighter, target: Fighter) -> Counter[int]:
    """In how many ways one strike does each amount of damage."""
    ways: Counter[int] = Counter()
    for roll, count in striker.attack.ways().items():
        ways[striker.damage(roll, target)] += count
    return ways


class _Strikes:
    """One side's strikes against the other, split into misses and hits."""

    def __init__(self, striker: Fighter, target: Fighter) -> None:
        self.health = target.health
        self.hits: Counter[int] = Counter()
        for amount, ways in damage(striker, target).items():
            self.hits[min(amount, target.health)] += ways
        self.ways = self.hits.total()
        self.misses = self.hits.pop(0, 0)
        self.most = -(-target.health // min(self.hits)) if self.hits else 1
        self._rolls = striker.attack.highest - striker.attack.lowest

    def steps(self) -> int:
        """Roughly how much work the counting is."""
        return self.most * self.health * len(self.hits) + 50 * min(self._rolls, self.ways)

    def hit(self, alive: list[int]) -> list[int]:
        """The ways to be alive on each health, lowest first, after one more hit."""
        after = [0] * (len(alive) - min(self.hits, default=0))
        for amount, ways in self.hits.items():
            for left, before in enumerate(alive[amount:]):
                after[left] += before * ways
        return after

    def kills(self) -> list[int]:
        """The ways for the first, the second and each later hit to be the one that kills."""
        alive, kills = [0] * (self.health - 1) + [1], []
        for _ in range(self.most):
            before, alive = sum(alive), self.hit(alive)
            kills.append(before * (self.ways - self.misses) - sum(alive))
        return kills


def odds(stalker: Fighter, foe: Fighter, *, one_of: int = 1) -> Odds:
    """Count a fight's odds. A table passes its size as `one_of`, to share the work limit."""
    if max(stalker.health, foe.health) > MOST_HEALTH:
        raise Refusal(
            f"Exact odds have a limit of {MOST_HEALTH:,} health a side.", "Give less health."
        )
    dealt, taken = _Strikes(stalker, foe), _Strikes(foe, stalker)
    if not dealt.hits and not taken.hits:
        return Odds(ways={stalker.health: 1}, stalemate=True)
    if not dealt.misses:  # then the foe only lives to strike so often
        taken.most = min(taken.most, dealt.most + 1)
    # The ways for an exchange of strikes to hurt someone; the others only repeat the position.
    exchange = dealt.ways * taken.ways - dealt.misses * taken.misses
    _check_work_limit(dealt, taken, exchange, one_of)

    alive = [0] * stalker.health
    for wins in reversed(_race(dealt, taken, exchange, foe.first)):
        alive = taken.hit(alive)
        alive += [0] * (stalker.health - len(alive))
        alive[-1] += wins
    deaths = exchange ** (dealt.most + taken.most - 1) - sum(alive)
    return Odds(ways={health: ways for health, ways in enumerate([deaths, *alive]) if ways})


def _race(dealt: _Strikes, taken: _Strikes, exchange: int, foe_first: bool) -> list[int]:
    """The ways to land the killing hit after taking no hits, one hit, and so on.

    `mine[n]` and `theirs[n]` count the orders of hits in which the stalker has taken `n` and it
    is the stalker's strike, or the foe's. Each hit multiplies the number of all ways by
    `exchange`, so shorter fights are scaled up to the length of the longest.
    """
    wins = [0] * taken.most
    theirs = [int(foe_first)] + [0] * (taken.most - 1)
    opening = int(not foe_first)
    for kills in dealt.kills():
        mine = [opening]
        for waiting in theirs[:-1]:
            mine.append(mine[-1] * dealt.misses + waiting * dealt.ways)
        theirs = [m * taken.ways + t * taken.misses for m, t in zip(mine, theirs, strict=True)]
        wins = [w * exchange + t * kills for w, t in zip(wins, theirs, strict=True)]
        opening = 0
    return [ways * exchange ** (taken.most - 1 - hits) for hits, ways in enumerate(wins)]


def _check_work_limit(dealt: _Strikes, taken: _Strikes, exchange: int, fights: int) -> None:
    digits = (dealt.most + taken.most) * log10(exchange)
    # Long numbers make each step slower, and the race multiplies two long ones.
    steps = (dealt.steps() + taken.steps()) * (1 + digits / 1000)
    steps += dealt.most * taken.most * (3 + (digits / 250) ** 2)
    if digits > MOST_DIGITS or steps * fights > MOST_STEPS:
        raise Refusal(
            f"That is too much to count exactly: the limit is {MOST_STEPS:,} steps "
            f"and fractions of {MOST_DIGITS:,} digits.",
            "Give less health or fewer dice, or play a fight out with `zone duel`.",
        )
