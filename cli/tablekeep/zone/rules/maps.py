"""Maps as packs write them: terrains, a grid, its places, and the setup that chooses a map."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Literal

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import Flaw
from tablekeep.core.record import EMPTY, Between, Count, Record, Ref
from tablekeep.core.world import Entry, Kind, World
from tablekeep.zone.rules.board import Board, Hex, around, hex_at
from tablekeep.zone.rules.effects.language import ON_GROUND, ZoneEffects
from tablekeep.zone.rules.values import COLOURS, Colour, Positive


class Terrain(Ruled):
    """A kind of ground."""

    placement = ON_GROUND

    effects: ZoneEffects = ZoneEffects()
    """What it does to a stalker who is on it."""
    symbol: Annotated[str, Between(1, 1)]
    """The character that stands for it in a map's grid."""
    cost: Annotated[int, Between(1, 100)] | None = None
    """The steps that entering it takes. Left out, it cannot be entered."""
    style: str = ""
    """How a terminal colours it, such as `green` or `bold blue`."""


class MapPlace(Ruled):
    """A named hex."""

    placement = ON_GROUND

    effects: ZoneEffects = ZoneEffects()
    """What it does to a stalker who is there."""
    type: Literal["base", "site", "landmark"] = "site"
    """Bases do business and sites are explored; both end a move. A landmark only names a hex."""
    hex: str = ""
    """Where the place is, as COL,ROW, on any map that does not list its own `places`."""
    colour: Colour = "green"
    """For a site, its easiest track."""
    symbol: Annotated[str, Between(0, 2)] = ""
    """One or two characters that mark it on the drawn map."""

    @property
    def sign(self) -> str:
        """What stands for it on a map."""
        return self.symbol or self.name[:2]

    def tracks(self) -> tuple[Colour, ...]:
        """The tracks that may be taken here, the easiest first (Z22)."""
        return COLOURS[COLOURS.index(self.colour) :] if self.type == "site" else ()


class Map(Entry):
    """The ground that a game is played on."""

    grid: Annotated[tuple[Annotated[str, Between(1, 400)], ...], Between(1, 100)]
    """Rows of terrain symbols; spaces are ignored. Hexes are COL,ROW from 0,0 at the top left,
    and odd rows sit half a hex to the right."""
    entrance: str
    """The hex from which the Epicentre is entered."""
    epicentre: Annotated[tuple[str, ...], Between(1, 100)]
    """The Epicentre's hexes in order. Entering the last one wins."""
    places: Mapping[Annotated[str, Ref("places")], str] | None = None
    """The hex of each place on this map. Any other place is out of play, and so are the contracts
    that name it. Left out, every place is at its own `hex`."""

    def depth(self, hex: Hex) -> int:
        """Which of the Epicentre's hexes this is, or 0 outside it."""
        return self.epicentre.index(hex) + 1 if hex in self.epicentre else 0


class SetupRules(Record):
    """What a game starts with (Z1-Z3)."""

    health: Positive
    """A stalker's full health, before bonuses."""
    money: Count
    """A stalker's greens, before bonuses."""
    most_players: Annotated[int, Between(1, 100)]
    """How many may play."""
    different_stalkers: bool
    """Whether each player must take a different stalker."""
    map: Annotated[str, Ref("maps")]
    """The map that is played on."""
    start: Annotated[str, Ref("places")]
    """The base where everyone starts."""


def ground(map: Map, world: World) -> dict[Hex, Terrain]:
    """The terrain of every hex."""
    terrains = {terrain.symbol: terrain for terrain in world[TERRAINS]}
    return {
        hex_at(column, row): terrains[symbol]
        for row, line in enumerate(map.grid)
        for column, symbol in enumerate(line.replace(" ", ""))
        if symbol in terrains
    }


def board_of(map: Map, world: World, own_costs: Mapping[str, int] = EMPTY) -> Board:
    """The board, for a stalker to whom some terrains have `own_costs`."""
    costs = {hex: own_costs.get(t.id, t.cost) for hex, t in ground(map, world).items() if t.cost}
    stops = [place.hex for place in world[PLACES] if place.hex and place.type != "landmark"]
    return Board(costs, stops, map.entrance, map.epicentre)


