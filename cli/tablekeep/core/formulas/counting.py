"""In how many of its equally likely ways an expression gives each total."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from itertools import product
from math import lcm
from operator import add, mul
from typing import TypeAlias, TypeVar

from tablekeep.core.errors import Refusal
from tablekeep.core.formulas.die import Die
from tablekeep.core.formulas.terms import (
    Best,
    Handful,
    Keep,
    LikeDice,
    Product,
    Quotient,
    Sum,
    Term,
)

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)
Ways: TypeAlias = Mapping[int, int]
Hands: TypeAlias = Mapping[tuple[int, ...], int]
"""The ways for dice to show each set of values."""

MOST_OUTCOMES = 200_000
MOST_STEPS = 1_000_000
_SORTING_STEPS = 4  # about what sorting a few dice costs, beside adding two numbers


class Census:
    """Counts ways, within a limit of work. It follows explosions to each die's depth."""

    def __init__(self) -> None:
        self._steps = 0

    def of_sum(self, formula: Sum) -> Ways:
        ways: Ways = {formula.bonus: 1}
        for term in formula.terms:
            scaled = {term.times * total: n for total, n in self.of_term(term).items()}
            ways = self._paired(ways, scaled, add)
        return ways

    def of_term(self, term: Term) -> Ways:
        """Before it is multiplied by its `times`."""
        match term:
            case LikeDice(keep=Keep() as keep):
                return self._mapped(
                    self._kept([self._hands(term.die)] * term.count, keep), term.score
                )
            case LikeDice():
                return self._repeated(self._mapped(self._hands(term.die), term.score), term.count)
            case Best():
                parts: list[Hands] = [
                    self._mapped(self.of_sum(part), lambda n: (n,)) for part in term.parts
                ]
                return self._mapped(self._kept(parts, term.keep), sum)
            case Quotient():
                return self._mapped(self.of_sum(term.parts[0]), lambda n: term.total([n]))
            case Product():
                ways: Ways = {1: 1}
                for part in term.parts:
                    ways = self._paired(ways, self.of_sum(part), mul)
                return ways
        assert isinstance(term, Handful)
        return self._of_handful(term)

    def _of_handful(self, term: Handful) -> Ways:
        numbers = self.of_sum(term.number)
        pools = {count: self.of_term(term.pool(count)) for count in numbers}
        common = lcm(*(sum(pool.values()) for pool in pools.values()))
        ways: Counter[int] = Counter()
        for count, pool in pools.items():
            share = numbers[count] * common // sum(pool.values())
            ways.update({total: n * share for total, n in pool.items()})
        return ways

    def _hands(self, die: Die) -> Hands:
        """What one die comes to: a single value, or several if it explodes into further dice."""
        sides, again = len(die.faces), len(die.on)
        self._spend(sides**die.digits, outcomes=sides**die.digits)
        if die.explodes:
            return self._chains(die)
        hands: Counter[tuple[int, ...]] = Counter()
        for digits in product(die.faces, repeat=die.digits):
            stands = digits[0] not in die.on
            if ways := stands * sides + again if die.again == "ro" else int(stands):
                hands[(die.limited(die.number(digits)),)] += ways
        return hands

    def _chains(self, die: Die) -> Hands:
        def longer(face: tuple[int, ...], chain: tuple[int, ...]) -> tuple[int, ...]:
            return (face[0] + chain[0],) if die.again == "!!" else tuple(sorted(face + chain))

        chains: dict[tuple[int, ...], int] = {(face,): 1 for face in die.faces}
        bursts: Hands = {(face,): 1 for face in die.on}
        for depth in range(1, die.depth + 1):
            self._spend(len(die.faces))
            chains = self._paired(bursts, chains, longer, _SORTING_STEPS + depth // 4)
            for face in (face for face in die.faces if face not in die.on):
                chains[(face,)] = chains.get((face,), 0) + len(die.faces) ** depth
        return chains

    def _repeated(self, one: Ways, count: int) -> Ways:
        self._spend(0, outcomes=count * (len(one) - 1))
        ways: Ways = {0: 1}
        for _ in range(count):
            ways = self._paired(ways, one, add)
        return ways

    def _kept(self, dice: list[Hands], keep: Keep) -> Hands:
        def joined(hand: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(sorted(hand + more) if keep.drops else keep.of(hand + more))

        hands: Hands = {(): 1}
        for die in dice:
            size = max(map(len, hands)) + max(map(len, die))
            hands = self._paired(hands, die, joined, _SORTING_STEPS + size // 16)
        return self._mapped(hands, lambda hand: tuple(keep.of(hand)))

    def _mapped(self, ways: Mapping[A, int], change: Callable[[A], B]) -> dict[B, int]:
        return self._paired(ways, {None: 1}, lambda outcome, _: change(outcome), 0)

    def _paired(
        self,
        first: Mapping[A, int],
        second: Mapping[B, int],
        join: Callable[[A, B], C],
        cost: int = 1,
    ) -> dict[C, int]:
        self._spend(len(first) * len(second) * cost)
        ways: dict[C, int] = {}
        for a, a_ways in first.items():
            for b, b_ways in second.items():
                both = join(a, b)
                ways[both] = ways.get(both, 0) + a_ways * b_ways
            if len(ways) > MOST_OUTCOMES:
                raise _too_many()
        return ways

    def _spend(self, steps: int, outcomes: int = 0) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS or outcomes > MOST_OUTCOMES:
            raise _too_many()


def _too_many() -> Refusal:
    return Refusal(
        "These dice fall in too many ways to count: the limit is "
        f"{MOST_OUTCOMES:,} outcomes and {MOST_STEPS:,} steps.",
        "Use fewer or smaller dice.",
    )
