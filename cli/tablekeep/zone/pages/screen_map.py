"""The map for a screen: the stalkers, where each is bound, and labels that a phone can show.

A phone has no room for words inside a hex. So the drawing has two sets of labels, each laid out
for its own size of type, and its style shows the one that suits the screen.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from tablekeep.views.pages.markup import Child, Markup, numbers, tag
from tablekeep.views.pages.measure import shortened, width
from tablekeep.zone.pages import hexmap, pawns
from tablekeep.zone.pages.hexmap import HEX, Window, centre
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.views.chart_data import Pawn


class _Display(NamedTuple):
    """In pixels: the width that the map is to fill if it can, and the sizes wanted on it."""

    room: int
    least_hex: int
    """A map that would be smaller scrolls sideways."""
    type: float
    pawn: float


_NARROW, _WIDE = _Display(328, 16, 11.2, 9), _Display(0, 47, 12.5, 14.5)
_WIDE_FROM = "60rem"
_BORDER = 15
"""Room round the map, for the numbers of its columns and rows and for what stands at its edge."""
_PAPER = "#fffdf8"
_LINE = 1.02
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))


class _Marker(NamedTuple):
    """A stalker's pawn, or a flag on one of their targets."""

    pawn: Pawn
    is_flag: bool


def screen_map(box: Box, stalkers: Sequence[Pawn], targets: Mapping[str, Sequence[Hex]]) -> Markup:
    """`targets` are by seat."""
    whole = hexmap.whole_map(box)
    window = Window(-_BORDER, -_BORDER, whole.width + _BORDER * 1.4, whole.height + _BORDER * 2)
    markers: defaultdict[Hex, list[_Marker]] = defaultdict(list)
    for pawn in stalkers:
        markers[pawn.hex].append(_Marker(pawn, False))
    for pawn in stalkers:
        for hex in targets[pawn.seat]:
            markers[hex].append(_Marker(pawn, True))
    narrow, wide = (_Layout(box, window, markers, each) for each in (_NARROW, _WIDE))
    paper = tag("rect", x=window.left, y=window.top, width=window.width, height=window.height)
    return hexmap.drawing(
        box,
        window,
        tag("style", Markup(_style(narrow, wide))),
        tag("g", paper, fill=_PAPER),
        hexmap.bare_hexes(box),
        tag("g.narrow", _axes(box, narrow.type), narrow.labels()),
        tag("g.wide", _captions(box), wide.labels()),
        (narrow.cluster(hex) for hex in markers),
        id="zone-map",
    )


