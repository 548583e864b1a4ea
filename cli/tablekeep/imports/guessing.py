"""What a grid is and what its columns mean, told by their values as well as their headings.

A guess gives a column the heading that it should have had, just as `--column` does, and says so.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise

from tablekeep.core.names import slug
from tablekeep.core.spans import Span
from tablekeep.imports.cells import is_truth, parse_share
from tablekeep.imports.columns import dice_in, is_known, meaning, words
from tablekeep.imports.grids import SheetGrid, unmarked
from tablekeep.imports.keys import (
    DIE_SIZES,
    dice_for,
    is_key,
    is_single,
    is_unbroken,
    read_keys,
    rises,
)
from tablekeep.imports.rolls import remark_on_dice
from tablekeep.imports.source import quoted

NUMBERING = {"#", "№", "no", "n", "nr", "nb", "num", "number"}
_ROLLS = {"rolls", "throw", "d", "%", "result", "wurf", "würfel", "jet", "dé", "tirada", "dado"}
_SHARES = {
    *("%", "chance", "chances", "odds", "probability", "prob", "likelihood", "percent", "rate"),
    *("percentage", "frequency", "freq", "weights", "weighting", "шанс", "вероятность"),
}
_SCALES = re.compile(
    r"(\w+-)?(level|lvl|score|cr|hd|age|xp|rank|tier|year|day|size|players|hp|dc|page|step|id|turn)"
)
"""Headings over numbers that rise as rolls do."""


class GridColumn:
    def __init__(self, grid: SheetGrid, at: int) -> None:
        self.at = at
        self.heading = grid.heading(at)
        self.label = _label(self.heading)
        self.meaning = meaning(self.heading)
        self.cells = [unmarked(cell) for cell in grid.column(at) if cell]
        self._grid = grid

    @cached_property
    def keys(self) -> list[Span]:
        """Its cells as rolls; none unless most of them can be."""
        if 2 * sum(map(is_key, self.cells[:50])) < len(self.cells[:50]):
            return []
        return [key for key in read_keys(self.cells) if key]

    @property
    def is_numeric(self) -> bool:
        return all(map(is_key, self.cells))

    @property
    def called(self) -> str:
        return f"the column {quoted(self.heading)}" if self.heading else f"column {self.at + 1}"

    @property
    def extra(self) -> str:
        """Its heading as one of the user's own fields."""
        return f"x-{slug(self.heading, f'column {self.at + 1}')}"

    def flag(self, field: str) -> str:
        return f"--column {self.heading if self.heading.isalpha() else self.at + 1}={field}"

    def guessed(self, what: str) -> None:
        message = f"took {self.called} for {what}; if it is not, add {self.flag(self.extra)}"
        self._grid.source.remark(self._grid.line, message)


def columns_of(grid: SheetGrid) -> list[GridColumn]:
    """The columns that have something in them."""
    return [column for at in range(grid.width) if (column := GridColumn(grid, at)).cells]


def meanings(grid: SheetGrid) -> set[str]:
    return {*map(meaning, grid.headings)}


def told(grid: SheetGrid, fields: Mapping[str, str]) -> tuple[SheetGrid, set[str]]:
    """The grid with the headings that the user gave, and which of the user's columns it has."""
    names = {str(at + 1): at for at in range(grid.width)}
    names |= {_label(grid.heading(at)): at for at in reversed(range(grid.width))}
    found = {name: names[_label(name)] for name in fields if _label(name) in names}
    hint = "\n".join([*map(grid.heading, found.values()), grid.hint])
    renamed = grid.renamed({at: fields[name] for name, at in found.items()})
    return renamed._replace(hint=hint), set(found)


def is_rolled(grid: SheetGrid) -> bool:
    """Whether its rows have rolls or chances, or it is a plain list."""
    columns = columns_of(grid)
    if grid.dice or _ends(grid, columns) or _rolls(grid, columns, is_table=False):
        return True
    if {"copies", "suit"} & meanings(grid):
        return False
    is_list = len(columns) == 1 and (columns[0].meaning != "name" or grid.origin == "note")
    return is_list or bool(_shares(grid, columns, is_table=False))


