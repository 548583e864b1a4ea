"""What goes into the rooms: locks, tricks, traps, creatures and prisoners (W23, W28, W29)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.tables import TABLES, pick
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon.building import (
    OVERRULE,
    above_sanctum,
    add_room,
    fill_in,
    must_be_new,
    new_id,
)
from tablekeep.wicked.rules.dungeon.minions import evict
from tablekeep.wicked.rules.dungeon.powers import built
from tablekeep.wicked.rules.dungeon.rules import DUNGEON_RULES, DefenceKind
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, Dungeon, Prisoner, Room
from tablekeep.wicked.rules.names import find_id


class DefenceAdded(Event, tag="defence_added", public=True):
    """The dungeon gained a lock, a trick, a trap or a creature."""

    defence: str
    """Its id."""
    name: str
    """Its name."""
    kind: DefenceKind
    """What sort of defence it is."""
    tier: int
    """Its tier."""
    text: str
    """Its trigger, mechanism or traits."""
    room: str
    """The id of its room."""
    room_name: str
    """The name of its room."""
    empty: bool = False
    """Whether it is a lair that has no creature yet."""


class Imprisoned(Event, tag="imprisoned", public=True):
    """A prisoner was locked up."""

    prisoner: str
    """The prisoner's id."""
    name: str
    """The prisoner's name."""
    room: str
    """The id of the room."""
    room_name: str
    """The name of the room."""


class RemovedFromDungeon(Event, tag="dungeon_remove", public=True):
    """A room, a defence or a prisoner is gone."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    kind: str
    """What it was, such as `room` or `trap`."""


class TierRaised(Event, tag="dungeon_tier", public=True):
    """The dungeon gained a tier."""

    name: str
    """The dungeon's name."""
    tier: int
    """Its new tier."""


def check_defence(world: World, kind: DefenceKind, tier: int | None = None) -> None:
    """Refuse a defence that W29 does not allow now."""
    dungeon, rules = world.one(DUNGEON), world.one(DUNGEON_RULES)
    if kind != "creature":
        if tier is not None and not 1 <= tier <= rules.top_defence_tier:
            raise Refusal(
                f"A {kind} has a tier from 1 to {rules.top_defence_tier} (W29).",
                f"Choose one of those, or {OVERRULE}.",
            )
        return
    most = rules.lairs + rules.lairs_per_tier * dungeon.tier
    lairs = sum(defence.kind == "creature" for _, _, defence in dungeon.defences())
    if lairs >= most:
        raise Refusal(
            f"The limit on lairs at tier {dungeon.tier} is {most}, and they are dug (W29).",
            f"A new tier brings another. For one that a discovery brought, {OVERRULE}.",
        )


def add_defence(world: World, defence: Defence, room: str | None = None) -> DefenceAdded:
    """Put `defence` in `room`, by default above the sanctum. The limits are `check_defence`'s."""
    dungeon = world.one(DUNGEON)
    room = room or above_sanctum(dungeon)
    place = dungeon.rooms[room]
    id = new_id(dungeon, defence.name, defence.kind)
    place.defences[id] = defence.replace(
        text=defence.text or None, empty=defence.empty or None, secret=defence.secret or None
    )
    return DefenceAdded(
        defence=id,
        name=defence.name,
        kind=defence.kind,
        tier=defence.tier,
        text=defence.text or "",
        room=room,
        room_name=place.name,
        empty=bool(defence.empty),
        subjects=(dungeon.subject(room, id),),
    )


def install(
    world: World, defence: Defence, room: str | None = None, *, force: bool = False
) -> DefenceAdded:
    """Add a defence on the GM's word, within the limits."""
    dungeon = world.one(DUNGEON)
    place = dungeon.rooms[room or above_sanctum(dungeon)]
    alike = [each.name for each in place.defences.values() if each.kind == defence.kind]
    must_be_new(defence.name, alike, f"a {defence.kind} at {place.name}")
    if not force:
        check_defence(world, defence.kind, defence.tier)
    return add_defence(world, defence, room)


def add_creature(
    world: World, creature: Defence, room: str | None, tier: int | None, *, force: bool = False
) -> DefenceAdded:
    """Give `creature` an empty lair that fits any `room` and `tier`, or else dig it a new one."""
    dungeon = world.one(DUNGEON)
    for where, id, lair in () if creature.empty else empty_lairs(dungeon):
        if room in (None, where) and tier in (None, lair.tier):
            return _move_in(world, where, id, creature)
    tier = max(1, dungeon.tier) if tier is None else tier
    return install(world, creature.replace(tier=tier), room, force=force)


def empty_lairs(dungeon: Dungeon) -> list[tuple[str, str, Defence]]:
    """The lairs with no creature, lowest tier first."""
    lairs = [lair for lair in dungeon.defences() if lair[2].empty]
    return sorted(lairs, key=lambda lair: lair[2].tier)


def vacate(room: Room, id: str) -> None:
    room.defences[id] = room.defences[id].replace(empty=True)


