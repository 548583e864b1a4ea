"""The numbers that limit a dungeon."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.record import Count, Record, Ref
from tablekeep.core.world import Kind

DefenceKind: TypeAlias = Literal["lock", "trick", "trap", "creature"]


class DungeonRules(Record):
    """What a dungeon starts with, and the limits on what it may add (W29)."""

    top_tier: Count
    """The highest tier that a dungeon reaches."""
    starts_with: tuple[Annotated[str, Ref("rooms")], ...]
    """The rooms between the entrance and the sanctum of a new dungeon."""
    starting_rooms: tuple[Count, ...]
    """The tier of each room that the players choose at the start."""
    starting_defences: Mapping[DefenceKind, Count]
    """The tier of the lock, trick, trap and creature that the players choose at the start."""
    free_themed_rooms: Count
    """How many of the themes' rooms need no special materials."""
    off_theme_rooms: Count
    """How many rooms may come from other themes."""
    top_defence_tier: Count
    """The highest tier of a lock, a trick or a trap."""
    lairs: Count
    """How many creature lairs a dungeon of tier 0 has."""
    lairs_per_tier: Count
    """How many lairs each tier adds."""
    creatures: Annotated[str, Ref("tables")]
    """The table of creatures that an empty lair attracts."""
    creature_traits: tuple[Annotated[str, Ref("tables")], ...]
    """A creature has one trait from each of these."""
    clashing_traits: tuple[tuple[str, ...], ...]
    """Traits that are never drawn together, for a creature, a room or an adventurer."""


DUNGEON_RULES = Kind("rules", "dungeon", DungeonRules)