def as_table(grid: SheetGrid) -> SheetGrid:
    """With its columns of rolls or weights, and of results, named as such."""
    grid = _without_false_fields(grid)
    columns = columns_of(grid)
    ends = _ends(grid, columns)
    roll = None if ends else _rolls(grid, columns, is_table=True)
    share = None if ends or roll else _shares(grid, columns, is_table=True)
    reserved = ("roll", "weight", "from", "to")
    names = {at: "" for at, heading in enumerate(grid.headings) if meaning(heading) in reserved}
    names |= {column.at: column.extra for column in columns if column.at in names}
    for column, field in zip(ends, ("from", "to"), strict=False):
        names[column.at] = field
        if column.meaning != field:
            column.guessed("one end of each range")
    dice = next((dice_in(column.heading) for column in ([roll] if roll else ends)), "")
    if roll:
        names[roll.at], dice = "roll", _meant(grid, dice, roll)
        if roll.meaning != "roll" and not dice and roll.label not in NUMBERING:
            roll.guessed("the rolls")
    if share:
        _check_percentages(grid, share)
        names[share.at] = "weight"
        if share.meaning != "weight" or "name" in meanings(grid):
            share.guessed("each row's weight")
    if not (ends or roll or share or dice_in(grid.hint) or grid.dice):
        _remark_on_equal_rows(grid, columns)
    names |= _results(grid, [column for column in columns if column not in (*ends, roll, share)])
    hint = "\n".join([*grid.headings[:1], grid.hint])
    return grid.renamed(names)._replace(dice=grid.dice or dice, hint=hint)


def _check_percentages(grid: SheetGrid, column: GridColumn) -> None:
    shares = [float(parse_share(cell.rstrip("% "), grid.delimiter) or 0) for cell in column.cells]
    if column.meaning == "weight" or "%" not in column.heading + column.cells[0]:
        return
    if shares[1:] and shares[-1] == 100 and all(a < b for a, b in pairwise(shares)):
        message = f"{column.called} rises to 100; write each row's range, such as 11-35, or"
        grid.source.fail(grid.line, f"{message} add {column.flag('weight')} if they are weights")
    if abs(sum(shares) - 100) >= 2 and max(shares) > 1:
        message = f"the chances come to {sum(shares):.0f}%; kept in proportion"
        grid.source.remark(grid.line, message)


def _without_false_fields(grid: SheetGrid) -> SheetGrid:
    """`Says` may be what a stranger says, and a note's `Table` names no table of a pack."""
    if grid.origin == "program" or not {"says", "table", "reroll"} & meanings(grid):
        return grid
    columns = columns_of(grid)
    texts = [c.at for c in columns if c.meaning in ("name", "text") or _is_unknown(c)]

    def is_false(column: GridColumn) -> bool:
        if column.meaning == "says":
            return any(row.cell(column.at) and any(map(row.cell, texts)) for row in grid.rows)
        if column.meaning == "reroll":
            return not all(map(is_truth, column.cells))
        return column.meaning == "table" and grid.origin == "note"

    return grid.renamed({column.at: column.extra for column in columns if is_false(column)})


def _is_unknown(column: GridColumn) -> bool:
    return not (is_known(column.heading) or column.label.startswith("x-") or column.keys)


def _meant(grid: SheetGrid, dice: str, column: GridColumn) -> str:
    """A heading may name only the kind of die, as `d6` does over rows from 2 to 12."""
    is_modified = re.search(r"\d ?\+ ?[^\W\d]{2}", column.heading)  # as in `d6 + level`
    guess = dice_for(column.keys) if column.keys and not (grid.dice or is_modified) else None
    sides = re.fullmatch(r"\d?d(\d+)(\+1?d\1)?", dice)
    if not (guess and sides and re.sub("^d66+$", "d6", guess).endswith(f"d{sides[1]}")):
        return dice
    if guess.removeprefix("1") != dice.removeprefix("1"):
        remark_on_dice(grid, guess, dice)
    return guess


