"""Where the built-in packs and the schemas are."""

import json
import os
from functools import cache
from typing import Any, TypeAlias

Schema: TypeAlias = dict[str, Any]

PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


@cache
def resource(name: str) -> str:
    """The `content` or `schemas` folder: in the installed package, else at the checkout's root."""
    inside = os.path.join(PACKAGE, name)
    if os.path.isdir(inside):
        return inside
    return os.path.join(os.path.dirname(os.path.dirname(PACKAGE)), name)


@cache
def schema_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".json") for name in os.listdir(resource("schemas")))


def schema_bytes(name: str) -> bytes:
    with open(os.path.join(resource("schemas"), f"{name}.json"), "rb") as file:
        return file.read()


@cache
def schema(name: str) -> Schema:
    """A schema with one type for each value: the one that it has once it has been read."""
    loaded: Schema = json.loads(schema_bytes(name), object_hook=_without_spellings)
    return loaded


def _without_spellings(node: Schema) -> Schema:
    """For editors, a value's schema is followed by other ways to write it, such as "3" for 3."""
    if node.pop("x-spellings", False):
        node |= node.pop("anyOf")[0]
    return node


def schema_line(name: str, path: str) -> str:
    """The comment that tells editors the schema of the campaign's file at `path`."""
    return f"# yaml-language-server: $schema={'../' * path.count('/')}schemas/{name}.json\n"
