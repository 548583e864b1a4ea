"""A CSV file as a header and rows, however a spreadsheet laid it out."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tablekeep.core.cards import MOST_CARDS
from tablekeep.imports.columns import is_known, meaning, words
from tablekeep.imports.source import Source, quoted

DELIMITERS = ",;\t|"
MOST_COLUMNS = 500
MOST_CELLS = 500_000
MOST_FILLED = 150_000
_HEADER_WITHIN = 30
_MAIN_COLUMNS = {"name", "text", "roll", "from", "weight", "table"}
"""No sheet can be imported without one of these."""
_FENCE = re.compile(r"\A```\w*$|^```(?=\s*\Z)", re.MULTILINE)  # around text pasted from a chat
_TOTALS = re.compile(r"(grand-|sub-?)?totals?|sum|итого|всего")


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    """With no space around them, and no blank ones at the end."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Spreadsheet(NamedTuple):
    delimiter: str
    header: SheetRow
    rows: list[SheetRow]


class _BadRow(Exception):
    """A row cannot be read. The arguments are its line and the reason."""


def read_sheet(source: Source) -> Spreadsheet:
    text = _FENCE.sub("", source.text)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*$', text.partition("\n")[0], re.IGNORECASE):
        text = text[declared.end() :]
    candidates = declared[1] if declared and declared[1] != '"' else DELIMITERS
    delimiter = max(candidates, key=lambda candidate: _delimiter_score(text, candidate))
    try:
        rows = list(islice(_rows(text, delimiter), MOST_CARDS + _HEADER_WITHIN + 1))
    except _BadRow as bad:
        source.fail(*bad.args)
    if not rows:
        source.fail(1, "the file is empty")
    header = _header(rows)
    if not _known(header):
        source.fail(
            rows[0].line,
            "no row names the columns; add one such as `name,text,qty` or `roll,result`",
        )
    if len(header.cells) > MOST_COLUMNS:
        source.fail(header.line, f"this is past the limit of {MOST_COLUMNS} columns")
    start = rows.index(header)
    for row in rows[:start]:
        source.remark(row.line, f"skipped {quoted(' '.join(row.filled))}, above the header")
    body = rows[start + 1 :]
    if len(body) > MOST_CARDS:
        source.fail(body[MOST_CARDS].line, f"this is past the limit of {MOST_CARDS:,} rows")
    if len(body) * len(header.cells) > MOST_CELLS or sum(len(r.filled) for r in body) > MOST_FILLED:
        limit = f"{MOST_CELLS:,} cells, or {MOST_FILLED:,} that are not blank"
        source.fail(header.line, f"the sheet is past the limit of {limit}; split it")
    if not (body := list(_entry_rows(source, header, body))):
        source.fail(header.line, "there are no rows below the header")
    _remark_on_bare_rows(source, body)
    return Spreadsheet(delimiter, _without_false_count(source, header, body), body)


def _rows(text: str, delimiter: str) -> Iterator[SheetRow]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            cells = [cell.strip().strip("\u200b\ufeff") for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield SheetRow(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            reason = f"a cell is past the limit of {csv.field_size_limit():,} characters"
        else:
            reason = 'the quotes do not pair up; inside a quoted cell, write " as ""'
        raise _BadRow(line, reason) from None


def _known(row: SheetRow) -> set[str]:
    """The columns that a row names, if it is a header. An `x` is as likely to be a tick mark."""
    cells = {cell for cell in row.filled[:MOST_COLUMNS] if 1 < len(cell) < 60}
    return {meaning(cell) for cell in cells if is_known(cell)}


def _header(rows: list[SheetRow]) -> SheetRow:
    """The first row that names the most columns. A title may be such a name, but stands alone."""

    def score(row: SheetRow) -> tuple[bool, int, int]:
        known = _known(row)
        return bool(known & _MAIN_COLUMNS), len(known), min(2, len(known) * len(row.filled))

    return max(rows[:_HEADER_WITHIN], key=score)


def _without_false_count(source: Source, header: SheetRow, body: list[SheetRow]) -> SheetRow:
    """A column `x` counts copies, unless it stands beside `y` or a count, or has no numbers."""
    names, cells = list(map(words, header.cells)), list(header.cells)
    if "x" in names:
        at = names.index("x")
        values = "".join(cell for row in body for cell in row.cells[at : at + 1])
        has_rival = "y" in names or list(map(meaning, cells)).count("copies") > 1
        if has_rival or (values and not any(map(str.isdigit, values))):
            source.remark(header.line, f"the column {quoted(cells[at])} is no count; kept as x-x")
            cells[at] = "x-x"
    return SheetRow(header.line, cells)


def _delimiter_score(text: str, delimiter: str) -> tuple[int, int, int]:
    """Best is the delimiter that finds the header, and then splits no row wider than it."""
    rows: list[SheetRow] = []
    try:
        rows.extend(islice(_rows(text, delimiter), 1000))
    except _BadRow as bad:  # counts against it as a row that is too wide
        rows.append(SheetRow(bad.args[0], ["?"] * 1000))
    if not rows:
        return 0, 0, 0
    header = _header(rows)
    width = len(header.cells)
    return len(_known(header)), width, -sum(len(row.cells) > width for row in rows)


def _entry_rows(source: Source, header: SheetRow, rows: list[SheetRow]) -> Iterator[SheetRow]:
    """The rows that hold entries, and not a page's header, a comment or a total."""
    for row in rows:
        first = row.filled[0]
        if row.cells == header.cells:
            source.remark(row.line, "skipped a repeat of the header")
        elif len(row.filled) == 1 and first.startswith("# "):
            source.remark(row.line, f"skipped the comment {quoted(first)}")
        elif _TOTALS.fullmatch(words(first)) and not any(map(_has_words, row.filled[1:])):
            source.remark(row.line, f"skipped {quoted(first)} as a row of totals")
        elif len(row.cells) > len(header.cells):
            source.problem(
                row.line,
                f"{quoted(row.cells[-1])} is beyond the last column; "
                "give its column a header, or quote a cell that holds the delimiter",
            )
            yield SheetRow(row.line, row.cells[: len(header.cells)])
        else:
            yield row


def _remark_on_bare_rows(source: Source, rows: list[SheetRow]) -> None:
    """Among fuller rows, a lone cell may be a heading or a footnote. Only its author knows."""
    bare = [row for row in rows if len(row.filled) == 1]
    for row in bare if 2 * len(bare) < len(rows) else ():
        source.remark(row.line, f"{quoted(row.filled[0])} is alone in its row; imported as it is")


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell))
