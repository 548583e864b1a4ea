"""The map as data: every hex, place and stalker, from which a terminal or a page draws it."""

from typing import TYPE_CHECKING, Literal

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.zone.rules.actions import BEFORE_MOVING
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.rules.maps import Place
from tablekeep.zone.rules.position import View
from tablekeep.zone.rules.state import Seat

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


class ChartTerrain(Record):
    """A kind of ground that the map has."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    symbol: str
    """The character that stands for it."""
    cost: int | None
    """The steps that entering it takes; null if it cannot be entered."""
    style: str
    """Its colour, as the pack writes it."""


class ChartHex(Record):
    """One hex. Odd rows sit half a hex to the right."""

    hex: str
    """Its name, COL,ROW."""
    column: int
    """Its column, from 0 at the left."""
    row: int
    """Its row, from 0 at the top."""
    terrain: str
    """Its terrain's id."""


class ChartPlace(Record):
    """A named hex."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    type: Literal["base", "site", "landmark"]
    """What it is."""
    hex: str
    """Where it is."""
    colour: Colour | None
    """A site's easiest track."""
    symbol: str
    """One or two characters that mark it."""


class Pawn(Record):
    """A stalker on the map."""

    seat: str
    """Its seat."""
    name: str
    """Its player's name."""
    number: int
    """Its place in the order of play, from 1."""
    hex: str
    """Where it stands."""
    at: str
    """The name of that place, or else the hex."""
    inside: bool
    """Whether it is on a site's track."""


class Chart(Report):
    """The map, as one stalker sees it."""

    name: str
    """The map's name."""
    round: int
    """The round."""
    seat: str
    """The seat whose targets and reach are marked."""
    steps: int
    """The steps that its stalker has each turn."""
    terrains: tuple[ChartTerrain, ...]
    """The kinds of ground, the easiest first."""
    hexes: tuple[ChartHex, ...]
    """Every hex, row by row."""
    places: tuple[ChartPlace, ...]
    """Every place."""
    entrance: str
    """The hex from which the Epicentre is entered."""
    epicentre: tuple[str, ...]
    """The Epicentre's hexes in order."""
    stalkers: tuple[Pawn, ...]
    """The stalkers, in order of play."""
    targets: tuple[str, ...]
    """The hexes of the contract's places that are left or, once none is, of the base that pays;
    and the Epicentre's centre, once it is open."""
    reach: tuple[str, ...]
    """The hexes where the stalker's move could end; none once this turn's move is made."""

    def show(self) -> "ConsoleRenderable":
        from tablekeep.zone.views.chart_drawing import Drawing

        return Drawing(self)


def chart(view: View, seat: Seat) -> Chart:
    box, reach = view.box, _reach(view, seat)
    terrains = {terrain.id: terrain for terrain in box.ground.values()}.values()
    return Chart(
        name=box.map.name,
        round=view.turn.round,
        seat=seat.id,
        steps=view.stats(seat).steps,
        terrains=tuple(
            ChartTerrain(id=t.id, name=t.name, symbol=t.symbol, cost=t.cost, style=t.style)
            for t in sorted(terrains, key=lambda t: (t.cost is None, t.cost or 0, t.name))
        ),
        hexes=tuple(_hex(hex, terrain.id) for hex, terrain in box.ground.items()),
        places=tuple(map(_place, box.places)),
        entrance=box.map.entrance,
        epicentre=box.map.epicentre,
        stalkers=tuple(_pawn(view, id, number) for number, id in enumerate(view.turn.seats, 1)),
        targets=tuple(_targets(view, seat)),
        reach=tuple(hex for hex in box.ground if hex in reach),
    )


def _hex(hex: Hex, terrain: str) -> ChartHex:
    column, row = coordinates(hex)
    return ChartHex(hex=hex, column=column, row=row, terrain=terrain)


def _place(place: Place) -> ChartPlace:
    return ChartPlace(
        id=place.id,
        name=place.name,
        type=place.type,
        hex=place.hex,
        colour=place.colour if place.type == "site" else None,
        symbol=place.symbol or place.name[:2],
    )


def _pawn(view: View, id: str, number: int) -> Pawn:
    seat = view.seats[id]
    at = view.box.label(seat.hex)
    return Pawn(
        seat=id, name=seat.name, number=number, hex=seat.hex, at=at, inside=bool(seat.track)
    )


def _targets(view: View, seat: Seat) -> list[Hex]:
    box = view.box
    places = view.to_do(seat) or ([seat.contract.base] if seat.contract else [])
    if seat.id == view.turn.seat and view.turn.offer:
        places = list(box.contracts[view.turn.offer].places)
    centre = [box.board.centre] if view.stats(seat).elements >= box.elements else []
    return [*(box.places[id].hex for id in places), *centre]


def _reach(view: View, seat: Seat) -> set[Hex]:
    """This turn's reach or, for a seat that is waiting, its next turn's."""
    box, stats, turn = view.box, view.stats(seat), view.turn
    moved = seat.id == turn.seat and turn.phase not in (*BEFORE_MOVING, "offer")
    if seat.track or moved or view.winner:
        return set()
    reach = box.board.reach(seat.hex, stats.steps) - view.blocked(seat)
    depth = box.board.depth
    if seat.hex not in depth:
        return reach if stats.elements >= box.elements else reach - depth.keys()
    onward = {hex for hex in reach if depth.get(hex, 0) > depth[seat.hex]}
    return reach if box.epicentre.may_walk_back else onward
