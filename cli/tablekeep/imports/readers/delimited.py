"""CSV and its kin, and text that turns out to have no columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tablekeep.imports.grids import HEADER_WITHIN, MOST_ROWS, SheetGrid, SheetRow
from tablekeep.imports.headers import known_columns, likeliest_header
from tablekeep.imports.keys import is_key
from tablekeep.imports.source import Source

DELIMITERS = ",;\t|"
_SAMPLE = 100_000


class _BadRow(Exception):
    """A row cannot be read. The arguments are its line and the reason."""


def read_delimited(source: Source, text: str) -> SheetGrid | None:
    """The text as a grid, or None if it is a plain list."""
    if declared := re.match(r'"?sep=([^"])"?[,;\t]*$', text.partition("\n")[0], re.IGNORECASE):
        text, delimiter = text[declared.end() :], declared[1]
    elif not (delimiter := _delimiter(source, text)):
        return None
    widths: set[int] = set()
    try:
        rows = list(islice(_rows(text, delimiter, widths), MOST_ROWS + HEADER_WITHIN + 1))
    except _BadRow as bad:
        source.fail(*bad.args)
    if not rows:
        source.fail(1, "the file is empty")
    return SheetGrid(source, rows[0].line, rows, delimiter=delimiter, is_ragged=len(widths) > 1)


def _rows(text: str, delimiter: str, widths: set[int]) -> Iterator[SheetRow]:
    """`widths` collects how many cells the rows have, blank ones too."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            if (row := SheetRow.of(line, record)).cells:
                widths.add(len(record))
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            reason = f"a cell is past the limit of {csv.field_size_limit():,} characters"
        else:
            reason = 'the quotes do not pair up; inside a quoted cell, write " as ""'
        raise _BadRow(line, reason) from None


def _delimiter(source: Source, text: str) -> str:
    """The one that finds a header, or else that parts the rows evenly. Empty if none does."""
    sample = text[: text.find("\n", _SAMPLE) + 1 or None]
    tried = {delimiter: _sample(sample, delimiter) for delimiter in DELIMITERS}
    best = max(tried, key=lambda delimiter: _score(*tried[delimiter]))
    rows, is_whole = tried[best]
    header = likeliest_header(rows)
    is_csv = source.label.lower().endswith((".csv", ".tsv"))
    if header and len(header.cells) > 1:
        return best
    if even := [d for d in "\t;|," if _is_even(tried[d][0], sample, d, is_csv=is_csv)]:
        return even[0]
    # A spreadsheet quotes the cells of a single column too.
    is_quoted = is_csv and is_whole and re.search('^"|[,;]$', sample, re.MULTILINE)
    is_column = (header and is_csv) or (is_quoted and all(len(row.cells) == 1 for row in rows))
    return best if is_column else ""


def _sample(text: str, delimiter: str) -> tuple[list[SheetRow], bool]:
    rows: list[SheetRow] = []
    try:
        rows.extend(islice(_rows(text, delimiter, set()), 1000))
    except _BadRow:
        return rows, False
    return rows, True


def _score(rows: list[SheetRow], is_whole: bool) -> tuple[int, int, int]:
    """Best is the delimiter that finds the header, and then splits no row wider than it."""
    header = likeliest_header(rows) or SheetRow(0, [""])
    width = len(header.cells)
    too_wide = sum(len(row.cells) > width for row in rows) + (not is_whole)
    return len(known_columns(header)), width, -too_wide


def _is_even(rows: list[SheetRow], text: str, delimiter: str, *, is_csv: bool) -> bool:
    """Whether the delimiter parts cells, and is not the punctuation of a list's results."""
    parted = [row for row in rows if len(row.cells) > 1]
    if not parted or 2 * len(parted) <= len(rows):
        return False
    if 2 * sum(is_key(row.cells[0]) for row in parted) > len(parted):
        return True
    is_spaced = 2 * text.count(f"{delimiter} ") > text.count(delimiter)
    if delimiter in "\t|" or not is_spaced:
        return True
    (_, commonest), *_ = Counter(len(row.cells) for row in parted).most_common()
    has_numbers = all(row.cells[-1].isdecimal() for row in parted[1:])
    return commonest >= len(rows) - 1 > 0 and (is_csv or has_numbers) and len(parted) == len(rows)
