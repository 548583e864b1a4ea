"""A starting dungeon, drawn by lot (W29)."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import AlreadyExists
from tablekeep.core.events import Event
from tablekeep.core.names import uncapital
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon import building, state, stocking
from tablekeep.wicked.rules.dungeon.minions import evict
from tablekeep.wicked.rules.dungeon.powers import ROOMS, THEMES, RoomType, Theme, built
from tablekeep.wicked.rules.gen.lots import GENERATORS, draw, one_of
from tablekeep.wicked.rules.labels import Why


def must_be_bare(world: World) -> None:
    """Refuse to draw over a dungeon that someone has begun."""
    dungeon, given = world.one(state.DUNGEON), world.one(state.DUNGEON_RULES).starts_with
    begun = any(
        room.defences or room.prisoners or room.notes or room.text
        or (id not in (state.ENTRANCE, state.SANCTUM) and room.type not in given)
        for id, room in dungeon.rooms.items()
    )  # fmt: skip
    if begun:
        raise AlreadyExists(
            f"{dungeon.name} already has rooms or defences of its own.",
            "Add --replace to throw them away, or --if-missing to keep them.",
        )


def dig(
    world: World, dice: Dice, name: str = "", theme: Theme | None = None, *, secret: bool = False
) -> list[Event]:
    """Lay the dungeon out anew. Its tier, hoard and notes stay, and its theme unless given."""
    tables, rules = world.one(GENERATORS), world.one(state.DUNGEON_RULES)
    old = world.one(state.DUNGEON)
    evict(world, old.rooms)
    dungeon = building.new_dungeon(world, name or draw(world, tables.dungeon_names, dice), old.tier)
    dungeon.hoard, dungeon.notes = old.hoard, old.notes
    looks = [(heading, draw(world, id, dice)) for heading, id in tables.dungeon_looks.items()]
    dungeon.text = " ".join(f"{heading}: {uncapital(text)}." for heading, text in looks)
    theme = theme or world[THEMES][old.theme or one_of(world[THEMES].ids(), THEMES.noun, dice)]
    events: list[Event] = [building.choose_theme(world, theme)]
    for tier in rules.starting_rooms:
        types = [
            type
            for type in world[ROOMS]
            if type.tier == tier and type.theme in (None, theme.id)
            if type.id not in rules.starts_with
        ]
        events.append(_room(world, dice, one_of(types, f"tier {tier} room", dice), secret))
    overlooked = {id for id, type in built(world) if type.overlooked}
    spots = dice.shuffled(id for id in dungeon.rooms if id not in {state.SANCTUM, *overlooked})
    for kind, tier in rules.starting_defences.items():
        spots.append(room := spots.pop(0))
        if kind == "creature":
            den = state.Room(name=str(Why("den")), passages=[room], secret=secret)
            events.append(lair := building.add_room(world, den))
            room = lair.room
        defence = _defence(world, dice, kind, tier).replace(secret=secret)
        events.append(stocking.add_defence(world, defence, room))
    return events


def _room(world: World, dice: Dice, type: RoomType, secret: bool) -> Event:
    """Place a room: the theme's before the sanctum, each other one a way in from the entrance."""
    dungeon, tables = world.one(state.DUNGEON), world.one(GENERATORS)
    way = building.routes(dungeon, state.ENTRANCE)[state.SANCTUM]
    given = world.one(state.DUNGEON_RULES).starts_with
    below = next(id for id in way[1:] if id == state.SANCTUM or dungeon.rooms[id].type in given)
    off = way[-2:] if type.theme else [state.ENTRANCE, below]
    text = ", ".join(stocking.draw_traits(world, tables.room_traits, dice)).capitalize()
    room = state.Room(name=type.name, type=type.id, passages=off, text=text, secret=secret)
    return building.add_room(world, room, between=not type.overlooked)


def _defence(world: World, dice: Dice, kind: state.DefenceKind, tier: int) -> state.Defence:
    tables = world.one(GENERATORS)
    if kind == "creature":
        return stocking.draw_creature(world, dice, tier)
    if kind == "lock":
        name = str(Why("door", material=draw(world, tables.door_materials, dice)))
        text = uncapital(draw(world, tables.lock_mechanisms, dice))
    elif kind == "trap":
        name = draw(world, tables.trap_mechanisms, dice)
        text = str(Why("trigger", text=uncapital(draw(world, tables.trap_triggers, dice))))
    else:
        name, text = draw(world, tables.tricks, dice), ""
    return state.Defence(kind=kind, name=name, tier=tier, text=text)
