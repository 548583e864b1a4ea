"""A grid as the rows of a random table."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.dice import Expr
from tablekeep.core.errors import KeyPath
from tablekeep.core.formulas.pools import MOST_SIDES
from tablekeep.core.spans import Span
from tablekeep.imports.cells import date_advice, parse_share
from tablekeep.imports.columns import FROM, ROLL, ROWS, TO, WEIGHT, Column, columns
from tablekeep.imports.entries import Values, filled
from tablekeep.imports.grids import MENTION, SheetGrid, SheetRow, unmarked
from tablekeep.imports.keys import is_date, read_keys
from tablekeep.imports.records import RowValues, SheetReader
from tablekeep.imports.rolls import DiceAllowance, KeyedRow, fitted, for_list
from tablekeep.imports.sentences import MOST_ROLLS, result_of, with_counts_rolled, with_inline_rolls
from tablekeep.imports.source import quoted

_NAME, _TABLE, _SAYS = (Column((key,), {"type": "string"}) for key in ("name", "table", "says"))


class TableDraft(NamedTuple):
    """A table whose rows still mention other tables as their file does."""

    grid: SheetGrid
    dice: Expr | None
    rows: list[KeyedRow]
    is_list: bool

    def values(self, table_for: Callable[[str, str], str | None]) -> Values:
        """`table_for` gives the id of the table that a mention's target and words stand for."""
        rows = {str(row.key): _finished(row, self.grid, table_for) for row in self.rows}
        return {
            **({("text",): self.grid.text} if self.grid.text else {}),
            ("dice",): str(self.dice) if self.dice else ABSENT,
            ("rows",): [*rows.values()] if self.is_list else rows,
        }

    def lines(self) -> dict[KeyPath, int]:
        return {
            ("rows", str(at if self.is_list else row.key)): row.line
            for at, row in enumerate(self.rows)
        }


def read_table(grid: SheetGrid, game: str, allowance: DiceAllowance) -> TableDraft:
    """The grid's columns have the headings that `guessing.as_table` gives them."""
    fields = [column for column in columns(game, ROWS) if column.header != "weight"]
    if grid.origin == "program":  # its links are mentions, and no list of ids
        fields = [_TABLE if column.header == "table" else column for column in fields]
    reader = SheetReader(grid, [ROLL, FROM, TO, WEIGHT, _NAME, *fields], is_table=True)
    if reader.has(ROLL) and reader.has(FROM):
        grid.source.fail(grid.line, "both `roll` and `from` give the totals; remove one")
    if (at := reader.position(ROLL)) is not None:
        reader.grid = grid._replace(rows=list(_rolled_rows(grid, at)))
    records = reader.records()
    grid.source.raise_problems()
    is_keyed = reader.has(ROLL) or reader.has(FROM)
    keys = _keys(grid, records) if is_keyed else _weighted(grid, records)
    is_literal = grid.origin == "program" or reader.has(_SAYS)
    rows = [
        KeyedRow(record.line, key, _fields(record, grid, is_literal=is_literal))
        for key, record in zip(keys, records, strict=True)
        if key
    ]
    grid.source.raise_problems()
    if not rows:
        grid.source.fail(grid.line, "no roll brings any of its rows")
    if is_keyed or reader.has(WEIGHT):
        dice, rows = fitted(grid if is_keyed else grid._replace(hint=""), rows, allowance)
        return TableDraft(grid, dice, rows, False)
    dice, totals = for_list(grid, len(rows)) or (None, [])
    if dice is None or dice == Expr.die(len(rows)):
        return TableDraft(grid, None, rows, True)
    grid.source.remark(grid.line, f"gave each row in turn one total of {dice}")
    rows = [row._replace(key=Span(total, total)) for row, total in zip(rows, totals, strict=True)]
    return TableDraft(grid, dice, rows, False)


def _rolled_rows(grid: SheetGrid, at: int) -> Iterator[SheetRow]:
    """Without subheadings, footnotes and rows that have a dash for their roll."""
    for row in grid.rows:
        roll = row.cell(at)
        is_dash = roll and not roll.strip("-–—")
        is_words = row.filled == [roll] and len(roll) > 3 and not read_keys([roll])[0]
        if is_dash or (is_words and not is_date(roll)):
            what = quoted(unmarked(" ".join(row.filled)))
            grid.source.remark(row.line, f"skipped {what}, which has no roll")
        else:
            yield row


