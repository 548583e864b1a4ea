"""Foundry's files as documents, which keep track of the fields that have been read."""

import html
import json
import re
from collections.abc import Iterator

from tablekeep.core.data import ABSENT, Data, dotted, lookup
from tablekeep.core.errors import KeyPath
from tablekeep.imports.source import Source, quoted
from tablekeep.store.yaml import limits

_LAYOUT = re.compile(r"label|min|max|max_default|name_default|clock_sizes|.*_max_value")
"""Keys that say how Foundry draws a sheet, and nothing about who is on it."""
_TAG = r"</?(?:p|br|div|li|ul|ol|h[1-6]|tr|section|blockquote|hr|table)\b[^<>]*>"
_INLINE_TAG = r"</?(?:a|b|i|u|s|em|strong|span|code|sub|sup|img|td|th|tbody|thead|font)\b[^<>]*>"


class Doc:
    """An actor, an item or a table. Fields are named by dotted keys."""

    def __init__(self, source: Source, line: int, data: Data, owner: "Doc | None" = None) -> None:
        self.source = source
        self.line = line
        self.data = data
        self.type = str(data.get("type", "table" if "results" in data else ""))
        self.name = " ".join(str(data.get("name") or "").split()) or self.type.capitalize()
        self.notes: list[str] = owner.notes if owner else []
        """What has no field here, to be kept in the thing's notes."""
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
        return taken

    def take_one(self, type: str) -> "Doc | None":
        taken = self.take(type)
        self._items += taken[1:]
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


def is_foundry(source: Source) -> bool:
    named = source.label.lower().endswith((".json", ".db", ".jsonl"))
    return named or bool(re.match(r'\s*(\[\s*)?\{\s*"', source.text))


def documents(source: Source) -> list[Doc]:
    """One document, a list of them, or a compendium's lines, where the last version counts."""
    found: dict[object, Doc] = {}
    for line, value in _values(source):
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
    """Text without Foundry's HTML and links. Angle brackets that are no such tags stay."""
    if not isinstance(value, str):
        return ""
    text = re.sub(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}", r"\1", value)
    text = re.sub(r"\[\[(?:/\w+ )?([^\[\]]*)\]\]", r"\1", text)
    text = re.sub(_INLINE_TAG, "", re.sub(_TAG, "\n", text, flags=re.I), flags=re.I)
    lines = (" ".join(line.split()) for line in html.unescape(text).splitlines())
    return "\n".join(filter(None, lines))


def _values(source: Source) -> Iterator[tuple[int, Data]]:
    text, position, line = source.text, 0, 1
    while start := re.compile(r"\S").search(text, position):
        line += text.count("\n", position, start.start())
        try:
            value, position = json.JSONDecoder().raw_decode(text, start.start())
            value = _tidied(value, limits.MOST_LEVELS)
        except json.JSONDecodeError as error:
            source.fail(error.lineno, f"this is not JSON ({error.msg}); export it again")
        except RecursionError:
            source.fail(line, limits.TOO_DEEP)
        except ValueError:
            source.fail(line, limits.TOO_LONG)
        yield line, value
        line += text.count("\n", start.start(), position)


def _tidied(value: Data, levels: int) -> Data:
    """JSON may spell half of a character, which no file could hold."""
    if not levels:
        raise RecursionError
    if isinstance(value, dict):
        return {_tidied(key, 1): _tidied(item, levels - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item, levels - 1) for item in value]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _is_blank(value: Data) -> bool:
    return not value or value in ("0", "false", ["0"], [0])
