"""HTML: the tables of a page or a note, and text without its tags."""

import html
import re
from html.parser import HTMLParser

from tablekeep.imports.columns import dice_in
from tablekeep.imports.grids import SheetGrid, SheetRow
from tablekeep.imports.source import Source
from tablekeep.store.yaml import limits

MOST_TAGS = 100_000
_WIDEST = 50
_BLOCK_TAG = re.compile(
    r"</?(?:p|br|div|li|ul|ol|h[1-6]|tr|section|blockquote|hr|table)\b[^<>]*>", re.I
)
_CELL_TAG = re.compile(r"</?t[dh]\b[^<>]*>", re.I)
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|code|sub|sup|img|tbody|thead|font|small|mark|center|nobr|kbd)"
    r"(?:[\s/][^<>]*)?>",
    re.I,
)
_TITLES = ("h1", "h2", "h3", "h4", "h5", "h6", "caption")


def without_tags(text: str) -> str:
    """Angle brackets that are no such tags stay."""
    text = _INLINE_TAG.sub("", _CELL_TAG.sub(" ", _BLOCK_TAG.sub("\n", text)))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))


def html_text(text: str) -> str:
    lines = (" ".join(line.split()) for line in html.unescape(without_tags(text)).splitlines())
    return "\n".join(filter(None, lines))


def read_html(source: Source, text: str, line: int = 1) -> list[SheetGrid]:
    """Each table, named by its caption or the heading above it. `text` starts on `line`."""
    if text.count("<") > MOST_TAGS:
        source.fail(line, f"this is past the limit of {MOST_TAGS:,} HTML tags; split it")
    reader = _TableReader(source, line - 1)
    # The parser searches to the end of the text for each tag that is never closed.
    text = re.sub(r"<(?![a-zA-Z/][^<>]*>|!--[^<>]*-->)", "&lt;", text)
    reader.feed(text)
    reader.handle_endtag("table")
    return reader.grids


class _TableReader(HTMLParser):
    def __init__(self, source: Source, offset: int) -> None:
        super().__init__()
        self.grids: list[SheetGrid] = []
        self._source = source
        self._offset = offset
        self._title: list[str] = []
        self._words: list[str] = []
        """Where text goes now: a title, a cell, or nowhere."""
        self._rows: list[tuple[int, dict[int, list[str]]]] = []
        self._spanning: dict[int, tuple[int, list[str]]] = {}
        """For a column, the cell that reaches down it and the row before which it ends."""
        self._column = self._spanned = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _TITLES:
            self._title = self._words = []
        elif tag == "table":
            self.handle_endtag(tag)
        elif tag == "tr":
            spans = self._spanning.items()
            above = {at: words for at, (end, words) in spans if end > len(self._rows)}
            self._rows.append((self.getpos()[0] + self._offset, above))
            self._column = 0
            self._spanned += sum(len(words) + sum(map(len, words)) + 20 for words in above.values())
            if self._spanned > limits.MOST_BYTES:
                self._source.fail(self._rows[-1][0], "its cells span past the limit of 2 MiB")
        elif tag in ("td", "th") and self._rows:
            self._open_cell(dict(attrs))
        elif tag in ("br", "p", "li", "div"):
            self._words.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in (*_TITLES, "td", "th", "table"):
            self._words = []
        if tag == "table" and self._rows:
            rows = [row for written in self._rows if (row := _row(*written)).cells]
            name = _text(self._title)
            # A page is often laid out with tables of one column.
            if rows and (
                any(row.filled[1:] for row in rows) or dice_in(f"{name} {rows[0].cells[0]}")
            ):
                grid = SheetGrid(
                    self._source, rows[0].line, rows, name=name, hint=name, origin="note"
                )
                self.grids.append(grid)
            self._rows, self._spanning = [], {}

    def handle_data(self, data: str) -> None:
        self._words.append(data.replace("\n", " "))

    def _open_cell(self, attributes: dict[str, str | None]) -> None:
        across, down = (_span(attributes.get(key)) for key in ("colspan", "rowspan"))
        cells = self._rows[-1][1]
        while self._column in cells:
            self._column += 1
        if self._column > _WIDEST:
            self._source.fail(self._rows[-1][0], f"this is past the limit of {_WIDEST} columns")
        cells[self._column] = self._words = []
        if down > 1:
            self._spanning[self._column] = (len(self._rows) - 1 + down, self._words)
        self._column += across


def _span(value: str | None) -> int:
    return max(1, int(value)) if value and value.isdecimal() and len(value) < 5 else 1


def _row(line: int, cells: dict[int, list[str]]) -> SheetRow:
    width = max(cells, default=-1) + 1
    return SheetRow.of(line, [_text(cells[at]) if at in cells else "" for at in range(width)])


def _text(words: list[str]) -> str:
    lines = (" ".join(line.split()) for line in "".join(words).split("\n"))
    return "\n".join(filter(None, lines))
