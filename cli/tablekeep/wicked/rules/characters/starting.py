"""What a new character has, and what a sheet has yet to choose (W18)."""

from tablekeep.core.record import Count, Record
from tablekeep.core.tables import TableId
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ABILITIES
from tablekeep.wicked.rules.characters.powers import open_schools


class CreationTables(Record):
    """The tables that a random character is drawn from."""

    names: TableId
    """Names."""
    vile_friends: TableId
    """Vile friends."""
    gear: TableId
    """Gear."""
    supply: TableId
    """Supply items."""


class CreationRules(Record):
    """What a new character has (W18)."""

    dots: tuple[Count, ...]
    """The ratings to share out among the actions."""
    abilities: Count
    """The abilities to choose, besides the calling's core ones."""
    dark_hearts: Count
    """The dark hearts to start with."""
    gold: Count
    """The gold for a character who takes no valuable item."""
    valuables: Count
    """The valuable items that can be taken in place of gold."""
    tables: CreationTables
    """The tables that a random character is drawn from."""


CREATION = Kind("rules", "creation", CreationRules)


def open_abilities(world: World, character: Character) -> int:
    """How many of a new character's abilities are still to be chosen."""
    chosen = sum(not world[ABILITIES][id].core for id in character.abilities)
    return max(0, world.one(CREATION).abilities - chosen)


def open_dots(world: World, character: Character) -> list[int]:
    """The starting ratings that no action has been given."""
    rated = sorted((dots for dots in character.actions.values() if dots), reverse=True)
    left = sorted(world.one(CREATION).dots)
    for dots in rated:
        if left:
            left.remove(next((rating for rating in left if rating >= dots), left[-1]))
    return left[::-1]


def still_open(world: World, character: Character) -> tuple[str, ...]:
    missing = {
        "race": not character.race,
        "impulse": not character.impulse,
        "revelry": not character.revelry,
        "vile_friend": not character.vile_friend,
        "actions": open_dots(world, character),
        "abilities": open_abilities(world, character),
        "paths": open_schools(world, character),
        "gear": not character.gear,
        "supply": not character.supply,
    }
    return tuple(key for key, is_open in missing.items() if is_open)
