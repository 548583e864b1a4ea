"""Widening a schema for editors, to the other ways in which Tablekeep lets a value be written.

`store/schema/shape.py` reads `"3"` as 3 and 1984 as a name, so an editor must not flag them. Each
such value's schema becomes an `anyOf`, marked `x-spellings`, whose first member is the exact
schema. Tablekeep keeps only that member when it loads the file.
"""

import re
from collections.abc import Iterable, Iterator

from tablekeep.store.disk.resources import Schema
from tablekeep.store.schema.shape import TRUTHS, WHOLE_NUMBER

_ANNOTATIONS = ("description", "default")


def with_spellings(root: Schema) -> Schema:
    definitions = root.get("definitions", {})

    def record(schema: Schema) -> Schema:
        """`schema` with the values inside it widened."""
        widened = dict(schema)
        if "properties" in schema:
            widened["properties"] = {
                key: value(inner, optional=key not in schema.get("required", ()))
                for key, inner in schema["properties"].items()
            }
        for keyword in ("items", "additionalProperties", "propertyNames"):
            if schema.get(keyword):
                widened[keyword] = value(schema[keyword], optional=False)
        if "anyOf" in schema:
            widened["anyOf"] = [record(member) for member in schema["anyOf"]]
        return widened

    def value(schema: Schema, *, optional: bool) -> Schema:
        members = [
            definitions[member["$ref"].rpartition("/")[2]] if "$ref" in member else member
            for member in schema.get("anyOf", [schema])
        ]
        if "type" not in members[0]:
            return schema
        types = [name for member in members for name in _other_types(member)]
        if optional or (len(members) == 1 and _may_be_empty(members[0])):
            types.append("null")
        others: list[Schema] = [{"type": list(dict.fromkeys(types))}] if types else []
        others += [{"type": "string", "pattern": f"^({p})$"} for m in members for p in _texts(m)]
        exact = record(schema)
        if not others:
            return exact
        annotations = {key: exact.pop(key) for key in _ANNOTATIONS if key in exact}
        return annotations | {"x-spellings": True, "anyOf": [exact, *others]}

    widened = {name: record(schema) for name, schema in definitions.items()}
    return record(root) | ({"definitions": widened} if widened else {})


def _other_types(schema: Schema) -> list[str]:
    """What YAML may take a piece of text for."""
    if schema["type"] != "string" or "enum" in schema:
        return []
    return ["integer"] if "format" in schema else ["number", "boolean"]


def _may_be_empty(schema: Schema) -> bool:
    demands = (schema.get(keyword) for keyword in ("required", "minItems", "minProperties"))
    return schema["type"] in ("array", "object") and not any(demands)


def _texts(schema: Schema) -> Iterator[str]:
    """Patterns for the text that is read as such a value."""
    if "enum" in schema:
        yield _in_any_case(map(str, schema["enum"]))
    elif schema["type"] == "boolean":
        yield _in_any_case(TRUTHS)
    elif schema["type"] in ("integer", "number"):
        yield WHOLE_NUMBER


def _in_any_case(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag for this."""
    pattern = re.sub("[-_ ]", "[-_ ]", "|".join(words))
    return re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", pattern)
