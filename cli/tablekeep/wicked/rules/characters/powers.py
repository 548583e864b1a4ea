"""The powers in force for a character or for the dungeon, and what they add up to."""

from collections.abc import Callable, Container, Iterator

from tablekeep.core.effects import total
from tablekeep.core.events import Subject
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import (
    CHARACTERS,
    Character,
    abilities_of,
    active_characters,
)
from tablekeep.wicked.rules.characters.content import PATHS
from tablekeep.wicked.rules.characters.rules import GEAR
from tablekeep.wicked.rules.dungeon.powers import dungeon_powers
from tablekeep.wicked.rules.effects import ActivePower, WickedEffect
from tablekeep.wicked.rules.labels import Why, named

GEAR_DEFENCE = "gear"


def abilities(world: World, character: Character) -> list[ActivePower]:
    return [
        ActivePower(
            power=ability, used=character.used, owner=character.id, subjects=(character.subject,)
        )
        for ability in abilities_of(world, character)
    ]


def in_force(world: World, character: Character | None = None) -> list[ActivePower]:
    """The rooms and the theme, with one character's abilities or else with everyone's."""
    owners = [character] if character else active_characters(world)
    owned = (source for owner in owners for source in abilities(world, owner))
    return [*owned, *dungeon_powers(world)]


def power_subjects(world: World, character: Character | None, ids: Container[str]) -> list[Subject]:
    """The rooms and characters that have these powers, for an event that names the powers."""
    return [s for each in in_force(world, character) if each.power.id in ids for s in each.subjects]


def owner_of(world: World, source: ActivePower) -> Character | None:
    return world[CHARACTERS][source.owner] if source.owner else None


def always_on(
    world: World, character: Character | None = None
) -> Iterator[tuple[ActivePower, WickedEffect]]:
    for source in in_force(world, character):
        yield from ((source, effect) for effect in source.power.effects if not effect.invoked)


def bonus(world: World, character: Character, verb: Callable[[WickedEffect], int]) -> int:
    """One modifier, added up: `bonus(world, grok, lambda e: e.loot_gold)`."""
    return total((effect for _, effect in always_on(world, character)), verb)


def gear_slots(world: World, character: Character) -> int:
    return max(0, world.one(GEAR).items + bonus(world, character, lambda e: e.gear_slots))


def supply_slots(world: World, character: Character) -> int:
    return max(0, world.one(GEAR).supply_slots + bonus(world, character, lambda e: e.supply_slots))


def defences(world: World, character: Character) -> dict[str, Why]:
    """What each defence is good against, by `gear` or the id of the power that gives it."""
    found = {GEAR_DEFENCE: Why("gear_defence")} if world.one(GEAR).defence else {}
    return found | {
        s.power.id: named(e.defence) for s, e in always_on(world, character) if e.defence
    }


def ready_defences(world: World, character: Character) -> list[str]:
    return [id for id in defences(world, character) if id not in character.defences_used]


def open_schools(world: World, character: Character) -> list[str]:
    """The school of each magic path that the character may master and has yet to choose."""
    schools = [effect.magic for _, effect in always_on(world, character) if effect.magic]
    for id in character.paths:
        if world[PATHS][id].school in schools:
            schools.remove(world[PATHS][id].school)
    return schools
