"""Putting imported entries into a pack, replacing none unless that was asked for."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tablekeep.core.data import ABSENT, Data, lookup, replaced
from tablekeep.core.errors import AlreadyExists, Invalid, KeyPath, Problem
from tablekeep.core.events import Event
from tablekeep.core.record import EMPTY, Record
from tablekeep.imports.source import MOST_PROBLEMS, Source
from tablekeep.store.disk.resources import schema
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.store.homebrew.events import Imported, ImportOutcome
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.layers import Stack
from tablekeep.store.schema.shape import conform
from tablekeep.store.yaml.document import YamlDocument

Values: TypeAlias = dict[KeyPath, Data]
"""Values by their place in an entry or a file. ABSENT stands for a blank."""


class IncomingEntry(Record):
    """An entry to import. An existing one keeps the keys that `values` does not give."""

    kind: str
    id: str
    name: str
    values: Values
    file: str
    line: int
    lines: Mapping[KeyPath, int] = EMPTY
    """The line of each of its cards or rows."""


def add_entries(
    draft: Draft, source: Source, entries: Sequence[IncomingEntry], *, replace: bool
) -> list[Event]:
    """Plan `entries` into the pack, and stop unless it would be valid."""
    library = draft.library
    for kind in {entry.kind for entry in entries}:
        draft.require_kind(kind)
    merged = [(entry, *_merged(library, entry)) for entry in entries]
    if not replace:
        refuse_clashes([f"{e.kind}/{e.id}" for e, _, how in merged if how == "replaced"])
    events: list[Event] = [*draft.start()] if any(m[2] != "unchanged" for m in merged) else []
    files: dict[str, Values] = {}
    for entry, data, how in merged:
        stack = library.layered.stacks[entry.kind].get(entry.id)
        if stack and how == "unchanged":
            file = stack.layers[-1].file.label
        else:
            file = draft.pack.label_for(_plan(draft, files, entry, data, stack))
        name, parts = data["name"], _parts(entry.kind, data)
        events.append(
            Imported(kind=entry.kind, id=entry.id, name=name, file=file, how=how, parts=parts)
        )
    try:
        for path, values in files.items():
            draft.set(path, values)
        if files:
            draft.check()
    except Invalid as invalid:
        source.problems += [
            _at_source_line(draft, source, entries, p) for p in invalid.problems[:MOST_PROBLEMS]
        ]
    source.raise_problems()
    return events


def refuse_clashes(titles: Sequence[str]) -> None:
    if titles:
        more = f" and {len(titles) - 5} more" if len(titles) > 5 else ""
        raise AlreadyExists(
            f"Nothing was imported: it would change {', '.join(titles[:5])}{more}.",
            "Add --replace to allow that, or give what is new another name.",
        )


def filled(data: Data, values: Values) -> Data:
    for path, value in values.items():
        if value is not ABSENT or lookup(data, path) is not ABSENT:
            data = replaced(data, path, value)
    return data


def _merged(library: Library, entry: IncomingEntry) -> tuple[Data, ImportOutcome]:
    old = library.content.entries(entry.kind).get(entry.id)
    if old is None:
        return filled({"name": entry.name}, entry.values), "added"
    new = filled(old, entry.values)
    same = _normalised(library, entry.kind, new) == _normalised(library, entry.kind, old)
    return new, "unchanged" if same else "replaced"


def _normalised(library: Library, kind: str, data: Data) -> Data:
    """An entry with its names resolved and its defaults filled in, for comparing."""
    shapes, resolve = schema(f"{library.game}-pack"), library.content.resolve
    return conform(data, shapes, lambda _: None, resolve, part=f"pack.{kind}", defaults=True)[0]


def _plan(
    draft: Draft, files: dict[str, Values], entry: IncomingEntry, data: Data, stack: Stack | None
) -> str:
    """Note what to set in which of the pack's files, and return the one that has the entry."""
    key = (entry.kind, entry.id)
    own = draft.own_layers(stack) if stack else []
    if stack:
        draft.require(stack)
        if not own or own[0][1] is not stack.layers[0] or own[0][1].data.get("replaces"):
            data = {"replaces": True, **data}
    for patch, _ in own[1:]:  # what the pack's own patches said is in `data` now
        files.setdefault(patch, {})[key] = ABSENT
    path = own[0][0] if own else draft.path_for(entry.kind)
    files.setdefault(path, {})[key] = data
    return path


def _parts(kind: str, data: Data) -> int | None:
    if kind == "tables":
        return len(data.get("rows", ()))
    if kind == "decks":
        return sum(card.get("copies", 1) for card in data.get("cards", {}).values())
    return None


def _at_source_line(
    draft: Draft, source: Source, entries: Sequence[IncomingEntry], problem: Problem
) -> Problem:
    """A problem in a planned file, moved to the line of the source that caused it."""
    file = draft.file(problem.file)
    if file is None:
        return problem
    try:
        path = _path_at(file.document, problem.line)
    except Invalid:  # the file as a whole is past a limit
        return Problem(source.label, 1, f"{problem.file}: {problem.message}")
    entry = next((one for one in entries if (one.kind, one.id) == path[:2]), None)
    if entry is None:
        return problem
    return Problem(entry.file, entry.lines.get(path[2:4], entry.line), problem.message)


def _path_at(document: YamlDocument, line: int) -> KeyPath:
    end = len("\n".join(document.text.split("\n", line)[:line]))
    node, path = document.root, []
    while before := [item for item in node.items if item.head <= end]:
        node = before[-1]
        path.append(node.key or str(len(before) - 1))
    return tuple(path)
