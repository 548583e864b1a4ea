"""What every reader gives: rows of cells, with whatever the file says about them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablekeep.core.cards import MOST_CARDS
from tablekeep.imports.source import Source
from tablekeep.store.yaml import limits

MOST_ROWS = MOST_CARDS
MOST_COLUMNS = 500
MOST_CELLS = 500_000
MOST_FILLED = 150_000
LONGEST_CELL = 131_072
MOST_GRIDS = 2000
HEADER_WITHIN = 30
_KEY_BYTES = 14  # the least that a further column takes in YAML, beside its value

# Unicode keeps these characters for a program's own use, so they are in nobody's text.
MENTION = re.compile("\ufdd0([^\ufdd0-\ufdd2]*)\ufdd1([^\ufdd0-\ufdd2]*)\ufdd2")
"""Dice or a table that a cell says to roll, and the words that stand for it if it cannot be."""
_MARKS = re.compile("[\ufdd0-\ufdd2]")


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    """With no space around them, and no blank ones at the end."""

    @classmethod
    def of(cls, line: int, cells: list[str]) -> "SheetRow":
        tidy = [cell.strip().strip("\u200b\ufeff") for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        return cls(line, tidy)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


class SheetGrid(NamedTuple):
    """A sheet, a table in a note, a list or another program's roll table."""

    source: Source
    line: int
    rows: list[SheetRow]
    header: SheetRow | None = None
    """None until it is found among the rows. It has no cells if the columns have no names."""
    name: str = ""
    """Empty if only the file has a name."""
    parent: str = ""
    """The heading or collection above it, which tells it from others of its name."""
    text: str = ""
    dice: str = ""
    """The dice that a program has saved with it, in our notation."""
    hint: str = ""
    """Words near it that may name its dice."""
    anchors: tuple[str, ...] = ()
    """What links call it, besides its name."""
    origin: Literal["sheet", "note", "program"] = "sheet"
    """A note holds other things too, so a grid in one may be neither a table nor a deck. A program
    rolls again where its table has a gap, and passes over rows that the dice cannot reach."""
    delimiter: str = ""
    is_ragged: bool = False
    """Whether its lines have different numbers of delimiters, so that one may be a text's own."""

    def column(self, position: int) -> list[str]:
        return [row.cell(position) for row in self.rows]

    @property
    def headings(self) -> list[str]:
        return self.header.cells if self.header else []

    def heading(self, position: int) -> str:
        return self.header.cell(position) if self.header else ""

    def renamed(self, headings: dict[int, str]) -> "SheetGrid":
        width = max([len(self.headings), *(position + 1 for position in headings)])
        cells = [headings.get(position, self.heading(position)) for position in range(width)]
        return self._replace(header=SheetRow(self.header.line if self.header else self.line, cells))

    def only(self, positions: Sequence[int]) -> "SheetGrid":
        """These columns, without the rows that are blank in them."""
        rows = (SheetRow.of(row.line, [row.cell(at) for at in positions]) for row in self.rows)
        header = self.header and SheetRow.of(self.header.line, [*map(self.heading, positions)])
        return self._replace(rows=[row for row in rows if row.cells], header=header)

    @property
    def width(self) -> int:
        return max([len(self.headings), *(len(row.cells) for row in self.rows)])


def mention(target: str, words: str) -> str:
    return f"\ufdd0{unmarked(target)}\ufdd1{unmarked(words)}\ufdd2"


def unmarked(cell: str) -> str:
    """A cell with each mention as its words."""
    return cell if cell.isascii() else _MARKS.sub("", MENTION.sub(r"\2", cell))


def check_size(grid: SheetGrid) -> None:
    rows, width = grid.rows, grid.width
    if width > MOST_COLUMNS:
        grid.source.fail(grid.line, f"this is past the limit of {MOST_COLUMNS} columns")
    lengths = [len(cell) for row in rows for cell in row.cells if cell]
    if len(rows) * width > MOST_CELLS or len(lengths) > MOST_FILLED:
        limit = f"{MOST_CELLS:,} cells, or {MOST_FILLED:,} that are not blank"
        grid.source.fail(grid.line, f"the sheet is past the limit of {limit}; split it")
    if max(lengths, default=0) > LONGEST_CELL:
        grid.source.fail(grid.line, f"a cell is past the limit of {LONGEST_CELL:,} characters")
    if sum(lengths) + _KEY_BYTES * (len(lengths) - 3 * len(rows)) > limits.MOST_BYTES:
        limit = f"{limits.MOST_BYTES >> 20} MiB for a pack's file"
        grid.source.fail(grid.line, f"this would be past the limit of {limit}; split it")
    most = MOST_ROWS + (0 if grid.header else HEADER_WITHIN)
    if len(rows) > most:
        grid.source.fail(rows[most].line, f"this is past the limit of {MOST_ROWS:,} rows")
