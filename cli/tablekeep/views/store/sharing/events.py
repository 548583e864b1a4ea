"""Wording for adding, updating and removing packs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten

from tablekeep.store.sharing.events import CardsLost, EntriesChanged, EntryChange, PackMoved
from tablekeep.store.yaml.write import inline
from tablekeep.views.wording import Line, advice, aside, listed, prose, toned, worded, wording

_MOST_NAMED = 8

worded(
    CardsLost,
    lambda e: toned(f"{e.holder}'s hand of {e.deck} loses {', '.join(e.cards)}.", "mixed"),
)


@wording
def pack_moved(event: PackMoved) -> Iterator[str | Line]:
    name = f"{event.pack} {event.version}".strip()
    if event.how == "removed":
        yield f"Removed {name}" + (f", and deleted {event.folder}/." if event.folder else ".")
    elif event.how == "added":
        yield f"Added {name}" + (f" in {event.folder}/." if event.folder else ".")
    elif event.how == "unchanged":
        yield f"{name} is up to date."
    else:
        versions = dict.fromkeys(filter(None, (event.was, event.version)))
        yield f"Updated {event.pack} {' → '.join(versions)}."
    if event.source:
        tag, commit = event.ref and f"@{event.ref}", event.commit and f", commit {event.commit[:7]}"
        yield aside(f"From {event.source}{tag}{commit}")
    if event.how == "unchanged" and event.ref:
        yield advice("Move to another tag", f"pack update {event.pack}@TAG")
    if event.kept:
        yield prose(f"Kept your edits to {_some(event.kept)}.")
    if event.dropped:
        yield prose(f"Dropped your edits to {_some(event.dropped)}.", "mixed")
    if event.left_out:
        yield prose(f"Left out {_some(event.left_out)}: a pack has only YAML, pictures and text.")


@wording
def entries_changed(event: EntriesChanged) -> Iterator[str | Line]:
    for how, title in (("added", "New"), ("removed", "Gone")):
        if entries := [change.entry for change in event.entries if change.how == how]:
            yield prose(f"{title}: {_by_kind(entries)}", depth=0)
    for change in event.entries:
        if change.how in ("changed", "renamed"):
            yield from _changed(change)


def _changed(change: EntryChange) -> Iterator[str | Line]:
    yield f"Renamed: {change.was} → {change.entry}" if change.was else f"Changed: {change.entry}"
    for value in change.values[:_MOST_NAMED]:
        yield prose(f"{value.key}: {_shown(value.old)} → {_shown(value.new)}")
    if more := change.values[_MOST_NAMED:]:
        yield aside(f"and {len(more)} more")
    if change.used_by:
        yield prose(f"In play: {_some(list(map(_user, change.used_by)))}", "mixed")


def _user(ref: str) -> str:
    match ref.split("/", 3):
        case ["decks", deck, "hands", holder]:
            return f"{holder}'s hand of {deck}"
        case ["decks", deck, pile]:
            return f"the {pile} pile of {deck}"
    return ref


def _by_kind(entries: Sequence[str]) -> str:
    if len(entries) <= _MOST_NAMED:
        return ", ".join(entries)
    kinds = Counter("cards" if e.count("/") > 1 else e.partition("/")[0] for e in entries)
    return ", ".join(f"{kind} {count}" for kind, count in kinds.items())


def _some(names: Sequence[str]) -> str:
    more = names[_MOST_NAMED:]
    return listed([*names[:_MOST_NAMED], *[f"{len(more)} more"] * bool(more)])


def _shown(value: object) -> str:
    text = "(none)" if value is None else inline(value)
    return shorten(text, 120, placeholder="…")
