"""From a CSV file to pack entries: a deck, a table, or one entry for each row."""

import os
from collections.abc import Callable, Iterator

from tablekeep.core.data import ABSENT
from tablekeep.core.errors import KeyPath, Usage
from tablekeep.core.names import fold, numbered, slug, suggestion
from tablekeep.imports.columns import CARDS, ID, ROWS, SIDE, Column, columns, dice_in, meaning
from tablekeep.imports.entries import IncomingEntry, Values, filled
from tablekeep.imports.records import RowValues, SheetReader
from tablekeep.imports.rows import table_values
from tablekeep.imports.sheet import Spreadsheet
from tablekeep.imports.source import Source, quoted
from tablekeep.store.homebrew.drafts import title
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.layers import RULES

MONSTERS = "monsters"
_KINDS = {
    **dict.fromkeys(("cards", "card", "deck", "decks"), CARDS),
    **dict.fromkeys(("table", "tables", "rows", "table-rows"), ROWS),
}
_NAME = ("name",)


def kind_by_headers(sheet: Spreadsheet) -> str | None:
    """The kind that a sheet's headers give away: monsters, or a table's rows."""
    headers = sheet.header.filled
    keys = [meaning(header) for header in headers]
    if "green-health" in keys or ({"health", "attack"} <= {*keys} and {"side", "trophy"} & {*keys}):
        return MONSTERS
    if {"copies", "suit"} & {*keys}:
        return None
    rolled = keys[0] == "roll" or {"from", "to"} <= {*keys} or any(map(dice_in, headers))
    return ROWS if rolled or ("name" not in keys and {"text", "roll"} & {*keys}) else None


def file_stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def entries(
    source: Source, sheet: Spreadsheet, library: Library, kind: str | None, name: str | None
) -> list[IncomingEntry]:
    kind = _KINDS.get(fold(kind), kind) if kind else _inferred_kind(source, sheet, library)
    if kind in (CARDS, ROWS):
        name = name or title(file_stem(source.label))
        found = [_single_entry(source, sheet, library, kind, name)]
    else:
        kind = library.find_kind(kind)
        if kind == RULES:
            raise Usage("Rules do not come from a sheet.", "Choose another --kind.")
        if name:
            raise Usage(f"Each row of {kind} has its own name.", "Leave out --name.")
        found = list(_entry_per_row(source, sheet, library, kind))
    source.raise_problems()
    return found


def _inferred_kind(source: Source, sheet: Spreadsheet, library: Library) -> str:
    named = library.kind(file_stem(source.label))
    if named and named not in (RULES, "decks", "tables"):
        return named
    kind = kind_by_headers(sheet) or CARDS
    if kind == MONSTERS and kind not in library.kinds:
        raise Usage(
            f"{source.label} looks like a list of monsters, and {library.game} has none.",
            "Import it into a campaign or a pack of Zone, or add --kind cards to make a deck.",
        )
    return kind


def _single_entry(
    source: Source, sheet: Spreadsheet, library: Library, kind: str, name: str
) -> IncomingEntry:
    """The whole sheet as one deck or one table."""
    home = "decks" if kind == CARDS else "tables"
    shelf = library.content.names(home)
    id = shelf.match(name) or slug(name, shelf.kind.noun)
    values, lines = (_deck_values if kind == CARDS else table_values)(source, sheet, library.game)
    return IncomingEntry(
        kind=home, id=id, name=name, values=values, line=sheet.header.line, lines=lines
    )


def _deck_values(
    source: Source, sheet: Spreadsheet, game: str
) -> tuple[Values, dict[KeyPath, int]]:
    reader = _reader(source, sheet, columns(game, CARDS))
    records = dict(_with_ids(source, reader.records(), lambda name: slug(name, "card")))
    cards = {id: filled({"name": ""}, record.values) for id, record in records.items()}
    lines: dict[KeyPath, int] = {("cards", id): record.line for id, record in records.items()}
    return {("cards",): cards, ("includes",): ABSENT, ("kind",): ABSENT}, lines


def _entry_per_row(
    source: Source, sheet: Spreadsheet, library: Library, kind: str
) -> Iterator[IncomingEntry]:
    known = columns(library.game, kind)
    sides = list(dict.fromkeys(str(column.path[0]) for column in known if column.path[1:]))
    if sides and "side" in map(meaning, sheet.header.filled):
        stats = [c._replace(path=c.path[1:]) for c in known if c.path[0] == sides[0]]
        # Here a column of colours says which side a row is, and not how the card is printed.
        shared = [c for c in known if not c.path[1:] and c.path != ("color",)]
        reader = _reader(source, sheet, [SIDE, *stats, *shared])
        records = _joined_sides(source, reader.records(), sides, [stat.path for stat in stats])
    else:
        records = _reader(source, sheet, known).records()
    shelf = library.content.names(kind)
    spellings = {fold(id): id for id in shelf.ids()}
    for id, record in _with_ids(
        source, records, lambda name: shelf.match(name) or slug(name, shelf.kind.noun)
    ):
        name, id = record.values[_NAME], spellings.get(fold(id), id)
        yield IncomingEntry(kind=kind, id=id, name=name, values=record.values, line=record.line)


def _reader(source: Source, sheet: Spreadsheet, known: list[Column]) -> SheetReader:
    reader = SheetReader(source, sheet, [ID, *known])
    if not reader.has(Column(_NAME, {})):
        source.fail(sheet.header.line, "no column has the names; call one of them name")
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


def _with_ids(
    source: Source, records: list[RowValues], id_for: Callable[[str], str]
) -> Iterator[tuple[str, RowValues]]:
    """Each record with an id of its own: the one in its row, or else one from its name."""
    given = [record.take(ID) for record in records]
    given = [id_for(id) if id and id.isdigit() else id for id in given]
    reserved = {fold(id) for id in given if id}
    lines: dict[str, int] = {}
    candidates: dict[str, Iterator[str]] = {}
    for id, record in zip(given, records, strict=True):
        if (name := record.values.get(_NAME)) is None:  # its cell was reported
            continue
        if name is ABSENT:
            source.problem(record.line, "the name is blank; give one, or delete the row")
            continue
        if id and fold(id) in lines:
            source.problem(record.line, f"the id {id} is also on line {lines[fold(id)]}")
        elif not id:
            base = id_for(name)
            ids = candidates.setdefault(base, numbered(base))
            id = next(one for one in ids if fold(one) not in lines and fold(one) not in reserved)
            if id != base:
                source.remark(record.line, f"another row is {base}, so this one is {id}")
        lines[fold(id)] = record.line
        yield id, record
