"""What packs offer to make a character from."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.core.record import Ref
from tablekeep.core.world import Entry, Kind, World
from tablekeep.wicked.rules.effects import ActionId, AttributeId, Power, check_power


class Attribute(Entry):
    """A group of actions that is shocked as one."""


class RatedAction(Entry):
    """Something that a character has dots in and rolls."""

    attribute: AttributeId
    """The attribute that it is under."""


class Calling(Entry):
    """A kind of wicked one. Its abilities name it."""

    flashbacks: str = ""
    """What its flashbacks can be about."""
    best_at: ActionId | None = None
    """The action that a random character of this calling is best at."""


class Ability(Power):
    """Something that a calling can do."""

    calling: Annotated[str, Ref("callings")]
    """The calling that it belongs to."""
    core: bool = False
    """Whether the calling starts with it. No other calling can learn it."""


class Race(Entry):
    """A kind of monster."""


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


def _check_ability(ability: Ability, world: World) -> Iterator[Flaw]:
    yield from check_power(ability, world)
    for index, effect in enumerate(ability.effects):
        if effect.magic and effect.magic not in (schools := {p.school for p in world[PATHS]}):
            hint = suggestion(effect.magic, sorted(schools))
            yield Flaw(("effects", index, "magic"), f"no magic path is of that school. {hint}")


ATTRIBUTES = Kind("pack", "attributes", Attribute, "attribute")
ACTIONS = Kind("pack", "actions", RatedAction, "action")
CALLINGS = Kind("pack", "callings", Calling, "calling")
ABILITIES = Kind("pack", "abilities", Ability, "ability", _check_ability)
RACES = Kind("pack", "races", Race, "race")
IMPULSES = Kind("pack", "impulses", Impulse, "impulse")
REVELRIES = Kind("pack", "revelries", Revelry, "revelry")
PATHS = Kind("pack", "magic_paths", MagicPath, "magic path")
