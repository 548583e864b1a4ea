"""The map on a terminal: hexes filled with colour, or outlined where there is too little of it.

A hex is four characters wide and shares the lines above and below it with its neighbours.
"""

from collections.abc import Iterator
from functools import cache

from tablekeep.core.colors import BLACK, WHITE, Rgb, as_hex, mix
from tablekeep.views.layout.text import TRUE_COLOUR, Canvas, Drawing, Text, joined
from tablekeep.views.widths import cells
from tablekeep.views.wording import counted, listed
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.views.chart_data import ChartData, ChartHex, ChartPlace, Pawn
from tablekeep.zone.views.palette import PLACES, terrain_colour, to_256_colours

_MARGIN = 3
_LEGEND_LABELS = 10
_LOWER_TIP = "▝▜▛▘"  # the part of each character that is the upper hex's
_UPPER_TIP = "▗▟▙▖"
_TARGET, _REACH, _ENTRANCE, _CROWD = "!", "+", ">", "&"
_GROUPS = {"base": "Bases", "green": "Green", "yellow": "Yellow", "red": "Red", "landmark": "Other"}


@cache
def _style(ink: Rgb | None, paper: Rgb | None = None, bold: bool = False) -> str:
    words = ["bold" * bold, ink and as_hex(ink), paper and f"on {as_hex(paper)}"]
    return " ".join(filter(None, words))


_PAWN = _style(WHITE, BLACK, True)
_OWN_PAWN = _style(BLACK, (0, 255, 255), True)
_FLAG = _style(WHITE, (215, 0, 95), True)
_DIM = "dim"


