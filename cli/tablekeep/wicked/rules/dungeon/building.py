"""Digging the dungeon: its theme, its rooms and the passages between them (W29)."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from tablekeep.core.errors import AlreadyExists, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, fresh_id
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon import state
from tablekeep.wicked.rules.dungeon.powers import ROOMS, THEMES, RoomType, Theme, built
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.names import find_id

OVERRULE = "add --force to overrule"


class ThemeChosen(Event, tag="theme", public=True):
    """The dungeon took a theme."""

    theme: str
    """The theme's id."""
    name: str
    """The theme's name."""
    feature: str
    """The name of the feature that it gives."""
    text: str
    """What the feature does."""


class RoomAdded(Event, tag="room_added", public=True):
    """The dungeon gained a room."""

    room: str
    """The room's id."""
    name: str
    """The room's name."""
    text: str
    """What its type does."""
    neighbours: tuple[str, ...]
    """The names of the rooms that it opens on to, leaving out secret ones."""


class PassageChanged(Event, tag="passage", public=True):
    """A passage was dug or filled in."""

    rooms: tuple[str, ...]
    """The ids of the rooms at its ends."""
    names: tuple[str, ...]
    """The names of those rooms."""
    open: bool
    """Whether it is now there."""


def new_dungeon(world: World, name: str, tier: int = 0) -> state.Dungeon:
    """Give a new campaign its dungeon: an entrance, the way down and a sanctum."""
    rules, rooms = world.one(state.DUNGEON_RULES), state.Dungeon().rooms
    if not 0 <= tier <= rules.top_tier:
        raise Refusal(
            f"A dungeon cannot be of tier {tier} (W31).", f"Choose from 0 to {rules.top_tier}."
        )
    sanctum = rooms.pop(state.SANCTUM)
    for type in rules.starts_with:
        id = fresh_id(type, "room", {*rooms, state.SANCTUM})
        rooms[id] = state.Room(name=world[ROOMS][type].name, type=type)
    rooms[state.SANCTUM] = sanctum.replace(passages=[])
    for above, below in pairwise(rooms):
        rooms[below].passages.append(above)
    return world.put(state.DUNGEON, state.Dungeon(name=name, tier=tier, rooms=rooms))


def find_room(world: World, name: str) -> str:
    return find_id(world.one(state.DUNGEON).rooms, name, "room")


def new_id(dungeon: state.Dungeon, name: str, noun: str) -> str:
    """An id that nothing else in the dungeon has, so that commands need only one name for it."""
    rooms = dungeon.rooms
    inside = [id for room in rooms.values() for id in (*room.defences, *room.held)]
    return fresh_id(name, noun, {*rooms, *inside})


def must_be_new(name: str, others: Iterable[str], what: str) -> None:
    """Refuse a name that is in use, which is what lets a prep script be run again."""
    if fold(name) in map(fold, others):
        raise AlreadyExists(
            f"There is already {what} called {name}.",
            "Choose another name, or add --if-missing to keep the one that is there.",
        )


def choose_theme(world: World, theme: Theme, *, force: bool = False) -> ThemeChosen:
    strays = _off_theme(world, theme.id)
    most = world.one(state.DUNGEON_RULES).off_theme_rooms
    if len(strays) > most and not force:
        raise Refusal(
            f"That would leave {', '.join(strays)} off theme, and the limit is {most} (W29).",
            f"Remove a room, or {OVERRULE}.",
        )
    world.one(state.DUNGEON).theme = theme.id
    return ThemeChosen(theme=theme.id, name=theme.name, feature=theme.feature, text=theme.text)


def check_room(world: World, type: RoomType, *, materials: bool = False) -> None:
    """Refuse a room that W29 does not allow now."""
    if type.theme is None:
        return
    dungeon, rules = world.one(state.DUNGEON), world.one(state.DUNGEON_RULES)
    if dungeon.theme is None:
        raise Refusal(
            f"{type.name} is a room of the {world[THEMES][type.theme].name} theme, "
            "and the dungeon has no theme yet (W29).",
            f"Choose one first, such as `wo dungeon theme {type.theme}`.",
        )
    strays = _off_theme(world, dungeon.theme)
    if type.theme != dungeon.theme and len(strays) >= rules.off_theme_rooms:
        raise Refusal(
            f"{type.name} is off theme, and the limit on such rooms is "
            f"{rules.off_theme_rooms} (W29).",
            f"Choose a room from `wo dungeon rooms`, or {OVERRULE}.",
        )
    themed = sum(other.theme is not None for _, other in built(world))
    if type.materials and not materials and themed >= rules.free_themed_rooms:
        raise Refusal(
            f"{type.name} needs special materials, such as {type.materials} (W29).",
            "Raid for them, then add --materials.",
        )


