"""Telling a deck's columns of counts and of names."""

import re
from itertools import pairwise

from tablekeep.core.colors import Color
from tablekeep.imports.columns import meaning
from tablekeep.imports.grids import SheetGrid, SheetRow
from tablekeep.imports.guessing import NUMBERING, GridColumn, columns_of, meanings

_COUNTS = {
    *("qty", "quantity", "quantities", "copies", "qnt", "quant", "multi", "multiplicity", "anzahl"),
    *("menge", "quantité", "qté", "cantidad", "quantidade", "quantità", "aantal", "antal"),
}
_COUNT_PHRASE = re.compile(
    r"((total|print|deck|cards?)-)?((count|amount|number|num|no|nb|n|how-many|frequency|freq)-?)?"
    r"(of-)?(cards?-?)?((in|per)-(the-)?deck|to-print|needed)?(-\d+-?p(layers)?)?"
)
_NAMES = {"name", "title", "nom", "nombre", "nome", "titel", "titre", "karte", "carte", "carta"}
_TALLY = re.compile(r"\d{1,3} [^\W\d]")
_TIMES = re.compile(r"[x×] ?\d{1,4}|\d{1,4} ?[x×]")
_PICTURE = re.compile(r"(?![/\\]|.*(:|\.\.)).+\.(png|jpe?g|gif|webp|svg)", re.IGNORECASE)


def is_deck(grid: SheetGrid) -> bool:
    """For a grid that has no rolls. A note has many other tables, so there it must say so."""
    columns = columns_of(grid)
    is_said = re.search(r"\b(card|deck)", f"{grid.name} {grid.source.stem}", re.IGNORECASE)
    is_named = any(map(_is_name, columns))
    if grid.origin == "note":
        has_cards = any(column.label in ("card", "card-name", "suit") for column in columns)
        is_counted = any(column.label in ("copies", "qty", "count") for column in columns)
        return has_cards or is_counted or bool(is_said and is_named)
    has_fields = bool({"name", "copies", "suit"} & meanings(grid))
    if has_fields or _counts(grid, columns):
        return True
    is_headed = any(column.label.startswith("card") for column in columns)
    return is_headed or ("text" not in meanings(grid) and bool(is_said or is_named))


def is_tally(grid: SheetGrid, share: float = 1) -> bool:
    """Whether it is a plain list in which this share of the lines are such as `4 Otter`."""
    counted = sum(bool(_TALLY.match(row.cells[0])) for row in grid.rows)
    return not grid.headings and grid.width == 1 and counted >= share * len(grid.rows)


def as_deck(grid: SheetGrid) -> SheetGrid:
    """With its columns of counts and of names named as such."""
    if is_tally(grid, 0.5):
        rows = [
            SheetRow.of(line, text.split(" ", 1) if _TALLY.match(text) else ["", text])
            for line, (text,) in grid.rows
        ]
        return grid._replace(header=SheetRow(grid.line, ["copies", "name"]), rows=rows)
    grid = without_misfits(grid)
    if "copies" not in meanings(grid):
        grid = _with_count(grid)
    for column in columns_of(grid):
        if column.label == "amount":  # it may be money
            column.guessed("the number of copies")
    return grid if "name" in meanings(grid) else _with_names(grid)


def without_misfits(grid: SheetGrid) -> SheetGrid:
    """Sets aside the columns that have a field's heading, and values that cannot be that field."""
    columns = [GridColumn(grid, at) for at in range(len(grid.headings))]
    names = {}
    for column in columns:
        if column.label == "x":
            rivals = [c for c in columns if c.label == "y" or c.meaning == "copies"]
            has_numbers = not column.cells or re.search(r"\d", "".join(column.cells))
            what = "count" if rivals[1:] or not has_numbers else ""
        elif column.label == "colour" and not {"health", "attack"} <= meanings(grid):
            is_print = all(map(_is_colour, column.cells)) and not _has_namesakes(columns)
            what = "" if is_print else "colour to print"
        elif column.meaning == "image":
            what = "" if all(map(_PICTURE.fullmatch, column.cells)) else "picture in the pack"
        else:
            continue
        if what:
            names[column.at] = column.extra
            grid.source.remark(grid.line, f"{column.called} is no {what}; kept as {column.extra}")
    return grid.renamed(names)


def _has_namesakes(columns: list[GridColumn]) -> bool:
    """Whether cards share a name, so that a colour is what players tell them apart by."""
    return any(len(set(c.cells)) < len(c.cells) for c in columns if c.meaning == "name")


