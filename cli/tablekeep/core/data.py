"""Plain data, as YAML and JSON hold it, and the differences between two versions of it."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from tablekeep.core.errors import KeyPath
from tablekeep.core.names import fold

Data: TypeAlias = Any
"""None, a bool, a number, text, a list of data, or a mapping from text to data."""


class _Absent(Enum):
    ABSENT = "absent"


ABSENT = _Absent.ABSENT
"""Stands for a key that is not there, which is not the same as a key that holds null."""


class Change(NamedTuple):
    """One value before and after. Lists change as a whole; mappings change key by key."""

    path: KeyPath
    old: Data
    new: Data


def changes(before: Data, after: Data, path: KeyPath = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from changes(before.get(key, ABSENT), after.get(key, ABSENT), (*path, key))
    else:
        yield Change(path, before, after)


def lookup(data: Data, path: KeyPath) -> Data:
    """The value at `path`, or ABSENT."""
    for key in path:
        if isinstance(data, dict):
            data = data.get(key, ABSENT)
        elif isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data):
            data = data[key]
        else:
            return ABSENT
    return data


def or_none(value: Data) -> Data:
    """For JSON, which has no way to say ABSENT."""
    return None if value is ABSENT else value


def replaced(data: Data, path: KeyPath, value: Data) -> Data:
    """A copy of `data` with `value` at `path`. ABSENT removes; missing parents are made."""
    if not path:
        return value
    key = path[0]
    inner = replaced(lookup(data, (key,)), path[1:], value)
    if isinstance(data, list) and isinstance(key, int):
        return [*data[:key], *([] if inner is ABSENT else [inner]), *data[key + 1 :]]
    copy = dict(data) if isinstance(data, dict) else {}
    copy[key] = inner
    if inner is ABSENT:
        del copy[key]
    return copy


def merged(base: Data, patch: Data) -> Data:
    """`patch` laid over `base`: mappings merge, null drops a key, anything else replaces."""
    if not (isinstance(base, dict) and isinstance(patch, dict)):
        return patch
    both = dict(base)
    spellings = {fold(key): key for key in base}
    for written, value in patch.items():
        key = spellings.get(fold(written), written)
        both[key] = merged(base.get(key), value)
    return {key: value for key, value in both.items() if value is not None}


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


def is_users_key(key: str) -> bool:
    """Whether a key is one that every schema leaves to the user."""
    return key == "notes" or key.startswith("x-")


def own_fields(data: Mapping[str, Data]) -> dict[str, str]:
    """The `x-` keys that can be shown. One that holds a mapping is some program's own record."""
    own = {k[2:]: v for k, v in data.items() if k.startswith("x-") and not isinstance(v, Mapping)}
    return {name: text for name, value in own.items() if (text := as_text(value))}


def as_text(data: Data) -> str:
    """A value that people may write in any shape, such as their notes."""
    if isinstance(data, Mapping):
        return "\n".join(f"{key}: {as_text(value)}" for key, value in data.items())
    if isinstance(data, list | tuple):
        return "\n".join(map(as_text, data))
    return "" if data is None else str(data).strip()
