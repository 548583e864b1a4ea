"""One die, with what it does on certain faces."""

from collections.abc import Sequence
from math import ceil, log
from typing import Literal, TypeAlias

from tablekeep.core.chance import FATE, Dice, check_count
from tablekeep.core.record import Record

Again: TypeAlias = Literal["", "ro", "rr", "!", "!!"]
"""Rerolling once or until it is gone, and exploding into a further die or into the same one."""

_NEGLIGIBLE = 1e-7


class Throw:
    """The dice of one roll, in the order in which they fell."""

    __slots__ = ("_dice", "_what", "_who", "faces")

    def __init__(self, dice: Dice, who: str, what: str) -> None:
        self._dice, self._who, self._what = dice, who, what
        self.faces: list[int] = []

    def roll(self, count: int, faces: range) -> list[int]:
        check_count(len(self.faces) + count)
        fell = self._dice.roll(count, len(faces), who=self._who, what=self._what, first=faces[0])
        self.faces += fell
        return fell


class Die(Record):
    """A kind of die."""

    faces: range
    digits: int = 1
    """How many dice are read as its digits: a d66 is two d6."""
    again: Again = ""
    on: range = range(0)
    """The faces on which it is rolled again."""
    least: int | None = None
    most: int | None = None
    further: int = 0
    """How many explosions past the usual `depth` are counted."""

    def __str__(self) -> str:
        low, high = self.faces[0], self.faces[-1]
        if self.faces == FATE:
            size = "F"
        elif self.digits > 1 or (low == 1 and high not in (66, 666)):
            size = str(high) * self.digits
        else:
            size = f"{{{low}..{high}}}"
        is_usual = self.explodes and self.on == self.faces[-1:]
        again: str = self.again
        if again and not is_usual:
            again += as_test(self.on, low).lstrip("=")
        limits = (("min", self.least), ("max", self.most))
        return f"d{size}{again}" + "".join(f"{word}{n}" for word, n in limits if n is not None)

    @property
    def explodes(self) -> bool:
        return self.again in ("!", "!!")

    @property
    def depth(self) -> int:
        """How many explosions in a row it takes for a further one to be all but impossible."""
        if not self.explodes:
            return 0
        return ceil(log(_NEGLIGIBLE, len(self.on) / len(self.faces))) + self.further

    @property
    def lowest(self) -> int:
        return self.limited(self.number([self.faces[0]] * self.digits))

    @property
    def highest(self) -> int:
        top = self.limited(self.number([self.faces[-1]] * self.digits))
        return top + self.depth * self.on[-1] if self.again == "!!" else top

    def number(self, digits: Sequence[int]) -> int:
        return digits[0] if self.digits == 1 else int("".join(map(str, digits)))

    def limited(self, value: int) -> int:
        value = value if self.least is None else max(value, self.least)
        return value if self.most is None else min(value, self.most)

    def roll(self, count: int, throw: Throw) -> list[int]:
        """What `count` such dice are worth. All are rolled, then those that go again, in rounds."""
        digits = self.digits
        values = throw.roll(count * digits, self.faces)
        if digits > 1:
            numbers = [
                self.number(values[at : at + digits]) for at in range(0, len(values), digits)
            ]
            throw.faces[len(throw.faces) - len(values) :] = numbers  # a d66 shows 35, not 3 and 5
            return numbers
        if self.again:
            self._roll_again(values, throw)
        is_limited = self.least is not None or self.most is not None
        return list(map(self.limited, values)) if is_limited else values

    def _roll_again(self, values: list[int], throw: Throw) -> None:
        places = [place for place, face in enumerate(values) if face in self.on]
        while places:
            fell = dict(zip(places, throw.roll(len(places), self.faces), strict=True))
            for place, face in fell.items():
                if self.again == "!":
                    values.append(face)
                else:
                    values[place] = face + (values[place] if self.again == "!!" else 0)
            places = [p for p, face in fell.items() if face in self.on and self.again != "ro"]


def as_test(passing: range, lowest: int) -> str:
    """How to write one value, or those from `lowest`, or those up to the highest."""
    if len(passing) == 1:
        return f"={passing[0]}"
    return f"<={passing[-1]}" if passing[0] <= lowest else f">={passing[0]}"