def draw_traits(world: World, tables: Sequence[str], dice: Dice) -> list[str]:
    """One trait by lot from each table, none twice and no two that contradict each other."""
    clashes = [set(map(fold, pair)) for pair in world.one(DUNGEON_RULES).clashing_traits]
    traits: list[str] = []
    for table in tables:
        have = set(map(fold, traits))
        barred = have.union(*(pair for pair in clashes if pair & have))
        options = pick(world, table, dice, len(world[TABLES][table].rows))
        traits += [trait for trait in options if fold(trait) not in barred][:1]
    return traits


def draw_creature(world: World, dice: Dice, tier: int) -> Defence:
    rules = world.one(DUNGEON_RULES)
    traits = draw_traits(world, rules.creature_traits, dice)
    name = "".join(pick(world, rules.creatures, dice)) or "Creature"
    return Defence(kind="creature", name=name, tier=tier, text=", ".join(traits).lower())


def attract(world: World, dice: Dice, creature: Defence | None = None) -> list[DefenceAdded]:
    """Fill the lowest empty lair, if there is one, with `creature` or one drawn by lot (W23)."""
    for room, id, lair in empty_lairs(world.one(DUNGEON)):
        return [_move_in(world, room, id, creature or draw_creature(world, dice, lair.tier))]
    return []


def raise_tier(world: World, dice: Dice) -> list[Event]:
    """Gain a tier, and with it an occupied lair of that tier (W28)."""
    dungeon = world.one(DUNGEON)
    if dungeon.tier >= world.one(DUNGEON_RULES).top_tier:
        raise Refusal(
            f"{dungeon.name} is at tier {dungeon.tier}, and there is none higher (W31).",
            "For a longer campaign, raise the house rule dungeon.top_tier.",
        )
    dungeon.tier += 1
    lair = add_room(world, None, f"Tier {dungeon.tier} lair")
    creature = add_defence(world, draw_creature(world, dice, dungeon.tier), lair.room)
    return [TierRaised(name=dungeon.name, tier=dungeon.tier), lair, creature]


def imprison(
    world: World, prisoner: Prisoner, room: str | None = None, *, force: bool = False
) -> Imprisoned:
    """Lock someone in `room`, by default the first with a free cell."""
    dungeon = world.one(DUNGEON)
    must_be_new(prisoner.name, [each.name for each in _prisoners(dungeon).values()], "a prisoner")
    free = [id for id, type in built(world) if len(dungeon.rooms[id].held) < type.cells]
    if not force and not (room in free if room else free):
        raise Refusal(
            f"{dungeon.rooms[room].name if room else dungeon.name} has no free cell.",
            f"Build a room with cells or remove a prisoner, or {OVERRULE}.",
        )
    room = room or next(iter(free), above_sanctum(dungeon))
    place = dungeon.rooms[room]
    id = new_id(dungeon, prisoner.name, "prisoner")
    place.prisoners = place.held | {id: prisoner.replace(secret=prisoner.secret or None)}
    return Imprisoned(
        prisoner=id,
        name=prisoner.name,
        room=room,
        room_name=place.name,
        subjects=(dungeon.subject(room, id),),
    )


def find_prisoner(world: World, name: str) -> Prisoner:
    if prisoners := _prisoners(world.one(DUNGEON)):
        return prisoners[find_id(prisoners, name, "prisoner")]
    raise NotFound(
        "The dungeon holds no prisoner.", "Lock one up with `wo dungeon add prisoner NAME`."
    )


def remove(world: World, name: str, *, keep_lair: bool = False) -> list[Event]:
    """Take away the room, defence or prisoner called `name`. A room takes its contents along."""
    dungeon = world.one(DUNGEON)
    things: dict[str, Room | Defence | Prisoner] = {}
    for room in dungeon.rooms.values():
        things |= room.defences | room.held
    things |= dungeon.rooms
    id = find_id(things, name, "room, defence or prisoner")
    thing = things[id]
    if isinstance(thing, Room):
        evict(world, [id])
        gone = RemovedFromDungeon(
            id=id, name=thing.name, kind="room", subjects=(dungeon.subject(id),)
        )
        return [gone, *fill_in(dungeon, id)]
    place = next(key for key, room in dungeon.rooms.items() if id in room.defences | room.held)
    room, subject = dungeon.rooms[place], dungeon.subject(place, id)
    kind = thing.kind if isinstance(thing, Defence) else "prisoner"
    if isinstance(thing, Prisoner):
        room.prisoners = {key: each for key, each in room.held.items() if key != id} or None
    elif kind == "creature" and keep_lair and not thing.empty:
        vacate(room, id)
    else:
        del room.defences[id]
    return [RemovedFromDungeon(id=id, name=thing.name, kind=kind, subjects=(subject,))]


def _move_in(world: World, room: str, id: str, creature: Defence) -> DefenceAdded:
    """Give an empty lair to `creature`, whose name gives it a new id."""
    lair = world.one(DUNGEON).rooms[room].defences.pop(id)
    comer = creature.replace(tier=lair.tier, secret=creature.secret or lair.secret)
    return add_defence(world, comer, room)


def _prisoners(dungeon: Dungeon) -> dict[str, Prisoner]:
    return {id: each for room in dungeon.rooms.values() for id, each in room.held.items()}
