"""The face of a poker-size card, with type that shrinks until all of it fits."""

from collections.abc import Iterator
from typing import NamedTuple

from tablekeep.core.cards import PlainCard
from tablekeep.views.pages.markup import Child, Markup, numbers, tag
from tablekeep.views.pages.measure import width, wrap

WIDTH, HEIGHT = 63, 88
"""Poker size, in millimetres."""
_SMALL_PRINT = 2.0
"""Type under this many millimetres, about 6 points, is hard to read."""

# These follow print.css: the room inside a card's frame in millimetres, and its usual type.
_ROOM_ACROSS, _ROOM_DOWN, _TYPE = 51, 66, 3.8
_LINE, _TITLE, _GAP, _INDENT = 1.25, 1.35, 0.7, 2.6
_SIDE, _FIGURES = 0.24, 1.25

_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_AS_TEXT = "\ufe0e"  # keeps phones from drawing a suit as an emoji


class Rule(NamedTuple):
    """A line of what a card does, after a die's faces or another short `lead`."""

    text: str
    lead: str = ""
    colour: str = ""


class Face(NamedTuple):
    """What is printed on a card. `colour` and `colours` name classes of print.css."""

    name: str
    kind: str
    corner: str = ""
    colour: str = "ink"
    text: str = ""
    emblem: str = ""
    rules: tuple[Rule, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    colours: tuple[str, ...] = ()
    """The colours of the table's columns after the first. With them, its first row heads it."""
    footer: str = ""
    back: str = ""


def plain_face(card: PlainCard, deck: str) -> Face:
    suit = _SUITS.get(card.suit.lower())
    face = Face(card.name, card.suit or deck, card.rank, text=card.text, footer=deck)
    if suit:
        colour = "red" if suit in "♥♦" else "ink"
        suit += _AS_TEXT
        return face._replace(kind=f"{card.rank} {suit}", corner="", colour=colour, emblem=suit)
    return face._replace(emblem=card.rank if width(card.rank) <= 4 else "")


def type_size(face: Face) -> float:
    """The largest type, in millimetres, in which the card holds everything."""
    size = _TYPE
    while size * sum(_heights(face, _ROOM_ACROSS / size)) > _ROOM_DOWN:
        size *= 0.96
    return size


def is_small_print(face: Face) -> bool:
    size = type_size(face)
    return (
        min([size, *(_figure_size(row, size) for row in face.table if face.colours)]) < _SMALL_PRINT
    )


def front(face: Face) -> Markup:
    emblem = "p.emblem" if face.emblem.endswith(_AS_TEXT) else "p.emblem.rank"
    size = type_size(face)
    body = [
        tag("h2", face.name),
        tag(emblem, face.emblem, aria_hidden="true") if face.emblem else None,
        tag("p.text", face.text) if face.text else None,
        tag("ul", map(_rule, face.rules)) if face.rules else None,
        _table(face, size) if face.table else None,
    ]
    return tag(
        f"article.card.{face.colour}",
        tag("header", tag("span", face.kind), tag("b", face.corner)),
        tag("div.body", body, style=f"font-size:{numbers(size)}mm"),
        tag("footer", face.footer),
    )


def back(deck: str) -> Markup:
    return tag("article.card.back", tag("p", tag("span", deck)))


def _rule(rule: Rule) -> Markup:
    return tag(f"li.{rule.colour}", tag("b", rule.lead) if rule.lead else None, rule.text)


def _figure_size(row: tuple[str, ...], size: float) -> float:
    """As large as the column allows: dice broken over two lines would read as other dice."""
    return min(size * _FIGURES, (_ROOM_ACROSS * _SIDE - 1) / max(1, *map(width, row[1:])))


def _table(face: Face, size: float) -> Markup:
    def cells(row: tuple[str, ...], heads: bool) -> Iterator[Child]:
        yield tag("th", row[0])
        figures = f"font-size:{numbers(_figure_size(row, size))}mm"
        style = figures if face.colours and not heads else None
        for cell, colour in zip(row[1:], face.colours or [""] * len(row), strict=False):
            yield tag(f"{'th' if heads else 'td'}.{colour}", cell, style=style)

    rows = (cells(row, bool(face.colours) and not n) for n, row in enumerate(face.table))
    return tag("table.sides" if face.colours else "table", (tag("tr", row) for row in rows))


def _heights(face: Face, ems: float) -> Iterator[float]:
    """The height of each part, in ems, when a line is `ems` long."""
    yield len(wrap(face.name, ems / _TITLE)) * _TITLE * _LINE
    if face.emblem:
        yield 6 + _GAP
    if face.text:
        yield len(wrap(face.text, ems)) * _LINE + _GAP
    yield _GAP * (bool(face.rules) + bool(face.table))
    for rule in face.rules:
        yield max(1, len(wrap(rule.text, ems - _INDENT * bool(rule.lead)))) * _LINE + 0.3
    if face.colours:
        yield len(face.table) * (_FIGURES * 1.1 + 0.3) - 0.3
        return
    for label, value in face.table:
        rows = max(len(wrap(label, ems * 0.68)), len(wrap(value, ems * 0.32)), 1)
        yield rows * _LINE + 0.45
