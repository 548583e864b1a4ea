"""From packs to a CSV file that spreadsheets open and `import` reads back."""

import csv
import io
from collections.abc import Mapping
from typing import NamedTuple

from tablekeep.core.cards import DECK_LISTS, parts_of
from tablekeep.core.data import ABSENT, Data, is_users_key, lookup
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.core.spans import Span
from tablekeep.core.tables import TABLES
from tablekeep.imports import cells
from tablekeep.imports.columns import CARDS, ID, ROWS, Column, columns
from tablekeep.imports.csv_text import escape_cell
from tablekeep.imports.keys import is_open
from tablekeep.imports.sentences import would_roll
from tablekeep.store.homebrew.library import Library, PackEntry
from tablekeep.store.packs.finding import Pack
from tablekeep.store.packs.layers import RULES

_WHOLE = ("decks", "tables")
"""The kinds of which each entry is a sheet."""


class CsvTable(NamedTuple):
    what: str
    header: list[str]
    rows: list[list[str]]

    def text(self, delimiter: str) -> str:
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows([self.header, *self.rows])
        return out.getvalue()


def grid(library: Library, what: str, pack: Pack | None) -> CsvTable:
    """The entries of a kind, the cards of a deck or the rows of a table."""
    kind = library.kind(what)
    if kind in (*_WHOLE, RULES):
        raise Refusal(
            f"The {kind} do not fit one sheet.",
            "Name one deck, one table, or a kind whose entries are rows.",
        )
    if kind is None:
        found = _sheet_called(library, what)
        is_whole = not found.data.get("kind")
        if pack and is_whole and found.id not in [e.id for e in library.entries(found.kind, pack)]:
            raise Refusal(f"{found.title} is not from {pack.label}.", "Leave out --from.")
        if found.kind == "tables":
            return _table(library, found)
        if not (kind := found.data.get("kind")):
            return deck_sheet(library, found.id)
    entries = {entry.id: entry.data for entry in library.entries(kind, pack)}
    return _entries(kind, columns(library.game, kind), entries)


def homebrew_sheets(library: Library, pack: Pack | None) -> list[str]:
    """What `grid` could be asked for to give back a pack, or all that are not built in."""
    packs = [pack] if pack else [one for one in library.packs if not one.built_in]
    entries = [entry for one in packs for entry in library.entries(pack=one) if entry.kind != RULES]
    return list(dict.fromkeys(e.title if e.kind in _WHOLE else e.kind for e in entries))


def _sheet_called(library: Library, name: str) -> PackEntry:
    sheets = [entry for kind in _WHOLE for entry in library.entries(kind)]
    found = [entry for entry in sheets if fold(name) in (fold(entry.id), fold(entry.title))]
    found = found or [entry for entry in sheets if entry.is_called(name)]
    if len(found) == 1:
        return found[0]
    names = [entry.title for entry in found] or [*library.kinds, *(entry.id for entry in sheets)]
    raise NotFound(
        f"There is no one kind, deck or table called {name}.",
        f"Say which: {', '.join(names)}." if found else suggestion(name, names),
    )


def deck_sheet(library: Library, id: str) -> CsvTable:
    """A deck's cards as they are written, those of the decks that it includes too."""
    content = library.content
    written: dict[str, Data] = {}
    for part in parts_of(content[DECK_LISTS][id], content):
        written |= content.entries("decks")[part.id].get("cards", {}) | content.entries(part.kind)
    return _entries(f"decks/{id}", columns(library.game, CARDS), written)


def _entries(what: str, known: list[Column], entries: Mapping[str, Data]) -> CsvTable:
    shown = _shown(known, list(entries.values()))
    rows = [[escape_cell(id), *_cells(shown, data)] for id, data in entries.items()]
    return CsvTable(what, [ID.header, *(column.header for column in shown)], rows)


def _table(library: Library, table: PackEntry) -> CsvTable:
    """Totals go in two columns, since a spreadsheet would take `1-3` for a date."""
    written = table.data["rows"]
    listed = isinstance(written, list)
    rows = [
        {"text": r} if isinstance(r, str) else r for r in (written if listed else written.values())
    ]
    dice = table.data.get("dice")
    is_keyed = dice or not listed or not all(any(row.values()) for row in rows)
    known = [c for c in columns(library.game, ROWS) if not (is_keyed and c.header == "weight")]
    # Beside a column `says`, an import takes the results just as they are written.
    is_literal = any(would_roll(str(row.get("text", ""))) for row in rows)
    shown = _shown(known, [*rows, {"says": ""}] if is_literal else rows)
    header = ["result" if column.header == "text" else column.header for column in shown]
    body = [_cells(shown, row) for row in rows]
    if not is_keyed:
        return CsvTable(table.title, header, body)
    spans = library.content[TABLES][table.id].spans()
    return CsvTable(
        table.title,
        [f"from ({dice})" if dice else "from", "to", *header],
        [[*_ends(span), *row] for span, row in zip(spans, body, strict=True)],
    )


def _ends(span: Span) -> list[str]:
    if span.ranges[1:] or is_open(span):
        return [escape_cell(", ".join(str(Span(*part)) for part in span.ranges)), ""]
    return [str(span.low), str(span.high)]


def _shown(known: list[Column], entries: list[Data]) -> list[Column]:
    """The columns that are in use or usual, and then the user's own."""
    own = dict.fromkeys(key for data in entries for key in data if is_users_key(key))
    return [
        column
        for column in (*known, *(Column((key,), {}) for key in own))
        if column.required
        or column.header in ("text", "copies")
        or column.path[1:]
        or not entries
        or any(lookup(data, column.path) is not ABSENT for data in entries)
    ]


def _cells(shown: list[Column], data: Data) -> list[str]:
    values = [lookup(data, column.path) for column in shown]
    return [
        cells.format_cell(value) if value is not ABSENT else _blank(column)
        for column, value in zip(shown, values, strict=True)
    ]


def _blank(column: Column) -> str:
    """A number that is left out still counts, so the sheet shows it."""
    default = column.shape.get("default")
    return str(default) if type(default) is int else ""
