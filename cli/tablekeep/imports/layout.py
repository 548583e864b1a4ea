"""Untangling how tables are laid out on a page, so that each grid is one table with one roll."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from tablekeep.core.spans import Span
from tablekeep.imports.columns import dice_in, is_known, meaning, without_dice, words
from tablekeep.imports.grids import MOST_GRIDS, SheetGrid, SheetRow, check_size, unmarked
from tablekeep.imports.headers import is_keyed, likeliest_header
from tablekeep.imports.keys import (
    DIE_SIZES,
    is_key,
    is_single,
    is_unbroken,
    parse_key,
    read_keys,
    rises,
)
from tablekeep.store.homebrew.drafts import title

_MOST_SIDE_BY_SIDE = 50


def cut(grid: SheetGrid) -> list[SheetGrid]:
    """The tables that one sheet has beside and below one another."""
    grid = grid._replace(rows=[row for row in grid.rows if row.cells])
    check_size(grid)
    rows = [grid.header, *grid.rows] if grid.header else grid.rows
    if grid.origin == "program" or not rows:
        return [grid]
    whole = grid._replace(rows=[row for row in rows if row.cells], header=None)
    parts = [part for strip in _strips(whole) for part in _stacked(strip)]
    if len(parts) > MOST_GRIDS:
        grid.source.fail(grid.line, f"this is past the limit of {MOST_GRIDS:,} tables; split it")
    return [_titled(part) for part in parts] if parts[1:] else [grid]


def _is_roll_heading(cell: str) -> bool:
    return 1 < len(cell) < 60 and meaning(unmarked(cell)) == "roll"


def _strips(grid: SheetGrid) -> list[SheetGrid]:
    """Blank columns part tables if there is a roll at the left of each."""
    used = {at for row in grid.rows for at, cell in enumerate(row.cells) if cell}
    runs = [list(run) for is_used, run in groupby(range(grid.width), used.__contains__) if is_used]
    if runs[1:] and all(run[1:] and _heads_keys(grid.column(run[0])) for run in runs):
        return [grid.only(run) for run in runs]
    return [grid]


def _heads_keys(cells: list[str]) -> bool:
    return any(is_key(below) and _is_roll_heading(cell) for cell, below in pairwise(cells))


def _stacked(grid: SheetGrid) -> list[SheetGrid]:
    """A new table begins at another heading of rolls, or at a title where the rolls start again."""
    rows = grid.rows
    header = likeliest_header(rows)
    if header and not _is_roll_heading(header.filled[0]):
        return [grid]
    starts, last, last_at = [0], None, 0
    for at, row in enumerate(rows):
        if key := parse_key(row.filled[0]):
            between = rows[last_at + 1 : at]
            restarts = last and key.low <= last.low
            if last and between and (restarts or _is_roll_heading(between[-1].filled[0])):
                starts.append(last_at + 1)
            last, last_at = key, at
        elif is_keyed(row) or (last and not row.cells[0] and rows[last_at].cells[0]):
            last_at = at
    return [grid._replace(rows=rows[a:b]) for a, b in pairwise([*starts, len(rows)])]


def _titled(grid: SheetGrid) -> SheetGrid:
    """The grid under the title that stands alone above it, which then is no row."""
    rows = grid.rows
    lone = next((at for at, row in enumerate(rows) if row.filled[1:] or is_keyed(row)), 0)
    if lone:
        name = unmarked(rows[lone - 1].filled[0])
        rest = [*rows[: lone - 1], *rows[lone:]]
        return grid._replace(
            name=name, parent=grid.name, hint=name, rows=rest, line=rows[lone].line
        )
    return grid._replace(line=rows[0].line)


def untangled(grid: SheetGrid) -> list[SheetGrid]:
    """A grid whose header is known, as one or more with a single column of rolls each."""
    if grid.origin == "program":
        return [grid]
    if turned := _from_matrix(grid) or _from_digits(grid) or _from_across(grid):
        return [turned]
    return _side_by_side(grid) or _lists_in_columns(grid) or [grid]


def _keys(cells: Sequence[str]) -> list[Span]:
    """The keys of these cells, if they all have one and none is missing between them."""
    read = read_keys(cells)
    keys = [key for key in read if key]
    return keys if len(keys) == len(read) and is_unbroken(keys) else []


def _faces(cells: Sequence[str]) -> int:
    """The sides of the one die whose every face these cells name; else 0."""
    keys = _keys(cells) if len(cells) <= max(DIE_SIZES) else []
    return keys[-1].high if keys and keys[0].low == 1 and keys[-1].high in DIE_SIZES else 0


def _two_dice(
    grid: SheetGrid, sides: tuple[int, int], cells: list[tuple[str, str, SheetRow]]
) -> SheetGrid:
    """A table for two dice that are read as digits. Each cell has its two keys and its row."""
    step = 10 if sides[1] < 10 else 100
    rows = []
    for first, second, row in cells:
        tens, units = parse_key(first), parse_key(second)
        if tens and units:
            totals = range(tens.low * step, (tens.high + 1) * step, step)
            key = ",".join(str(Span(total + units.low, total + units.high)) for total in totals)
            rows.append(SheetRow.of(row.line, [key, *row.cells]))
    dice = "d66" if sides == (6, 6) else f"1d{sides[0]}*{step}+1d{sides[1]}"
    grid.source.remark(grid.line, f"read a d{sides[0]} and then a d{sides[1]} as one roll, {dice}")
    return grid._replace(rows=rows, dice=dice)


def _from_matrix(grid: SheetGrid) -> SheetGrid | None:
    """One die for the row and one for the column."""
    corner, *across = grid.headings or [""]
    sides = _faces(grid.column(0)), _faces(across)
    is_meant = not corner or "66" in corner or corner.lower().count("d") > 1 or sides == (6, 6)
    if not (all(sides) and max(sides) <= 20 and is_meant):
        return None
    cells = [
        (row.cells[0], heading, SheetRow(row.line, [row.cell(at)]))
        for row in grid.rows
        for at, heading in enumerate(across, 1)
    ]
    return _two_dice(grid, sides, cells)._replace(header=SheetRow(grid.line, ["roll", "result"]))


def _from_digits(grid: SheetGrid) -> SheetGrid | None:
    """A column for each of two dice, where the first is written once for its group or each time."""
    if grid.width < 3 or not all(dice_in(grid.heading(at)) or _is_die(grid, at) for at in (0, 1)):
        return None
    cells, first = [], ""
    for row in grid.rows:
        first = row.cell(0) or first
        cells.append((first, row.cell(1), SheetRow(row.line, row.cells[2:])))
    groups = [(key, [cell[1] for cell in group]) for key, group in groupby(cells, lambda c: c[0])]
    seconds = {_faces(keys) for _, keys in groups}
    sides = _faces([key for key, _ in groups]), seconds.pop()
    if seconds or not all(sides) or max(sides) > 20:
        return None
    header = SheetRow(grid.line, ["roll", *grid.headings[2:]])
    return _two_dice(grid, sides, cells)._replace(header=header)


def _is_die(grid: SheetGrid, position: int) -> bool:
    return bool(
        {"die", "dice", "roll", "tens", "units"} & {*words(grid.heading(position)).split("-")}
    )


def _from_across(grid: SheetGrid) -> SheetGrid | None:
    """The rolls run along the top, with the results below them."""
    corner, *across = grid.headings or [""]
    if not (_is_roll_heading(corner) and across[1:] and _keys(across)) or is_keyed(grid.rows[0]):
        return None
    header, *rows = (
        SheetRow.of(grid.line, [grid.heading(at), *grid.column(at)]) for at in range(grid.width)
    )
    return grid._replace(header=header, rows=rows)


def _side_by_side(grid: SheetGrid) -> list[SheetGrid]:
    """Each column of rolls with the columns that follow it, which adjacent rolls share."""
    width = grid.width
    rolls = [at for at in range(width - 1) if _is_rolls(grid, at)]
    if not 1 < len(rolls) <= _MOST_SIDE_BY_SIDE or any(map(any, map(grid.column, range(rolls[0])))):
        return []
    parts = []
    for roll in rolls:
        start = next(at for at in range(roll, width) if at not in rolls)
        end = next((at for at in rolls if at > start), width)
        part = grid.only([roll, *range(start, end)])
        if {roll - 1, roll + 1} & {*rolls}:  # as in `Day, Night, Encounter`
            which = without_dice(grid.heading(roll)) or f"column {roll + 1}"
            name = f"{without_dice(grid.name) or title(grid.source.stem)} {which}"
            dice = dice_in(grid.heading(roll))
            rows = [row for row in part.rows if any(map(str.isalnum, row.cells[0]))]
            part = part._replace(name=name, rows=rows).renamed({0: f"roll {dice}"})
        parts.append(part)
    return [part for part in parts if part.rows]


def _is_rolls(grid: SheetGrid, position: int) -> bool:
    heading = grid.heading(position)
    cells = [cell for cell in grid.column(position) if any(map(str.isalnum, cell))]
    if not (cells and is_key(cells[0])) or meaning(heading) in ("from", "to"):
        return False
    keys = [key for key in read_keys(cells) if key]
    if len(keys) < len(cells) or not (rises(keys) or is_unbroken(keys)):
        return False
    is_repeated = heading and heading == grid.heading(0) and heading in grid.headings[1:]
    if is_repeated or dice_in(heading) or (position == 0 and _is_roll_heading(heading)):
        return True
    if not heading and is_unbroken(keys):  # the first column's rolls, or more of them
        last = parse_key(grid.rows[-1].cell(position - 2)) if position > 1 else None
        return position == 0 or bool(last and last.high + 1 == keys[0].low)
    return not all(map(is_single, keys)) and bool(_faces(cells))


def _lists_in_columns(grid: SheetGrid) -> list[SheetGrid]:
    """Columns of different lengths that have nothing to do with one another."""
    if not 1 < len(grid.headings) <= _MOST_SIDE_BY_SIDE or any(map(is_known, grid.headings)):
        return []
    columns = [grid.column(at) for at in range(grid.width)]
    lengths = [sum(map(bool, cells)) for cells in columns]
    is_packed = all(n > 1 and all(cells[:n]) for n, cells in zip(lengths, columns, strict=True))
    if not is_packed or len(set(lengths)) == 1 or any(is_key(cells[0]) for cells in columns):
        return []
    grid.source.remark(grid.line, "the columns differ in length, so each is a table of its own")
    return [
        grid.only([at])
        .renamed({0: "result"})
        ._replace(name=heading, parent=grid.name, hint=heading)
        for at, heading in enumerate(grid.headings)
    ]


def joined(grids: Iterable[SheetGrid]) -> Iterator[SheetGrid]:
    """A table that carries on under the same header, as in a page's next column, is one table."""
    last: SheetGrid | None = None
    for grid in grids:
        if last and _carries_on(last, grid):
            last.rows.extend(grid.rows)
            last = last._replace(anchors=(*last.anchors, *grid.anchors))
            continue
        if last:
            yield last
        last = grid
    if last:
        yield last


def _carries_on(first: SheetGrid, second: SheetGrid) -> bool:
    if first.origin == "program" or first.source.label != second.source.label:
        return False
    is_alike = [*map(meaning, first.headings)] == [*map(meaning, second.headings)]
    is_sequel = second.name in ("", first.name) or "cont" in second.name.lower()
    end, start = parse_key(first.rows[-1].cells[0]), parse_key(second.rows[0].cells[0])
    return bool(is_alike and is_sequel and end and start and start.low > end.high)
