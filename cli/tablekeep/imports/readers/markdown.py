"""Markdown notes, as Obsidian, GitHub and the Homebrewery have them: their tables and lists."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tablekeep.imports.columns import dice_in, is_no_table
from tablekeep.imports.grids import MOST_GRIDS, SheetGrid, SheetRow, unmarked
from tablekeep.imports.keys import is_key
from tablekeep.imports.readers.html import read_html
from tablekeep.imports.readers.lists import ListItem, list_grid
from tablekeep.imports.readers.markup import InlineReader
from tablekeep.imports.source import Source, quoted

MOST_PARTS = 60_000
_PART = re.compile(r"[\n|>]|(?<!\S)(?:[-*+]|\d+[.)])(?= )")
"""What makes the parser open another block: a line, a cell, a quote or an item."""
_FRONT_MATTER = re.compile(r"\A---\n.*?\n(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_HIDDEN = re.compile(r"^%%[ \t]*\n[^%]*%%", re.MULTILINE)
_LAYOUT = re.compile(
    r"^[ \t]*(?:\{\{[^{}\n|]*|\}\}|:+|\\(?:page|column)\w*|</?(?:div|details|center)\b[^<>\n]*>"
    r"|\{[:.][^{}\n]*\}|```(?=\n\|)|(?<=\|\n)```)[ \t]*$",
    re.MULTILINE,
)
"""Lines that only lay out a page, and would swallow the table that they stand around."""
_RULER = re.compile(r"[>\s]*\|?[ \t]*:?-+:?[ \t]*(?:\|[ \t]*:?-*:?[ \t]*)+")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([-\w]+)\s*\Z")
_CALLOUT = re.compile(r"\[![-\w|]+\][-+]? *")
_STAT = re.compile(r"\[[ xX]\] |\*\*[^*\d]+(:\*\*|\*\*:)|[\w ]+:: ")
"""How a task or a line of a stat block begins."""
_CAPTION = re.compile(r"\[![-\w|]+\].*|(\*\*|__)[^*]+\1:?|[*_]*Table: .*")
_RANGE_LINE = re.compile(r"\n(?=\d+ ?[-–—] ?\d+[.:)])")
_FENCED_ROW = re.compile(r"^\d+(?: ?[-–] ?\d+)?[.:)] ", re.MULTILINE)
_LONGEST_TITLE = 80


class _NoteBlock(NamedTuple):
    """A heading, a paragraph, a table or a list, however deep in quotes and callouts."""

    type: str
    line: int
    tokens: Sequence[Token]

    @property
    def text(self) -> str:
        return "\n".join(token.content for token in self.tokens if token.content)


class _NoteItem(NamedTuple):
    line: int
    number: str
    """As written; empty for a bullet."""
    text: str
    inner: Sequence[Token]
    """The list that is nested in it."""


def read_markdown(source: Source, text: str, *, every_list: bool = False) -> list[SheetGrid]:
    """Every table, and each list that looks like one to roll on."""
    if len(_PART.findall(text)) > MOST_PARTS:
        source.fail(1, f"this is past the limit of {MOST_PARTS:,} lines, cells and items; split it")
    lines = _tidied(text)
    parser = MarkdownIt("commonmark").enable("table").disable("inline")
    blocks = list(_blocks(parser.parse("\n".join(lines))))
    prose = sum(len(block.text) for block in blocks if block.type in ("paragraph", "fence"))
    note = _NoteReader(
        source, lines, is_prose=4 * prose > max(len(text), 1200), every_list=every_list
    )
    for block, after in pairwise([*blocks, _NoteBlock("end", 0, [])]):
        note.read(block, after)
        if len(note.grids) > MOST_GRIDS:
            source.fail(block.line, f"this is past the limit of {MOST_GRIDS:,} tables; split it")
    return note.grids


def _tidied(text: str) -> list[str]:
    """The note's lines, with what is not Markdown blanked so that the others keep their numbers."""
    for pattern in (_FRONT_MATTER, _HIDDEN, _LAYOUT):
        text = pattern.sub(lambda found: "\n" * found[0].count("\n"), text)
    # A bar inside a link or a code span parts no cells in Obsidian.
    text = re.sub(
        r"\[\[[^\[\]\n]*\]\]|`dice[^`\n]*`", lambda m: re.sub(r"(?<!\\)\|", r"\\|", m[0]), text
    )
    lines = text.split("\n")
    for at, line in enumerate(lines[1:], 1):
        # Most editors forgive a ruler that has more or fewer cells than the header.
        if len(line) < 5000 and "|" in lines[at - 1] and _RULER.fullmatch(line):
            lead = line[: len(line) - len(line.lstrip("> \t"))]
            lines[at] = lead + "|-" * len(_cells(lines[at - 1])) + "|"
    return lines


