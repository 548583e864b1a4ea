"""Dice expressions such as `2d6+3`, `4d6kh3`, `d66` and `1к-2`, and ranges of their totals."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Self

from tablekeep.core.chance import MOST_DICE, Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Notation, Record

MOST_SIDES = 1_000_000
MOST_OUTCOMES = 200_000
LONGEST = 200

_SIGNS = str.maketrans("кд−–—×xх", "dd---***")
_TERM = r"([+-]?)(?:([0-9]*)d(%|[0-9]*)(?:(kh|kl|dh|dl|k|d)([0-9]*))?|([0-9]+))(?:\*([0-9]+))?"


class Term(Record):
    """Some dice of one size, of which the `keep` highest or lowest count."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    times: int = 1
    paired: bool = False
    """Whether each die is a d66: two d6, read as tens and units."""

    def __str__(self) -> str:
        kept = "" if self.keep == self.count else f"k{'h' if self.highest else 'l'}{self.keep}"
        times = "" if abs(self.times) == 1 else f"*{abs(self.times)}"
        count = "" if self.paired and self.count == 1 else self.count
        return f"{'-' if self.times < 0 else '+'}{count}d{self.sides}{kept}{times}"

    @property
    def faces(self) -> Sequence[int]:
        if self.paired:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return range(1, self.sides + 1)

    def roll(self, dice: Dice, who: str, what: str) -> list[int]:
        if not self.paired:
            return dice.roll(self.count, self.sides, who=who, what=what)
        faces = dice.roll(2 * self.count, 6, who=who, what=what)
        return [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]

    def total(self, faces: Sequence[int]) -> int:
        if self.keep < self.count:
            faces = sorted(faces, reverse=self.highest)[: self.keep]
        return self.times * sum(faces)

    def ways(self) -> dict[int, int]:
        faces = self.faces
        ways = {0: 1}
        if self.keep == self.count:
            _check_steps(self.count**2 * len(faces) ** min(self.count, 2))
            for _ in range(self.count):
                ways = _added(ways, Counter(self.times * face for face in faces))
            return ways
        _check_steps(self.count * comb(len(faces) + self.count - 1, self.count))
        ways = Counter()
        for hand in combinations_with_replacement(faces, self.count):
            repeats = prod(map(factorial, Counter(hand).values()))
            ways[self.total(hand)] += factorial(self.count) // repeats
        return ways


class Roll(Record):
    """An expression, rolled."""

    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """The total of the roll."""


class Expr(Notation):
    """A sum of dice and a bonus."""

    __slots__ = ("_text", "bonus", "count", "highest", "lowest", "terms")
    format = "dice"

    def __init__(self, terms: Sequence[Term] = (), bonus: int = 0) -> None:
        self.terms = tuple(terms)
        self.bonus = bonus
        self.count = sum(term.count for term in terms)
        ends = [[t.times * t.keep * t.faces[end] for end in (0, -1)] for t in terms]
        self.lowest = bonus + sum(map(min, ends))
        self.highest = bonus + sum(map(max, ends))
        tail = f"{bonus:+}" if bonus or not terms else ""
        self._text = ("".join(map(str, terms)) + tail).removeprefix("+")

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > LONGEST:
            raise ValueError(f"dice are written in at most {LONGEST} characters")
        tidy = re.sub(r"\s*([-+*])\s*", r"\1", text.lower().translate(_SIGNS).strip())
        terms, bonus, position = [], 0, 0
        while not position or position < len(tidy):
            found = re.compile(_TERM).match(tidy, position)
            if not found or (position and not found[1]):
                raise ValueError(f'"{text}" is not dice; write them like 2d6+3, 4d6kh3 or d66')
            times = int(found[7] or 1) * (-1 if found[1] == "-" else 1)
            if found[6]:
                bonus += times * int(found[6])
            else:
                terms.append(_term(found, times))
            position = found.end()
        if sum(term.count for term in terms) > MOST_DICE:
            raise ValueError(f"{text} is more than the limit of {MOST_DICE:,} dice a roll")
        return cls([term for term in terms if term.count and term.times], bonus)

    def __str__(self) -> str:
        return self._text

    # As any notation's, but quicker: dice are the keys of the bots' caches.
    def __eq__(self, other: object) -> bool:
        return type(other) is Expr and other._text == self._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __add__(self, other: "Expr | int") -> "Expr":
        if isinstance(other, int):
            return _with_bonus(self, other) if other else self
        return Expr(self.terms + other.terms, self.bonus + other.bonus)

    def roll(self, dice: Dice, *, who: str = "", what: str = "") -> Roll:
        rolled, total = [], self.bonus
        for term in self.terms:
            faces = term.roll(dice, who, what)
            rolled += faces
            total += term.total(faces)
        return Roll(dice=tuple(rolled), total=total)

    def ways(self) -> dict[int, int]:
        """How many of the equally likely ways for the dice to fall give each total."""
        ways = {self.bonus: 1}
        for term in self.terms:
            ways = _added(ways, term.ways())
        return dict(sorted(ways.items()))


class Span(Notation):
    """A total or a range of totals, as the rows of a table have them: `4`, `1-3`."""

    __slots__ = ("high", "low")
    format = "span"

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(-?[0-9]{1,9})(?:\s*[-–—]\s*(-?[0-9]{1,9}))?", text.strip())
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise ValueError(f'"{text}" is not a number or a rising range such as 1-3')
        return cls(int(found[1]), int(found[2] or found[1]))

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def __contains__(self, total: int) -> bool:
        return self.low <= total <= self.high


class Rolled(Event, tag="dice", public=True):
    """A dice expression was rolled."""

    expression: Expr
    """What was rolled."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """The total of the roll."""


def roll(expression: Expr, dice: Dice) -> Rolled:
    result = expression.roll(dice)
    return Rolled(expression=expression, dice=result.dice, total=result.total)


@lru_cache(maxsize=1024)
def _with_bonus(dice: Expr, more: int) -> Expr:
    return Expr(dice.terms, dice.bonus + more)


def _term(found: re.Match[str], times: int) -> Term:
    count = int(found[2] or 1)
    sides = 100 if found[3] == "%" else int(found[3] or 6)
    if not 1 <= sides <= MOST_SIDES:
        raise ValueError(f"a die has from 1 to {MOST_SIDES:,} sides, not {sides}")
    mode, amount = found[4], int(found[5] or 1)
    term = Term(count=count, sides=sides, keep=count, times=times, paired=sides == 66)
    if not mode:
        return term
    if amount > count:
        raise ValueError(f"{found[0]} keeps or drops more dice than it rolls")
    keep = amount if mode.startswith("k") else count - amount
    return term.replace(keep=keep, highest=mode not in ("kl", "dh"))


def _added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    _check_steps(len(first) * len(second))
    ways: dict[int, int] = {}
    for a, a_ways in first.items():
        for b, b_ways in second.items():
            ways[a + b] = ways.get(a + b, 0) + a_ways * b_ways
    return ways


def _check_steps(outcomes: int) -> None:
    if outcomes > MOST_OUTCOMES:
        raise Refusal(
            f"These dice fall in too many ways to count: the limit is {MOST_OUTCOMES:,} steps.",
            "Use fewer or smaller dice.",
        )
