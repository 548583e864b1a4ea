"""What jsonschema finds wrong with data, in words that say how to mend it."""

import json
from collections.abc import Iterator
from itertools import islice

from jsonschema import Draft7Validator, ValidationError

from tablekeep.core.data import Data, dotted, is_users_key
from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.store.disk.resources import Schema
from tablekeep.store.schema.keywords import BOUNDS
from tablekeep.store.yaml.limits import MOST_FLAWS

_TYPES = {
    "object": "keys with values, such as `name: Grok`",
    "array": "a list, such as [rope, torch]",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_PARTS_OF_AN_EFFECT = {
    "Conditions": "under `if`",
    "Effect": "among the effect's own keys",
    "Costs": "under `cost`",
}


def explain(data: Data, schema: Schema, root: Schema) -> list[Flaw]:
    """The flaws of `data` by `schema`, whose references are defined in `root`."""
    shapes = root.get("definitions", {})
    validator = Draft7Validator(schema | {"definitions": shapes})
    flaws = (flaw for error in validator.iter_errors(data) for flaw in _flaws(error, shapes))
    return list(dict.fromkeys(islice(flaws, MOST_FLAWS)))


def _flaws(error: ValidationError, shapes: Schema) -> Iterator[Flaw]:
    path = tuple(error.absolute_path)
    schema: Data = error.schema
    value: Data = error.instance
    if error.validator == "anyOf":
        yield from _union_flaws(error, shapes)
    elif error.validator == "additionalProperties":
        for key in value:
            if key not in schema["properties"] and not is_users_key(key):
                yield Flaw((*path, key), _unknown(key, schema, shapes))
    elif error.validator == "required":
        for key in schema["required"]:
            if key not in value:
                about = schema["properties"][key]["description"]
                yield Flaw(path, f"{dotted((*path, key))} is missing. {about}")
    else:
        yield Flaw(
            path, f"{dotted(path) or 'the file'} {_requirement(error.validator, schema, value)}"
        )


def _unknown(key: str, schema: Schema, shapes: Schema) -> str:
    """A word of the effects may be right, and only in the wrong part of its effect."""
    parts = {where: shapes[name] for name, where in _PARTS_OF_AN_EFFECT.items() if name in shapes}
    homes = [where for where, part in parts.items() if key in part["properties"]]
    if homes and schema in parts.values():
        return f"{key} does not belong here. It goes {' or '.join(homes)}"
    return f"unknown key {key}. {suggestion(key, schema['properties'], most=30)}"


def _union_flaws(error: ValidationError, shapes: Schema) -> Iterator[Flaw]:
    """The flaws of the member that the data has the type of."""
    causes = error.context or []
    mistyped = [cause for cause in causes if cause.validator == "type" and not cause.relative_path]
    ruled_out = {cause.relative_schema_path[0] for cause in mistyped}
    inner = [cause for cause in causes if cause.relative_schema_path[0] not in ruled_out]
    for cause in inner:
        yield from _flaws(cause, shapes)
    if not inner:
        path = tuple(error.absolute_path)
        types = ", or ".join(_TYPES[str(cause.validator_value)] for cause in mistyped)
        yield Flaw(path, f"{dotted(path)} must be {types}, not {_shown(error.instance)}")


def _requirement(keyword: object, schema: Schema, value: Data) -> str:
    if "enum" in schema:
        return f"cannot be {_shown(value)}. {suggestion(str(value), map(str, schema['enum']))}"
    if keyword == "type":
        return f"must be {_TYPES[schema['type']]}, not {_shown(value)}"
    low, high = (schema.get(bound) for bound in BOUNDS[schema["type"]])
    span = f"at least {low}" if high is None else f"from {low} to {high}"
    if isinstance(value, int | float):
        return f"must be {span}, not {value}"
    unit = "characters" if isinstance(value, str) else "items"
    return f"has {len(value)} {unit}, and must have {span}" if value else "must not be empty"


def _shown(value: Data) -> str:
    if value is None:
        return "empty"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "keys with values"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else text[:39] + "…"
