"""Choosing a table's dice, and fitting its rows to them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.spans import NO_END, Span, check_coverage
from tablekeep.imports.columns import all_dice_in, dice_in
from tablekeep.imports.grids import SheetGrid, unmarked
from tablekeep.imports.keys import dice_for, is_unbroken
from tablekeep.imports.source import quoted
from tablekeep.store.yaml import limits

MOST_TOTALS = 400_000
_MOST_GAPS = 100  # in the key of one row


class KeyedRow(NamedTuple):
    line: int
    key: Span
    fields: dict[str, Data]


class DiceAllowance:
    """Checking a table means counting its dice's totals, so one import may have only so many."""

    def __init__(self) -> None:
        self._left = MOST_TOTALS

    def spend(self, grid: SheetGrid, dice: Expr) -> None:
        cost = min(dice.count**2 * (dice.highest - dice.lowest), MOST_TOTALS // 2)
        if cost > self._left:
            limit = f"{MOST_TOTALS:,} totals for the dice of all its tables"
            grid.source.fail(grid.line, f"the import is past the limit of {limit}; split it")
        self._left -= cost


def fitted(
    grid: SheetGrid, rows: list[KeyedRow], allowance: DiceAllowance
) -> tuple[Expr | None, list[KeyedRow]]:
    """The dice, unless they go without saying, and rows that have each of their totals once."""
    keys = [row.key for row in rows]
    written = grid.dice or _hinted(grid, keys) or _guessed(grid, keys)
    dice = _parsed(grid, written) if written else Expr.die(max(key.high for key in keys))
    if "d666" in str(dice) and -NO_END < min(key.low for key in keys) < dice.lowest:
        dice = _parsed(grid, written.replace("d666", "d{1..666}"))
    allowance.spend(grid, dice)
    if grid.origin == "program":
        rows = _as_programs_roll(grid, rows, _totals(grid, dice))
    else:
        rows = _with_open_ends(grid, rows, dice)
        _check(grid, rows, _from_zero(dice, keys))
    return dice if written else None, rows


def for_list(grid: SheetGrid, length: int) -> tuple[Expr, list[int]] | None:
    """The dice that are named for rows without rolls, if they have a total for each."""
    for written in [grid.dice] if grid.dice else all_dice_in(grid.hint):
        dice = _parsed(grid, written) if grid.dice else _tried(written)
        if dice and len(totals := _totals(grid, dice)) == length:
            return dice, totals
    if grid.dice:
        grid.source.fail(
            grid.line, f"{grid.dice} does not have one total for each of {length} rows"
        )
    for written in all_dice_in(grid.hint)[:1]:
        grid.source.remark(grid.line, f"{written} does not fit {length} rows, so they are equal")
    return None


def remark_on_dice(grid: SheetGrid, taken: str, named: str) -> None:
    """List a guess at the dice. `named` are any others that the file speaks of."""
    why = f", as the rows do not fit {named}" if named else ""
    grid.source.remark(grid.line, f"took the dice for {taken}{why}; if not, add --roll DICE")


def _parsed(grid: SheetGrid, written: str) -> Expr:
    try:
        return Expr.parse(written)
    except ValueError as error:
        grid.source.fail(grid.line, str(error))


def _tried(written: str) -> Expr | None:
    """Dice from the words above a table, unless they are more than any table is rolled with."""
    try:
        dice = Expr.parse(written)
    except ValueError:
        return None
    is_usual = dice.highest <= 40 or dice.count == 1 or written in ("d66", "d666")
    return dice if is_usual and dice.count <= 5 and dice.highest <= 1000 else None


def _totals(grid: SheetGrid, dice: Expr) -> list[int]:
    try:
        return list(dice.ways())
    except Refusal as refusal:
        grid.source.fail(grid.line, refusal.message)


def _from_zero(dice: Expr, keys: Sequence[Span]) -> Expr:
    """The totals of a die that is read from 0 to 9, 99 or 999 are one lower."""
    is_lower = min(key.low for key in keys) == 0 and dice_for(keys) == str(dice)
    return dice + -1 if is_lower else dice


def _hinted(grid: SheetGrid, keys: list[Span]) -> str:
    """The first dice in the words above the table that its rows fit."""
    high = max(key.high for key in keys)
    for written in all_dice_in(grid.hint):
        if dice := _tried(written):
            dice = _from_zero(dice, keys)
            flaws = check_coverage(keys, dice, (), modified=True)
            if high in (dice.highest, NO_END) and not any(flaws):
                return written
    return ""


def _guessed(grid: SheetGrid, keys: list[Span]) -> str:
    """Empty for one die that is as large as the last row."""
    written = dice_for(keys)
    if written is None:
        first, last = min(keys, key=lambda key: key.low), max(keys, key=lambda key: key.high)
        message = f"nothing says which dice roll from {first} to {last}; add --roll DICE"
        grid.source.fail(grid.line, message)
    is_plain = min(key.low for key in keys) == 1
    if (named := dice_in(grid.hint)) or not is_plain:
        remark_on_dice(grid, written, named)
    return "" if is_plain else written


def _with_open_ends(grid: SheetGrid, rows: list[KeyedRow], dice: Expr) -> list[KeyedRow]:
    """Rows that go on past the dice are for a modifier, unless they are just another die's."""
    keys = [row.key for row in rows]
    low, high = min(key.low for key in keys), max(key.high for key in keys)
    if not is_unbroken(keys) or _from_zero(dice, keys) != dice:
        return rows
    below = any(key.high < dice.lowest for key in keys) and low != -NO_END
    above = any(key.low > dice.highest for key in keys) and high != NO_END
    below = below or (above and low > dice.lowest)  # a bonus always lifts the lowest rolls
    if not (below or above) or (dice.count == 1 and low == 1 and high in (6, 8, 10, 12, 20, 100)):
        return rows
    grid.source.remark(grid.line, f"the rows that {dice} cannot reach come with a modifier")

    def opened(key: Span) -> Span:
        if below and key.low == low:
            return Span(-NO_END, low, *key.ranges)
        return Span(high, NO_END, *key.ranges) if above and key.high == high else key

    return [row._replace(key=opened(row.key)) for row in rows]


def _check(grid: SheetGrid, rows: list[KeyedRow], dice: Expr) -> None:
    lines: dict[object, int] = {}
    for line, key, _ in rows:
        if str(key) in lines:
            grid.source.problem(line, f"{key} is also the roll on line {lines[str(key)]}")
        lines.setdefault(str(key), line)
    grid.source.raise_problems()
    for flaw in check_coverage([row.key for row in rows], dice, (), modified=True):
        grid.source.problem(lines[flaw.path[0]] if flaw.path else grid.line, flaw.message)
    grid.source.raise_problems()


def _as_programs_roll(grid: SheetGrid, rows: list[KeyedRow], totals: list[int]) -> list[KeyedRow]:
    """A total brings all of the results that have it, and is rolled again if none does."""

    def reached(low: int, high: int) -> range:
        return range(bisect_left(totals, low), bisect_right(totals, high))

    kept = []
    for row in rows:
        if not reached(row.key.low, row.key.high):
            what = quoted(unmarked(row.fields["text"])) if "text" in row.fields else "the row"
            grid.source.remark(
                row.line, f"left out {what} at {row.key}: {grid.dice} never rolls it"
            )
        else:
            kept.append(row)
    if not kept:
        grid.source.fail(grid.line, f"{grid.dice} rolls none of its results")
    ends = {end for row in kept for end in (row.key.low, row.key.high + 1)}
    edges = sorted(ends | {min(totals[0], *ends), max(totals[-1] + 1, *ends)})
    places = [range(bisect_left(edges, r.key.low), bisect_right(edges, r.key.high)) for r in kept]
    sizes = (len(place) * len(str(row.fields)) for row, place in zip(kept, places, strict=True))
    if sum(sizes) > limits.MOST_BYTES:
        limit = f"{limits.MOST_BYTES >> 20} MiB of text"
        grid.source.fail(grid.line, f"its ranges overlap past the limit of {limit}; split it")
    stretches: list[list[KeyedRow]] = [[] for _ in edges[1:]]
    for row, place in zip(kept, places, strict=True):
        for at in place:
            stretches[at].append(row)
    joined, gaps = [], []
    for (low, end), results in zip(pairwise(edges), stretches, strict=True):
        if results and reached(low, end - 1):
            joined.append(KeyedRow(results[0].line, Span(low, end - 1), _joined(results)))
        elif reached(low, end - 1):
            gaps.append((low, end - 1))
    return sorted(joined + _rerolls(grid, gaps), key=lambda row: row.key.low)


def _joined(results: list[KeyedRow]) -> dict[str, Data]:
    fields: dict[str, list[Data]] = {}
    for result in results:
        for key, value in result.fields.items():
            fields.setdefault(key, []).append(value)
    return {key: "; ".join(values) for key, values in fields.items()}


def _rerolls(grid: SheetGrid, gaps: list[tuple[int, int]]) -> list[KeyedRow]:
    parts = [gaps[at : at + _MOST_GAPS] for at in range(0, len(gaps), _MOST_GAPS)]
    keys = [Span(*first, *others) for first, *others in parts]
    for key in keys:
        grid.source.remark(grid.line, f"there is a gap at {key}, which is rolled again")
    return [KeyedRow(grid.line, key, {"reroll": True}) for key in keys]
