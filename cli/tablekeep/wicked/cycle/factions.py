"""Factions: the powers of the sandbox, each with a tier and goals of its own (W31)."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tablekeep.core.record import Count
from tablekeep.core.world import Kind, Thing

Alignment: TypeAlias = Literal["light", "neutral", "dark"]


@dataclass(kw_only=True, repr=False, eq=False)
class Faction(Thing):
    """A power in the sandbox."""

    alignment: Alignment = "light"
    """Whether it sides with the light, the dark or neither."""
    tier: Count = 1
    """Its strength; each tier is about twice the one below."""
    text: str = ""
    """What the locals know of it."""
    clocks: list[str] = field(default_factory=list)
    """The ids of the clocks that track its goals."""
    secret: bool = False
    """Whether it is hidden from the players."""


FACTIONS = Kind("folder", "factions", Faction, "faction")
