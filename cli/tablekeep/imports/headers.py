"""Finding the row that names a grid's columns, and the rows below it that hold no entry."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from tablekeep.imports.columns import dice_in, is_known, meaning, words
from tablekeep.imports.grids import (
    HEADER_WITHIN,
    MOST_COLUMNS,
    SheetGrid,
    SheetRow,
    check_size,
    unmarked,
)
from tablekeep.imports.keys import is_key
from tablekeep.imports.source import quoted

_MAIN_COLUMNS = {"name", "text", "roll", "from", "weight", "table"}
_TOTALS = re.compile(r"(grand-|sub-?)?totals?(-cards)?|sum|итого|всего")
_NUMBER = re.compile(r"[-+x×]?[\d.,/]+ ?[%x×]?")


def known_columns(row: SheetRow) -> set[str]:
    """The columns that a row names, if it is a header. An `x` is as likely to be a tick mark."""
    cells = {unmarked(cell) for cell in row.filled[:MOST_COLUMNS] if 1 < len(cell) < 60}
    return {meaning(cell) for cell in cells if is_known(cell)} - {"green", "yellow", "red"}


def is_keyed(row: SheetRow) -> bool:
    return is_key(row.filled[0])


def likeliest_header(rows: Sequence[SheetRow]) -> SheetRow | None:
    """The first row that names the most columns. A title may be such a name, but stands alone."""
    top = rows[:HEADER_WITHIN]
    if not top:
        return None
    best, most, keyed = None, (False, 0), 0
    usual = median(len(row.filled) for row in top)
    for at, row in enumerate(top):
        keyed += is_keyed(row) and len(row.filled) > 1
        known = set() if is_keyed(row) else known_columns(row)
        score = (bool(known & _MAIN_COLUMNS), len(known))
        if score > most and (len(known) > 1 or _stands_as_header(top, at, usual)):
            best, most = row, score
        if keyed > 1:  # the entries have begun
            break
    return best


def _stands_as_header(rows: Sequence[SheetRow], at: int, usual: float) -> bool:
    """Whether a row with one known word is a header, and not an entry such as `Monster`."""
    row = rows[at]
    if len(row.filled) == 1:
        is_plain = at == 1 and words(row.filled[0]) in ("name", "result", "text")
        return usual < 2 and (at == 0 or is_plain) and bool(known_columns(row) & _MAIN_COLUMNS)
    for below in rows[at + 1 : at + 2]:
        if any(dice_in(a) and dice_in(b) for a, b in zip(row.cells, below.cells, strict=False)):
            return False
    is_widest = all(len(above.filled) < len(row.filled) for above in rows[:at])
    return is_widest or (at == 1 and bool(known_columns(row) & {"roll", "from"}))


def with_header(grid: SheetGrid, line: int | None) -> SheetGrid:
    """The grid with its header apart from its entries. `line` is the user's word: 0 for none."""
    check_size(grid)
    if grid.header is None:
        grid = _headed(grid, line)
    assert grid.header is not None
    header = SheetRow(grid.header.line, [unmarked(cell) for cell in grid.header.cells])
    grid = grid._replace(header=header)
    check_size(grid)
    if grid.origin != "program":
        grid = grid._replace(rows=list(_entry_rows(grid, header)))
    if not grid.rows:
        grid.source.fail(header.line, "there are no rows below the header")
    return grid


def _headed(grid: SheetGrid, line: int | None) -> SheetGrid:
    source, rows = grid.source, grid.rows
    if not rows:
        source.fail(grid.line, "it has no rows")
    usual = median(len(row.filled) for row in rows[:HEADER_WITHIN])
    first = next(row for row in rows if len(row.filled) > 1 or usual < 2)
    if line:
        header = next((row for row in rows if row.line == line), None)
        if header is None:
            source.fail(line, "--header names this line, and no row begins on it")
    elif line == 0:
        header = None
    elif not (header := likeliest_header(rows)):
        header = first if _names_columns(grid, first) else None
    start = rows.index(header or first)
    titles = [unmarked(" ".join(row.filled)) for row in rows[:start]]
    for row, title in zip(rows, titles, strict=False):
        source.remark(
            row.line, f"skipped {quoted(title)}, above the {'header' if header else 'rows'}"
        )
    return grid._replace(
        line=rows[start].line,
        header=header or SheetRow(first.line, []),
        rows=rows[start + bool(header) :],
        hint="\n".join([*titles, grid.hint]),
    )


def _names_columns(grid: SheetGrid, first: SheetRow) -> bool:
    """Whether a first row with no known word in it is a header, by how it differs from the rest."""
    below = grid._replace(rows=grid.rows[grid.rows.index(first) + 1 :][:200])
    if len(first.filled) == 1 or not below.rows:
        return False
    columns = [(first.cell(at), [*filter(None, below.column(at))]) for at in range(below.width)]
    numeric = [top for top, cells in columns if 2 * sum(map(_is_number, cells)) > len(cells)]
    if numeric:
        is_matrix = not numeric[0] and all(map(is_key, first.filled))
        return is_matrix or any(top and not _is_number(top) for top in numeric)
    has_word = any(is_known(word) for cell in first.filled for word in words(cell[:60]).split("-"))
    is_short = any(cells and 3 * len(top) < median(map(len, cells)) for top, cells in columns)
    if not (is_short or (has_word and max(map(len, first.cells)) < 25)):
        grid.source.fail(
            first.line,
            f"this row may name the columns or be an entry; add --header {first.line} if it "
            "names them, or --header 0 if no row does",
        )
    grid.source.remark(first.line, "took this row for the header; if it is not, add --header 0")
    return True


def _is_number(cell: str) -> bool:
    return is_key(cell) or bool(_NUMBER.fullmatch(cell)) or dice_in(cell[:30]) == cell


def _entry_rows(grid: SheetGrid, header: SheetRow) -> Iterator[SheetRow]:
    """The rows that hold entries, and not a page's header, a comment or a total."""
    source, is_wide = grid.source, grid.width > 1
    for row in grid.rows:
        first = row.filled[0]
        if row.cells == header.cells:
            source.remark(row.line, "skipped a repeat of the header")
        elif len(row.filled) == 1 and first.startswith("# "):
            source.remark(row.line, f"skipped the comment {quoted(first)}")
        elif is_wide and _is_total(row):
            source.remark(row.line, f"skipped {quoted(first)} as a row of totals")
        elif grid.is_ragged and len(row.cells) > len(header.cells) > 0:
            source.problem(
                row.line,
                f"{quoted(row.cells[-1])} is beyond the last column; "
                "give its column a header, or quote a cell that holds the delimiter",
            )
            yield SheetRow(row.line, row.cells[: len(header.cells)])
        else:
            yield row


def _is_total(row: SheetRow) -> bool:
    first, *others = row.filled
    has_words = any(character.isalpha() for cell in others for character in cell)
    return len(first) < 20 and not has_words and bool(_TOTALS.fullmatch(words(first)))
