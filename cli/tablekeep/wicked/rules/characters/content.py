"""What packs offer to make a character from."""

from typing import Annotated

from tablekeep.core.record import Ref
from tablekeep.core.world import Entry, Kind, World
from tablekeep.wicked.rules.effects.language import (
    ON_ABILITY,
    ON_NATURE,
    ActionId,
    AttributeId,
    Power,
)


class Attribute(Entry):
    """A group of actions that is shocked as one."""


class RatedAction(Entry):
    """Something that a character has dots in and rolls."""

    attribute: AttributeId
    """The attribute that it is under."""


class Calling(Power):
    """A kind of wicked one. Its abilities name it."""

    placement = ON_NATURE

    flashbacks: str = ""
    """What its flashbacks can be about."""
    best_at: ActionId | None = None
    """The action that a random character of this calling is best at."""


class Ability(Power):
    """Something that a calling can do."""

    placement = ON_ABILITY

    calling: Annotated[str, Ref("callings")]
    """The calling that it belongs to."""
    core: bool = False
    """Whether the calling starts with it. No other calling can learn it."""


class Race(Power):
    """A kind of monster."""

    placement = ON_NATURE


class Impulse(Entry):
    """A dark impulse, which can be compelled."""


class Revelry(Entry):
    """A way to enjoy loot."""

    overdoing: tuple[str, ...] = ()
    """Consequences of overdoing it."""


class MagicPath(Entry):
    """A field of magic, or a god with its domains."""

    school: str
    """The school that it belongs to, which an ability's `magic` gives access to."""
    retired: bool = False
    """Whether it is kept only for those who have it or name it, and is offered to nobody."""


ATTRIBUTES = Kind("pack", "attributes", Attribute, "attribute")
ACTIONS = Kind("pack", "actions", RatedAction, "action")
CALLINGS = Kind("pack", "callings", Calling, "calling")
ABILITIES = Kind("pack", "abilities", Ability, "ability")
RACES = Kind("pack", "races", Race, "race")
IMPULSES = Kind("pack", "impulses", Impulse, "impulse")
REVELRIES = Kind("pack", "revelries", Revelry, "revelry")
PATHS = Kind("pack", "magic_paths", MagicPath, "magic path")


def paths_of(world: World, *schools: str | None) -> list[MagicPath]:
    """The paths of these schools that are on offer (W35)."""
    return [path for path in world[PATHS] if path.school in schools and not path.retired]
