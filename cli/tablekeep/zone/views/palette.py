"""The colours of the Zone's map, for a terminal and for a page alike."""

from functools import cache

from tablekeep.core.colors import Rgb
from tablekeep.views.layout.escapes import COLOUR_NAMES

PLACES: dict[str, Rgb] = {
    "base": (240, 240, 235),
    "green": (95, 225, 95),
    "yellow": (255, 215, 0),
    "red": (255, 95, 85),
    "landmark": (255, 135, 255),
}
"""By a site's colour, or else by the type of place."""

# The sixteen named colours as earth tones: a terminal's own are too loud to fill a hex with.
_EARTH: tuple[Rgb, ...] = (
    (30, 30, 30), (135, 60, 50), (40, 95, 45), (105, 118, 58),
    (40, 85, 150), (120, 55, 135), (45, 105, 100), (122, 92, 62),
    (52, 50, 56), (170, 90, 70), (80, 135, 70), (160, 145, 80),
    (80, 125, 180), (155, 90, 165), (85, 150, 150), (165, 157, 130),
)  # fmt: skip
_UNSTYLED: Rgb = (95, 95, 95)
_LEVELS = (95, 135, 175, 215, 255)


def terrain_colour(style: str) -> Rgb:
    """What a terrain of this `style` is filled with."""
    if style in COLOUR_NAMES:
        return _EARTH[COLOUR_NAMES.index(style)]
    from rich.errors import StyleSyntaxError
    from rich.style import Style

    try:
        colour = Style.parse(style).color
    except StyleSyntaxError:
        return _UNSTYLED
    if colour is None or colour.is_default:
        return _UNSTYLED
    if colour.number is not None and colour.number < len(_EARTH):
        return _EARTH[colour.number]
    return colour.get_truecolor()


@cache
def to_256_colours(colour: Rgb) -> Rgb:
    """A colour that a 256-colour terminal has. Mere rounding would turn earth tones grey."""
    if max(colour) - min(colour) < 20:
        return colour
    red, green, blue = map(_level, colour)
    return red, green, blue


def _level(value: int) -> int:
    return 0 if value < 70 else min(_LEVELS, key=lambda level: abs(level - value))