def _cells(line: str) -> list[str]:
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.lstrip("> \t").rstrip())
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]


def _blocks(tokens: Sequence[Token]) -> Iterator[_NoteBlock]:
    start: int | None = None
    for at, token in enumerate(tokens):
        if start is None and not token.type.startswith("blockquote"):
            start = at
        if start is not None and token.level == tokens[start].level and token.nesting < 1:
            first = tokens[start]
            yield _NoteBlock(first.type.removesuffix("_open"), _line(first), tokens[start : at + 1])
            start = None


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def _tables_in(tokens: Sequence[Token]) -> list[list[int]]:
    """The lines of each table's rows."""
    tables: list[list[int]] = []
    for token in tokens:
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append(_line(token))
    return tables


def _items(tokens: Sequence[Token]) -> list[_NoteItem]:
    level = tokens[0].level + 1
    starts = [at for at, t in enumerate(tokens) if t.type == "list_item_open" and t.level == level]
    items = []
    for start, end in pairwise([*starts, len(tokens) - 1]):
        blocks = list(_blocks(tokens[start + 1 : end - 1]))
        inner = next((block for block in blocks if block.type.endswith("_list")), None)
        text = "\n".join(block.text for block in blocks if block is not inner)
        opening = tokens[start]
        items.append(_NoteItem(_line(opening), opening.info, text, inner.tokens if inner else ()))
    return items


def _as_lines(items: list[_NoteItem]) -> Iterator[ListItem]:
    """Each item behind its number. Markdown counts by itself where the numbers do not rise."""
    numbers = [int(item.number) for item in items if item.number]
    rises = all(one < other for one, other in pairwise(numbers))
    for at, item in enumerate(items):
        inner = "; ".join(token.content for token in item.inner if token.content)
        text = f"{item.text.rstrip(':')}: {inner}" if inner else item.text
        if item.number:
            text = f"{item.number if rises else numbers[0] + at}. {text}"
        # Markdown takes `2-3. Mud` for a part of the item above it.
        yield from (ListItem(item.line + n, one) for n, one in enumerate(_RANGE_LINE.split(text)))


