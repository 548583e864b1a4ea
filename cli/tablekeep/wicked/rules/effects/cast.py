"""Everyone in a campaign whom effects can reach."""

from collections.abc import Iterator

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import CHARACTERS, active_characters
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.dungeon.minions import MINIONS, active_packs
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Foe, foes, standing
from tablekeep.wicked.rules.dungeon.state import DUNGEON


def in_play(world: World) -> Iterator[Bearer]:
    """Whose cards are in force: not the dead, nor characters and packs that are hidden."""
    yield from active_characters(world)
    yield from active_packs(world)
    yield world.one(DUNGEON)
    for party in world[PARTIES]:
        if members := standing(world, party):
            yield party
            yield from (foe.member for foe in members)
    yield from world[FACTIONS]


def whole(world: World) -> Iterator[Bearer]:
    """Everyone who can carry a state, in play or not."""
    yield from (*world[CHARACTERS], *world[MINIONS], world.one(DUNGEON), *world[FACTIONS])
    for party in world[PARTIES]:
        yield from (party, *party.members.values())


def as_foe(world: World, member: Bearer) -> Foe:
    return next(f for party in world[PARTIES] for f in foes(world, party) if f.member is member)


def home_of(world: World, bearer: Bearer) -> Bearer | None:
    if bearer.sort == "adventurer":
        return as_foe(world, bearer).party
    return world.one(DUNGEON) if bearer.sort in ("character", "minions") else None


def find(world: World, ref: str) -> Bearer | None:
    """Whom a subject's `ref` stands for, if they are still there."""
    match ref.split("/"):
        case ["dungeon"]:
            return world.one(DUNGEON)
        case ["parties", party, "members", id] if party in world[PARTIES]:
            return world[PARTIES][party].members.get(id)
        case [folder, id]:
            shelves = (
                world[k] for k in (CHARACTERS, MINIONS, PARTIES, FACTIONS) if k.name == folder
            )
            return next((shelf[id] for shelf in shelves if id in shelf), None)
    return None
