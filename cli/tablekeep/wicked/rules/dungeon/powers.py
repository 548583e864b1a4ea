"""The rooms and themes that packs offer, and which of them are in force."""

from typing import Annotated

from tablekeep.core.data import Data
from tablekeep.core.effects.effect import Written
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.record import Count, Ref
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Dungeon
from tablekeep.wicked.rules.effects import language
from tablekeep.wicked.rules.effects.language import ActionId, Power, WickedEffects
from tablekeep.wicked.rules.effects.shorthand import verbs_only


class BuildingEffects(WickedEffects):
    """Effects that are all carried out when a room is built."""

    @classmethod
    def general(cls, written: Data) -> list[Data]:
        return verbs_only([written])


class Theme(Power):
    """A kind of dungeon. Its text and effects are those of its feature."""

    placement = language.ON_THEME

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
    on_built: BuildingEffects = BuildingEffects()
    """What happens when it is built."""
    on_built_per_tier: BuildingEffects = BuildingEffects()
    """What also happens then, once for each of the dungeon's tiers."""
    calamity_dice: int = 0
    """The dice that finishing it as a project adds to the next calamity roll."""
    garrison: WickedEffects = WickedEffects()
    """Effects for minions who fight invaders here, and triggers for those assigned to it."""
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

    def written(self) -> list[Written]:
        building = language.ON_ROOM._replace(stays=False, acts=True, invoked=False)
        return [
            Written(("effects",), self.effects, language.ON_ROOM),
            Written(("garrison",), self.garrison, language.ON_GARRISON),
            Written(("on_built",), self.on_built, building),
            Written(("on_built_per_tier",), self.on_built_per_tier, building),
        ]


class TrapType(Power):
    """What a lock, a trick, a trap or a creature of this name does when it is rolled."""

    placement = language.ON_TRAP


THEMES = Kind("pack", "themes", Theme, "theme")
ROOMS = Kind("pack", "rooms", RoomType, "type of room")
TRAPS = Kind("pack", "traps", TrapType, "trap")


def type_of(world: World, room: str) -> RoomType | None:
    id = world.one(DUNGEON).rooms[room].type
    return world[ROOMS][id] if id else None


def built(world: World) -> list[tuple[str, RoomType]]:
    """The id and the type of each room that has a type."""
    rooms = world.one(DUNGEON).rooms
    return [(id, world[ROOMS][room.type]) for id, room in rooms.items() if room.type]


def dungeon_cards(world: World, dungeon: Dungeon) -> list[CardInForce]:
    """The theme and each type of room once. A secret room does nothing until it is revealed."""
    rooms = {room.type: id for id, room in dungeon.rooms.items() if room.type and not room.secret}
    themes = [world[THEMES][dungeon.theme]] if dungeon.theme else []
    cards = [CardInForce(f"themes/{theme.id}", theme, theme.effects, dungeon) for theme in themes]
    return cards + [room_card(world, dungeon, id) for id in rooms.values()]


def room_card(world: World, dungeon: Dungeon, room: str, key: str = "effects") -> CardInForce:
    """One list of effects of a room that has a type."""
    type = world[ROOMS][dungeon.rooms[room].type or ""]
    ref = f"rooms/{type.id}" if key == "effects" else f"rooms/{type.id}/{key}"
    return CardInForce(ref, type, getattr(type, key), dungeon, (dungeon.subject(room),))
