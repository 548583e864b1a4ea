"""The rooms and themes that packs offer, and which of them are in force."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from tablekeep.core.effects import check_effects
from tablekeep.core.errors import Flaw
from tablekeep.core.record import Count, Ref
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects import ActionId, ActivePower, Power, WickedEffect, check_power


class Theme(Power):
    """A kind of dungeon. Its text and effects are those of its feature."""

    feature: str
    """The name of the feature that it gives."""


class RoomType(Power):
    """A room that can be built."""

    tier: Count
    """The tier of the project that builds it."""
    theme: Annotated[str, Ref("themes")] | None = None
    """The theme that it belongs to, if it is not open to every dungeon."""
    materials: str = ""
    """What a room with a theme might take to build. With none, it needs no materials."""
    on_built: tuple[WickedEffect, ...] = ()
    """What happens when it is built."""
    on_built_per_tier: tuple[WickedEffect, ...] = ()
    """What also happens then, once for each of the dungeon's tiers."""
    calamity_dice: int = 0
    """The dice that finishing it as a project adds to the next calamity roll."""
    garrison: tuple[WickedEffect, ...] = ()
    """Effects for minions who fight invaders here, and `on_recovery` for those assigned to it."""
    packs: Count = 0
    """How many minion packs can be assigned to it. Only they then get its `garrison` effects."""
    post: bool = False
    """Whether a pack assigned to it can start an invasion here, whatever it rolls."""
    recruits: bool = False
    """Whether minions can be recruited from it. Only they then get its free `upgrades`."""
    primary: ActionId | None = None
    """The best action of those recruits."""
    drills: tuple[ActionId, ...] = ()
    """Any new pack may have one of these as an extra action, with as many dots as its best."""
    cells: Count = 0
    """How many prisoners it holds."""
    overlooked: bool = False
    """Whether invaders pass it by while they have another way to go."""


def _check_room(room: RoomType, world: World) -> Iterator[Flaw]:
    yield from check_power(room, world)
    for key in ("on_built", "on_built_per_tier", "garrison"):
        yield from check_effects(getattr(room, key), (key,))


THEMES = Kind("pack", "themes", Theme, "theme", check_power)
ROOMS = Kind("pack", "rooms", RoomType, "type of room", _check_room)


def type_of(world: World, room: str) -> RoomType | None:
    id = world.one(DUNGEON).rooms[room].type
    return world[ROOMS][id] if id else None


def built(world: World) -> list[tuple[str, RoomType]]:
    """The id and the type of each room that has a type."""
    rooms = world.one(DUNGEON).rooms
    return [(id, world[ROOMS][room.type]) for id, room in rooms.items() if room.type]


def dungeon_powers(world: World) -> list[ActivePower]:
    """The theme and each type of room once. A secret room does nothing until it is revealed."""
    if DUNGEON.name not in world[DUNGEON]:
        return []
    dungeon = world.one(DUNGEON)
    rooms = {type.id: (type, id) for id, type in built(world) if not dungeon.rooms[id].secret}
    source = partial(ActivePower, used=dungeon.used, tier=dungeon.tier)
    theme = [source(power=world[THEMES][dungeon.theme])] if dungeon.theme else []
    return theme + [source(power=t, subjects=(dungeon.subject(id),)) for t, id in rooms.values()]
