"""The Zone's map as SVG, in millimetres at the size that it is printed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from tablekeep.core.colors import BLACK, WHITE, as_hex, mix
from tablekeep.views.pages.markup import Child, Markup, numbers, svg, tag
from tablekeep.views.pages.measure import SANS, shortened
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.maps import MapPlace, Terrain
from tablekeep.zone.views import palette
from tablekeep.zone.views.chart_data import Pawn

HEX = 20
"""From one flat side to the other."""
_RADIUS = HEX / sqrt(3)
_MARGIN = 1
_INK, _EPICENTRE = "#23201b", "#8b1a89"
_CORNERS = " ".join(numbers(_RADIUS * sin(n * pi / 3), _RADIUS * cos(n * pi / 3)) for n in range(6))
# A picture for each symbol that suggests one, so that the ground reads without colour too.
_PICTURES = {
    "=": "M-5-1h10M-5 1h10",
    ".": "M-4 1l.6-1.6M0 2l.6-1.6M3 0l.6-1.6",
    "%": "M-5.4 2l2.4-5 2.4 5zM-3 2v1.5M.6 2l2.4-5 2.4 5zM3 2v1.5",
    "^": "M-6 2.5l3.5-5 3.5 5M0 1l2.2-3 3.4 4.5",
    ":": "M-5 2h4M1 2h4M-3 2v-4M-3 2l-1.6-3M-3 2l1.6-3M3 2v-4M3 2l-1.6-3M3 2l1.6-3",
    "~": "M-6-1.2q1.5-2 3 0t3 0t3 0t3 0M-6 2q1.5-2 3 0t3 0t3 0t3 0",
    "#": "M-5-3l2 3-1.5 3M-.5-3.5l2 3.5-1.5 3.5M3.5-3l2 3-1.5 3",
}


class Window(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def shows(self, hex: Hex) -> bool:
        x, y = _centre(hex)
        across = self.left - HEX < x < self.left + self.width + HEX
        return across and self.top - HEX < y < self.top + self.height + HEX


def whole_map(box: Box) -> Window:
    xs, ys = zip(*map(_centre, box.ground), strict=True)
    return Window(0, 0, max(xs) + HEX / 2 + _MARGIN, max(ys) + _RADIUS + _MARGIN)


def hex_map(box: Box, window: Window, pawns: Sequence[Pawn] = (), **size: str) -> Markup:
    hexes = [hex for hex in box.ground if window.shows(hex)]
    # Outlined hexes come last, so that no neighbour is painted over their edges.
    hexes.sort(key=lambda hex: (hex in box.place_at, hex in box.map.epicentre))
    return svg(
        window,
        tag("title", f"Map: {box.map.name}"),
        (_at(hex, _hex(box, hex)) for hex in hexes),
        _way_in(box),
        _pawns(pawns),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        font_family=SANS,
        text_anchor="middle",
        fill=_INK,
        **size,
    )


def swatch(thing: Terrain | MapPlace) -> Markup:
    """One hex, for a legend."""
    drawn = _ground(thing) if isinstance(thing, Terrain) else _place(thing, named=False)
    box = (-HEX / 2 - 1, -_RADIUS - 1, HEX + 2, 2 * _RADIUS + 2)
    return svg(box, drawn, aria_hidden="true", font_family=SANS, text_anchor="middle", fill=_INK)


def _centre(hex: Hex) -> tuple[float, float]:
    column, row = coordinates(hex)
    return _MARGIN + HEX * (column + 0.5 + row % 2 / 2), _MARGIN + _RADIUS * (1 + 1.5 * row)


def _at(hex: Hex, *children: Child) -> Markup:
    return tag("g", children, transform=f"translate({numbers(*_centre(hex))})")


def _hex(box: Box, hex: Hex) -> Iterator[Child]:
    terrain, place = box.ground[hex], box.place_at.get(hex)
    if place:
        yield _place(place, named=True)
    elif hex in box.map.epicentre:
        yield _shape(_tint(terrain), _EPICENTRE, 0.7)
        yield _text(str(box.map.epicentre.index(hex) + 1), 2.6, 7, font_weight="bold")
    else:
        yield _ground(terrain)
    if terrain.cost and hex not in box.map.epicentre:
        yield _text(str(terrain.cost), 9.4 if place else 8.2, 3.1, font_weight="bold")
    yield _text(hex, -6.6, 2.3, opacity="0.75")


def _ground(terrain: Terrain) -> Iterator[Markup]:
    yield _shape(_tint(terrain), "#8d887c", 0.2)
    ink = as_hex(mix(palette.terrain_colour(terrain.style), BLACK, 0.15))
    if picture := _PICTURES.get(terrain.symbol):
        yield tag("path", d=picture, fill="none", stroke=ink, stroke_width=0.45)
    else:
        yield _text(terrain.symbol, 2.6, 7, fill=ink)


def _place(place: MapPlace, *, named: bool) -> Iterator[Markup]:
    fill = as_hex(palette.PLACES[place.colour if place.type == "site" else place.type])
    yield _shape(fill, _INK, 1.3 if place.type == "base" else 0.6)
    symbol = place.symbol or place.name[:2]
    if not named:
        yield _text(symbol, 3.4, 10, font_weight="bold")
        return
    yield _text(symbol, 0.2, 7, font_weight="bold")
    for index, row in enumerate(shortened(place.name, (HEX - 1.5) / 2.5, 2)):
        yield _text(row, 3.6 + 2.7 * index, 2.5, font_weight="bold")


def _way_in(box: Box) -> Markup:
    """An arrow across the one edge by which the Epicentre is entered."""
    (x, y), (to_x, to_y) = _centre(box.map.entrance), _centre(box.map.epicentre[0])
    dx, dy = (to_x - x) / HEX, (to_y - y) / HEX
    turned = f"matrix({numbers(dx, dy, -dy, dx, (x + to_x) / 2, (y + to_y) / 2)})"
    return tag(
        "path", d="M-4-1.2h3.5v-2l4.5 3.2-4.5 3.2v-2h-3.5z", fill=_EPICENTRE, transform=turned
    )


def _pawns(pawns: Sequence[Pawn]) -> Iterator[Markup]:
    """Round the rim of their hex, so that they hide neither its name nor each other."""
    sharing: defaultdict[Hex, int] = defaultdict(int)
    for pawn in pawns:
        angle = pi / 3 * (1 + sharing[pawn.hex])
        sharing[pawn.hex] += 1
        counter = tag(
            "g.pawn",
            tag("title", f"{pawn.name}, at {pawn.at}"),
            tag("circle", r=5, fill="#14213d", stroke="#fff", stroke_width=0.8),
            _text(str(pawn.number), 2.4, 6.8, fill="#fff", font_weight="bold"),
            transform=f"translate({numbers(10 * sin(angle), -10 * cos(angle))})",
        )
        yield _at(pawn.hex, counter)


def _shape(fill: str, stroke: str, width: float) -> Markup:
    return tag("polygon", points=_CORNERS, fill=fill, stroke=stroke, stroke_width=width)


def _text(text: str, y: float, size: float, **style: str) -> Markup:
    return tag("text", text, y=y, font_size=size, **style)


def _tint(terrain: Terrain) -> str:
    """Paler than on a terminal, to spare the ink: the easier the going, the paler."""
    share = 0.5 + 0.36 / terrain.cost**2 if terrain.cost else 0.36
    return as_hex(mix(palette.terrain_colour(terrain.style), WHITE, share))
