"""A handout as data. A game says what is in it; `html` and `markdown` say how it looks.

Every `str` here is plain text, whoever wrote it, and each format escapes all of it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from tablekeep.views.pages.markup import Markup
from tablekeep.views.sheets.parts import Meter, Tracks
from tablekeep.views.wording import Line


class Paragraph(NamedTuple):
    text: str


class Fact(NamedTuple):
    label: str
    text: str
    aside: str = ""


class Facts(NamedTuple):
    """Words under labels."""

    facts: Sequence[Fact]


class Totals(NamedTuple):
    """A few short values, to be seen at a glance."""

    facts: Sequence[Fact]


class Clocks(NamedTuple):
    """Meters as dials."""

    meters: Sequence[Meter]


class Item(NamedTuple):
    text: str
    aside: str = ""
    done: bool | None = None


class Items(NamedTuple):
    items: Sequence[Item]


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Key(NamedTuple):
    swatch: Markup
    name: str
    text: str


class Legend(NamedTuple):
    keys: Sequence[Key]


class Figure(NamedTuple):
    """A drawing. The blocks round it must also say, in words, what matters in it."""

    id: str
    title: str
    svg: Markup
    caption: str = ""


class Columns(NamedTuple):
    """Blocks that stand side by side where there is room."""

    blocks: "Sequence[Block]"


class Panel(NamedTuple):
    title: str
    subtitle: str
    blocks: "Sequence[Block]"
    badges: Sequence[str] = ()


class Panels(NamedTuple):
    """Sheets, one for each of some things."""

    panels: Sequence[Panel]


class Beat(NamedTuple):
    """What one command did."""

    note: str
    lines: Sequence[Line]
    command: str = ""


class Chapter(NamedTuple):
    title: str
    subtitle: str
    beats: Sequence[Beat]
    latest: bool = False


Block: TypeAlias = (
    Paragraph | Facts | Totals | Tracks | Clocks | Items | Table | Legend | Figure | Columns
    | Panels | Chapter
)  # fmt: skip


class Section(NamedTuple):
    """`id` is its anchor or its file's name. One with no blocks is left out."""

    id: str
    title: str
    blocks: Sequence[Block]


class Document(NamedTuple):
    title: str
    subtitle: str
    opening: Sequence[Block]
    sections: Sequence[Section]
    gm: bool = False
    held_back: int = 0
    """How many entries of the story a secret keeps from the players, wholly or in part."""


GM_WARNING = "For the GM only: this holds secrets."


def facts(rows: Iterable[tuple[str, str | None] | Fact]) -> list[Block]:
    """A block of the rows that have something to say, or no block if none has."""
    kept = [row if isinstance(row, Fact) else Fact(row[0], row[1]) for row in rows if row[1]]
    return [Facts(kept)] if kept else []


def panels(sheets: Iterable[Panel]) -> list[Block]:
    kept = list(sheets)
    return [Panels(kept)] if kept else []


def paragraphs(text: str) -> list[Block]:
    return [Paragraph(part) for part in text.split("\n\n") if part.strip()]
