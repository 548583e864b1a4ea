"""Wording for making packs, copying entries, importing and exporting."""

from tablekeep.store.homebrew.events import EntryCopied, Exported, Imported, PackStarted, Unmapped
from tablekeep.views.wording import Line, counted, listed, wording

_PARTS = {"decks": "card", "tables": "row"}


@wording
def pack_started(event: PackStarted) -> list[str]:
    started = f"Started the pack {event.pack} for {event.game} in {event.folder}/."
    if not event.files:
        return [started]
    return [started, f"Edit the examples in {listed(event.files)}."]


@wording
def entry_copied(event: EntryCopied) -> list[str]:
    source = f"{event.kind}/{event.source}"
    return {
        "patches": [f"{event.file} patches {source}.", "Uncomment the values that should change."],
        "replaces": [f"{event.file} replaces {source}."],
        "removes": [f"{event.file} removes {source}."],
        "new": [f"{event.file} holds {event.id}, a copy of {source}."],
    }[event.how]


@wording
def imported(event: Imported) -> Line:
    size = "" if event.parts is None else f" ({counted(event.parts, _PARTS[event.kind])})"
    what = event.kind if event.id == event.kind else f"{event.kind}/{event.id}"
    if event.how == "unchanged":
        return Line(text=f"Unchanged: {what}{size}.", tone="aside")
    return Line(text=f"{event.how.capitalize()} {what}{size} in {event.file}.")


@wording
def unmapped(event: Unmapped) -> Line:
    return Line(text=f"{event.file}:{event.line}: {event.message}", tone="mixed")


@wording
def exported(event: Exported) -> str:
    return f"Wrote {counted(event.rows, 'row')} of {event.what} to {event.file}."
