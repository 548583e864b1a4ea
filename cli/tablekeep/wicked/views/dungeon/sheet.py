"""The dungeon's sheet: rooms and passages as data for any diagram, and the rooms on offer."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.record import SPARSE, Record
from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import Marker, marker_fields
from tablekeep.views.report import DrawnReport, Named, Report
from tablekeep.views.sheets.parts import (
    Branch,
    Field,
    Fields,
    Hue,
    Prose,
    Screen,
    Sheet,
    Styled,
    Tree,
    hint,
    phrase,
)
from tablekeep.views.wording import Line, aside, dotted, listed
from tablekeep.wicked.rules.dungeon.building import routes, still_to_choose
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.parties import PARTIES
from tablekeep.wicked.rules.dungeon.powers import ROOMS, THEMES, Theme, built, type_of
from tablekeep.wicked.rules.dungeon.state import (
    DUNGEON,
    ENTRANCE,
    SANCTUM,
    DefenceKind,
    Dungeon,
    Room,
)
from tablekeep.wicked.views.effects.carried import markers_of
from tablekeep.wicked.views.notes import notes_text

_HUES: dict[str, Hue] = {"lock": "blue", "trick": "violet", "trap": "yellow", "creature": "red"}


class DefenceRow(Record):
    """A lock, a trick, a trap or a lair."""

    id: str
    """The defence's id."""
    kind: DefenceKind
    """What sort it is."""
    name: str
    """The defence's name."""
    tier: int
    """Its tier."""
    text: str
    """Its trigger, mechanism or traits."""
    empty: bool
    """Whether it is a lair with no creature."""
    secret: bool
    """Whether it is hidden from the players."""


class PrisonerRow(Named):
    """A prisoner."""

    tier: int
    """Their tier."""
    secret: bool
    """Whether they are hidden from the players."""


class RoomRow(Named):
    """A room of the dungeon."""

    type: str | None
    """The name of its type."""
    tier: int | None
    """Its type's tier."""
    text: str
    """What it is like."""
    benefit: str
    """What its type does."""
    parent: str | None
    """The id of the room before it on the way from the entrance or, if none is known, from the
    first of the rooms that it is cut off with."""
    depth: int | None
    """The passages between it and the entrance; null if none lead to it."""
    main: bool
    """Whether it is on the main way from the entrance to the sanctum."""
    defences: tuple[DefenceRow, ...]
    """Its defences."""
    prisoners: tuple[PrisonerRow, ...]
    """Its prisoners."""
    minions: tuple[str, ...]
    """The names of the packs that are assigned to it."""
    invaded: bool
    """Whether invaders are in it now."""
    secret: bool
    """Whether it is hidden from the players."""
    notes: str | None
    """The GM's notes. Left out for players."""


class DungeonSheet(DrawnReport):
    """The dungeon."""

    name: str
    """The dungeon's name."""
    tier: int
    """Its tier."""
    hoard: int
    """The gold in its hoard."""
    text: str
    """How it looks and smells."""
    theme: str | None
    """The name of its theme."""
    feature: str | None
    """The name of the theme's feature."""
    feature_text: str
    """What the feature does."""
    rooms: tuple[RoomRow, ...]
    """Its rooms."""
    passages: tuple[tuple[str, ...], ...]
    """Each passage once, as the ids of its two rooms."""
    to_choose: tuple[str, ...]
    """What it still lacks of a new dungeon's share."""
    notes: str | None
    """The GM's notes. Left out for players."""
    markers: Annotated[tuple[Marker, ...], SPARSE] = ()
    """Its counters, states and picks."""

    def screen(self) -> Screen:
        return Screen([self.described()])

    def described(self) -> Sheet:
        facts = dotted(f"Tier {self.tier}", self.theme or "no theme", f"hoard {self.hoard} gold")
        notes = phrase(Styled("GM's notes: ", "faint"), self.notes) if self.notes else []
        trunk = sorted((room for room in self.rooms if room.main), key=lambda room: room.depth or 0)
        apart = [room for room in self.rooms if room.depth is None and room.parent is None]
        rooms = ([self._branch(room) for room in each] for each in (trunk, apart))
        benefits = {self.feature: self.feature_text} if self.feature else {}
        benefits |= {room.type: room.benefit for room in self.rooms if room.type and room.benefit}
        parts = (
            Prose([Styled(facts, "strong", on_paper=False), self.text, notes]),
            Tree(next(rooms), next(rooms), "With no known way from the entrance", "Rooms"),
            Fields(marker_fields(self.markers), "Special"),
            Prose(
                [[Styled(f"{name}. ", "strong"), text] for name, text in benefits.items()],
                "What it gives",
            ),
            Prose(
                [hint(f"Still to choose: {listed(self.to_choose)}." * bool(self.to_choose), "ink")]
            ),
        )
        return Sheet(self.name, "", parts, "ruled")

    def _branch(self, room: RoomRow) -> Branch:
        type, tier = room.type if room.type != room.name else None, room.tier
        subtitle = dotted(type, None if tier is None else f"tier {tier}", "secret" * room.secret)
        sides = [
            self._branch(side) for side in self.rooms if side.parent == room.id and not side.main
        ]
        contents = Fields(list(self._contents(room)))
        return Branch(room.name, subtitle, contents, sides, "invaders" * room.invaded)

    def _contents(self, room: RoomRow) -> Iterator[Field]:
        yield Field("About", room.text)
        for each in room.defences:
            name, about = ("empty lair", "") if each.empty else (each.name, each.text)
            text = dotted(name, f"tier {each.tier}", about, "secret" * each.secret)
            yield Field(each.kind.capitalize(), text, _HUES[each.kind])
        for held in room.prisoners:
            text = dotted(held.name, f"tier {held.tier}", "secret" * held.secret)
            yield Field("Prisoner", text, "blue")
        yield Field("Minions", ", ".join(room.minions), "green")
        loops = [
            other.name
            for other in self.rooms
            if other.id != room.parent and other.parent != room.id
            if {(room.id, other.id), (other.id, room.id)} & set(self.passages)
        ]
        yield Field("Also to", ", ".join(loops))
        yield Field("Notes", room.notes)


