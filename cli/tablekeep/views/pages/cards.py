"""The face of a poker-size card, with type that shrinks until all of it fits."""

from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from tablekeep.core.cards import PlainCard
from tablekeep.core.colors import BLACK, WHITE, Rgb, as_hex, contrast, mix
from tablekeep.store.disk.cache import digest
from tablekeep.store.packs.pictures import Picture
from tablekeep.views.pages.markup import Child, Markup, numbers, tag
from tablekeep.views.pages.measure import line_count, width, wrap

WIDTH, HEIGHT = 63, 88
"""Poker size, in millimetres."""
_SMALL_PRINT = 2.0
"""Type under this many millimetres, about 6 points, is hard to read."""

# These follow print.css: the room inside a card's frame in millimetres, and its usual type.
_ROOM_ACROSS, _ROOM_DOWN, _TYPE = 51, 66, 3.8
_LINE, _TITLE, _GAP, _INDENT = 1.25, 1.35, 0.7, 2.6
_SIDE, _FIGURES = 0.24, 1.25
_PICTURE = 20
"""The least height of a picture. It grows into the room that the words leave."""
_LEGIBLE = 4.5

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
    fields: tuple[tuple[str, str], ...] = ()
    """The card's own, each with its heading."""
    picture: Picture | None = None
    shade: Rgb | None = None
    """The card's own colour, in place of `colour`."""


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
    room = _ROOM_DOWN - _PICTURE * bool(face.picture)
    while size * sum(_heights(face, _ROOM_ACROSS / size)) > room:
        size *= 0.96
    return size


def is_small_print(face: Face) -> bool:
    size = type_size(face)
    figures = (_figure_size(row, size) for row in face.table if face.colours)
    return min(size, _band_size(face), *figures) < _SMALL_PRINT


def front(face: Face) -> Markup:
    emblem = "p.emblem" if face.emblem.endswith(_AS_TEXT) else "p.emblem.rank"
    size = type_size(face)
    body = [
        tag("h2", face.name.strip()),
        tag(f"div.picture.{_picture_class(face.picture)}") if face.picture else None,
        tag(emblem, face.emblem, aria_hidden="true") if _shows_emblem(face) else None,
        tag("p.text", face.text.strip()) if face.text else None,
        tag("dl", (_field(*field) for field in face.fields)) if face.fields else None,
        tag("ul", map(_rule, face.rules)) if face.rules else None,
        _table(face, size) if face.table else None,
    ]
    return tag(
        f"article.card.{face.colour}{'.suited' * bool(face.emblem)}",
        tag("header", tag("span", face.kind), tag("b", face.corner), style=_type(_band_size(face))),
        tag("div.body", body, style=_type(size)),
        tag("footer", face.footer, style=_type(_fitted(face.footer, 2.3, 55, 4.2))),
        style=face.shade and _shaded(face.shade),
    )


def back(deck: str) -> Markup:
    return tag(
        "article.card.back", tag("p", tag("span", deck, style=_type(_fitted(deck, 6, 53, 64))))
    )


def picture_style(picture: Picture) -> str:
    """A picture is in the page once, however many cards have it. As a background, an SVG can
    neither run a script nor load anything."""
    address = f"data:{picture.media_type};base64,{b64encode(picture.raw).decode()}"
    return f".{_picture_class(picture)} {{ background-image: url({address}); }}\n"


def _picture_class(picture: Picture) -> str:
    return f"picture-{digest(picture.raw)}"


def _shaded(shade: Rgb) -> str:
    """Black or white words on the colour, and on white paper the colour made dark enough."""
    words = max(WHITE, BLACK, key=lambda ink: contrast(ink, shade))
    darker = (mix(shade, BLACK, step / 10) for step in range(11))
    line = next(colour for colour in darker if contrast(colour, WHITE) >= _LEGIBLE)
    return f"--colour:{as_hex(shade)};--on:{as_hex(words)};--line:{as_hex(line)}"


def _shows_emblem(face: Face) -> bool:
    return bool(face.emblem and not face.picture)


def _type(size: float) -> str:
    return f"font-size:{numbers(size)}mm"


def _fitted(text: str, size: float, across: float, down: float) -> float:
    """The largest type up to `size` in which `text` fits a box."""
    while len(wrap(text, across / size)) * size * 1.1 > down:
        size *= 0.96
    return size


def _band_size(face: Face) -> float:
    """The corner has what it needs of the band, up to a third, and the kind has the rest."""
    # Capitals are spaced out, which takes a tenth more.
    size, room = (4.2, _ROOM_ACROSS - 2) if face.emblem else (3, (_ROOM_ACROSS - 2) * 0.9)
    kind, corner = face.kind.upper(), face.corner.upper()
    taken = min(room / 3, width(corner) * size)
    return min(_fitted(kind, size, room - taken, 5.6), _fitted(corner, size, room / 3, 5.6))


def _field(heading: str, text: str) -> Markup:
    return tag("div", tag("dt", heading), " ", tag("dd", text.strip()))


def _rule(rule: Rule) -> Markup:
    return tag(f"li.{rule.colour}", tag("b", rule.lead) if rule.lead else None, rule.text.strip())


def _figure_size(row: tuple[str, ...], size: float) -> float:
    """As large as the column allows: dice broken over two lines would read as other dice."""
    return min(size * _FIGURES, (_ROOM_ACROSS * _SIDE - 1) / max(1, *map(width, row[1:])))


def _table(face: Face, size: float) -> Markup:
    def cells(row: tuple[str, ...], heads: bool) -> Iterator[Child]:
        yield tag("th", row[0])
        figures = _type(_figure_size(row, size))
        style = figures if face.colours and not heads else None
        for cell, colour in zip(row[1:], face.colours or [""] * len(row), strict=False):
            yield tag(f"{'th' if heads else 'td'}.{colour}", cell, style=style)

    rows = (cells(row, bool(face.colours) and not n) for n, row in enumerate(face.table))
    return tag("table.sides" if face.colours else "table", (tag("tr", row) for row in rows))


def _heights(face: Face, ems: float) -> Iterator[float]:
    """The height of each part, in ems, when a line is `ems` long."""
    yield line_count(face.name, ems / _TITLE) * _TITLE * _LINE
    if _shows_emblem(face):
        yield 6 + _GAP
    if face.text:
        yield line_count(face.text, ems) * _LINE + _GAP
    for heading, text in face.fields:
        yield line_count(f"{heading}: {text}", ems) * _LINE + 0.3
    yield _GAP * sum(map(bool, (face.picture, face.fields, face.rules, face.table)))
    for rule in face.rules:
        yield line_count(rule.text, ems - _INDENT * bool(rule.lead)) * _LINE + 0.3
    if face.colours:
        yield len(face.table) * (_FIGURES * 1.1 + 0.3) - 0.3
        return
    for label, value in face.table:
        rows = max(len(wrap(label, ems * 0.68)), len(wrap(value, ems * 0.32)), 1)
        yield rows * _LINE + 0.45
