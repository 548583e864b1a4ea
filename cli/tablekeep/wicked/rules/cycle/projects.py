"""A downtime project, as its file holds it (W25)."""

from typing import Annotated, Literal, TypeAlias

from tablekeep.core.record import Count, Record, Ref
from tablekeep.core.world import Kind, Merging, Thing
from tablekeep.wicked.rules.clocks import Size, check_filled
from tablekeep.wicked.rules.effects.language import ActionId
from tablekeep.wicked.rules.pool import Level

Makes: TypeAlias = Literal[
    "room", "lock", "trick", "trap", "creature", "minions", "broken", "contraption"
]


class LastRoll(Record):
    """The latest roll on a project, while it can still be risked again."""

    worker: str
    """The id of whoever rolled, or `imps`."""
    cycle: Count
    """The cycle in which they did."""
    action: ActionId | None = None
    """The action that they rolled."""
    dice: int = 0
    """The size of the pool."""
    effect: Level = "default"
    """The effect that the GM set."""
    ticks: Count = 0
    """The ticks that it gave."""


class Project(Thing):
    """A downtime project that is not finished."""

    activity: Annotated[str, Ref("activities")]
    """The kind of downtime action that works on it."""
    tier: Count = 1
    """The tier of what is being made."""
    size: Size = 1
    """How many segments its clock has."""
    filled: Count = 0
    """How many of them are filled."""
    makes: Makes | None = None
    """What it adds to the dungeon; `broken` is a prisoner who will do as they are told, and a
    `contraption` is a volatile item."""
    type: Annotated[str, Ref("rooms")] | None = None
    """The type of the room that it builds."""
    job: Annotated[str, Ref("minion_jobs")] | None = None
    """The job of the minions that it recruits."""
    room: str | None = None
    """The id of the room that it goes in, or that it opens off."""
    owner: str | None = None
    """The id of the character who gets what it makes."""
    text: str = ""
    """What it is like."""
    last: LastRoll | None = None
    """The latest roll on it, while that can be risked again."""
    secret: bool = False
    """Whether it is hidden from the players."""


_MERGING = Merging(levels=("tier", "size", "last"), fleeting=("owner", "last"))
PROJECTS = Kind("folder", "projects", Project, "project", check_filled, _MERGING)
