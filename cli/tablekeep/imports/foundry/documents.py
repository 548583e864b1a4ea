"""Foundry's files as documents, which keep track of the fields that have been read."""

import json
import re
from collections.abc import Iterator

from tablekeep.core.data import ABSENT, Data, dotted, lookup
from tablekeep.core.errors import KeyPath
from tablekeep.imports.grids import unmarked
from tablekeep.imports.readers.html import html_text
from tablekeep.imports.sentences import with_inline_rolls
from tablekeep.imports.source import Source, quoted

_LAYOUT = re.compile(r"label|min|max|max_default|name_default|clock_sizes|.*_max_value")
"""Keys that say how Foundry draws a sheet, and nothing about who is on it."""
_LINK = re.compile(r"[@&]\w{1,20}\[([^\[\]]*)\](?:\{([^{}]*)\})?")


class Doc:
    """An actor, an item or a table. Fields are named by dotted keys."""

    def __init__(self, source: Source, line: int, data: Data, owner: "Doc | None" = None) -> None:
        self.source = source
        self.line = line
        self.data = data
        self.type = "table" if "results" in data else str(data.get("type", ""))
        self.name = " ".join(str(data.get("name") or "").split()) or self.type.capitalize()
        self.notes: list[str] = owner.notes if owner else []
        """What has no field here, to be kept in the thing's notes."""
        self.taken: list[Doc] = []
        """The items that have been given a place."""
        self._title: str = owner.name if owner else self.name
        self._fields = data.get("system") or data.get("data") or {}
        self._read: set[KeyPath] = set()
        self._items = [] if owner else [Doc(source, line, i, self) for i in listed(data, "items")]

    def get(self, key: str) -> Data:
        path = tuple(key.split("."))
        self._read.add(path)
        value = lookup(self._fields, path)
        return None if value is ABSENT else value

    def keys(self, key: str) -> list[str]:
        value = lookup(self._fields, tuple(key.split(".")))
        return list(value) if isinstance(value, dict) else []

    def text(self, key: str) -> str:
        return plain(self.get(key))

    def unread_text(self, key: str) -> str:
        """The text, unless something has read it. Looking does not count as reading."""
        return "" if (key,) in self._read else plain(lookup(self._fields, (key,)))

    def flag(self, key: str) -> bool:
        return not _is_blank(self.get(key))

    def number(self, key: str, default: int = 0) -> int:
        """Foundry saves most numbers as text, and some as a list of one."""
        value = self.get(key)
        value = value[0] if isinstance(value, list) and len(value) == 1 else value
        if value is None or value == "":
            return default
        if found := re.fullmatch(r"\s*([-+]?\d{1,9})(\.0*)?\s*", str(value)):
            return int(found[1])
        self.problem(f"{key} is {quoted(str(value))}, which is not a whole number")
        return default

    def take(self, type: str) -> "list[Doc]":
        """Remove and return the embedded items whose type matches."""
        taken = [item for item in self._items if re.fullmatch(type, item.type)]
        self._items = [item for item in self._items if not re.fullmatch(type, item.type)]
        self.taken += taken
        return taken

    def take_one(self, type: str) -> "Doc | None":
        taken = self.take(type)
        self._items += taken[1:]
        self.taken = [item for item in self.taken if item not in taken[1:]]
        return taken[0] if taken else None

    def note(self, key: str, label: str = "") -> None:
        """Move text that is a note already into the thing's notes."""
        if text := self.text(key):
            self.notes.append(f"{label}: {text}" if label else text)

    def unmapped(self, what: str, detail: str = "") -> None:
        self.notes.append(f"{what}: {detail}" if detail else what)
        self.remark(f"{what} has no field here; kept in notes")

    def remark(self, message: str) -> None:
        self.source.remark(self.line, f"{self._title}: {message}")

    def problem(self, message: str) -> None:
        self.source.problem(self.line, f"{self._title}: {message}")

    def finish(self) -> list[str] | None:
        """Report every field and item that nothing has read, and return the notes."""
        for path, value in self._unread(self._fields, ()):
            self.unmapped(dotted(path), plain(value) or json.dumps(value, ensure_ascii=False))
        for item in self._items:
            self.unmapped(f"the {item.type} {quoted(item.name)}", item.text("description"))
        for effect in listed(self.data, "effects"):
            self.unmapped(f"the effect {quoted(str(effect.get('name') or effect.get('label')))}")
        return self.notes or None

    def report_marks(self) -> None:
        """An item's ticked boxes and counters, which say what has been used up."""
        for path, value in self._unread(self._fields, ()):
            is_ticked = value is True and str(path[-1]).endswith("checked")
            if is_ticked or dotted(path) == "counter.value":
                self.unmapped(f"{self.name}'s {dotted(path)}", json.dumps(value))

    def _unread(self, data: Data, path: KeyPath) -> Iterator[tuple[KeyPath, Data]]:
        if path in self._read or (path and _LAYOUT.fullmatch(str(path[-1]))):
            return
        if isinstance(data, dict):
            for key, value in data.items():
                yield from self._unread(value, (*path, key))
        elif path and not _is_blank(data) and not str(data).startswith("FITD."):
            yield path, data


def is_foundry(value: Data) -> bool:
    """Whether a value is one of Foundry's documents, or a list that starts with one."""
    data = value[0] if isinstance(value, list) and value else value
    if not isinstance(data, dict):
        return False
    is_table = "formula" in data or any("range" in one for one in listed(data, "results"))
    has_fields = any(isinstance(data.get(key), dict) for key in ("system", "data"))
    is_typed = "type" in data and (has_fields or isinstance(data.get("items"), list))
    return ("results" in data and is_table) or is_typed or bool({"_stats", "$$deleted"} & {*data})


def documents(source: Source, values: list[tuple[int, Data]]) -> list[Doc]:
    """One document, a list of them, or a compendium's lines, where the last version counts."""
    found: dict[object, Doc] = {}
    for line, value in values:
        for data in value if isinstance(value, list) else [value]:
            if not isinstance(data, dict):
                source.fail(line, "this is not a document of Foundry VTT")
            key = str(data["_id"]) if data.get("_id") else object()
            if data.get("$$deleted"):
                found.pop(key, None)
            elif "$$indexCreated" not in data:
                found[key] = Doc(source, line, data)
    return list(found.values())


def listed(data: Data, key: str) -> list[Data]:
    """The embedded documents under `key`."""
    value = data.get(key)
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def plain(value: Data) -> str:
    """Text without Foundry's HTML, links and rolls."""
    return unmarked(with_rolls(value))


def with_rolls(value: Data) -> str:
    """Text without Foundry's HTML and links, as a cell with its inline rolls mentioned."""
    if not isinstance(value, str):
        return ""
    text = _LINK.sub(lambda link: link[2] or link[1], html_text(value))
    return with_inline_rolls(text, foundry=True)


def _is_blank(value: Data) -> bool:
    return not value or value in ("0", "false", ["0"], [0])
