"""A table or a deck as it will be, for a dry run."""

from collections.abc import Iterable, Iterator

from tablekeep.core.events import Event
from tablekeep.core.tables import TABLES, Row
from tablekeep.imports.csv_text import unescape_cell
from tablekeep.imports.exporting import deck_sheet
from tablekeep.store.homebrew.events import Imported, Previewed
from tablekeep.store.homebrew.library import Library


def with_previews(events: Iterable[Event], library: Library) -> Iterator[Event]:
    for event in events:
        yield event
        if isinstance(event, Imported) and event.kind in ("decks", "tables"):
            yield (_deck if event.kind == "decks" else _table)(library, event.id)


def _deck(library: Library, id: str) -> Previewed:
    sheet = deck_sheet(library, id)
    rows = tuple(tuple(map(unescape_cell, row)) for row in sheet.rows)
    return Previewed(kind="decks", id=id, columns=tuple(sheet.header), rows=rows)


def _table(library: Library, id: str) -> Previewed:
    table = library.content[TABLES][id]
    spans = table.spans()
    extras = [*dict.fromkeys(name for row in spans.values() for name in row.fields)]
    return Previewed(
        kind="tables",
        id=id,
        columns=(str(table.expression()), "result", *extras),
        rows=tuple(
            (str(span), _result(row), *(row.fields.get(name, "") for name in extras))
            for span, row in spans.items()
        ),
    )


def _result(row: Row) -> str:
    onward = [f"→ {id}" for id in row.tables] + ["→ roll again"] * row.reroll
    return " ".join(filter(None, [row.text, row.says, *onward]))
