"""The Zone's map as SVG, in millimetres at the size that it is printed."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from tablekeep.core.colors import BLACK, WHITE, as_hex, mix
from tablekeep.views.pages.markup import Child, Markup, numbers, svg, tag
from tablekeep.views.pages.measure import SANS, shortened
from tablekeep.zone.rules.board import Hex, coordinates
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.maps import MapPlace, Terrain
from tablekeep.zone.views import palette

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
        x, y = centre(hex)
        across = self.left - HEX < x < self.left + self.width + HEX
        return across and self.top - HEX < y < self.top + self.height + HEX

    def overlap(self, other: "Window") -> float:
        """The area that the two share."""
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return max(0, right - max(self.left, other.left)) * max(
            0, bottom - max(self.top, other.top)
        )


def whole_map(box: Box) -> Window:
    xs, ys = zip(*map(centre, box.ground), strict=True)
    return Window(0, 0, max(xs) + HEX / 2 + _MARGIN, max(ys) + _RADIUS + _MARGIN)


def hex_map(box: Box, window: Window, **size: str) -> Markup:
    """For a table, with every word inside its hex."""
    hexes = (
        at(hex, _hex(box, hex), _words(box, hex)) for hex in _layered(box) if window.shows(hex)
    )
    return drawing(box, window, hexes, _way_in(box), **size)


def bare_hexes(box: Box) -> Child:
    return [(at(hex, _hex(box, hex)) for hex in _layered(box)), _way_in(box)]


def drawing(box: Box, window: Window, *children: Child, **attributes: str) -> Markup:
    return svg(
        window,
        tag("title", f"Map: {box.map.name}"),
        children,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        font_family=SANS,
        text_anchor="middle",
        fill=_INK,
        **attributes,
    )


def swatch(thing: Terrain | MapPlace) -> Markup:
    """One hex, for a legend."""
    if isinstance(thing, Terrain):
        drawn = list(_ground(thing))
    else:
        drawn = [_place(thing), _text(thing.sign, 4.4, 12.5, font_weight="bold")]
    box = (-HEX / 2 - 1, -_RADIUS - 1, HEX + 2, 2 * _RADIUS + 2)
    return svg(box, drawn, aria_hidden="true", font_family=SANS, text_anchor="middle", fill=_INK)


def centre(hex: Hex) -> tuple[float, float]:
    column, row = coordinates(hex)
    return _MARGIN + HEX * (column + 0.5 + row % 2 / 2), _MARGIN + _RADIUS * (1 + 1.5 * row)


def at(hex: Hex, *children: Child) -> Markup:
    return tag("g", children, transform=f"translate({numbers(*centre(hex))})")


def _layered(box: Box) -> list[Hex]:
    """Outlined hexes come last, so that no neighbour is painted over their edges."""
    return sorted(box.ground, key=lambda hex: (hex in box.place_at, hex in box.map.epicentre))


def _hex(box: Box, hex: Hex) -> Child:
    if place := box.place_at.get(hex):
        return _place(place)
    if hex in box.map.epicentre:
        return _shape(_tint(box.ground[hex]), _EPICENTRE, 0.7)
    return _ground(box.ground[hex])


def _words(box: Box, hex: Hex) -> Iterator[Markup]:
    terrain, place = box.ground[hex], box.place_at.get(hex)
    if place:
        yield _text(place.sign, 0.2, 7, font_weight="bold")
        for index, row in enumerate(shortened(place.name, (HEX - 1.5) / 2.5, 2)):
            yield _text(row, 3.6 + 2.7 * index, 2.5, font_weight="bold")
    elif hex in box.map.epicentre:
        yield _text(str(box.map.epicentre.index(hex) + 1), 2.6, 7, font_weight="bold")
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


def _place(place: MapPlace) -> Markup:
    fill = as_hex(palette.PLACES[place.colour if place.type == "site" else place.type])
    return _shape(fill, _INK, 1.3 if place.type == "base" else 0.6)


def _way_in(box: Box) -> Markup:
    """An arrow across the one edge by which the Epicentre is entered."""
    (x, y), (to_x, to_y) = centre(box.map.entrance), centre(box.map.epicentre[0])
    dx, dy = (to_x - x) / HEX, (to_y - y) / HEX
    turned = f"matrix({numbers(dx, dy, -dy, dx, (x + to_x) / 2, (y + to_y) / 2)})"
    return tag(
        "path", d="M-4-1.2h3.5v-2l4.5 3.2-4.5 3.2v-2h-3.5z", fill=_EPICENTRE, transform=turned
    )


def _shape(fill: str, stroke: str, width: float) -> Markup:
    return tag("polygon", points=_CORNERS, fill=fill, stroke=stroke, stroke_width=width)


def _text(text: str, y: float, size: float, **style: str) -> Markup:
    return tag("text", text, y=y, font_size=size, **style)


def _tint(terrain: Terrain) -> str:
    """Paler than on a terminal, to spare the ink: the easier the going, the paler."""
    share = 0.5 + 0.36 / terrain.cost**2 if terrain.cost else 0.36
    return as_hex(mix(palette.terrain_colour(terrain.style), WHITE, share))
