"""The powers in force for a character or for the dungeon, and what they add up to."""

from collections.abc import Callable, Iterator

from tablekeep.core.effects import total
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, living
from tablekeep.wicked.rules.characters.content import ABILITIES, PATHS, Ability
from tablekeep.wicked.rules.characters.rules import GEAR, GOLD
from tablekeep.wicked.rules.dungeon import powers as dungeon
from tablekeep.wicked.rules.effects import Effect, Source

GEAR_DEFENCE = "gear"


def core_abilities(world: World, calling: str) -> list[Ability]:
    return [each for each in world[ABILITIES] if each.core and each.calling == calling]


def known(world: World, character: Character) -> list[Ability]:
    """The character's abilities. A sheet written by hand may leave out the core one."""
    listed = [world[ABILITIES][id] for id in character.abilities]
    if any(ability.core and ability.calling == character.calling for ability in listed):
        return listed
    return [*core_abilities(world, character.calling), *listed]


def abilities(world: World, character: Character) -> list[Source]:
    return [
        Source(
            power=ability, used=character.used, owner=character.id, subjects=(character.subject,)
        )
        for ability in known(world, character)
    ]


def in_force(world: World, character: Character | None = None) -> list[Source]:
    """The rooms and the theme, with one character's abilities or else with everyone's."""
    owners = [character] if character else living(world)
    return [
        *(source for owner in owners for source in abilities(world, owner)),
        *dungeon.sources(world),
    ]


def always_on(world: World, character: Character | None = None) -> Iterator[tuple[Source, Effect]]:
    for source in in_force(world, character):
        yield from ((source, effect) for effect in source.power.effects if not effect.invoked)


def bonus(world: World, character: Character, verb: Callable[[Effect], int]) -> int:
    """One modifier, added up: `bonus(world, grok, lambda effect: effect.loot_gold)`."""
    return total((effect for _, effect in always_on(world, character)), verb)


def gold_cap(world: World, character: Character) -> int:
    return max(0, world.one(GOLD).max + bonus(world, character, lambda effect: effect.gold_cap))


def gear_slots(world: World, character: Character) -> int:
    return max(0, world.one(GEAR).items + bonus(world, character, lambda e: e.gear_slots))


def supply_slots(world: World, character: Character) -> int:
    return max(0, world.one(GEAR).supply_slots + bonus(world, character, lambda e: e.supply_slots))


def defences(world: World, character: Character) -> dict[str, str]:
    """What each defence is good against, by `gear` or the id of the power that gives it."""
    found = {GEAR_DEFENCE: "whatever the gear would stop"} if world.one(GEAR).defence else {}
    return found | {s.power.id: e.defence for s, e in always_on(world, character) if e.defence}


def ready_defences(world: World, character: Character) -> list[str]:
    return [id for id in defences(world, character) if id not in character.defences_used]


def open_schools(world: World, character: Character) -> list[str]:
    """The school of each magic path that the character may master and has yet to choose."""
    schools = [effect.magic for _, effect in always_on(world, character) if effect.magic]
    for id in character.paths:
        if world[PATHS][id].school in schools:
            schools.remove(world[PATHS][id].school)
    return schools
