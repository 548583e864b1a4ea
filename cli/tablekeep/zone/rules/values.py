"""The three colours, and the ranges of the rules' numbers."""

from typing import Annotated, Literal, TypeAlias

from tablekeep.core.record import Between

Colour: TypeAlias = Literal["green", "yellow", "red"]
COLOURS: tuple[Colour, ...] = ("green", "yellow", "red")
"""From the safest to the deadliest."""

Positive: TypeAlias = Annotated[int, Between(1, 1000)]
Percent: TypeAlias = Annotated[int, Between(0, 100)]
