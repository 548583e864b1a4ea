"""Reading data as it was meant, by its schema: `"3"` as 3, `Brute` as `brute`, 1984 as a name.

The same walk notices whether anything is amiss. Only then does jsonschema, which is too slow to
import on every command, get loaded to say what.
"""

import math
import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from tablekeep.core.data import ABSENT, Data, dotted, is_users_key, lookup, replaced
from tablekeep.core.errors import Ambiguous, Flaw, KeyPath, NotFound
from tablekeep.core.names import fold
from tablekeep.store.disk.resources import Schema
from tablekeep.store.schema.keywords import BOUNDS, JSON_TYPES

Source: TypeAlias = Callable[[KeyPath], str | None]
"""How the scalar at a path was written."""
Resolver: TypeAlias = Callable[[str, str, bool], str]
"""From a kind and a name to an entry's id; raises NotFound if there is none. If the flag is set,
from the places of a `Like` and a word to that word's spelling."""

WHOLE_NUMBER = r"\s*[-+]?[0-9]{1,18}(\.0*)?\s*"
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TEXT_KEYWORDS = frozenset(("enum", "examples", "format", "x-ref", "x-like"))
_KEY_KEYWORDS = frozenset(("properties", "propertyNames", "required"))
_RANGE_KEYWORDS = frozenset(("enum",)).union(*BOUNDS.values())


def conform(
    data: Data,
    root: Schema,
    source: Source,
    resolve: Resolver | None = None,
    *,
    part: str | None = None,
    defaults: bool = False,
) -> tuple[Data, list[Flaw]]:
    """Convert `data` to the types of the schema `root`, or its definition `part`; list flaws."""
    return Walk(root, source, resolve, defaults).conform(data, part)


def with_keys_renamed(data: Data, renamed: Mapping[KeyPath, str]) -> Data:
    """`data` as it is, but for the keys that a `Walk` found to be other names of an entry."""
    for (*way, old), new in sorted(renamed.items(), key=lambda each: -len(each[0])):
        keys = lookup(data, tuple(way))
        data = replaced(data, tuple(way), {new if k == old else k: v for k, v in keys.items()})
    return data


