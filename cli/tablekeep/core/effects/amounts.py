"""Amounts: a number, dice, or so much for each of something."""

from typing import Annotated, TypeAlias, TypeVar

from tablekeep.core.dice import Expr
from tablekeep.core.effects.words import Among
from tablekeep.core.record import Between, Like, Record

T = TypeVar("T")

MOST = 1_000_000


class Scaled(Record):
    """So much for each of something."""

    each: Annotated[str, Among("target", open=True), Among("count", open=True), Like("counters")]
    """What is counted: a count, a counter's id, or a target such as `others`."""
    of: Annotated[str, Among("target")] | None = None
    """Whose it is. Left out, that of whoever the effect acts on."""
    gives: Annotated[int, Between(-MOST, MOST)] = 1
    """What each is worth."""
    every: Annotated[int, Between(1, MOST)] = 1
    """How many make one, rounding down: `{each: money, every: 10}` is a tenth."""
    most: Annotated[int, Between(0, MOST)] = MOST
    """The most that it comes to, whether gained or lost."""
    plus: Annotated[int, Between(-MOST, MOST)] = 0
    """Added at the end."""

    def worth(self, count: int) -> int:
        return max(-self.most, min(self.most, count // self.every * self.gives)) + self.plus


Amount: TypeAlias = int | Expr | Scaled
KnownAmount: TypeAlias = Annotated[int, Between(0)] | Scaled
"""An amount with no dice in it, as a price must be."""
Few: TypeAlias = Annotated[int, Between(1, 20)] | Expr | Scaled


class Bounds(Record):
    """A test of a number. A plain number in its place means exactly that."""

    below: int | Scaled | None = None
    """Less than this."""
    at_least: int | Scaled | None = None
    """This or more."""
    above: int | Scaled | None = None
    """More than this."""
    at_most: int | Scaled | None = None
    """This or less."""


Test: TypeAlias = int | Bounds


def as_tuple(value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """The values of a key that takes one or a list."""
    return () if value is None else value if isinstance(value, tuple) else (value,)
