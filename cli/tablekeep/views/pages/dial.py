"""A clock and a die as SVG."""

from math import cos, sin, tau

from tablekeep.views.pages.markup import Markup, numbers, svg, tag

_RADIUS = 20
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""For each face of a die, which of nine places have a pip."""


def dial(filled: int, size: int) -> Markup:
    """Segments fill clockwise from the top. The page's style sheet colours them."""
    segments = (
        tag("path.on" if index < filled else "path", d=_segment(index, size))
        for index in range(size)
    )
    return svg((-22, -22, 44, 44), segments, role="img", aria_label=f"{filled} of {size}")


def die(face: int) -> Markup:
    pips = (
        tag("circle", cx=5 + 5 * column, cy=5 + 5 * row, r=1.8)
        for row, column in (divmod(int(place), 3) for place in _PIPS[face - 1])
    )
    body = tag("rect", width=20, height=20, rx=4)
    return svg((0, 0, 20, 20), body, pips, role="img", aria_label=str(face))


def _segment(index: int, size: int) -> str:
    # Two arcs, since one cannot close the whole circle of a clock with a single segment.
    start, middle, end = (_rim((index + part) / size) for part in (0, 0.5, 1))
    arc = f"A{_RADIUS} {_RADIUS} 0 0 1 "
    return f"M0 0L{start}{arc}{middle}{arc}{end}z"


def _rim(share: float) -> str:
    return numbers(_RADIUS * sin(share * tau), -_RADIUS * cos(share * tau))
