"""Sheets of paper: cards in rows with cut marks, and whole pages, as HTML ready to print."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from tablekeep.views.pages import cards
from tablekeep.views.pages.cards import HEIGHT, WIDTH, Face
from tablekeep.views.pages.markup import Child, Markup, numbers, page, svg, tag

ACROSS = DOWN = 3
_MARK_FROM, _MARK_TO = 0.8, 5
_UNPRINTABLE = 6.5
"""Most printers leave a quarter of an inch blank at each edge."""
_GUTTER = 2.2
"""How far a cut can be marked into the white border of a card."""


class Paper(NamedTuple):
    """A size of paper, in millimetres."""

    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
_EITHER = Paper("", PAPERS["a4"].width, PAPERS["letter"].height)


class Printable(NamedTuple):
    """A deck, with a face for each copy of each card, or something that takes whole pages."""

    id: str
    name: str
    faces: tuple[Face, ...] = ()
    pages: tuple[Markup, ...] = ()

    @property
    def sheets(self) -> int:
        return ceil(len(self.faces) / (ACROSS * DOWN)) + len(self.pages)


def printed(title: str, parts: Sequence[Printable], paper: Paper, *, backs: bool) -> str:
    sides = "on both sides, turning on the long edge" if backs else "on one side"
    advice = f"Print on {paper.name} at 100%, not “fit to page”, {sides}. Cut along the marks."
    pictures = dict.fromkeys(face.picture for part in parts for face in part.faces)
    css = "".join(cards.picture_style(picture) for picture in pictures if picture)
    return on_paper(title, advice, (_sheets(part, paper, backs) for part in parts), paper, css)


def on_paper(title: str, advice: str, sheets: Child, paper: Paper, css: str = "") -> str:
    """A page to print. `advice` is seen only on the screen, and `css` is trusted."""
    size = f"--width: {paper.width}mm; --height: {paper.height}mm"
    return page(
        title,
        "print.css",
        tag("header.advice", tag("h1", title), tag("p", advice)),
        sheets,
        viewport="width=860",
        css=f":root {{ {size}; }}\n@page {{ size: {paper.name}; margin: 0; }}\n{css}",
    )


def cut_marks(
    xs: Sequence[float], ys: Sequence[float], paper: Paper = _EITHER, *, crosses: bool = False
) -> Markup:
    """Short lines in line with each cut of a centred grid, as far out as a printer reaches.

    Nine cards leave hardly any margin on Letter, so they have `crosses` at their corners.
    """

    def spans(cuts: Sequence[float], length: float) -> list[tuple[float, float]]:
        reach = min(_MARK_TO, (length - cuts[-1]) / 2 - _UNPRINTABLE)
        inward = _GUTTER if crosses else -_MARK_FROM
        inner = [(cut - inward, 2 * inward) for cut in cuts[1:-1] if crosses]
        return [(-reach, reach + inward), *inner, (cuts[-1] - inward, reach + inward)]

    down, across = spans(ys, paper.height), spans(xs, paper.width)
    strokes = [f"M{numbers(x, y)}v{numbers(length)}" for x in xs for y, length in down]
    strokes += [f"M{numbers(x, y)}h{numbers(length)}" for y in ys for x, length in across]
    width, height = xs[-1] + 2 * _MARK_TO, ys[-1] + 2 * _MARK_TO
    drawing = svg(
        (-_MARK_TO, -_MARK_TO, width, height),
        tag("path", d="".join(strokes), stroke="#000", stroke_width=0.15),
        width=f"{numbers(width)}mm",
        height=f"{numbers(height)}mm",
    )
    return tag("div.marks", drawing, aria_hidden="true")


def _sheets(printable: Printable, paper: Paper, backs: bool) -> Iterator[Markup]:
    fronts = {face: cards.front(face) for face in set(printable.faces)}
    xs, ys = [WIDTH * n for n in range(ACROSS + 1)], [HEIGHT * n for n in range(DOWN + 1)]
    marks = cut_marks(xs, ys, paper, crosses=True)
    for start in range(0, len(printable.faces), ACROSS * DOWN):
        faces = printable.faces[start : start + ACROSS * DOWN]
        yield _sheet(tag("div.cards", (fronts[face] for face in faces), marks))
        if backs:
            yield _sheet(tag("div.cards.mirrored", (cards.back(face.back) for face in faces)))
    for content in printable.pages:
        yield _sheet(content)
        if backs:
            yield _sheet(None)


def _sheet(content: Child) -> Markup:
    return tag("section.sheet", content)
