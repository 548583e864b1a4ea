"""The dungeon as `dungeon.yaml` holds it, and its limits. Every roll reads it, so it is short.

What is rarely set may be None, which keeps it out of the file.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.errors import Flaw, KeyPath
from tablekeep.core.events import Subject
from tablekeep.core.names import suggestion
from tablekeep.core.record import SPARSE, Between, Count, Record, Ref, State, fresh
from tablekeep.core.world import Kind, Merging, World
from tablekeep.wicked.rules.effects.language import check_bearer

ENTRANCE = "entrance"
SANCTUM = "sanctum"

DefenceKind: TypeAlias = Literal["lock", "trick", "trap", "creature"]


class DungeonRules(Record):
    """What a dungeon starts with, and the limits on what it may add (W29)."""

    top_tier: Count
    """The highest tier that a dungeon reaches."""
    starts_with: tuple[Annotated[str, Ref("rooms")], ...]
    """The rooms between the entrance and the sanctum of a new dungeon."""
    starting_rooms: tuple[Count, ...]
    """The tier of each room that the players choose at the start."""
    starting_defences: Mapping[DefenceKind, Count]
    """The tier of the lock, trick, trap and creature that the players choose at the start."""
    free_themed_rooms: Count
    """How many of the themes' rooms need no special materials."""
    off_theme_rooms: Count
    """How many rooms may come from other themes."""
    top_defence_tier: Count
    """The highest tier of a lock, a trick or a trap."""
    lairs: Count
    """How many creature lairs a dungeon of tier 0 has."""
    lairs_per_tier: Count
    """How many lairs each tier adds."""
    creatures: Annotated[str, Ref("tables")]
    """The table of creatures that an empty lair attracts."""
    creature_traits: tuple[Annotated[str, Ref("tables")], ...]
    """A creature has one trait from each of these."""
    clashing_traits: tuple[tuple[str, ...], ...]
    """Traits that are never drawn together, for a creature, a room or an adventurer."""
    shared_supply: Annotated[int, Between(1, 1000)] = 4
    """The draws in a shared supply, unless the GM says otherwise (W50)."""


DUNGEON_RULES = Kind("rules", "dungeon", DungeonRules)


class Defence(Record):
    """A lock on the way into a room, or a trick, a trap or a creature's lair inside it."""

    kind: DefenceKind
    """What sort of defence it is."""
    name: str
    """What it is, such as `Iron door` or `Cave bear`."""
    type: Annotated[str, Ref("traps")] | None = None
    """The pack's entry that gives it effects."""
    tier: Count = 1
    """How many dice it rolls."""
    text: str | None = None
    """Its trigger, mechanism or traits."""
    empty: bool | None = None
    """Whether it is a lair with no creature in it."""
    duty: str | None = None
    """The id of the character whose player rolls it."""
    secret: bool | None = None
    """Whether it is hidden from the players."""


class Prisoner(Record):
    """Someone held in the dungeon."""

    name: str
    """Who it is."""
    tier: Count = 0
    """The tier of the project that breaks them, and how many secrets they know."""
    told: Count | None = None
    """How many secrets they have given up."""
    secret: bool | None = None
    """Whether they are hidden from the players."""


class Room(State):
    """A place in the dungeon."""

    name: str
    """The name that players see."""
    type: Annotated[str, Ref("rooms")] | None = None
    """What it was built as. A cave or a lair has no type."""
    text: str | None = None
    """What it is like."""
    passages: list[str] = fresh(list)
    """The ids of rooms that it opens on to. A passage runs both ways; list it at either end."""
    defences: dict[str, Defence] = fresh(dict)
    """Its locks, tricks, traps and creatures, by id."""
    prisoners: dict[str, Prisoner] | None = None
    """Who is held here, by id."""
    duty: str | None = None
    """The id of the character whose player looks after it."""
    secret: bool | None = None
    """Whether it is hidden from the players."""
    notes: object = None
    """Your own notes. Never shown to players."""

    @property
    def held(self) -> dict[str, Prisoner]:
        return self.prisoners or {}