class _NoteReader:
    """Reads blocks in order, and remembers what stands above each."""

    def __init__(self, source: Source, lines: list[str], *, is_prose: bool, every_list: bool):
        self.grids: list[SheetGrid] = []
        self._source = source
        self._lines = lines
        self._is_prose = is_prose
        self._every_list = every_list
        self._markup = InlineReader(source)
        self._headings: dict[str, str] = {}
        self._caption = self._lead = ""

    def read(self, block: _NoteBlock, after: _NoteBlock) -> None:
        if block.type == "heading":
            tag = block.tokens[0].tag
            self._headings = {level: h for level, h in self._headings.items() if level < tag}
            self._headings[tag] = self._words(block.text, block.line)
            self._caption = self._lead = ""
        elif block.type == "paragraph":
            self._paragraph(block)
        elif block.type == "table":
            self._table(_tables_in(block.tokens)[0], after)
        elif block.type.endswith("_list") and (tables := _tables_in(block.tokens)):
            for lines in tables:  # the list is an outline round them
                self._table(lines, _NoteBlock("end", 0, []))
        elif block.type.endswith("_list"):
            self._list(block, after)
        elif block.type == "fence" and len(_FENCED_ROW.findall(block.text)) > 1:
            self._source.remark(block.line, "skipped the rows in a code fence; take the fence away")
        elif block.type == "html_block":
            for grid in read_html(self._source, block.text, block.line):
                self._caption = grid.name or self._caption
                self._add(grid, "")

    def _paragraph(self, block: _NoteBlock) -> None:
        lines = block.text.split("\n")
        items = [ListItem(block.line + n, line.strip()) for n, line in enumerate(lines)]
        keyed = [item for item in items if re.match(r"[*_(]*\d+\b", item.text)]
        if len(keyed) > 1 and keyed == items[-len(keyed) :] and (grid := self._listed(keyed)):
            self._remember(items[: -len(keyed)])
            self._add(grid, "")
        elif len(lines) > 1 and all(line.startswith("|") for line in lines):  # it has no ruler
            self._table([item.line for item in items], block)
        else:
            self._remember(items)

    def _remember(self, lines: list[ListItem]) -> None:
        """A line by itself in bold, or a callout's title, names what comes next."""
        for line, text in lines:
            if len(text) < _LONGEST_TITLE and _CAPTION.fullmatch(text):
                self._caption, self._lead = self._words(_CALLOUT.sub("", text), line), ""
            elif not re.fullmatch(r"\^[-\w]+|`dice: ?\[[^`]*`", text):
                self._caption, self._lead = "" if self._lead else self._caption, text

    def _table(self, numbers: list[int], after: _NoteBlock) -> None:
        """From the lines themselves, as the parser drops the cells past the last column."""
        written = {number: self._lines[number - 1] for number in numbers}
        has_bars = "|" in written[numbers[0]]
        below = [text for text in written.values() if has_bars and "|" not in text]
        top, *body = (
            SheetRow.of(line, [self._markup.cell(cell, line) for cell in _cells(text)])
            for line, text in written.items()
            if not has_bars or "|" in text
        )
        body = [row for row in body if row.cells]
        is_full = len(top.filled) >= min(2, max((len(row.cells) for row in body), default=1))
        if is_full and not is_key(top.filled[0]):
            grid = SheetGrid(self._source, top.line, body, top)
        else:
            grid = SheetGrid(self._source, top.line, [top, *body] if top.cells else body)
        self._add(grid, _block_id(below, after))

    def _list(self, block: _NoteBlock, after: _NoteBlock) -> None:
        items = _items(block.tokens)
        if all(item.inner and (dice_in(item.text) or not item.number) for item in items):
            for item in items:  # an outline, with each table's rows below its name
                self._caption = self._words(item.text, item.line)
                self._list(_NoteBlock("list", item.line, item.inner), _NoteBlock("end", 0, []))
            return
        lines = list(_as_lines(items))
        anchor = _block_id([lines[-1].text], after)
        is_marked = anchor or self._every_list or self._names_a_roll(len(items))
        has_ranges = any(re.match(r"\W*\d+ ?[-–—] ?\d+\b", line.text) for line in lines)
        if len(lines) < 2:
            self._remember(lines)
        elif has_ranges and (grid := self._listed(lines)):
            self._add(grid, anchor)
        elif is_marked or self._is_plain(items):
            self._add(list_grid(self._source, [self._item(line) for line in lines]), anchor)
        else:
            what = f"the list under {quoted(self._title or self._source.stem)}"
            self._source.remark(block.line, f"skipped {what}: it names no dice; see --kind table")
            self._caption = self._lead = ""

    def _names_a_roll(self, rows: int) -> bool:
        die = dice_in(self._lead) or ""
        is_asked = re.search(r"\b(roll|random)\b", self._lead, re.I) or die.endswith(f"d{rows}")
        return bool(
            dice_in(self._title)
            or (is_asked and (die or rows > 3))
            or (rows >= 20 and not self._is_prose)
        )

    def _is_plain(self, items: list[_NoteItem]) -> bool:
        """Whether a list that names no dice stands as a table does, and not as notes or links."""
        is_index = all(re.fullmatch(r"!?\[.*[\])]", item.text) for item in items)
        is_sentences = 2 * sum(item.text.endswith(".") for item in items) > len(items)
        return not (
            self._is_prose
            or is_index
            or any(re.search("`(?!dice)[^`]+` |https?:", f"{item.text} ") for item in items)
            or len(items) < (10 if self._lead else 6 if is_sentences else 2)
            or is_no_table(self._title)
            or 2 * sum(bool(_STAT.match(item.text)) for item in items) > len(items)
        )

    def _listed(self, lines: list[ListItem]) -> SheetGrid | None:
        """The lines as a table, if each begins with its roll."""
        grid = list_grid(self._source, [self._item(line) for line in lines])
        return grid if grid.heading(0) == "roll" else None

    def _item(self, item: ListItem) -> ListItem:
        return ListItem(item.line, self._markup.cell(_BLOCK_ID.sub("", item.text), item.line))

    def _words(self, text: str, line: int) -> str:
        return unmarked(self._markup.cell(text, line))

    @property
    def _titles(self) -> list[str]:
        return [title for title in (*self._headings.values(), self._caption) if title]

    @property
    def _title(self) -> str:
        return "".join(self._titles[-1:])

    def _add(self, grid: SheetGrid, block_id: str) -> None:
        if not self._caption and re.fullmatch(r"1?d\d+ [^.]{3,60}[.:…]*", self._lead):
            self._caption = self._words(self._lead, grid.line)  # as in `d6 The tavern is...`
        *parents, name = self._titles or [""]
        anchors = [f"^{block_id}"] if block_id else []
        self.grids.append(
            grid._replace(
                name=name,
                parent="".join(parents[-1:]),
                hint=f"{name}\n{self._lead}",
                anchors=(*anchors, *(f"#{heading}" for heading in [*self._headings.values()][-1:])),
                origin="note",
            )
        )
        self._caption = self._lead = ""


def _block_id(own: list[str], after: _NoteBlock) -> str:
    """The id that Obsidian writes at the end of a block, or by itself below it."""
    found = [*map(_BLOCK_ID.search, own), _BLOCK_ID.match(after.text.partition("\n")[0])]
    return next((match[1] for match in found if match), "")
