"""What packs offer to make a character from."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.names import suggestion
from tablekeep.core.record import EMPTY, Count, Like, Ref
from tablekeep.core.world import Entry, Kind, World
from tablekeep.wicked.rules.effects.language import (
    ON_ABILITY,
    ON_NATURE,
    ActionId,
    AttributeId,
    Power,
)

AbilityId: TypeAlias = Annotated[str, Ref("abilities")]
CallingId: TypeAlias = Annotated[str, Ref("callings")]
SheetPart: TypeAlias = Literal[
    "race", "impulse", "revelry", "gear", "supply", "gold", "loot", "wicked_xp", "reckless_xp"
]


class Attribute(Entry):
    """A group of actions that is shocked as one."""


class RatedAction(Entry):
    """Something that a character has dots in and rolls."""

    attribute: AttributeId
    """The attribute that it is under."""
    calling: CallingId | None = None
    """The only calling that has it. Left out, every character and minion pack does."""
    casts: Count = 0
    """The highest tier of spell that it casts, as a mastered path does with Invoke."""


class Calling(Power):
    """A kind of wicked one. Its abilities name it."""

    placement = ON_NATURE

    flashbacks: str = ""
    """What its flashbacks can be about."""
    best_at: ActionId | None = None
    """The action that a random character of this calling is best at."""
    rare: bool = False
    """Whether the whole table must agree to it, so that no lot draws it and no other calling
    learns from it."""
    lacks: tuple[SheetPart, ...] = ()
    """The parts of the usual sheet that it does without. `loot` is a share of the loot dice."""
    lacks_actions: tuple[ActionId, ...] = ()
    """The common actions that it cannot roll."""
    dots: tuple[Count, ...] | None = None
    """The ratings that it starts with among the common actions, in place of `creation.dots`."""
    own_dots: tuple[Count, ...] = ()
    """The ratings that it starts with among the actions that only it has."""
    starting_abilities: Count | None = None
    """How many it chooses besides its core ones, in place of `creation.abilities`."""
    impulse: Annotated[str, Like("impulses")] | None = None
    """The id of the dark impulse that it always has."""
    dot_xp: str = ""
    """The name of XP that takes the place of reckless XP. Only the verb `reckless_xp` gives it."""


class Ability(Power):
    """Something that a calling can do."""

    placement = ON_ABILITY

    calling: CallingId
    """The calling that it belongs to."""
    core: bool = False
    """Whether the calling starts with it. No other calling can learn it."""
    also_for: tuple[CallingId, ...] = ()
    """Other callings that learn it as one of their own."""
    after: AbilityId | None = None
    """The ability that must be learned first. No new character starts with this one."""
    needs_dots: Mapping[ActionId, Count] = EMPTY
    """The dots that it takes to learn it."""

    def is_for(self, calling: str) -> bool:
        return calling == self.calling or calling in self.also_for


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

    school: Annotated[str, Like("magic_paths.*.school")]
    """The school that it belongs to, which an ability's `magic` gives access to."""
    retired: bool = False
    """Whether it is kept only for those who have it or name it, and is offered to nobody."""


def _check_calling(calling: Calling, world: World) -> Iterator[Flaw]:
    """Only a warning, since a pack that is older than the calling may have removed the impulse."""
    if calling.impulse and not fixed_impulse(world, calling):
        hint = suggestion(calling.impulse, world[IMPULSES].ids())
        yield Flaw(("impulse",), f"there is no impulse {calling.impulse}. {hint}", warning=True)


ATTRIBUTES = Kind("pack", "attributes", Attribute, "attribute")
ACTIONS = Kind("pack", "actions", RatedAction, "action")
CALLINGS = Kind("pack", "callings", Calling, "calling", _check_calling)
ABILITIES = Kind("pack", "abilities", Ability, "ability")
RACES = Kind("pack", "races", Race, "race")
IMPULSES = Kind("pack", "impulses", Impulse, "impulse")
REVELRIES = Kind("pack", "revelries", Revelry, "revelry")
PATHS = Kind("pack", "magic_paths", MagicPath, "magic path")


def paths_of(world: World, *schools: str | None) -> list[MagicPath]:
    """The paths of these schools that are on offer (W35)."""
    return [path for path in world[PATHS] if path.school in schools and not path.retired]


def all_callings(world: World) -> list[Calling]:
    """The rare ones last."""
    return sorted(world[CALLINGS], key=lambda calling: calling.rare)


def fixed_impulse(world: World, calling: Calling) -> str | None:
    return calling.impulse if calling.impulse in world[IMPULSES] else None


def actions_of(world: World, calling: str | None) -> list[RatedAction]:
    """The actions that a calling has. With none, those of minions."""
    lacking = world[CALLINGS][calling].lacks_actions if calling else ()
    return [a for a in world[ACTIONS] if a.calling in (None, calling) and a.id not in lacking]


def must_be_common(world: World, action: str) -> None:
    entry = world[ACTIONS][action]
    if entry.calling:
        raise Refusal(
            f"Only a {world[CALLINGS][entry.calling].name.lower()} has {entry.name} (W36).",
            f"Choose from: {', '.join(each.id for each in actions_of(world, None))}.",
        )
