"""The stalkers' pawns. Each differs from the others in both colour and shape."""

from math import cos, sin, tau

from tablekeep.views.pages.markup import Markup, numbers, svg, tag
from tablekeep.views.pages.measure import SANS
from tablekeep.zone.views.chart_data import Pawn

RADIUS = 10
"""About how far a pawn reaches from its centre, before it is scaled."""
# Seven colours and six shapes, so that 42 seats go by before a pair comes round again.
_COLOURS = ("#1450c8", "#c2410c", "#18181b", "#b0177f", "#047268", "#6d28d9", "#7a4a22")


def _outline(*radii: float, turn: float = 0) -> str:
    angles = (tau * (index + turn) / len(radii) for index in range(len(radii)))
    corners = zip(radii, angles, strict=True)
    return "M" + "L".join(numbers(r * sin(a), -r * cos(a)) for r, a in corners) + "z"


_SHAPES = (
    "M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0z",
    _outline(*[11.6] * 4, turn=0.5),
    _outline(*[13.5] * 3),
    _outline(*[11.5] * 4),
    _outline(*[13, 7.6] * 5),
    "M-5-10h10v5h5v10h-5v5h-10v-5h-5v-10h5z",
)


def colour_of(pawn: Pawn) -> str:
    return _COLOURS[(pawn.number - 1) % len(_COLOURS)]


def piece(pawn: Pawn) -> Markup:
    """It bears its player's initial: a number could be taken for a rank."""
    shape = tag("path", d=_shape(pawn), fill=colour_of(pawn), stroke="#fff", stroke_width=1.4)
    initial = tag("text", pawn.name[:1].upper(), y=4.4, font_size=12.5, fill="#fff")
    return tag("g", shape, initial, font_weight="bold", stroke_linejoin="round")


def flag(pawn: Pawn) -> Markup:
    """The same shape, hollow and smaller, for where the stalker is bound."""
    paint = {"fill": "#fff", "stroke": colour_of(pawn), "stroke_linejoin": "round"}
    return tag("path", d=_shape(pawn), stroke_width=4, transform="scale(.6)", **paint)


def swatch(pawn: Pawn) -> Markup:
    """For a legend."""
    box = (-14, -14, 28, 28)
    return svg(box, piece(pawn), aria_hidden="true", font_family=SANS, text_anchor="middle")


def _shape(pawn: Pawn) -> str:
    return _SHAPES[(pawn.number - 1) % len(_SHAPES)]
