"""What a sheet is made of. Every `str` here is plain text, whoever wrote it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias, dataclass_transform

from tablekeep.core.record import Record
from tablekeep.views.wording import Line

Hue: TypeAlias = Literal["ink", "red", "yellow", "green", "violet", "blue"]
Style: TypeAlias = Hue | Literal["strong", "faint"]


class Styled:
    def __init__(
        self, text: str, style: Style, *, on_pages: bool = True, on_paper: bool = True
    ) -> None:
        self.text = text
        self.style = style
        self.on_pages = on_pages
        self.on_paper = on_paper and on_pages


Phrase: TypeAlias = str | Styled | Sequence[str | Styled]


def hint(text: str, style: Style = "faint") -> Styled:
    """Something for the terminal alone, such as the command to type."""
    return Styled(text, style, on_pages=False)


def phrase(*parts: str | Styled | None) -> list[Styled]:
    return pieces([part for part in parts if part])


def pieces(words: Phrase) -> list[Styled]:
    parts = [words] if isinstance(words, str | Styled) else words
    styled = (Styled(part, "ink") if isinstance(part, str) else part for part in parts)
    return [piece for piece in styled if piece.text]


def unstyled(words: Phrase) -> str:
    return "".join(piece.text for piece in pieces(words))


def with_commas(phrases: Iterable[Phrase]) -> list[Styled]:
    return [piece for each in phrases for piece in (Styled(", ", "ink"), *pieces(each))][1:]


@dataclass_transform(frozen_default=True)
class _Part(Record):
    """A record whose fields may be given in order. Named tuples are slow to define."""

    def __init__(self, *values: object, **fields: object) -> None:
        super().__init__(**dict(zip(type(self).__annotations__, values, strict=False)), **fields)


class Pencil(_Part):
    """What a field has on paper, where it is kept up by hand."""

    lines: int = 0
    """Ruled lines to write on."""
    items: Sequence[str] = ()
    """What is already written on those lines."""
    boxes: int = 0
    ticked: int = 0
    taken: bool | None = None
    """For one of several to choose from, whether it is chosen."""
    label: str | None = None
    words: Phrase | None = None
    """In place of the field's own, as `label` is."""


class Field(_Part):
    """Words under a label. One with no words is left out, unless on paper it has a `pencil`."""

    label: str
    words: Phrase | None
    hue: Hue = "ink"
    pencil: Pencil | None = None


class Fields(_Part):
    fields: Sequence[Field]
    heading: str = ""
    """Only paper has room for it."""

    def filled(self) -> list[tuple[Field, list[Styled]]]:
        return [(field, words) for field in self.fields if (words := pieces(field.words or ""))]


class Prose(_Part):
    """Paragraphs. One with no words is left out."""

    paragraphs: Sequence[Phrase]
    heading: str = ""
    """Only paper has room for it."""


class Meter(_Part):
    label: str
    filled: int
    size: int
    hue: Hue = "ink"
    aside: str = ""
    towards: tuple[int, int] = (0, 0)
    """On paper, the ticked and all the boxes of a small track that earns the next dot."""


class Tracks(_Part):
    """Meters as rows of dots."""

    meters: Sequence[Meter]
    title: str = ""
    badge: str = ""
    may_be: str = ""
    """The badge that it can have. Paper has a box to tick for it."""


class SideBySide(_Part):
    columns: Sequence[Tracks]


class ListedRow(_Part):
    """One of a `Listing`: a name, a few short facts, and more under them."""

    cells: Sequence[str]
    details: Fields
    faint: bool = False


class Listing(_Part):
    rows: Sequence[ListedRow]


class Grid(_Part):
    """A table. The columns whose headings are among `numbers` are set to the right."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Phrase]]
    numbers: Sequence[str] = ()


class Branch(_Part):
    """One place of a `Tree`, and those that are reached only through it."""

    title: str
    subtitle: str
    fields: Fields
    branches: "Sequence[Branch]"
    alarm: str = ""


class Tree(_Part):
    """Places in a line, with others branching off. `apart` is what the line does not reach."""

    trunk: Sequence[Branch]
    apart: Sequence[Branch]
    apart_title: str
    heading: str = ""
    """Only paper has room for it."""


def places(tree: Tree) -> Iterator[tuple[Branch, Branch | None]]:
    """Each place with the one that it is reached from, for a page, which draws no lines."""

    def onward(branch: Branch, parent: Branch | None) -> Iterator[tuple[Branch, Branch | None]]:
        yield branch, parent
        for side in branch.branches:
            yield from onward(side, branch)

    for branch, last in zip(tree.trunk, [None, *tree.trunk], strict=False):
        yield from onward(branch, last)
    for branch in tree.apart:
        yield from onward(branch, None)


Part: TypeAlias = Fields | Prose | SideBySide | Listing | Tree


class Sheet(_Part):
    """A terminal sets it in a `box`, a box with `ruled` parts, an `open` grid, or `lines`."""

    title: str
    subtitle: str
    parts: Sequence[Part]
    frame: Literal["box", "ruled", "open", "lines"]
    badges: Sequence[str] = ()
    footer: str = ""
    may_be: Sequence[str] = ()
    """The badges that come and go. Paper has a box to tick for each."""


class Screen(_Part):
    """What a report shows on a terminal, top to bottom."""

    parts: Sequence[Sheet | Grid | Prose | Fields | list[Line]]
