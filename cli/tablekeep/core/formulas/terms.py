"""The terms of a dice expression. Each can be written, rolled, and bounded without a roll."""

from abc import abstractmethod
from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from tablekeep.core.formulas.die import Die, Throw, as_test
from tablekeep.core.record import Record

Rounding: TypeAlias = Literal["floor", "ceil", "round"]
Extremes: TypeAlias = tuple[int, int]
"""No total is below the first or above the second, but for explosions past a die's `depth`."""


class Keep(NamedTuple):
    """Which dice count: the highest or lowest few or, with `drops`, all the others."""

    amount: int
    highest: bool
    drops: bool = False

    def __str__(self) -> str:
        return f"{'d' if self.drops else 'k'}{'h' if self.highest else 'l'}{self.amount}"

    def of(self, values: Sequence[int]) -> list[int]:
        ranked = sorted(values, reverse=self.highest)
        return ranked[self.amount :] if self.drops else ranked[: self.amount]


class Term(Record):
    """A part of a sum that has dice in it."""

    times: int = 1
    label: str = ""
    parts: "tuple[Sum, ...]" = ()
    """The sums within it."""

    def __str__(self) -> str:
        times = "" if abs(self.times) == 1 else f"*{abs(self.times)}"
        return f"{'-' if self.times < 0 else '+'}{self.written()}{times}{_tag(self.label)}"

    @abstractmethod
    def written(self) -> str:
        """Its notation, without its sign, multiple or label."""

    @abstractmethod
    def roll(self, throw: Throw) -> int:
        """Its value, before `times`."""

    @abstractmethod
    def bounds(self) -> Extremes:
        """Its lowest and highest value, before `times`."""

    @property
    @abstractmethod
    def dice(self) -> int:
        """How many dice it takes, before any is rolled again."""


class Sum(Record):
    """Terms and a number, added up."""

    terms: tuple[Term, ...] = ()
    bonus: int = 0
    named: tuple[tuple[int, str], ...] = ()
    """The parts of the bonus that have labels."""

    def __str__(self) -> str:
        rest = self.bonus - sum(part for part, _ in self.named)
        parts = [*map(str, self.terms), *(f"{part:+}{_tag(name)}" for part, name in self.named)]
        return ("".join(parts) + (f"{rest:+}" if rest or not parts else "")).removeprefix("+")

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(
            terms=self.terms + other.terms,
            bonus=self.bonus + other.bonus,
            named=self.named + other.named,
        )

    def __mul__(self, by: int) -> "Sum":
        return Sum(
            terms=tuple(term.replace(times=term.times * by) for term in self.terms if by),
            bonus=self.bonus * by,
            named=tuple((part * by, name) for part, name in self.named),
        )

    @property
    def lone(self) -> Term | None:
        """Its term, if it is nothing more."""
        return self.terms[0] if len(self.terms) == 1 and not (self.bonus or self.named) else None

    @property
    def dice(self) -> int:
        return sum(term.dice for term in self.terms)

    def as_factor(self) -> str:
        lone = self.lone
        return str(self) if lone and lone.times == 1 and not lone.label else f"({self})"

    def roll(self, throw: Throw) -> int:
        total = self.bonus
        for term in self.terms:
            total += term.times * term.roll(throw)
        return total

    def bounds(self) -> Extremes:
        ends = [sorted(term.times * end for end in term.bounds()) for term in self.terms]
        return self.bonus + sum(low for low, _ in ends), self.bonus + sum(high for _, high in ends)


class LikeDice(Term):
    """Dice of one kind: `4d6kh3`, `5d6>=4`."""

    count: int
    die: Die
    keep: Keep | None = None
    successes: range | None = None
    """If it counts dice instead of adding them, the values that count."""

    def written(self) -> str:
        die = str(self.die)
        count = "" if self.die.digits > 1 and self.count == 1 else self.count
        if self.successes is None:
            return f"{count}{die}{self.keep or ''}"
        burst = self.die.faces[-1] if die.endswith("!") else ""  # or the test would be taken for it
        return f"{count}{die}{burst}{self.keep or ''}{as_test(self.successes, self.die.lowest)}"

    def total(self, values: Sequence[int]) -> int:
        return self.score(self.keep.of(values) if self.keep else values)

    def score(self, values: Sequence[int]) -> int:
        passing = self.successes
        return sum(values) if passing is None else sum(value in passing for value in values)

    def roll(self, throw: Throw) -> int:
        return self.total(self.die.roll(self.count, throw))

    def bounds(self) -> Extremes:
        die, keep = self.die, self.keep
        grows = die.again == "!" and self.score(die.on) > 0
        sizes = [self.count, self.count * (1 + die.depth * grows)]
        if keep:
            sizes = [size - keep.amount if keep.drops else keep.amount for size in sizes]
            sizes[1] = max(sizes[1], int(keep.drops) * self.count)
        low, high = (die.lowest, die.highest) if self.successes is None else (0, 1)
        return sizes[0] * low, sizes[1] * high

    @property
    def dice(self) -> int:
        return self.count * self.die.digits


class Compound(Term):
    """A term made of other sums, which are rolled in order."""

    @abstractmethod
    def total(self, values: Sequence[int]) -> int:
        """Its value, from those of its parts."""

    def roll(self, throw: Throw) -> int:
        return self.total([part.roll(throw) for part in self.parts])

    def bounds(self) -> Extremes:
        lows, highs = zip(*(part.bounds() for part in self.parts), strict=True)
        return self.total(lows), self.total(highs)

    @property
    def dice(self) -> int:
        return sum(part.dice for part in self.parts)


class Product(Compound):
    """`1d4*1d6`, or with one part a bracket: `(2d6+6)*5`."""

    def written(self) -> str:
        return "*".join(part.as_factor() for part in self.parts)

    def total(self, values: Sequence[int]) -> int:
        return prod(values)

    def bounds(self) -> Extremes:
        low = high = 1
        for part in self.parts:
            corners = [end * other for end in part.bounds() for other in (low, high)]
            low, high = min(corners), max(corners)
        return low, high


class Quotient(Compound):
    """`floor(1d6/2)`."""

    rounding: Rounding
    divisor: int

    def written(self) -> str:
        return f"{self.rounding}({self.parts[0].as_factor()}/{self.divisor})"

    def total(self, values: Sequence[int]) -> int:
        lift = {"floor": 0, "round": self.divisor // 2, "ceil": self.divisor - 1}
        return (values[0] + lift[self.rounding]) // self.divisor


class Best(Compound):
    """The highest or lowest of unlike rolls: `{1d8,1d6}kh1`."""

    keep: Keep

    def written(self) -> str:
        return f"{{{','.join(map(str, self.parts))}}}{self.keep}"

    def total(self, values: Sequence[int]) -> int:
        return sum(self.keep.of(values))


class Handful(Term):
    """As many dice as its one part says: `(1d4)d6`."""

    die: Die

    @property
    def number(self) -> Sum:
        return self.parts[0]

    def written(self) -> str:
        return f"({self.number}){self.die}"

    def pool(self, count: int) -> LikeDice:
        return LikeDice(count=count, die=self.die)

    def roll(self, throw: Throw) -> int:
        return self.pool(self.number.roll(throw)).roll(throw)

    def bounds(self) -> Extremes:
        ends = [end for count in self.number.bounds() for end in self.pool(count).bounds()]
        return min(ends), max(ends)

    @property
    def dice(self) -> int:
        return self.number.dice + self.pool(self.number.bounds()[1]).dice


def _tag(label: str) -> str:
    return label and f"[{label}]"
