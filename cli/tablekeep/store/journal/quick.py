"""Reading a line that is just as Tablekeep wrote it, in one pass over its types.

Anything else is left to the schema, which reads values as they were meant and is far slower.
"""

from collections.abc import Callable, Mapping
from functools import cache
from math import inf
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from tablekeep.core.codec import bare, fields, has_fields
from tablekeep.core.data import Data
from tablekeep.core.record import Between, set_fields
from tablekeep.store.journal.lines import JournalLine

_Reader = Callable[[Data], Any]


def read(data: Data) -> JournalLine | None:
    try:
        line: JournalLine = _reader(JournalLine)(data)
    except (ValueError, KeyError):
        return None
    return line


def _doubt(data: Data) -> Any:
    raise ValueError("not as it is written")


@cache
def _reader(hint: Any) -> _Reader:
    kind, parts = bare(hint), get_args(bare(hint))
    if has_fields(kind):
        return _record(kind)
    if get_origin(kind) is tuple:
        return _collection(list, parts[0])
    if get_origin(kind) is Mapping:
        return _collection(dict, parts[1])
    if get_origin(kind) is UnionType:
        assert parts == (str, NoneType)
        return lambda data: data if type(data) in parts else _doubt(data)
    for mark in getattr(hint, "__metadata__", ()):
        assert isinstance(mark, Between)
        low, high = mark.low, mark.high or inf
        return lambda data: data if type(data) is int and low <= data <= high else _doubt(data)
    return lambda data: data if kind in (type(data), object) else _doubt(data)


def _collection(written: type, item: Any) -> _Reader:
    read = _reader(item)
    if written is list:
        return lambda data: tuple(map(read, data)) if type(data) is list else _doubt(data)
    if item is object:
        return _reader(dict)
    return lambda data: {key: read(value) for key, value in _reader(dict)(data).items()}


def _record(kind: Any) -> _Reader:
    readers = {name: _reader(hint) for name, hint in fields(kind).items()}
    required = {name for name in readers if not hasattr(kind, name)}

    def read(data: Data) -> Any:
        if type(data) is not dict or not data.keys() >= required:
            _doubt(data)
        record = object.__new__(kind)
        set_fields(record, {name: readers[name](value) for name, value in data.items()})
        return record

    return read