class Buildable(Named):
    """A type of room."""

    tier: int
    """Its tier."""
    theme: str | None
    """The id of its theme."""
    text: str
    """What it does."""
    materials: str
    """What it might take to build."""
    built: bool
    """Whether the dungeon has one."""


class BuildableRooms(Report):
    """The rooms that can be built."""

    rooms: tuple[Buildable, ...]
    """Each type, lowest tier first."""

    def show(self) -> Iterator[Line]:
        for room in self.rooms:
            yield Line(text=dotted(room.id, f"tier {room.tier}", room.theme, "built" * room.built))
            needs = f" Its materials might be {room.materials}." if room.materials else ""
            yield aside(room.text + needs)


def buildable_rooms(world: World, theme: Theme | None, *, everything: bool) -> BuildableRooms:
    """The common rooms and those of one theme, by default the dungeon's."""
    own = theme.id if theme else world.one(DUNGEON).theme
    have = {type.id for _, type in built(world)}
    types = [type for type in world[ROOMS] if everything or not own or type.theme in (None, own)]
    types.sort(key=lambda type: type.tier)
    rows = (Buildable.copied_from(type, built=type.id in have) for type in types)
    return BuildableRooms(rooms=tuple(rows))


def dungeon_sheet(world: World, *, players: bool) -> DungeonSheet:
    dungeon = world.one(DUNGEON)
    rooms = {id: room for id, room in dungeon.rooms.items() if not (players and room.secret)}
    seen = Dungeon(rooms=rooms)
    ways = _ways(world, seen) if ENTRANCE in rooms else {}
    for id in rooms:  # a hidden room cuts others off, and they keep their own passages
        ways |= {} if id in ways else routes(seen, id)
    theme = world[THEMES][dungeon.theme] if dungeon.theme else None
    order = list(rooms)
    return DungeonSheet.copied_from(
        dungeon,
        theme=theme.name if theme else None,
        feature=theme.feature if theme else None,
        markers=markers_of(world, dungeon, players=players),
        feature_text=theme.text if theme else "",
        rooms=tuple(_room_row(world, id, room, ways, players) for id, room in rooms.items()),
        passages=tuple(
            (one, other)
            for index, one in enumerate(order)
            for other in seen.exits(one)
            if other in order[index:]
        ),
        to_choose=() if players else tuple(map(str, still_to_choose(world))),
        notes=notes_text(dungeon.notes, players=players),
    )


def _ways(world: World, dungeon: Dungeon) -> dict[str, list[str]]:
    """The way to each room as invaders would take it: by a crawlway only if there is no other."""
    overlooked = {id for id, type in built(world) if type.overlooked}
    ways = routes(dungeon, ENTRANCE, within=dungeon.rooms.keys() - overlooked | {ENTRANCE})
    for id, way in routes(dungeon, ENTRANCE).items():
        if id not in ways:
            ways[id] = [*ways[way[-2]], id]
    return ways


def _room_row(
    world: World, id: str, room: Room, ways: dict[str, list[str]], players: bool
) -> RoomRow:
    type, way, main_way = type_of(world, id), ways[id], ways.get(SANCTUM, [])
    packs = [pack for pack in world[MINIONS] if pack.room == id and not pack.destroyed]
    return RoomRow(
        id=id,
        name=room.name,
        type=type.name if type else None,
        tier=type.tier if type else None,
        text=room.text or "",
        benefit=type.text if type else "",
        parent=way[-2] if way[1:] else None,
        depth=len(way) - 1 if way[0] == ENTRANCE else None,
        main=id in (main_way if ENTRANCE in main_way else [ENTRANCE]),
        defences=tuple(
            DefenceRow(
                id=key,
                kind=each.kind,
                name=each.name,
                tier=each.tier,
                text=each.text or "",
                empty=bool(each.empty),
                secret=bool(each.secret),
            )
            for key, each in room.defences.items()
            if not (players and each.secret)
        ),
        prisoners=tuple(
            PrisonerRow(id=key, name=each.name, tier=each.tier, secret=bool(each.secret))
            for key, each in room.held.items()
            if not (players and each.secret)
        ),
        minions=tuple(pack.name for pack in packs if not (players and pack.secret)),
        invaded=_invaded(world, id, players),
        secret=bool(room.secret),
        notes=notes_text(room.notes, players=players),
    )


def _invaded(world: World, room: str, players: bool) -> bool:
    invasion = under_way(world)
    if invasion is None or invasion.room != room:
        return False
    return any(p.id == invasion.party and not (players and p.secret) for p in world[PARTIES])