def _remark_on_equal_rows(grid: SheetGrid, columns: list[GridColumn]) -> None:
    """Says nothing of a column of results with nothing beside it that could be odds."""
    message = f"found no rolls, so its {len(grid.rows)} rows are equal"
    numbers = (c for c in columns if c.is_numeric and not c.label.startswith("x-"))
    if columns[1:] and (column := next(numbers, None)):
        message += f"; if {column.called} holds weights, add {column.flag('weight')}"
    elif grid.origin == "sheet" and not (grid.headings or grid.hint):
        message += f"; if the first is a heading, add --header {grid.line}"
    elif {"text", "says", "table"} & meanings(grid):
        return
    grid.source.remark(grid.line, message)


def _label(heading: str) -> str:
    """`words`, but a heading such as `#` or `%` stays."""
    return words(heading[:200]).strip(" -") or heading.strip()


def _ends(grid: SheetGrid, columns: list[GridColumn]) -> list[GridColumn]:
    """The columns that give the lowest and the highest total of each row."""
    low, high = (next((c for c in columns if c.meaning == key), None) for key in ("from", "to"))
    if not low and columns[2:]:
        return columns[:2] if _are_ends(*columns[:2]) else []
    if not (low and low.keys) or "copies" in meanings(grid):
        return []
    if "name" in meanings(grid) and not (high and len(set(low.cells)) == len(low.cells)):
        return []
    return [low, high] if high else [low]


def _are_ends(low: GridColumn, high: GridColumn) -> bool:
    """Whether each row starts just after the one before it ends, and they span more than one."""
    if not all(cell.isdecimal() for cell in (*low.cells, *high.cells)):
        return False
    pairs = zip(low.cells, high.cells, strict=False)
    keys = [key for key in read_keys([f"{a} to {b}" for a, b in pairs]) if key]
    is_whole = 1 < len(keys) == len(low.cells) and not all(map(is_single, keys))
    return is_whole and is_unbroken(keys) and bool(dice_for(keys))


def _rolls(grid: SheetGrid, columns: list[GridColumn], *, is_table: bool) -> GridColumn | None:
    if not columns[1:]:
        return None
    is_deck = not is_table and "name" in meanings(grid)
    for column in columns:
        is_headed = column.meaning == "roll" or dice_in(column.heading)
        if column is columns[0] and column.meaning == "roll":
            # Dice over anything but rolls are a mistake; `Range` may be a weapon's.
            if column.keys or dice_in(column.heading) or column.label == "roll":
                return column
        elif is_headed and column.keys:
            is_plain = column.label in ("range", "total") and all(map(is_single, column.keys))
            is_whole = column.meaning == "roll" and _fills_a_die(column.keys)
            if column is columns[0] or not is_deck or (is_whole and not is_plain):
                return column
    ends = (columns[0], columns[-1])
    return next((c for c in ends if _looks_rolled(grid, c, c is ends[0], is_table)), None)


