"""A grid with a row for each card of a deck, or for each entry of a kind."""

from collections.abc import Iterator, Mapping

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.errors import KeyPath
from tablekeep.core.names import fold, slug, suggestion
from tablekeep.imports.columns import CARDS, ID, SIDE, Column, columns, meaning
from tablekeep.imports.entries import IncomingEntry, Values, filled
from tablekeep.imports.grids import SheetGrid
from tablekeep.imports.guessing import meanings
from tablekeep.imports.identities import with_ids
from tablekeep.imports.records import RowValues, SheetReader
from tablekeep.imports.source import Source, quoted
from tablekeep.store.homebrew.library import Library

_NAME = ("name",)


def deck_entry(grid: SheetGrid, library: Library, id: str) -> IncomingEntry:
    old: Mapping[str, Data] = library.content.entries("decks").get(id, {}).get("cards", {})
    rows = _reader(grid, columns(library.game, CARDS)).records()
    _remark_on_bare_rows(grid)
    records = dict(with_ids(grid.source, rows, lambda name: slug(name, "card"), old))
    cards = {id: filled({"name": ""}, record.values) for id, record in records.items()}
    values: Values = {("cards",): cards, ("includes",): ABSENT, ("kind",): ABSENT}
    lines: dict[KeyPath, int] = {("cards", id): record.line for id, record in records.items()}
    file, line = grid.source.label, grid.line
    return IncomingEntry(
        kind="decks", id=id, name=grid.name, values=values, file=file, line=line, lines=lines
    )


def entry_per_row(grid: SheetGrid, library: Library, kind: str) -> Iterator[IncomingEntry]:
    source, known = grid.source, columns(library.game, kind)
    sides = list(dict.fromkeys(str(column.path[0]) for column in known if column.path[1:]))
    if sides and "side" in meanings(grid):
        stats = [c._replace(path=c.path[1:]) for c in known if c.path[0] == sides[0]]
        # Here a column of colours says which side a row is, and not how the card is printed.
        shared = [c for c in known if not c.path[1:] and c.path != ("color",)]
        reader = _reader(grid, [SIDE, *stats, *shared])
        records = _joined_sides(source, reader.records(), sides, [stat.path for stat in stats])
    else:
        records = _reader(grid, known).records()
    shelf = library.content.names(kind)
    spellings = {fold(id): id for id in shelf.ids()}
    for id, record in with_ids(
        source, records, lambda name: shelf.match(name) or slug(name, shelf.kind.noun), {}
    ):
        name, id = record.values[_NAME], spellings.get(fold(id), id)
        yield IncomingEntry(
            kind=kind, id=id, name=name, values=record.values, file=source.label, line=record.line
        )


def _reader(grid: SheetGrid, known: list[Column]) -> SheetReader:
    reader = SheetReader(grid, [ID, *known])
    if not reader.has(Column(_NAME, {})):
        grid.source.fail(grid.line, "no column has the names; call one of them name")
    return reader


def _joined_sides(
    source: Source, records: list[RowValues], sides: list[str], stats: list[KeyPath]
) -> list[RowValues]:
    """Join the rows of an entry that has one for each side. A blank name means the one above."""
    gathered: dict[str, RowValues] = {}
    key = ""
    for record in records:
        written = record.take(SIDE) or ""
        names = [record.values.get(path, ABSENT) for path in (ID.path, _NAME)]
        key = next((fold(name) for name in names if name is not ABSENT), key)
        values = gathered.setdefault(key, RowValues(record.line, {})).values
        if (side := meaning(written)) not in sides:
            source.problem(record.line, f"{quoted(written)} is no side. {suggestion(side, sides)}")
        elif any(path[0] == side for path in values):
            source.problem(record.line, f"{key} has a second {side} row; keep one")
        for path, value in record.values.items():
            if path in stats:
                values[side, *path] = value
            elif values.get(path, ABSENT) is ABSENT:
                values[path] = value
            elif value is not ABSENT and value != values[path] and path != _NAME:
                source.remark(record.line, f"{path[0]} differs from {key}'s first row; left out")
    return list(gathered.values())


def _remark_on_bare_rows(grid: SheetGrid) -> None:
    """Among fuller rows, a lone cell may be a heading or a footnote. Only its author knows."""
    bare = [row for row in grid.rows if len(row.filled) == 1]
    for row in bare if 2 * len(bare) < len(grid.rows) else ():
        message = f"{quoted(row.filled[0])} is alone in its row; imported as it is"
        grid.source.remark(row.line, message)
