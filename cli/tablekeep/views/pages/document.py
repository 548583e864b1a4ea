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


class Link(NamedTuple):
    """To the panel that has this title, in the section that has this id."""

    title: str
    section: str


class Fact(NamedTuple):
    label: str
    text: str
    aside: str = ""
    links: Sequence[Link] = ()
    """Those whose titles are in `text`, in its order."""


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
    names: Sequence[str] = ()
    """The id and the name by which `--character` finds it. They are not shown."""


class Panels(NamedTuple):
    """Sheets, one for each of some things."""

    panels: Sequence[Panel]


class Glance(NamedTuple):
    """Someone's vital tracks, and the way to their sheet."""

    who: Link
    meters: Sequence[Meter]
    aside: str = ""


class Glances(NamedTuple):
    glances: Sequence[Glance]


class Latest(NamedTuple):
    """What has just happened, with the faces of any pools that were rolled."""

    title: str
    lines: Sequence[Line]
    note: str = ""
    dice: Sequence[Sequence[int]] = ()


class Spotlight(NamedTuple):
    """What is happening now, to be read from across the table."""

    kicker: str
    title: str
    blocks: "Sequence[Block]"
    latest: Latest | None = None


class Episode(NamedTuple):
    """A stretch of the story without its dice, such as a scene. It may have no title."""

    title: str
    text: Sequence[str]


class Beat(NamedTuple):
    """What one command did."""

    note: str
    lines: Sequence[Line]
    command: str = ""


class Chapter(NamedTuple):
    """An evening: its recap, and every command's part in it."""

    id: str
    title: str
    subtitle: str
    episodes: Sequence[Episode]
    beats: Sequence[Beat]
    unfolded: bool = False


Block: TypeAlias = (
    Paragraph | Facts | Totals | Tracks | Clocks | Items | Table | Legend | Figure | Columns
    | Panels | Glances | Spotlight | Chapter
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
NOW, STORY = "now", "story"
"""The ids of the sections that open and close every campaign."""
ROLLS = "Roll by roll"


def facts(rows: Iterable[tuple[str, str | None] | Fact]) -> list[Block]:
    """A block of the rows that have something to say, or no block if none has."""
    kept = [row if isinstance(row, Fact) else Fact(row[0], row[1]) for row in rows if row[1]]
    return [Facts(kept)] if kept else []


def panels(sheets: Iterable[Panel]) -> list[Block]:
    kept = list(sheets)
    return [Panels(kept)] if kept else []


def paragraphs(text: str) -> list[Block]:
    return [Paragraph(part) for part in text.split("\n\n") if part.strip()]
