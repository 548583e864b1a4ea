"""The three colours, and the ranges of the rules' numbers."""

from typing import Annotated, Literal, TypeAlias

from tablekeep.core.record import Between, Like

Colour: TypeAlias = Literal["green", "yellow", "red"]
COLOURS: tuple[Colour, ...] = ("green", "yellow", "red")
"""From the safest to the deadliest."""

Positive: TypeAlias = Annotated[int, Between(1, 1000)]
Percent: TypeAlias = Annotated[int, Between(0, 100)]
SlotName: TypeAlias = Annotated[str, Like("rules.gear.slots")]
Hazard: TypeAlias = Annotated[str, Like("events.*.hazard")]
BaseId: TypeAlias = Annotated[str, Like("places")]
