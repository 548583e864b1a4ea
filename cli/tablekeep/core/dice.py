"""Dice expressions such as `2d6+3`, `4d6kh3`, `d66` and `1к-2`."""

from functools import lru_cache
from typing import Self

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.formulas.die import Die, Throw
from tablekeep.core.formulas.terms import LikeDice, Sum
from tablekeep.core.record import Notation, Record

LONGEST = 200


class Roll(Record):
    """An expression, rolled."""

    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """The total of the roll."""


class Expr(Notation):
    """Dice, and what is done with them. Its text is one spelling that every reader agrees on."""

    __slots__ = ("_sides", "_text", "bonus", "count", "formula", "highest", "label", "lowest")
    format = "dice"

    def __init__(self, formula: Sum, label: str = "") -> None:
        self.formula = formula
        self.label = label
        self.bonus = formula.bonus
        self.count = formula.dice
        self.lowest, self.highest = formula.bounds()
        self._text = f"{formula} # {label}" if label else str(formula)
        self._sides = _plain_sides(formula)

    @classmethod
    @lru_cache(maxsize=256)  # packs and the journal repeat a few many times
    def parse(cls, text: str, *, foundry: bool = False) -> Self:
        """With `foundry`, as Foundry VTT reads it: `1d66` has 66 sides, and `1d6x6` explodes."""
        from tablekeep.core.formulas.reading import read

        expression = cls(*read(text, foundry=foundry)) if len(text) <= 4 * LONGEST else None
        # Our own spelling may be longer than what was typed: `d` is `1d6`.
        if expression is None or (len(text) > LONGEST and str(expression) != text):
            raise ValueError(f"dice are written in at most {LONGEST} characters")
        return expression

    @classmethod
    def die(cls, sides: int) -> Self:
        """One die with faces from 1 to `sides`, even if that is 66."""
        return cls(Sum(terms=(LikeDice(count=1, die=Die(faces=range(1, sides + 1))),)))

    @property
    def counts(self) -> bool:
        """Whether its total is a number of successes."""
        counting = [isinstance(t, LikeDice) and t.successes is not None for t in self.formula.terms]
        return bool(counting) and all(counting)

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
        return Expr(self.formula + other.formula, self.label)

    def roll(self, dice: Dice, *, who: str = "", what: str = "") -> Roll:
        if self._sides:  # as nearly all are, and simulations roll millions
            faces = dice.roll(self.count, self._sides, who=who, what=what)
            return Roll(dice=tuple(faces), total=sum(faces) + self.bonus)
        throw = Throw(dice, who, what)
        total = self.formula.roll(throw)
        return Roll(dice=tuple(throw.faces), total=total)

    def ways(self) -> dict[int, int]:
        """How many of the equally likely ways for the dice to fall give each total."""
        from tablekeep.core.formulas.counting import Census

        return dict(sorted(Census().of_sum(self.formula).items()))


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


def _plain_sides(formula: Sum) -> int:
    """The sides of its dice, if it only adds some like dice and a number. Otherwise 0."""
    match formula.terms:
        case [LikeDice(times=1, keep=None, successes=None, die=die)]:
            return len(die.faces) if die == Die(faces=range(1, len(die.faces) + 1)) else 0
    return 0


@lru_cache(maxsize=1024)
def _with_bonus(dice: Expr, more: int) -> Expr:
    return Expr(dice.formula + Sum(bonus=more), dice.label)