def _looks_rolled(grid: SheetGrid, column: GridColumn, is_first: bool, is_table: bool) -> bool:
    """Whether a column whose heading names no dice holds rolls."""
    keys, label = column.keys, column.label
    is_other = column.meaning in ("copies", "weight", "rank") or label.startswith("x-")
    if is_other or _SCALES.fullmatch(label) or len(keys) < max(2, 0.8 * len(column.cells)):
        return False
    if not all(map(is_single, keys)):
        # With a gap it is still a roll, and is refused: equal rows would have the wrong odds.
        is_meant = grid.origin != "note" or label in _ROLLS | _SHARES | NUMBERING
        is_ordered = is_unbroken(keys) or (rises(keys) and (is_first or label in _ROLLS))
        return is_ordered and (is_meant or _is_diced(grid, keys))
    if label in _SHARES:
        return rises(keys) and is_unbroken(keys) and len(keys) > 3
    if not (rises(keys) and is_unbroken(keys)):
        return is_first and (label in _ROLLS or (is_table and label in NUMBERING))
    if label in _ROLLS or (is_first and keys[0].low > 1 and len(keys) > 4 and dice_for(keys)):
        return True
    if grid.origin == "note":
        is_bare = (not label or label in NUMBERING) and _fills_a_die(keys)
        return is_first and (is_table or is_bare or bool(dice_in(grid.hint) and dice_for(keys)))
    is_deck = bool({"name", "copies", "suit"} & meanings(grid)) or label.startswith("card")
    return is_first and keys[0].low <= 1 and bool(dice_for(keys)) and (is_table or not is_deck)


def _fills_a_die(keys: list[Span]) -> bool:
    is_usual = min(key.low for key in keys) != 1 or max(key.high for key in keys) in DIE_SIZES
    return is_usual and is_unbroken(keys) and bool(dice_for(keys))


def _is_diced(grid: SheetGrid, keys: list[Span]) -> bool:
    return _fills_a_die(keys) or bool(dice_in(grid.hint))


def _shares(grid: SheetGrid, columns: list[GridColumn], *, is_table: bool) -> GridColumn | None:
    """The column of weights or chances. Beside names, a `Weight` is as likely to be a load."""
    is_sure = is_table or not ("name" in meanings(grid) or grid.origin == "note")
    is_titled = re.search("table|random|encounter", f"{grid.name} {grid.source.stem}", re.I)
    for column in columns if columns[1:] else ():
        is_bare = len(columns) == 2 and all(map(str.isdecimal, column.cells))
        if column.meaning == "weight" and (is_sure or is_bare or is_titled):
            return column
    for column in columns if columns[1:] else ():
        is_said = bool(_SHARES & {column.label, *column.label.split("-")}) or "%" in column.heading
        is_count = is_table and (column.meaning == "copies" or not grid.headings)
        if not (is_said or is_count or column.cells[0].endswith("%")):
            continue
        read = (parse_share(cell, grid.delimiter) for cell in column.cells)
        shares = [share for share in read if share is not None]
        total = sum(map(float, shares))
        is_whole = abs(total - 1) < 0.02 or abs(total - 100) < 2
        is_bare = len(columns) == 2 and column.label[:4] != "freq"
        if len(shares) == len(column.cells) and (
            is_count or is_whole or (is_said and (is_sure or is_bare))
        ):
            return column
        if is_said and is_table:
            flags = f"{column.flag('weight')} if they are, or {column.flag(column.extra)} if not"
            if 2 * len(shares) > len(column.cells):
                grid.source.fail(grid.line, f"{column.called} may be weights; add {flags}")
    return None


def _results(grid: SheetGrid, free: list[GridColumn]) -> dict[int, str]:
    """The first column that has no other use holds the result, as in `d6,Weather,Effect`."""
    free = [column for column in free if column.meaning not in ("notes", "reroll", "table", "id")]
    wordy = [c for c in free if not (c.is_numeric or c.label.startswith("x-"))] or free
    known = meanings(grid)
    if {"name", "says"} & known or (not free and {"table", "text"} & known):
        return {}
    if not free:
        grid.source.fail(grid.line, "no column has the results; add one called result")
    text = next((column for column in free if column.meaning == "text"), None)
    if text is None:
        if "text" not in known and wordy[0].heading and wordy[1:]:
            grid.source.remark(grid.line, f"took {wordy[0].called} for the results")
        return {} if "text" in known else {wordy[0].at: "result"}
    is_title = wordy[0].at < text.at and text.label not in ("text", "result")
    return {wordy[0].at: "name"} if is_title else {}
