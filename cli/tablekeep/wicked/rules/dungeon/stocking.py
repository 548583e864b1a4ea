"""What goes into the rooms: locks, tricks, traps, creatures and prisoners (W23, W28, W29)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.table_rolls import pick
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import invoking
from tablekeep.wicked.rules.dungeon import building, state
from tablekeep.wicked.rules.dungeon.minions import evict
from tablekeep.wicked.rules.dungeon.powers import TRAPS, built, room_card, type_of
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.names import find_id
from tablekeep.wicked.rules.warning import RuleBent


class DefenceAdded(state.OfDefence, state.InRoom, Event, tag="defence_added", public=True):
    """The dungeon gained a lock, a trick, a trap or a creature."""

    tier: int
    """The defence's tier."""
    text: str
    """Its trigger, mechanism or traits."""
    empty: bool = False
    """Whether it is a lair that has no creature yet."""


class Imprisoned(state.InRoom, Event, tag="imprisoned", public=True):
    """A prisoner was locked up."""

    prisoner: str
    """The prisoner's id."""
    name: str
    """The prisoner's name."""


class SecretTold(Event, tag="secret_told", public=True):
    """A prisoner gave up a secret."""

    name: str
    """The prisoner's name."""
    left: int
    """How many more they know."""


class RemovedFromDungeon(Event, tag="dungeon_remove", public=True):
    """A room, a defence or a prisoner is gone."""

    id: str
    """The id of what is gone."""
    name: str
    """The name of what is gone."""
    kind: str
    """What it was, such as `room` or `trap`."""


class TierRaised(Event, tag="dungeon_tier", public=True):
    """The dungeon gained a tier."""

    name: str
    """The dungeon's name."""
    tier: int
    """Its new tier."""


def build_room(world: World, room: state.Room, dice: Dice, *, between: bool = False) -> list[Event]:
    """Add a room as `add_room` does, and carry out what its type does when it is built."""
    added = building.add_room(world, room, between=between)
    type = type_of(world, added.room)
    if type is None or room.secret:
        return [added]
    dungeon = world.one(state.DUNGEON)
    chain, events = invoking.chain(WickedSituation(world), dice), list[Event]()
    for key in ("on_built", *["on_built_per_tier"] * dungeon.tier):
        card = room_card(world, dungeon, added.room, key)
        events += chain.run(card, dungeon, card.effects)
    return [added, *events, *chain.fire("built", Occasion(dungeon, card=f"rooms/{type.id}"))]


def check_defence(world: World, kind: state.DefenceKind, tier: int | None = None) -> None:
    """Refuse a defence that W29 does not allow now."""
    dungeon, rules = world.one(state.DUNGEON), world.one(state.DUNGEON_RULES)
    if kind != "creature":
        if tier is not None and not 1 <= tier <= rules.top_defence_tier:
            raise Refusal(
                f"A {kind} has a tier from 1 to {rules.top_defence_tier} (W29).",
                f"Choose one of those, or {building.OVERRULE}.",
            )
        return
    most = rules.lairs + rules.lairs_per_tier * dungeon.tier
    lairs = sum(defence.kind == "creature" for _, _, defence in dungeon.defences())
    if lairs >= most:
        raise Refusal(
            f"The limit on lairs at tier {dungeon.tier} is {most}, and they are dug (W29).",
            f"A new tier brings another. For one that a discovery brought, {building.OVERRULE}.",
        )


def add_defence(world: World, defence: state.Defence, room: str | None = None) -> DefenceAdded:
    """Put `defence` in `room`, by default above the sanctum. The limits are `check_defence`'s."""
    from tablekeep.wicked.rules.dungeon import duties  # which most commands need not load

    dungeon = world.one(state.DUNGEON)
    room = room or building.above_sanctum(dungeon)
    place = dungeon.rooms[room]
    id = building.new_id(dungeon, defence.name, defence.kind)
    place.defences[id] = defence.replace(
        type=world[TRAPS].match(defence.name),
        text=defence.text or None,
        duty=duties.heir(world, defence.duty),
        empty=defence.empty or None,
        secret=defence.secret or None,
    )
    added = DefenceAdded.copied_from(defence, defence=id, room=room, room_name=place.name)
    added = added.replace(text=defence.text or "", empty=bool(defence.empty), secret=False)
    return added.concerning(dungeon.subject(room, id))