class _Layout:
    """Where things go on one kind of screen, in the map's own units."""

    def __init__(
        self, box: Box, window: Window, markers: Mapping[Hex, list[_Marker]], display: _Display
    ) -> None:
        self._box, self._window, self._markers = box, window, markers
        self.pixels = max(display.room, window.width * display.least_hex / HEX)
        unit = window.width / self.pixels
        self.type = display.type * unit
        self.scale = display.pawn * unit / pawns.RADIUS

    def cluster(self, hex: Hex) -> Markup:
        """What stands on a hex. Whatever is not at its centre is tied to it by a line."""
        stems, drawn = [], []
        for (pawn, is_flag), (x, y) in zip(self._markers[hex], self._spots(hex), strict=True):
            stem = f"M{numbers(x * 0.35, y * 0.35)}L{numbers(x, y)}"
            stems.append(tag("path", d=stem, stroke=pawns.colour_of(pawn)))
            where = f"{'has a target at' if is_flag else 'is at'} {self._box.label(hex)}"
            shape = pawns.flag(pawn) if is_flag else pawns.piece(pawn)
            title, moved = tag("title", f"{pawn.name} {where}"), f"translate({numbers(x, y)})"
            drawn.append(tag("g.target" if is_flag else "g.pawn", title, shape, transform=moved))
        lines = tag("g", stems, stroke_width=1.6, stroke_linecap="round")
        return hexmap.at(hex, tag("g.cluster", lines, reversed(drawn)))

    def labels(self) -> Iterator[Child]:
        """Each place's name, on whichever side of it covers the least.

        Where a name has no room, the place has only its symbol, which the legend spells out.
        """
        kept_clear = [*self._box.place_at, *self._box.map.epicentre]
        taken = [_around(*centre(hex), HEX * 0.8, HEX * 0.8) for hex in kept_clear]
        size = 2 * pawns.RADIUS * self.scale
        for hex in self._markers:
            left, top = centre(hex)
            spots = ((left + x * self.scale, top + y * self.scale) for x, y in self._spots(hex))
            taken += [_around(x, y, size, size) for x, y in spots]
        for place in sorted(self._box.place_at.values(), key=lambda place: -width(place.name)):
            options = self._options(place)
            rows, area = min(options, key=lambda option: self._covered(option[1], taken))
            yield self._symbol(place)
            if self._covered(area, taken) < area.width * area.height / 4:
                taken.append(area)
                yield self._label(rows, area)

    def _spots(self, hex: Hex) -> list[tuple[float, float]]:
        """From the hex's centre, before scaling. A place is left in sight."""
        count = len(self._markers[hex])
        if count == 1 and hex not in self._box.place_at:
            return [(0, 0)]
        slots = max(count, 6)
        reach = 19 * slots / 6 if count > 1 else 15
        angles = (tau * (index + 0.6) / slots for index in range(count))
        return [(reach * sin(angle), -reach * cos(angle)) for angle in angles]

    def _options(self, place: MapPlace) -> Iterator[tuple[list[str], Window]]:
        """The best come first: close under the hex, on as few lines as may be."""
        x, y = centre(place.hex)
        longest = min(8.5, max(map(width, place.name.split()), default=1))
        for gap in (0, self.type * 0.9):
            for ems in (8.5, longest + 0.01):
                rows = shortened(place.name, ems, 3)
                across = max(map(width, rows), default=0) * self.type * 0.94
                down = len(rows) * self.type * _LINE
                dx, dy = (across + HEX) / 2 + gap, (down + HEX) / 2 + gap
                for right, below in _SIDES:
                    yield rows, self._inside(_around(x + right * dx, y + below * dy, across, down))

    def _inside(self, area: Window) -> Window:
        window = self._window
        left = max(0, min(area.left, window.left + window.width - area.width - 1))
        top = max(0, min(area.top, window.top + window.height - area.height - 1))
        return area._replace(left=left, top=top)

    def _covered(self, area: Window, taken: Sequence[Window]) -> float:
        return round(sum(area.overlap(other) for other in taken))

    def _label(self, rows: Sequence[str], area: Window) -> Markup:
        x, step = area.left + area.width / 2, self.type * _LINE
        lines = (tag("text", row, x=x, y=area.top + step * (n + 0.8)) for n, row in enumerate(rows))
        return tag(
            "g.label",
            lines,
            font_size=self.type,
            font_weight="bold",
            stroke=_PAPER,
            stroke_width=self.type * 0.3,
            stroke_linejoin="round",
            paint_order="stroke",
        )

    def _symbol(self, place: MapPlace) -> Markup:
        size = max(self.type, 7)
        symbol = tag("text", place.sign, y=size * 0.35, font_size=size)
        return hexmap.at(place.hex, tag("g", symbol, font_weight="bold"))


def _style(narrow: _Layout, wide: _Layout) -> str:
    def rules(layout: _Layout, most: float, hidden: str, shown: str) -> str:
        least = "0" if layout.pixels <= _NARROW.room else f"{layout.pixels:.0f}px"
        return (
            f"#zone-map{{min-width:{least};max-width:{most:.0f}px}}"
            f"#zone-map .{hidden}{{display:none}}#zone-map .{shown}{{display:inline}}"
            f"#zone-map .cluster{{transform:scale({layout.scale:.3f})}}"
        )

    return (
        rules(narrow, narrow.pixels * 1.8, "wide", "narrow")
        + f"@media (min-width:{_WIDE_FROM}){{{rules(wide, wide.pixels * 1.3, 'narrow', 'wide')}}}"
    )


def _axes(box: Box, size: float) -> Markup:
    """The numbers that name a hex, along the top and down the left."""
    columns, rows = map(max, zip(*map(coordinates, box.ground), strict=True))
    step = 2 if size * 1.5 > HEX * 0.8 else 1
    top = (tag("text", str(n), x=centre(f"{n},0")[0], y=-2) for n in range(0, columns + 1, step))
    left = (tag("text", str(n), x=-7, y=centre(f"0,{n}")[1] + size * 0.35) for n in range(rows + 1))
    return tag("g", top, left, font_size=size, fill="#5d5952")


def _captions(box: Box) -> Markup:
    """Each hex's name, and the steps that entering it takes."""

    def caption(hex: Hex) -> Markup:
        cost = None if hex in box.map.epicentre else box.ground[hex].cost
        steps = tag("text", str(cost), y=8.6, font_weight="bold") if cost else None
        if hex in box.map.epicentre and hex not in box.place_at:
            steps = tag("text", str(box.map.epicentre.index(hex) + 1), y=2.6, font_size=7)
        return hexmap.at(hex, tag("text", hex, y=-4.6), steps)

    return tag("g", map(caption, box.ground), font_size=4.3)


def _around(x: float, y: float, across: float, down: float) -> Window:
    return Window(x - across / 2, y - down / 2, across, down)