class InRoom(Record):
    """What every event says that puts something in a room."""

    room: str
    """The room's id."""
    room_name: str
    """The room's name."""


class OfDefence(Record):
    """What every event about a lock, a trick, a trap or a creature says."""

    defence: str
    """The defence's id."""
    name: str
    """The defence's name."""
    kind: DefenceKind
    """What sort of defence it is."""


class SharedSupply(State):
    """Something that anyone may draw with a supply slot (W50)."""

    name: str
    """What it is."""
    size: Annotated[int, Between(1, 1000)] | None = None
    """How many draws it is good for. Left out, it is steady and never runs out."""
    drawn: Count = 0
    """How many have been made."""

    @property
    def left(self) -> int | None:
        return None if self.size is None else max(0, self.size - self.drawn)


def _bare_rooms() -> dict[str, Room]:
    return {ENTRANCE: Room(name="Entrance"), SANCTUM: Room(name="Sanctum", passages=[ENTRANCE])}


class Dungeon(Bearer):
    """The wicked ones' home."""

    sort = "dungeon"

    name: str = "The dungeon"
    """The name that players see."""
    tier: Count = 0
    """How powerful it is."""
    theme: Annotated[str, Ref("themes")] | None = None
    """Its theme, which gives it a feature and its choice of the greatest rooms."""
    hoard: Count = 0
    """The gold in its hoard."""
    text: str = ""
    """How it looks and smells, and what its imps are like."""
    used: dict[str, Count] = fresh(dict)
    """How often each room's or theme's power has been used since its uses last started afresh."""
    rooms: dict[str, Room] = fresh(_bare_rooms)
    """Its rooms by id, among them `entrance` and `sanctum`."""
    supply: Annotated[dict[str, SharedSupply], SPARSE] = fresh(dict)
    """Its shared supply, by id."""
    notes: object = None
    """Your own notes. Never shown to players."""

    def exits(self, room: str) -> list[str]:
        """The rooms next to `room`, whichever end lists the passage."""
        own = self.rooms[room].passages
        return [id for id, other in self.rooms.items() if id in own or room in other.passages]

    def subject(self, room: str, id: str | None = None) -> Subject:
        """A room, or the defence or prisoner in it that has `id`."""
        place = self.rooms[room]
        whole = Subject(f"dungeon/rooms/{room}", place.name, bool(place.secret))
        if id is None:
            return whole
        if defence := place.defences.get(id):
            return whole.part(f"defences/{id}", defence.name, defence.secret)
        return whole.part(f"prisoners/{id}", place.held[id].name, place.held[id].secret)

    def defences(self) -> Iterator[tuple[str, str, Defence]]:
        """Every defence, after the id of its room and its own."""
        for place, room in self.rooms.items():
            for id, defence in room.defences.items():
                yield place, id, defence


def _check(dungeon: Dungeon, world: World) -> Iterator[Flaw]:
    yield from check_bearer(dungeon, world)
    if dungeon.tier > (top := world.one(DUNGEON_RULES).top_tier):
        yield Flaw(("tier",), f"tier must be from 0 to {top}, not {dungeon.tier}")
    for place, id, defence in dungeon.defences():
        if defence.empty and defence.kind != "creature":
            path: KeyPath = ("rooms", place, "defences", id, "empty")
            yield Flaw(path, f"only a creature's lair can be empty, and this is a {defence.kind}")
    for id in (ENTRANCE, SANCTUM):
        if id not in dungeon.rooms:
            yield Flaw(("rooms",), f"every dungeon needs a room with the id {id}")
    for id, room in dungeon.rooms.items():
        for index, other in enumerate(room.passages):
            path = ("rooms", id, "passages", index)
            if other == id:
                yield Flaw(path, "a passage must lead to another room")
            elif other not in dungeon.rooms:
                yield Flaw(path, f"there is no room {other}. {suggestion(other, dungeon.rooms)}")


_MERGING = Merging(levels=("tier", "size", "states"), sets=("passages",))
DUNGEON = Kind("file", "dungeon", Dungeon, check=_check, merging=_MERGING)