def _keys(grid: SheetGrid, records: list[RowValues]) -> list[Span | None]:
    cells = []
    for record in records:
        roll, low, high = map(record.take, (ROLL, FROM, TO))
        first = roll or low or ""
        cells.append(f"{first} to {high}" if first and high and high != first else first)
    # Two columns, as a program's ranges, hold no dates.
    cells = [
        f"{c} to {c}" if c.isdecimal() and c.strip("0") and _is_exact(grid) else c for c in cells
    ]
    keys = read_keys(cells)
    for record, cell, key in zip(records, cells, keys, strict=True):
        if key and is_date(cell):
            grid.source.remark(record.line, f"took the date {quoted(cell)} for the range {key}")
        elif not key:
            grid.source.problem(record.line, f"roll: {_no_key(cell)}")
    return keys


def _is_exact(grid: SheetGrid) -> bool:
    return "from" in grid.headings or grid.origin == "program"


def _no_key(cell: str) -> str:
    if not cell:
        return "it is blank; give the total or the range that brings this row"
    if is_date(cell):
        return date_advice(cell, "a range")
    return f"{quoted(cell)} is not a number or a rising range such as 1-3, 4,5 or 10+"


def _weighted(grid: SheetGrid, records: list[RowValues]) -> list[Span | None]:
    """As many totals for each row as its weight. Fractions are scaled to whole numbers."""
    shares = []
    for record in records:
        cell = record.take(WEIGHT) or "1"
        share = parse_share(cell, grid.delimiter)
        if share is None:
            message = f"weight: {quoted(cell)} is unclear; write it like 3, 25% or 1/6"
            grid.source.problem(record.line, message)
        elif not share:
            grid.source.remark(record.line, "left out this row, whose weight is 0")
        shares.append((share or Fraction(0)).limit_denominator(10_000) or share or Fraction(0))
    scale = 1
    for share in shares:
        scale = min(lcm(scale, share.denominator), 10**30)
    weights = [int(share * scale) for share in shares]
    if scale > 1:
        common = gcd(*weights) or 1
        weights = [weight // common for weight in weights]
        if abs((whole := sum(map(float, shares))) - 1) > 0.02 and max(shares) < 1:
            grid.source.remark(grid.line, f"the chances come to {whole:.0%}; kept in proportion")
    if sum(weights) > MOST_SIDES:
        limit = f"a die of more than {MOST_SIDES:,} sides"
        grid.source.fail(grid.line, f"the weights need {limit}; round them to smaller numbers")
    ends = accumulate(weights)
    return [Span(end - w + 1, end) if w else None for end, w in zip(ends, weights, strict=True)]


def _fields(record: RowValues, grid: SheetGrid, *, is_literal: bool) -> dict[str, Data]:
    name = record.take(_NAME)
    row: dict[str, Data] = filled({}, record.values)
    if name:
        row["text"] = f"{name}: {row['text']}" if "text" in row else name
    if not row and grid.origin != "program":
        grid.source.remark(record.line, "the result is blank")
    elif "text" in row and not is_literal:
        marked = with_inline_rolls(row["text"])
        row["text"] = with_counts_rolled(marked)
        if row["text"] != marked:
            grid.source.remark(grid.line, "dice that begin a result are rolled for its number")
    if len(MENTION.findall(row.get("text", ""))) > MOST_ROLLS:
        grid.source.problem(record.line, f"a result is past the limit of {MOST_ROLLS} rolls")
    return row


def _finished(row: KeyedRow, grid: SheetGrid, table_for: Callable[[str, str], str | None]) -> Data:
    def found(target: str, words: str) -> str | None:
        if not (id := table_for(target, words)):
            what = (
                "links to a document that is not here" if target[:1] == "@" else "cannot be rolled"
            )
            grid.source.remark(row.line, f"{quoted(words)} {what}; kept as text")
        return id

    fields = dict(row.fields)
    text = fields.pop("text", "")
    if isinstance(cell := fields.get("table"), str) and (links := MENTION.findall(cell)):
        ids = [(found(target, words), words) for target, words in links]
        text = "; ".join(filter(None, [text, *(words for id, words in ids if not id)]))
        fields["table"] = [id for id, _ in ids if id] or ABSENT
    elif isinstance(cell, list):
        fields["table"] = [unmarked(str(id)) for id in cell]
    fields = {**(result_of(text, found) if text else {}), **fields}
    fields = {key: value for key, value in fields.items() if value is not ABSENT}
    return fields if fields.keys() - {"text"} else fields.get("text", "")