class ChartDrawing(Drawing):
    """A map too wide for the screen comes in bands."""

    def __init__(self, chart: ChartData) -> None:
        self.chart = chart
        self.hexes = {(cell.column, cell.row): cell for cell in chart.hexes}
        self.terrains = {terrain.id: terrain for terrain in chart.terrains}
        self.grounds = {terrain.id: terrain_colour(terrain.style) for terrain in chart.terrains}
        self.places = {place.hex: place for place in chart.places}
        self.fills: dict[Hex, Rgb] = {}

    def rows(self, canvas: Canvas) -> list[Text]:
        chart, filled = self.chart, self._colour_in(canvas)
        width = max(cell.column for cell in chart.hexes) + 1
        across = max(1, (canvas.width - _MARGIN - 3) // 4)
        bands = (range(first, min(first + across, width)) for first in range(0, width, across))
        return [
            *Text(f"{chart.name}, round {chart.round}", "bold").rows(canvas),
            *(Text.assemble(*row) for band in bands for row in self._band(band, filled)),
            *self.legend(canvas),
        ]

    def small(self, canvas: Canvas) -> list[Text]:
        """Two characters to a hex: all of the map that fits, round the stalker."""
        chart, filled = self.chart, self._colour_in(canvas)
        x, y = coordinates(next(pawn.hex for pawn in chart.stalkers if pawn.seat == chart.seat))
        band = _window(
            x, (canvas.width - _MARGIN - 1) // 2, max(cell.column for cell in chart.hexes) + 1
        )
        ruler = "".join("  " if column % 2 else f"{column:<2}" for column in band)
        lines = [[Text(" " * _MARGIN + ruler, _DIM)]]
        for row in _window(y, canvas.height - 1, max(cell.row for cell in chart.hexes) + 1):
            lines.append([Text(f"{row:>2} " + " " * (row % 2), _DIM)])
            for cell in (self._cell(band, column, row) for column in band):
                face = self._small_face(cell, filled) if cell else []
                paper = _style(None, self.fills[cell.hex]) if cell and filled else ""
                lines[-1] += [Text.assemble(*face).cut(2).padded(2, paper)]
        return [Text.assemble(*line) for line in lines]

    def _small_face(self, cell: ChartHex, filled: bool) -> list[Text]:
        fill, place = self.fills[cell.hex], self.places.get(cell.hex)
        pawns = [pawn for pawn in self.chart.stalkers if pawn.hex == cell.hex]
        mark = self._mark(cell.hex, _style(None, fill) if filled else "")
        if place:
            after = self._tokens(pawns, 1) if pawns else mark * (cell.hex in self.chart.targets)
            name = _fitted(place.symbol, 2 - len(after))
            return [Text(name, _place_style(place, filled)), *after]
        if pawns:
            return self._tokens(pawns, 2)
        entrance = cell.hex == self.chart.entrance
        symbol = _ENTRANCE if entrance else self.terrains[cell.terrain].symbol
        ink = _style(WHITE if entrance else mix(fill, WHITE, 0.4), fill if filled else None)
        return [Text(symbol, ink), *mark]

    def _colour_in(self, canvas: Canvas) -> bool:
        """Choose each hex's colour. True if the terminal has enough of them to fill hexes with."""
        fine = canvas.colours == TRUE_COLOUR
        self.fills = {cell.hex: self._fill(cell, fine) for cell in self.chart.hexes}
        self.grounds = {
            id: rgb if fine else to_256_colours(rgb) for id, rgb in self.grounds.items()
        }
        return canvas.colours >= 256

    def legend(self, canvas: Canvas, *, small: bool = False) -> list[Text]:
        room, filled = max(1, canvas.width - _LEGEND_LABELS), self._colour_in(canvas)
        return [
            Text.assemble((("" if number else label).ljust(_LEGEND_LABELS), _DIM), row)
            for label, keys in self._legend(room, filled, small)
            for number, row in enumerate(keys.wrapped(room))
        ]

    def _band(self, band: range, filled: bool) -> Iterator[list[Text]]:
        height = max(cell.row for cell in self.chart.hexes) + 1
        seam = self._filled_seam if filled else self._outlined_seam
        yield _ruler(band, 0)
        for row in range(height):
            yield [Text(" " * _MARGIN), *seam(band, row)]
            yield [Text(f"{row:>2} " + "  " * (row % 2), _DIM), *self._row(band, row, filled)]
        yield [Text(" " * _MARGIN), *seam(band, height)]
        yield _ruler(band, 1)

    def _row(self, band: range, row: int, filled: bool) -> Iterator[Text]:
        for column in [*band, band.stop]:
            cell = self._cell(band, column, row)
            if not filled:
                yield Text("|" if cell or self._cell(band, column - 1, row) else " ", _DIM)
            if cell:
                yield from self._face(cell, filled)
            elif column in band:
                yield Text(" " * (3 + filled))

    def _filled_seam(self, band: range, row: int) -> Iterator[Text]:
        """The line above `row`, where its hexes' tips meet those of the row before."""
        for x in range(band.start * 4, band.stop * 4 + 2):
            (upper, a), (lower, b) = self._over(band, x, row - 1), self._over(band, x, row)
            if upper:
                below = self.fills[lower.hex] if lower else None
                yield Text(_LOWER_TIP[a], _style(self.fills[upper.hex], below))
            elif lower:
                yield Text(_UPPER_TIP[b], _style(self.fills[lower.hex]))
            else:
                yield Text(" ")

    def _outlined_seam(self, band: range, row: int) -> Iterator[Text]:
        line = ""
        for x in range(band.start * 4, band.stop * 4 + 2):
            (upper, a), (lower, b) = self._over(band, x, row - 1), self._over(band, x, row)
            line += " \\ /"[a] if upper else " / \\"[b] if lower else " "
        yield Text(line, _DIM)

    def _cell(self, band: range, column: int, row: int) -> ChartHex | None:
        return self.hexes.get((column, row)) if column in band else None

    def _over(self, band: range, x: int, row: int) -> tuple[ChartHex | None, int]:
        """The hex of `row` that spans the screen's column `x`, and how far into it that is."""
        column, offset = divmod(x - 2 * (row % 2), 4)
        return self._cell(band, column, row), offset

    def _fill(self, cell: ChartHex, fine: bool) -> Rgb:
        if place := self.places.get(cell.hex):
            return PLACES[_group(place)]
        colour = self.grounds[cell.terrain]
        if cell.hex in self.chart.reach:
            colour = mix(colour, (255, 255, 215), 0.3)
        # Three shades, so that no hex has its neighbour's.
        shade = (cell.column - cell.row % 2) % 3
        return mix(colour, BLACK, 0.07 * shade) if fine else to_256_colours(colour)

    def _face(self, cell: ChartHex, filled: bool) -> list[Text]:
        """What is written in a hex: its symbol, then who is there or what it is to the stalker."""
        fill, place, room = self.fills[cell.hex], self.places.get(cell.hex), 3 + filled
        paper = _style(None, fill) if filled else ""
        pawns = [pawn for pawn in self.chart.stalkers if pawn.hex == cell.hex]
        mark = self._mark(cell.hex, paper)
        if place:
            name = Text(_fitted(place.symbol, 2), _place_style(place, filled))
            parts = [name, *(self._tokens(pawns, room - name.width) if pawns else mark)]
        elif pawns:
            parts = self._tokens(pawns, room, alone=True)
        else:
            entrance = cell.hex == self.chart.entrance
            symbol = _ENTRANCE if entrance else self.terrains[cell.terrain].symbol
            tint = mix(fill, BLACK, 0.6) if mark and filled else mix(fill, WHITE, 0.3)
            ink = _style(WHITE if entrance else tint, fill if filled else None)
            parts = [Text(_fitted(symbol * 3, 3 - filled - len(mark)), ink), *mark]
        spare = room - sum(part.width for part in parts)
        before = spare // 2
        return [Text(" " * before, paper), *parts, Text(" " * (spare - before), paper)]

    def _tokens(self, pawns: list[Pawn], room: int, *, alone: bool = False) -> list[Text]:
        if alone and len(pawns) == 1 and pawns[0].number < 10:
            return [Text(f"({pawns[0].number})", self._pawn_style(pawns))]
        if len(pawns) <= room and all(pawn.number < 10 for pawn in pawns):
            return [Text(str(pawn.number), self._pawn_style([pawn])) for pawn in pawns]
        return [Text(_CROWD, self._pawn_style(pawns))]

    def _pawn_style(self, pawns: list[Pawn]) -> str:
        return _OWN_PAWN if any(pawn.seat == self.chart.seat for pawn in pawns) else _PAWN

    def _mark(self, hex: Hex, paper: str) -> list[Text]:
        if hex in self.chart.targets:
            return [Text(_TARGET, _FLAG)]
        ink = paper and f"{_style(BLACK)} {paper}"
        return [Text(_REACH, ink)] if hex in self.chart.reach else []

    def _legend(self, width: int, filled: bool, small: bool) -> Iterator[tuple[str, Text]]:
        chart = self.chart
        yield "Stalkers", _flowed([self._pawn_key(pawn) for pawn in chart.stalkers], width)
        if marks := list(self._mark_keys(filled, small)):
            yield "Marks", _flowed(marks, width)
        keys = {place.id: _place_key(place, filled) for place in chart.places}
        widest = max((key.width for key in keys.values()), default=0)
        for group, label in _GROUPS.items():
            if found := [keys[place.id] for place in chart.places if _group(place) == group]:
                yield label, _flowed(found, width, widest)
        yield "Steps", _flowed(list(self._ground_keys(filled)), width)
        rulers = "the top ruler is for even rows, the bottom one for odd"
        yield "Hexes", Text(f"COL,ROW: {'odd rows sit half a hex right' if small else rulers}.")

    def _pawn_key(self, pawn: Pawn) -> Text:
        where = f" {pawn.name} {'inside' if pawn.inside else 'at'} {pawn.at}"
        return Text.assemble((str(pawn.number), self._pawn_style([pawn])), where)

    def _mark_keys(self, filled: bool, small: bool) -> Iterator[Text]:
        chart = self.chart
        name = next(pawn.name for pawn in chart.stalkers if pawn.seat == chart.seat)
        if chart.targets:
            named = [self.places[hex].name if hex in self.places else hex for hex in chart.targets]
            yield Text.assemble((_TARGET, _FLAG), f" {name} is bound for {listed(named)}")
        if chart.reach:
            yield Text(f"{_REACH} within {name}'s {counted(chart.steps, 'step')}")
        yield Text(f"{_ENTRANCE} Epicentre's entrance {chart.entrance}")
        occupied = (self.hexes[coordinates(pawn.hex)] for pawn in chart.stalkers)
        face = self._small_face if small else self._face
        if any(part.plain == _CROWD for cell in occupied for part in face(cell, filled)):
            yield Text(f"{_CROWD} several stalkers")

    def _ground_keys(self, filled: bool) -> Iterator[Text]:
        for terrain in self.chart.terrains:
            fill = self.grounds[terrain.id]
            ink = _style(mix(fill, WHITE, 0.6), fill) if filled else ""
            swatch = terrain.symbol * (1 + filled)
            yield Text.assemble((swatch, ink), f" {terrain.name} {terrain.cost or '(no way)'}")


def _window(middle: int, room: int, size: int) -> range:
    first = max(0, min(middle - room // 2, size - room))
    return range(first, min(size, first + room))


def _ruler(band: range, row: int) -> list[Text]:
    numbers = "".join(f"{column:>3} " for column in band).rstrip()
    return [Text(" " * (_MARGIN + 2 * (row % 2)) + numbers, _DIM)]


def _group(place: ChartPlace) -> str:
    return place.colour or place.type


def _place_style(place: ChartPlace, filled: bool) -> str:
    colour = PLACES[_group(place)]
    return _style(BLACK, colour, True) if filled else f"bold {place.colour or ''}"


def _place_key(place: ChartPlace, filled: bool) -> Text:
    symbol = place.symbol + " " * (2 - cells(place.symbol))
    return Text.assemble(
        (symbol, _place_style(place, filled)), f" {place.name} ", (place.hex, _DIM)
    )


def _fitted(symbol: str, room: int) -> str:
    """As much of a symbol as fits, since some characters are two columns wide."""
    return symbol[: room // max(1, cells(symbol[0]), cells(symbol[-1]))]


def _flowed(keys: list[Text], width: int, column: int = 0) -> Text:
    """Keys side by side, in columns of `column` if that is given, and none split over two lines."""
    lines: list[Text] = []
    for key in keys:
        spaced = key.padded(1 + column if column else key.width + 2)
        if lines and lines[-1].width + key.width <= width:
            lines[-1] = Text.assemble(lines[-1], spaced)
        else:
            lines.append(spaced)
    return joined(map(Text.stripped, lines), "\n")
