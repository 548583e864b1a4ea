"""Wording for making packs, copying entries, importing and exporting."""

from collections.abc import Iterator

from tablekeep.store.homebrew.events import (
    EntryCopied,
    Exported,
    Imported,
    PackStarted,
    Previewed,
    Unmapped,
)
from tablekeep.views.wording import (
    Line,
    advice,
    aligned,
    counted,
    listed,
    toned,
    under,
    worded,
    wording,
)

_PARTS = {"decks": "card", "tables": "row"}
_WIDEST = 60


worded(Unmapped, lambda e: toned(f"{e.file}:{e.line}: {e.message}", "mixed"))
worded(Exported, lambda e: f"Wrote {counted(e.rows, 'row')} of {e.what} to {e.file}.")


@wording
def pack_started(event: PackStarted) -> Iterator[str | Line]:
    yield f"Started the pack {event.pack} for {event.game} in {event.folder}/."
    if event.files:
        yield advice(f"Edit the examples in {listed(event.files)}.")


@wording
def entry_copied(event: EntryCopied) -> Iterator[str | Line]:
    does = f"holds {event.id}, a copy of" if event.how == "new" else event.how
    yield f"{event.file} {does} {event.kind}/{event.source}."
    if event.how == "patches":
        yield advice("Uncomment the values that should change.")


@wording
def imported(event: Imported) -> Line:
    size = "" if event.parts is None else f" ({counted(event.parts, _PARTS[event.kind])})"
    what = event.kind if event.id == event.kind else f"{event.kind}/{event.id}"
    if event.how == "unchanged":
        return toned(f"Unchanged: {what}{size}.", "aside")
    return Line(text=f"{event.how.capitalize()} {what}{size} in {event.file}.")


@wording
def previewed(event: Previewed) -> Iterator[Line]:
    rows = [[_clipped(cell) for cell in row] for row in (event.columns, *event.rows)]
    return (under(line, "plain" if at else "aside") for at, line in enumerate(aligned(rows)))


def _clipped(cell: str) -> str:
    words = " ".join(cell.split())
    return words if len(words) <= _WIDEST else f"{words[: _WIDEST - 1]}…"
