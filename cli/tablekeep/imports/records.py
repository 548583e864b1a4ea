"""A sheet's rows as values, by the columns that its headers mean."""

from collections.abc import Iterator
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.errors import KeyPath
from tablekeep.core.names import nearest, slug
from tablekeep.imports import cells
from tablekeep.imports.columns import NOTES, Column, column_for, is_known
from tablekeep.imports.csv_text import unescape_cell
from tablekeep.imports.entries import Values
from tablekeep.imports.grids import MENTION, SheetGrid, SheetRow, unmarked
from tablekeep.imports.source import quoted


class RowValues(NamedTuple):
    line: int
    values: Values

    def take(self, column: Column) -> Data:
        """Remove and return a column's value. None if it is blank or there is no such column."""
        value = self.values.pop(column.path, ABSENT)
        return None if value is ABSENT else value


class SheetReader:
    """`columns` holds the column at each position of the sheet."""

    def __init__(self, grid: SheetGrid, known: list[Column], *, is_table: bool = False) -> None:
        self.source = grid.source
        self.grid = grid
        self._is_table = is_table
        self.known = [*known, NOTES]
        self.columns: dict[int, Column] = {}
        matches = {n: column_for(cell, self.known) for n, cell in enumerate(grid.headings)}
        # A column's own name comes before a synonym for it.
        for position, (column, exact) in sorted(matches.items(), key=lambda m: not m[1][1]):
            if column and not self.has(column):
                self.columns[position] = column
            elif column and (exact or column.shape.get("type") == "integer"):
                message = f"two columns give the {column.header}; remove or rename one"
                self.source.problem(grid.line, message)

    def has(self, column: Column) -> bool:
        return self.position(column) is not None

    def position(self, column: Column) -> int | None:
        return next((n for n, other in self.columns.items() if other.path == column.path), None)

    def spare(self) -> list[int]:
        """The positions that mean no column, but have something in them."""
        used = {n for row in self.grid.rows for n, cell in enumerate(row.cells) if cell}
        return sorted(used - self.columns.keys())

    def records(self) -> list[RowValues]:
        self._keep_spare()
        order = {column.path: number for number, column in enumerate(self.known)}
        placed = sorted(self.columns.items(), key=lambda pair: order.get(pair[1].path, len(order)))
        return [RowValues(row.line, dict(self._values(row, placed))) for row in self.grid.rows]

    def _keep_spare(self) -> None:
        """Keep unknown columns under `x-` keys, so that an export has them too."""
        unused = [column.header for column in self.known if not self.has(column)]
        taken = {column.header for column in self.columns.values()}
        for position in self.spare():
            name = unescape_cell(self.grid.heading(position))
            key = name if name.startswith("x-") else f"x-{slug(name, 'column')}"
            if not name or key in taken:
                key = f"{key}-{position + 1}"
            taken.add(key)
            self.columns[position] = Column((key,), {})
            if key != name and self.grid.origin != "program":
                alike = [one for one in unused if name[3:] and one[0] == name[0].lower()]
                alike = [] if is_known(name) else alike
                guess = f" (did you mean {near}?)" if (near := nearest(name, alike)) else ""
                what = f"the column {quoted(name)}" if name else f"column {position + 1}"
                self.source.remark(self.grid.line, f"{what} is no field; kept as {key}{guess}")

    def _values(
        self, row: SheetRow, placed: list[tuple[int, Column]]
    ) -> Iterator[tuple[KeyPath, Data]]:
        for position, column in placed:
            cell = row.cell(position)
            if not (self._is_table and column.header in ("name", "text", "table")):
                if self._is_table and MENTION.search(cell):
                    self.source.remark(self.grid.line, f"the rolls in {column.header} stay text")
                cell = unmarked(cell)
            try:
                value = (
                    cells.parse_cell(cell, column.shape, self.grid.delimiter) if cell else ABSENT
                )
            except ValueError as error:
                self.source.problem(row.line, f"{column.header}: {error}")
                continue
            yield column.path, ABSENT if value == column.shape.get("default", ABSENT) else value