def install(
    world: World, defence: state.Defence, room: str | None = None, *, force: bool = False
) -> DefenceAdded:
    """Add a defence on the GM's word, within the limits."""
    dungeon = world.one(state.DUNGEON)
    place = dungeon.rooms[room or building.above_sanctum(dungeon)]
    alike = [each.name for each in place.defences.values() if each.kind == defence.kind]
    building.must_be_new(defence.name, alike, f"a {defence.kind} at {place.name}")
    if not force:
        check_defence(world, defence.kind, defence.tier)
    return add_defence(world, defence, room)


def add_creature(
    world: World,
    creature: state.Defence,
    room: str | None,
    tier: int | None,
    *,
    force: bool = False,
) -> DefenceAdded:
    """Give `creature` an empty lair that fits any `room` and `tier`, or else dig it a new one."""
    dungeon = world.one(state.DUNGEON)
    for where, id, lair in () if creature.empty else empty_lairs(dungeon):
        if room in (None, where) and tier in (None, lair.tier):
            return _move_in(world, where, id, creature)
    tier = max(1, dungeon.tier) if tier is None else tier
    return install(world, creature.replace(tier=tier), room, force=force)


def empty_lairs(dungeon: state.Dungeon) -> list[tuple[str, str, state.Defence]]:
    """The lairs with no creature, lowest tier first."""
    lairs = [lair for lair in dungeon.defences() if lair[2].empty]
    return sorted(lairs, key=lambda lair: lair[2].tier)


def vacate(room: state.Room, id: str) -> None:
    room.defences[id] = room.defences[id].replace(empty=True)


def draw_traits(world: World, tables: Sequence[str], dice: Dice) -> list[str]:
    """One trait by lot from each table, none twice and no two that contradict each other."""
    clashes = [set(map(fold, pair)) for pair in world.one(state.DUNGEON_RULES).clashing_traits]
    traits: list[str] = []
    for table in tables:
        have = set(map(fold, traits))
        barred = have.union(*(pair for pair in clashes if pair & have))
        options = pick(world, table, dice, count=None)
        traits += [trait for trait in options if fold(trait) not in barred][:1]
    return traits


def draw_creature(world: World, dice: Dice, tier: int) -> state.Defence:
    rules = world.one(state.DUNGEON_RULES)
    traits = draw_traits(world, rules.creature_traits, dice)
    name = "".join(pick(world, rules.creatures, dice)) or str(Why("creature"))
    return state.Defence(kind="creature", name=name, tier=tier, text=", ".join(traits).lower())


def attract(world: World, dice: Dice, creature: state.Defence | None = None) -> list[DefenceAdded]:
    """Fill the lowest empty lair, if there is one, with `creature` or one drawn by lot (W23)."""
    for room, id, lair in empty_lairs(world.one(state.DUNGEON)):
        return [_move_in(world, room, id, creature or draw_creature(world, dice, lair.tier))]
    return []


def raise_tier(world: World, dice: Dice) -> list[Event]:
    """Gain a tier, and with it an occupied lair of that tier (W28)."""
    dungeon = world.one(state.DUNGEON)
    if dungeon.tier >= world.one(state.DUNGEON_RULES).top_tier:
        raise Refusal(
            f"{dungeon.name} is at tier {dungeon.tier}, and there is none higher (W31).",
            "For a longer campaign, raise the house rule dungeon.top_tier.",
        )
    dungeon.tier += 1
    lair = building.add_room(world, state.Room(name=str(Why("lair", tier=dungeon.tier))))
    creature = add_defence(world, draw_creature(world, dice, dungeon.tier), lair.room)
    return [TierRaised(name=dungeon.name, tier=dungeon.tier), lair, creature]


