"""Where dice come from: a generator, or faces rolled on a real table."""

from collections.abc import Callable, Iterable, Sequence
from math import log1p
from typing import TypeVar

from tablekeep.core.errors import DiceMismatch, Refusal

T = TypeVar("T")

MOST_DICE = 1000
FATE = range(-1, 2)
DECIMAL_DICE = (10, 100, 1000)
"""The dice whose highest face is printed as 0, 00 or 000."""


class Dice:
    """Seeded dice, shuffles and lots.

    All of them are built on `Random.random`, the one method whose sequence Python promises to
    keep from version to version.
    """

    def __init__(self, seed: str) -> None:
        from random import Random

        self.seed = seed
        self.rolled: list[int] = []
        self._random = Random(seed).random

    def roll(
        self, count: int, sides: int = 6, *, who: str = "", what: str = "", first: int = 1
    ) -> list[int]:
        """Roll dice numbered from `first`. `who` and `what` tell the table whose roll this is."""
        check_count(count)
        random = self._random
        faces = [int(random() * sides) + first for _ in range(count)]
        self.rolled += faces
        return faces

    def waive(self, count: int) -> None:
        """Note that `count` dice were not rolled, because they could not matter."""

    def finish(self) -> None:
        """Say that the rules need no more dice."""

    def stream(self, name: str) -> "Dice":
        """Dice for `name` alone, such as a bot's thinking, that take no faces from the table."""
        return Dice(f"{self.seed}/{name}")

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def drawn_by_weight(self, items: Iterable[T], weight: Callable[[T], int]) -> list[T]:
        """A shuffle in which an item's chance to come next is in proportion to its weight."""
        return sorted(items, key=lambda item: -log1p(-self._random()) / weight(item))


class MoreDiceNeeded(DiceMismatch):
    """The players have given too few faces; `roll` says what is to be rolled next."""

    def __init__(self, roll: str, count: int, faces: range, given: int) -> None:
        missing = "1 more face" if count == 1 else f"{count} more faces"
        super().__init__(
            f"The rules need more dice than the {given} given: {roll}.",
            f"Add {missing} to --dice, or use --dice ask to be asked for each roll.",
        )
        self.roll = roll
        self.count = count
        self.faces = faces


class TableDice(Dice):
    """Faces that people rolled, taken in order. Shuffles and lots still come from the seed."""

    def __init__(self, seed: str, faces: Sequence[int]) -> None:
        super().__init__(seed)
        self._faces = faces
        self._spare = 0

    def roll(
        self, count: int, sides: int = 6, *, who: str = "", what: str = "", first: int = 1
    ) -> list[int]:
        check_count(count)
        start = len(self.rolled)
        shown = range(first, first + sides)
        faces = [as_face(face, shown) for face in self._faces[start : start + count]]
        die = f"d{sides}" if first == 1 else "dF" if shown == FATE else f"d{{{first}..{shown[-1]}}}"
        roll = f"{f'{who} rolls' if who else 'roll'} {count}{die}{what and f' for {what}'}"
        if len(faces) < count:
            raise MoreDiceNeeded(roll, count - len(faces), shown, len(self._faces))
        for face in faces:
            if face not in shown:
                raise DiceMismatch(
                    f"A {die} cannot show {face}: {roll}.",
                    f"Give faces from {first} to {shown[-1]}.",
                )
        self.rolled += faces
        self._spare = 0
        return faces

    def waive(self, count: int) -> None:
        self._spare = count

    def finish(self) -> None:
        used, given = len(self.rolled), len(self._faces)
        if given - used > self._spare:
            raise DiceMismatch(
                f"The rules rolled {used} {'die' if used == 1 else 'dice'}, "
                f"but --dice gives {given}.",
                f"Leave out the last {given - used}; nobody rolls next.",
            )


def as_face(typed: int, faces: range) -> int:
    return len(faces) if typed == 0 and faces[0] == 1 and len(faces) in DECIMAL_DICE else typed


def check_count(count: int) -> None:
    if count > MOST_DICE:
        raise Refusal(f"That is more than the limit of {MOST_DICE:,} dice a roll.", "Roll fewer.")
