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
    loaded: Schema = json.loads(schema_bytes(name))
    return loaded


def schema_line(name: str, path: str) -> str:
    """The comment that tells editors the schema of the campaign's file at `path`."""
    return f"# yaml-language-server: $schema={'../' * path.count('/')}schemas/{name}.json\n"