def _check_setup(rules: SetupRules, world: World) -> Iterator[Flaw]:
    if world[PLACES][rules.start].type != "base":
        yield Flaw(("start",), f"{rules.start} is not a base")
    listed = world[MAPS][rules.map].places
    if listed is not None and rules.start not in listed:
        yield Flaw(("map",), f"everyone starts at {rules.start}: add it to this map's `places`")


def _check_terrain(terrain: Terrain, world: World) -> Iterator[Flaw]:
    first = next(other for other in world[TERRAINS] if other.symbol == terrain.symbol)
    if first.id != terrain.id:
        yield Flaw(("symbol",), f"{terrain.symbol} already stands for {first.id}")


def _check_map(map: Map, world: World) -> Iterator[Flaw]:
    yield from _check_grid(map, world)
    yield from _check_indents(map)
    for id in map.places or ():
        if problem := _misplaced(world[PLACES][id], map, map.places or {}, world):
            yield Flaw(("places", id), problem)


def _check_indents(map: Map) -> Iterator[Flaw]:
    """Indents move no hex, so a map that they draw otherwise than it is played is reported."""
    indents = [len(line) - len(line.lstrip(" ")) for line in map.grid]
    if len(set(indents)) == 1:
        return
    first, second, *_ = [*(n for n, symbol in enumerate(map.grid[0]) if symbol != " "), 0, 0]
    shift, width = indents[1] - indents[0], max(second - first, 2)
    for row, indent in enumerate(indents):
        if indent != indents[row % 2] or (row == 1 and not 0 < shift < width):
            message = (
                f"row {row} is not played as it is drawn: whatever the indents, odd rows sit half "
                "a hex to the right of even ones. Indent them so, and fill any gap with a terrain"
            )
            if shift < 0:
                message += "; a new first row of terrain keeps this shape, and adds 1 to each ROW"
            yield Flaw(("grid", row), message, warning=True)
            return


def _check_grid(map: Map, world: World) -> Iterator[Flaw]:
    symbols = [terrain.symbol for terrain in world[TERRAINS]]
    for row, line in enumerate(map.grid):
        for symbol in sorted(set(line) - {" ", *symbols}):
            yield Flaw(("grid", row), f"{symbol} is no terrain; use one of: {' '.join(symbols)}")
    hexes = ground(map, world)
    if map.entrance not in hexes or not hexes[map.entrance].cost:
        yield Flaw(("entrance",), f"{map.entrance} is not a hex that can be entered")
        return
    way = [map.entrance, *map.epicentre]
    for index, hex in enumerate(map.epicentre):
        if hex not in hexes or hex not in around(way[index]) or hex in way[: index + 1]:
            yield Flaw(("epicentre", index), f"{hex} is not a new hex next to {way[index]}")
            return


def _check_place(place: MapPlace, world: World) -> Iterator[Flaw]:
    map = world[MAPS][world.one(SETUP).map]
    if map.places is not None:
        return
    if place.hex:
        hexes = {other.id: other.hex for other in world[PLACES]}
        if problem := _misplaced(place, map, hexes, world):
            yield Flaw(("hex",), problem)
    elif not any(place.id in (other.places or ()) for other in world[MAPS]):
        yield Flaw((), "it is on no map: give it a `hex`, or list it in a map's `places`")


def _misplaced(place: MapPlace, map: Map, hexes: Mapping[str, Hex], world: World) -> str:
    hex = hexes[place.id]
    first = next(id for id in hexes if hexes[id] == hex)
    if first != place.id:
        return f"{first} is already at {hex}"
    if hex in map.epicentre and place.type != "landmark":
        return f"{hex} is in the Epicentre, where no {place.type} can be"
    if (connected := _connected(map.id, world)) and hex not in connected:
        return f"no way leads to {hex}: it is off the map, or cut off"
    return ""


@lru_cache(maxsize=1)
def _connected(id: str, world: World) -> frozenset[Hex]:
    """The hexes with a way to the Epicentre: none, if the map itself is at fault."""
    map = world[MAPS][id]
    broken = any(_check_grid(map, world))
    return frozenset(() if broken else board_of(map, world).paths_to(map.entrance, 1))


SETUP = Kind("rules", "setup", SetupRules, check=_check_setup)
PLACES = Kind("pack", "places", MapPlace, "place", _check_place)
TERRAINS = Kind("pack", "terrains", Terrain, "terrain", _check_terrain)
MAPS = Kind("pack", "maps", Map, "map", _check_map)