def add_room(world: World, room: state.Room, *, between: bool = False) -> RoomAdded:
    """Dig `room`. With no passages of its own, it opens off the room above the sanctum.

    With `between`, it takes the place of those among its neighbours. The limits are `check_room`'s.
    """
    from tablekeep.wicked.rules.dungeon import duties  # which most commands need not load

    dungeon, type = world.one(state.DUNGEON), world[ROOMS][room.type] if room.type else None
    off = list(dict.fromkeys(room.passages)) or [above_sanctum(dungeon)]
    if between:
        for id in off:
            _close(dungeon.rooms[id], off)
    id = new_id(dungeon, room.name, "room")
    dungeon.rooms[id] = room.replace(
        text=room.text or None,
        passages=off,
        secret=room.secret or None,
        duty=duties.heir(world, room.duty),
    )
    shown = [other for other in off if not dungeon.rooms[other].secret]
    return RoomAdded(
        room=id,
        name=room.name,
        text=type.text if type else "",
        neighbours=tuple(dungeon.rooms[other].name for other in shown),
        subjects=tuple(map(dungeon.subject, [id, *shown])),
    )


def connect(world: World, one: str, other: str) -> PassageChanged:
    dungeon = world.one(state.DUNGEON)
    if one == other:
        raise Refusal("A passage needs a different room at each end.", "Name two rooms.")
    if other in dungeon.exits(one):
        raise Refusal(f"A passage already joins {one} and {other}.", "See `wo dungeon show`.")
    dungeon.rooms[one].passages.append(other)
    return _passage(dungeon, one, other, open=True)


def disconnect(world: World, one: str, other: str, *, force: bool = False) -> PassageChanged:
    dungeon = world.one(state.DUNGEON)
    if other not in dungeon.exits(one):
        raise Refusal(f"No passage joins {one} and {other}.", "See `wo dungeon show`.")
    still_reached = routes(dungeon, state.ENTRANCE, shut={one, other})
    lost = routes(dungeon, state.ENTRANCE).keys() - still_reached
    if lost and not force:
        raise Refusal(
            f"That would cut {', '.join(sorted(lost))} off from the entrance.",
            f"Dig another way first with `wo dungeon connect`, or {OVERRULE}.",
        )
    _close(dungeon.rooms[one], [other])
    _close(dungeon.rooms[other], [one])
    return _passage(dungeon, one, other, open=False)


def fill_in(dungeon: state.Dungeon, id: str) -> list[PassageChanged]:
    """Take a room away. Rooms that were reached through it are joined to the one before it."""
    if id in (state.ENTRANCE, state.SANCTUM):
        raise Refusal(
            f"Every dungeon keeps its {id}.",
            f"To rename it: `wo set dungeon rooms.{id}.name NAME`.",
        )
    neighbours = dungeon.exits(id)
    way = routes(dungeon, state.ENTRANCE).get(id)
    del dungeon.rooms[id]
    for other in neighbours:
        _close(dungeon.rooms[other], [id])
    events = []
    for other in neighbours:
        if way and other not in routes(dungeon, state.ENTRANCE):
            dungeon.rooms[other].passages.append(way[-2])
            events.append(_passage(dungeon, way[-2], other, open=True))
    return events


def routes(
    dungeon: state.Dungeon, start: str, *, within: Collection[str] = (), shut: Collection[str] = ()
) -> dict[str, list[str]]:
    """The shortest way from `start` to each room that can be reached, nearest first.

    The way keeps to the rooms `within`, if any are given, and avoids the passage `shut`.
    """
    ways = {start: [start]}
    waiting = [start]
    for here in waiting:
        for there in dungeon.exits(here):
            open = not (here in shut and there in shut) and (not within or there in within)
            if open and there not in ways:
                ways[there] = [*ways[here], there]
                waiting.append(there)
    return ways


def still_to_choose(world: World) -> Iterator[Why]:
    """What a new dungeon lacks of its starting share, such as `a tier 1 trap`."""
    dungeon, rules = world.one(state.DUNGEON), world.one(state.DUNGEON_RULES)
    if dungeon.theme is None:
        yield Why("lacks_theme")
    if dungeon.tier:
        return
    tiers = [type.tier for _, type in built(world)]
    for tier in [*(world[ROOMS][id].tier for id in rules.starts_with), *rules.starting_rooms]:
        if tier in tiers:
            tiers.remove(tier)
        else:
            yield Why("lacks_room", tier=tier)
    kinds = {defence.kind for _, _, defence in dungeon.defences()}
    for kind, tier in rules.starting_defences.items():
        if kind not in kinds:
            yield Why("lacks_defence", tier=tier, kind=kind)


def _off_theme(world: World, theme: str) -> list[str]:
    return [type.name for _, type in built(world) if type.theme not in (None, theme)]


def above_sanctum(dungeon: state.Dungeon) -> str:
    way = routes(dungeon, state.ENTRANCE).get(state.SANCTUM)
    return way[-2] if way else state.ENTRANCE


def _close(room: state.Room, others: Collection[str]) -> None:
    room.passages = [id for id in room.passages if id not in others]


def _passage(dungeon: state.Dungeon, one: str, other: str, *, open: bool) -> PassageChanged:
    ends = dungeon.subject(one), dungeon.subject(other)
    names = tuple(room.name for room in ends)
    return PassageChanged(rooms=(one, other), names=names, open=open, subjects=ends)