def _counts(grid: SheetGrid, columns: list[GridColumn]) -> list[GridColumn]:
    """The columns that may say how many copies each card has: those that say so, or else any."""
    said, possible = [], []
    for column in columns:
        label, cells = column.label, column.cells
        if label.startswith("x-") or column.meaning == "name":
            continue
        is_numbers = all(re.fullmatch(r"\d{1,4}([.,]0+)?", cell) for cell in cells)
        is_weak = label in (*NUMBERING, "total") or (not grid.headings and len(columns) == 2)
        if all(map(_TIMES.fullmatch, cells)) or (is_numbers and _COUNTS & {*label.split("-")}):
            said.append(column)
        elif is_numbers and not _is_serial(cells):
            if is_weak:
                possible.append(column)
            elif label and _COUNT_PHRASE.fullmatch(label):
                said.append(column)
    return said or possible


def _is_serial(cells: list[str]) -> bool:
    """Whether they number the rows: all differ, and they count up or are too many for chance."""
    numbers = [int(re.split("[.,]", cell)[0]) for cell in cells]
    counts_up = len(numbers) > 1 and all(one + 1 == other for one, other in pairwise(numbers))
    return counts_up or len(set(numbers)) == len(numbers) > 5


def _with_count(grid: SheetGrid) -> SheetGrid:
    columns = [c for c in columns_of(grid) if not c.label.startswith("x-")]
    found = [column for column in _counts(grid, columns) if not _is_rank(grid, column)]
    if not found:
        if any(column.is_numeric and column.meaning != "rank" for column in columns):
            message = "found no count, so one of each; if there is one, add --column HEADING=copies"
            grid.source.remark(grid.line, message)
        return grid
    first = found[0]
    # In a deck with suits, or with many different numbers, a `Number` may be something else.
    is_vague = first.label in NUMBERING and (len(set(first.cells)) > 6 or "suit" in meanings(grid))
    if found[1:] or is_vague:
        grid.source.fail(
            grid.line,
            f"{' or '.join(column.called for column in found[:5])} may count the copies; add "
            f"{first.flag('copies')} if so, or {first.flag(first.extra)} if not",
        )
    first.guessed("the number of copies")
    return grid.renamed({first.at: "copies"})


def _is_rank(grid: SheetGrid, column: GridColumn) -> bool:
    """Whether its numbers tell apart the cards of each suit."""
    suits = [at for at, heading in enumerate(grid.headings) if meaning(heading) == "suit"]
    if not (suits and column.label in NUMBERING):
        return False
    cards = [(row.cell(suits[0]), row.cell(column.at)) for row in grid.rows if row.cell(column.at)]
    return len(set(cards)) == len(cards) >= 3 * len({suit for suit, _ in cards})


def _is_name(column: GridColumn) -> bool:
    return column.meaning == "name" or bool(_NAMES & {*column.label.split("-")})


def _with_names(grid: SheetGrid) -> SheetGrid:
    columns = columns_of(grid)
    named = [column for column in columns if _is_name(column)]
    if not named and {"rank", "suit"} <= meanings(grid):
        parts = [[*map(meaning, grid.headings)].index(key) for key in ("rank", "suit")]
        rows = [
            SheetRow(row.line, [" of ".join(filter(None, map(row.cell, parts))), *row.cells])
            for row in grid.rows
        ]
        grid.source.remark(grid.line, "no column has the names, so each card is its rank and suit")
        return grid._replace(header=SheetRow(grid.line, ["name", *grid.headings]), rows=rows)
    full = [c for c in columns if len(c.cells) == len(grid.rows) and c.meaning != "copies"]
    wordy = [c for c in full if c.meaning not in ("id", "image") and not c.is_numeric]
    # The column that best tells the cards apart; a text only if nothing shorter does.
    wordy.sort(key=lambda c: (2 * len(set(c.cells)) <= len(grid.rows), c.meaning == "text"))
    if not (found := named or wordy or full):
        grid.source.fail(grid.line, "no column has the names; call one of them name")
    message = (
        f"took {found[0].called} for the names; if another has them, add --column HEADING=name"
    )
    grid.source.remark(grid.line, message)
    return grid.renamed({found[0].at: "name"})


def _is_colour(cell: str) -> bool:
    try:
        Color.parse(cell)
    except ValueError:
        return False
    return True