class Walk:
    """One pass that converts data to its schema's types.

    Afterwards `fits` says whether jsonschema would accept the result, and `flaws` holds what
    jsonschema cannot see: unknown references, bad dice and keys written twice.
    """

    def __init__(
        self, root: Schema, source: Source, resolve: Resolver | None, defaults: bool
    ) -> None:
        self.fits = True
        self.flaws: list[Flaw] = []
        self.renamed: dict[KeyPath, str] = {}
        self._root = root
        self._definitions = root.get("definitions", {})
        self._source = source
        self._resolve = resolve
        self._defaults = defaults
        self._file: Data = None

    def conform(self, data: Data, part: str | None = None) -> tuple[Data, list[Flaw]]:
        schema = self._definitions[part] if part else self._root
        meant = self.read(data, schema, ())
        if self.fits:
            return meant, self.flaws
        from tablekeep.store.schema.explain import explain

        return meant, self.flaws + explain(meant, schema, self._root)

    def read(self, data: Data, schema: Schema, path: KeyPath) -> Data:
        if not path:
            self._file = data
        if "$ref" in schema:
            schema = self._dereferenced(schema)
        if "anyOf" in schema:
            schema = self._union_member(data, schema["anyOf"])
        wanted = schema.get("type")
        if wanted is None:
            return data
        if JSON_TYPES[type(data)] != wanted:
            data = self._converted(data, wanted, path)
            if JSON_TYPES[type(data)] != wanted and (wanted, type(data)) != ("number", int):
                self.fits = False
                return data
        if wanted == "object":
            data = self._mapping(data, schema, path)
        elif wanted == "array":
            data = self._list(data, schema["items"], path)
        elif wanted == "string" and not _TEXT_KEYWORDS.isdisjoint(schema):
            data = self._text(data, schema, path)
        if not _RANGE_KEYWORDS.isdisjoint(schema):
            self.fits &= _is_in_range(data, schema)
        return data

    def _dereferenced(self, schema: Schema) -> Schema:
        while "$ref" in schema:
            schema = self._definitions[schema["$ref"].rpartition("/")[2]]
        return schema

    def _union_member(self, data: Data, options: list[Schema]) -> Schema:
        """The member of a union that `data` is, or else the one that it could be read as."""
        members = list(map(self._dereferenced, options))
        by_type = {member.get("type"): member for member in members}
        written = JSON_TYPES[type(data)]
        if written == "string" and "integer" in by_type and _is_whole(data):
            written = "integer"
        return by_type.get(written) or by_type.get("string") or members[0]

    def _converted(self, data: Data, wanted: str, path: KeyPath) -> Data:
        if data is None:
            return {"object": {}, "array": []}.get(wanted)
        if isinstance(data, dict | list):
            return data
        if wanted == "string":
            return self._source(path) or str(data)
        if wanted == "boolean":
            return TRUTHS.get(str(data).lower(), data)
        if wanted in ("integer", "number") and _is_whole(str(data)):
            return int(str(data).partition(".")[0])
        return data

    def _list(self, items: list[Data], schema: Schema, path: KeyPath) -> list[Data]:
        is_words = schema.get("type") == "string" and schema.keys() <= {"type", "x-like"}
        if is_words and set(map(type, items)) <= {str}:  # such as a pile, which may be long
            spell = self._speller(schema)
            return list(map(spell, items))
        return [self.read(item, schema, (*path, n)) for n, item in enumerate(items)]

    def _speller(self, schema: Schema) -> Callable[[str], str]:
        if not ((resolve := self._resolve) and (places := schema.get("x-like"))):
            return str
        places = places.format(source=lookup(self._file, ("source",)))
        return lambda text: resolve(places, text, True)

    def _mapping(self, data: dict[str, Data], schema: Schema, path: KeyPath) -> Data:
        known = schema.get("properties")
        if _KEY_KEYWORDS.isdisjoint(schema) and not schema.get("additionalProperties"):
            return dict(data)  # it may hold anything, as the journal's events do
        meant: dict[str, Data] = {}
        for written, value in data.items():
            if known and written in known:
                key, inner = written, known[written]
            else:
                key, inner = self._key(written, schema, path)
            if key in meant:
                self.flaws.append(Flaw((*path, written), f"{key} is written twice; keep one"))
            if not inner:
                meant[key] = value
            elif not (value is None and known and self._may_be_empty(key, inner, schema)):
                meant[key] = self.read(value, inner, (*path, written))
        if "required" in schema:
            self.fits &= meant.keys() >= set(schema["required"])
        if self._defaults and known:
            for key, inner in known.items():
                if key not in meant and inner.get("default", ABSENT) is not ABSENT:
                    meant[key] = inner["default"]
        return meant

    def _may_be_empty(self, key: str, inner: Schema, schema: Schema) -> bool:
        """Whether an empty value for `key` means that the key is left out."""
        typed = not inner.keys().isdisjoint(("type", "$ref", "anyOf"))
        return typed and key not in schema.get("required", ())

    def _key(self, written: str, schema: Schema, path: KeyPath) -> tuple[str, Schema | None]:
        """The key meant by one that `schema` does not list, and the schema of its value."""
        known = schema.get("properties")
        if known is None:
            return self._free_key(written, schema, path), schema.get("additionalProperties")
        if is_users_key(written):
            return written, None
        for key in known:
            if fold(key) == fold(written):
                return key, known[key]
        self.fits = False
        return written, None

    def _free_key(self, written: str, schema: Schema, path: KeyPath) -> str:
        if "propertyNames" not in schema:
            return written
        key: str = self.read(written, schema["propertyNames"], (*path, written))
        if fold(key) != fold(written) and "format" not in schema["propertyNames"]:
            self.renamed[(*path, written)] = key
        return key

    def _text(self, text: str, schema: Schema, path: KeyPath) -> str:
        try:
            words = schema.get("enum") or schema.get("examples")
            if words and text in words:
                return text
            if word := next((word for word in words or () if fold(word) == fold(text)), ""):
                return word
            if "format" in schema:
                return _notation(schema["format"], text)
            if "x-ref" in schema and self._resolve:
                return self._resolve(schema["x-ref"], text, False)
        except ValueError as error:
            self.flaws.append(Flaw(path, f"{dotted(path)}: {error}"))
        except (NotFound, Ambiguous) as error:
            self.flaws.append(Flaw(path, f"{dotted(path)}: {error.message} {error.hint}"))
        return self._speller(schema)(text)


def _notation(format: str, text: str) -> str:
    from tablekeep.core.colors import Color
    from tablekeep.core.dice import Expr
    from tablekeep.core.spans import Span

    return str(next(n for n in (Expr, Span, Color) if n.format == format).parse(text))


def _is_whole(text: str) -> bool:
    return bool(re.fullmatch(WHOLE_NUMBER, text))


def _is_in_range(data: Data, schema: Schema) -> bool:
    if "enum" in schema:
        return data in schema["enum"]
    if isinstance(data, bool):
        return True
    low, high = BOUNDS[schema["type"]]
    size = data if isinstance(data, int | float) else len(data)
    return bool(schema.get(low, -math.inf) <= size <= schema.get(high, math.inf))
