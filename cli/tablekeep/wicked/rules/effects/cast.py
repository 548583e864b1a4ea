"""Everyone in a campaign whom effects can reach."""

from collections.abc import Iterator

from tablekeep.core.effects.bearers import Bearer, Facts
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character, active_characters
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Faction
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions, active_packs
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Foe, Member, Party, foes, standing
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


def takes_part(world: World, who: Bearer, facts: Facts) -> bool:
    """Whether someone is in on what is happening. Characters and the dungeon always are."""
    cycle, invasion = world.one(CYCLE), under_way(world)
    raid = cycle.raid_at_hand
    involved = [str(facts.get(fact, "")) for fact in ("them", "foe")]
    who = as_foe(world, who).party if isinstance(who, Member) else who
    if not isinstance(who, Minions | Party | Faction):
        return True
    if any(f"{ref}/".startswith(f"{who.subject.ref}/") for ref in involved):
        return True
    if isinstance(who, Party):
        return bool(invasion and invasion.party == who.id)
    if isinstance(who, Faction):
        return bool(raid and raid.faction == who.id)
    return bool(invasion or (raid and who.id in raid.minions))


def was_among(world: World, fallen: Bearer, asker: Bearer, target: str) -> bool:
    """Whether `target` would have found someone before they fell. It finds only the living."""
    if isinstance(fallen, Member):
        own = as_foe(world, asker).party if isinstance(asker, Member) else asker
        is_theirs = not isinstance(own, Party) or own is as_foe(world, fallen).party
        return target in ("adventurer", "adventurers") and is_theirs
    if isinstance(fallen, Minions):
        is_theirs = not isinstance(asker, Character) or fallen.master == asker.id
        return target == "pack" or (target == "minions" and is_theirs)
    return target in ("all", "anyone") or (target in ("ally", "allies") and fallen is not asker)
