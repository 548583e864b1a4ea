"""Text in columns. If they do not fit, the widest give way, and their cells wrap."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from tablekeep.core.record import Record
from tablekeep.views.layout.text import Canvas, Drawing, Text
from tablekeep.views.widths import cells

_WIDEST_LABEL = 20


class TextColumn(Record):
    style: str = ""
    width: int | None = None
    """By default, its widest cell's."""
    least: int = 0
    shares: bool = False
    """It takes an equal part of the room that the others leave."""
    wraps: bool = True
    right: bool = False

    def set(self, cell: Text, width: int) -> list[Text]:
        rows = cell.wrapped(width) if self.wraps else [row.cut(width, "…") for row in cell.lines()]
        if self.right:
            rows = [Text.assemble(" " * (width - r.width), r) for r in map(Text.stripped, rows)]
        return [row.styled(self.style) for row in rows]


class TextTable(Drawing):
    """A table without lines. `gap` is the space between its columns."""

    def __init__(self, *columns: TextColumn, gap: int = 2, is_headed: bool = False) -> None:
        self.is_headed = is_headed
        self.columns = columns
        self.gaps = [*[gap] * (len(columns) - 1), 0]
        self.cells: list[list[Text]] = []

    def add_row(self, *cells: Text | str, style: str = "") -> None:
        given = [*cells, *[""] * (len(self.columns) - len(cells))]
        self.cells.append([Text.assemble(cell).styled(style) for cell in given])

    def rows(self, canvas: Canvas) -> list[Text]:
        widths = self._widths(canvas.width)
        rows: list[Text] = []
        for row in self.cells:
            cells = [
                column.set(cell, width - gap) if width > gap else []
                for column, cell, width, gap in zip(
                    self.columns, row, widths, self.gaps, strict=True
                )
            ]
            if self.is_headed and not rows:  # headings stand on their columns
                cells = [[Text()] * (max(map(len, cells)) - len(cell)) + cell for cell in cells]
            for parts in zip_longest(*cells, fillvalue=Text()):
                rows.append(Text.assemble(*map(Text.padded, parts, widths)).cut(canvas.width))
        return rows

    def _widths(self, room: int) -> list[int]:
        """Of each column with the gap after it."""
        widths = [0 if c.shares else self._wanted(n, room) for n, c in enumerate(self.columns)]
        sharing = [n for n, column in enumerate(self.columns) if column.shares]
        for done, index in enumerate(sharing):
            widths[index] = max(1, -((sum(widths) - room) // (len(sharing) - done)))
        yielding = [n for n, c in enumerate(self.columns) if c.wraps and c.width is None]
        for some in (yielding, range(len(widths))):
            _narrow(widths, some, room)
        return [
            max(width, column.least and column.least + gap)
            for width, column, gap in zip(widths, self.columns, self.gaps, strict=True)
        ]

    def _wanted(self, index: int, room: int) -> int:
        column = self.columns[index]
        widest = max([column.least, *(row[index].width for row in self.cells)])
        return min(room, (widest if column.width is None else column.width) + self.gaps[index]) or 1


def _narrow(widths: list[int], some: Sequence[int], room: int) -> None:
    """Take from the widest of `some`, until all fit or those have nothing left."""
    while (excess := sum(widths) - room) > 0 and (most := max([0, *(widths[n] for n in some)])):
        widest = [n for n in some if widths[n] == most]
        lead = most - max([0, *(widths[n] for n in some if n not in widest)])
        for done, index in enumerate(widest):
            taken = min(lead, round(excess / (len(widest) - done)))
            widths[index] -= taken
            excess -= taken


def headed(*headings: Text | str, numbers: Iterable[Text | str] = ()) -> TextTable:
    """A table under `headings`, with the columns of `numbers` set to the right."""
    table = TextTable(
        *(TextColumn(right=heading in numbers) for heading in headings), is_headed=True
    )
    table.add_row(*headings, style="dim")
    return table


def labelled(pairs: Sequence[tuple[str, Text]]) -> TextTable:
    """A column of labels, with text that wraps beside it."""
    width = min(max(cells(label) for label, _ in pairs), _WIDEST_LABEL) + 2
    labels = TextColumn(style="dim", wraps=False, width=width)
    table = TextTable(labels, TextColumn(shares=True), gap=0)
    for label, value in pairs:
        table.add_row(label, value)
    return table