def imprison(
    world: World, prisoner: state.Prisoner, room: str | None = None, *, force: bool = False
) -> Imprisoned:
    """Lock someone in `room`, by default the first with a free cell."""
    dungeon = world.one(state.DUNGEON)
    held = [each.name for each in _prisoners(dungeon).values()]
    building.must_be_new(prisoner.name, held, "a prisoner")
    free = [id for id, type in built(world) if len(dungeon.rooms[id].held) < type.cells]
    if not force and not (room in free if room else free):
        raise Refusal(
            f"{dungeon.rooms[room].name if room else dungeon.name} has no free cell.",
            f"Build a room with cells or remove a prisoner, or {building.OVERRULE}.",
        )
    room = room or next(iter(free), building.above_sanctum(dungeon))
    place = dungeon.rooms[room]
    id = building.new_id(dungeon, prisoner.name, "prisoner")
    place.prisoners = place.held | {id: prisoner.replace(secret=prisoner.secret or None)}
    imprisoned = Imprisoned(prisoner=id, name=prisoner.name, room=room, room_name=place.name)
    return imprisoned.concerning(dungeon.subject(room, id))


def interrogate(world: World, name: str) -> list[Event]:
    """Count a secret from the prisoner with this very name, who knows one for each tier (W25)."""
    dungeon = world.one(state.DUNGEON)
    for place, room in dungeon.rooms.items():
        for id, prisoner in room.held.items():
            if prisoner.name != name:
                continue
            told, subjects = prisoner.told or 0, (dungeon.subject(place, id),)
            if told >= prisoner.tier:
                why = Why("no_secrets", name=name, tier=prisoner.tier)
                return [RuleBent(why=why, rule="W25", subjects=subjects)]
            room.held[id] = prisoner.replace(told=told + 1)
            return [SecretTold(name=name, left=prisoner.tier - told - 1, subjects=subjects)]
    return []


def find_prisoner(world: World, name: str) -> state.Prisoner:
    if prisoners := _prisoners(world.one(state.DUNGEON)):
        return prisoners[find_id(prisoners, name, "prisoner")]
    raise NotFound(
        "The dungeon holds no prisoner.", "Lock one up with `wo dungeon add prisoner NAME`."
    )


def remove(world: World, name: str, *, keep_lair: bool = False) -> list[Event]:
    """Take away the room, defence or prisoner called `name`. A room takes its contents along."""
    dungeon = world.one(state.DUNGEON)
    things: dict[str, state.Room | state.Defence | state.Prisoner] = {}
    for room in dungeon.rooms.values():
        things |= room.defences | room.held
    things |= dungeon.rooms
    id = find_id(things, name, "room, defence or prisoner")
    thing = things[id]
    if isinstance(thing, state.Room):
        evict(world, [id])
        subjects = (dungeon.subject(id),)
        gone = RemovedFromDungeon(id=id, name=thing.name, kind="room", subjects=subjects)
        return [gone, *building.fill_in(dungeon, id)]
    place = next(key for key, room in dungeon.rooms.items() if id in room.defences | room.held)
    room, subject = dungeon.rooms[place], dungeon.subject(place, id)
    kind = thing.kind if isinstance(thing, state.Defence) else "prisoner"
    if isinstance(thing, state.Prisoner):
        room.prisoners = {key: each for key, each in room.held.items() if key != id} or None
    elif kind == "creature" and keep_lair and not thing.empty:
        vacate(room, id)
    else:
        del room.defences[id]
    return [RemovedFromDungeon(id=id, name=thing.name, kind=kind, subjects=(subject,))]


def _move_in(world: World, room: str, id: str, creature: state.Defence) -> DefenceAdded:
    """Give an empty lair to `creature`, whose name gives it a new id."""
    lair = world.one(state.DUNGEON).rooms[room].defences.pop(id)
    comer = creature.replace(
        tier=lair.tier, secret=creature.secret or lair.secret, duty=creature.duty or lair.duty
    )
    return add_defence(world, comer, room)


def _prisoners(dungeon: state.Dungeon) -> dict[str, state.Prisoner]:
    return {id: each for room in dungeon.rooms.values() for id, each in room.held.items()}
