"""The report of `zone map`, with one stalker's targets and reach."""

from typing import TYPE_CHECKING

from tablekeep.views.report import Report
from tablekeep.zone.rules.actions import BEFORE_MOVING
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.views.chart_data import ChartData, ChartHex, ChartPlace, ChartTerrain, Pawn

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing


class Chart(ChartData, Report):
    """The map, as one stalker sees it."""

    def show(self) -> "Drawing":
        from tablekeep.zone.views.chart_drawing import ChartDrawing

        return ChartDrawing(self)


def chart(view: PlayerView, seat: Seat) -> Chart:
    box, reach = view.box, _reach(view, seat)
    return Chart(
        name=box.map.name,
        round=view.turn.round,
        seat=seat.id,
        steps=view.stats(seat).steps,
        terrains=tuple(map(ChartTerrain.copied_from, box.terrains)),
        hexes=tuple(_hex(hex, terrain.id) for hex, terrain in box.ground.items()),
        places=tuple(map(_place, box.place_at.values())),
        entrance=box.map.entrance,
        epicentre=box.map.epicentre,
        stalkers=tuple(_pawn(view, id, number) for number, id in enumerate(view.turn.seats, 1)),
        targets=tuple(targets_of(view, seat)),
        reach=tuple(hex for hex in box.ground if hex in reach),
    )


def _hex(hex: Hex, terrain: str) -> ChartHex:
    column, row = coordinates(hex)
    return ChartHex(hex=hex, column=column, row=row, terrain=terrain)


def _place(place: MapPlace) -> ChartPlace:
    return ChartPlace.copied_from(
        place,
        colour=place.colour if place.type == "site" else None,
        symbol=place.sign,
    )


def _pawn(view: PlayerView, id: str, number: int) -> Pawn:
    seat = view.seats[id]
    at = view.box.label(seat.hex)
    return Pawn(
        seat=id, name=seat.name, number=number, hex=seat.hex, at=at, inside=bool(seat.track)
    )


def targets_of(view: PlayerView, seat: Seat) -> list[Hex]:
    box = view.box
    places = view.places_left(seat) or ([seat.contract.base] if seat.contract else [])
    if seat.id == view.turn.seat and view.turn.offer:
        places = list(box.contracts[view.turn.offer].places)
    centre = [box.board.centre] if view.stats(seat).elements >= box.elements else []
    return [*(box.hex_of[id] for id in places), *centre]


def _reach(view: PlayerView, seat: Seat) -> set[Hex]:
    """This turn's reach or, for a seat that is waiting, its next turn's."""
    box, stats, turn = view.box, view.stats(seat), view.turn
    moved = seat.id == turn.seat and turn.phase not in (*BEFORE_MOVING, "offer")
    if seat.track or moved or view.winner:
        return set()
    reach = view.board(seat).reach(seat.hex, stats.steps) - view.blocked(seat)
    depth = box.board.depth
    if seat.hex not in depth:
        return reach if stats.elements >= box.elements else reach - depth.keys()
    onward = {hex for hex in reach if depth.get(hex, 0) > depth[seat.hex]}
    return reach if box.epicentre.may_walk_back else onward
