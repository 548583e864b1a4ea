"""A sheet as the rows of a random table."""

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.dice import Expr
from tablekeep.core.errors import KeyPath
from tablekeep.core.spans import Span
from tablekeep.imports import cells
from tablekeep.imports.columns import FROM, ROLL, ROWS, TO, WEIGHT, Column, columns, dice_in
from tablekeep.imports.entries import Values, filled
from tablekeep.imports.records import RowValues, SheetReader
from tablekeep.imports.sheet import Spreadsheet
from tablekeep.imports.source import Source

_NAME = Column(("name",), {"type": "string"})
_NUMBERING = ("#", "№", "no", "no.", "n", "number")


def table_values(
    source: Source, sheet: Spreadsheet, game: str
) -> tuple[Values, dict[KeyPath, int]]:
    """A table's dice and rows, and the line of each row."""
    reader = _reader(source, sheet, game)
    keyed = any(map(reader.has, (ROLL, FROM, WEIGHT)))
    rows: dict[str, Data] = {}
    lines: dict[KeyPath, int] = {}
    reached = 0
    for index, record in enumerate(reader.records()):
        try:
            span = _span(reader, record, reached)
        except ValueError as error:
            source.problem(record.line, f"roll: {error}")
            continue
        key, reached = str(span) if keyed else str(index), span.high
        if key in rows:
            source.problem(record.line, f"{key} is also the roll on line {lines['rows', key]}")
        rows[key], lines["rows", key] = _result(record), record.line
        if not rows[key]:
            source.remark(record.line, "the result is blank")
    return {("dice",): _dice(reader), ("rows",): rows if keyed else [*rows.values()]}, lines


def _reader(source: Source, sheet: Spreadsheet, game: str) -> SheetReader:
    text, _, onward, *_ = columns(game, ROWS)
    reader = SheetReader(source, sheet, [ROLL, FROM, TO, WEIGHT, _NAME, text, onward])
    spare = reader.spare()
    if spare and sheet.header.cells[spare[0]].lower() in _NUMBERING and not reader.has(ROLL):
        reader.columns[spare.pop(0)] = ROLL
    if not (reader.has(text) or reader.has(_NAME) or reader.has(onward)):
        if not spare:
            source.fail(sheet.header.line, "no column has the results; add one called result")
        reader.columns[spare[0]] = text  # as in `d6,Weather`
    if reader.has(TO) and not (reader.has(FROM) or reader.has(ROLL)):
        source.fail(sheet.header.line, "there is a column `to`, but none called `from`")
    if reader.has(ROLL) and reader.has(FROM):
        source.fail(sheet.header.line, "both `roll` and `from` give the totals; remove one")
    return reader


def _span(reader: SheetReader, record: RowValues, reached: int) -> Span:
    roll, low, high, weight = map(record.take, (ROLL, FROM, TO, WEIGHT))
    if not (reader.has(ROLL) or reader.has(FROM)):
        if weight is not None and weight < 1:
            raise ValueError("a weight must be at least 1")
        return Span(reached + 1, reached + (weight or 1))
    if not (first := roll or low):
        raise ValueError("it is blank; give the total or the range that brings this row")
    ends = [cells.parse_span(cell, reader.sheet.delimiter) for cell in (first, high or first)]
    return Span.parse(f"{ends[0].low}-{ends[1].high}")


def _result(record: RowValues) -> Data:
    name = record.take(_NAME)
    row = filled({}, record.values)
    if name:
        row["text"] = f"{name}: {row['text']}" if "text" in row else name
    return row if row.keys() - {"text"} else row.get("text", "")


def _dice(reader: SheetReader) -> Data:
    header = reader.sheet.header
    for position in map(reader.position, (ROLL, FROM)):
        if position is not None and (dice := dice_in(header.cells[position])):
            try:
                return str(Expr.parse(dice))
            except ValueError as error:
                reader.source.problem(header.line, str(error))
    return ABSENT
