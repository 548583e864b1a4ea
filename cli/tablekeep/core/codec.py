"""Between typed records and plain data, guided by the types' own annotations."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    Self,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from tablekeep.core.data import ABSENT, Data, own_fields
from tablekeep.core.events import Event
from tablekeep.core.record import (
    SPARSE,
    UNWRITTEN,
    Notation,
    Parsed,
    Record,
    State,
    WithOwnFields,
    is_class_wide,
)

T = TypeVar("T")
_Decoder = Callable[[Data], Any]
_PLAIN = frozenset((str, int, bool, float, NoneType))


@cache
def fields(kind: type) -> dict[str, Any]:
    """The fields of a record or of state with their types, as declared but for sparse ones last."""
    # get_type_hints is much slower, and only needed for quoted types, which fields do not have.
    hints: dict[str, Any] = {}
    for base in reversed(kind.__mro__):
        own = getattr(base, "__annotations__", {})
        hints = {name: hint for name, hint in hints.items() if name not in own} | own
    usual, sparse = dict[str, Any](), dict[str, Any]()
    for name, hint in hints.items():
        if UNWRITTEN not in (marks := _marks(hint)) and not is_class_wide(hint):
            (sparse if SPARSE in marks else usual)[name] = hint
    return usual | sparse


def _marks(hint: Any) -> tuple[object, ...]:
    return getattr(hint, "__metadata__", ())


@cache
def sparse_fields(kind: type) -> frozenset[str]:
    return frozenset(n for n, h in fields(kind).items() if SPARSE in _marks(h))


def has_fields(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, (Record, State))


def encode(value: Any, *, stored: bool = False) -> Data:
    """Plain data for JSON or, if `stored`, for a file, which leaves out ids and empty options."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, (list, tuple)):
        if isinstance(value, Parsed):
            return list(value.data)
        return [item if type(item) is str else encode(item, stored=stored) for item in value]
    if has_fields(kind):
        data = {"type": value.tag} if isinstance(value, Event) else {}
        sparse = sparse_fields(kind)
        for name in fields(kind):
            field = getattr(value, name)
            if field is ABSENT or (stored and (field is None or name == "id")):
                continue
            if field or name not in sparse:
                data[name] = field if type(field) in _PLAIN else encode(field, stored=stored)
        return data
    if isinstance(value, Mapping):
        return {str(key): encode(item, stored=stored) for key, item in value.items()}
    if isinstance(value, Notation):
        return str(value)
    raise TypeError(f"cannot encode a {kind.__name__}")


def decode(kind: type[T], data: Data, id: str | None = None) -> T:
    """A `kind` from data that fits its schema. Keys that are not its fields are passed over."""
    owner: type = kind
    known = fields(owner)
    values = {}
    for key, value in data.items():
        if key in known:
            name, read = _field(owner, key)
            values[name] = value if read is _same else read(value)
    if id is not None and "id" in known:
        values["id"] = id
    if issubclass(owner, WithOwnFields) and (own := own_fields(data)):
        values["fields"] = own
    return kind(**values)


@cache
def _field(owner: type, key: str) -> tuple[str, _Decoder]:
    """With the class's own copy of the name, under which Python finds an attribute sooner."""
    names = list(known := fields(owner))
    return names[names.index(key)], _decoder(known[key], owner)


def decoder(hint: Any) -> _Decoder:
    """The function that reads data as a value of the type `hint`."""
    return _decoder(hint, NoneType)


def fits(data: Data, hint: Any) -> bool:
    """Whether plain data is of a simple type: one with no record in it."""
    origin, args = get_origin(bare(hint)), get_args(bare(hint))
    if origin in (Union, UnionType):
        return any(fits(data, member) for member in args)
    if origin is Literal:
        return data in args
    if origin is tuple:
        return isinstance(data, list) and all(fits(item, args[0]) for item in data)
    if origin is Mapping:
        return isinstance(data, dict) and all(fits(item, args[1]) for item in data.values())
    return type(data) is bare(hint)


def bare(hint: Any) -> Any:
    """A type without its `Annotated` marks."""
    return hint.__origin__ if hasattr(hint, "__metadata__") else hint


def _decoder(hint: Any, owner: type) -> _Decoder:
    hint = owner if hint is Self else bare(hint)
    if type(hint) is type and hint in _PLAIN:
        return _same
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _either(args, owner)
    if origin is tuple and args[-1] is not Ellipsis:
        parts = [_decoder(arg, owner) for arg in args]
        return lambda data: tuple(part(item) for part, item in zip(parts, data, strict=True))
    if origin in (dict, Mapping):
        key, value = _decoder(args[0], owner), _decoder(args[1], owner)
        if has_fields(inner := bare(args[1])):
            return lambda data: {key(id): decode(inner, item, id) for id, item in data.items()}
        return lambda data: {key(id): value(item) for id, item in data.items()}
    if origin not in (None, Literal):
        item, collect = _decoder(args[0], owner), list if origin is list else tuple
        return collect if item is _same else lambda data: collect(map(item, data))
    if has_fields(hint):
        return lambda data: decode(hint, data)
    parses = isinstance(hint, type) and issubclass(hint, Notation | Parsed)
    return hint.parse if parses else _same


def _either(members: tuple[Any, ...], owner: type) -> _Decoder:
    """A union's decoder, chosen by the JSON type of the data."""
    by_type: dict[type, _Decoder] = {}
    for member in members:
        hint = owner if member is Self else bare(member)
        origin = get_origin(hint)
        if has_fields(hint) or origin in (dict, Mapping):
            by_type[dict] = _decoder(hint, owner)
        elif origin not in (None, Literal):
            by_type[list] = _decoder(hint, owner)
        elif isinstance(hint, type) and issubclass(hint, Notation):
            by_type[str] = hint.parse
    return lambda data: by_type.get(type(data), _same)(data)


def _same(data: Data) -> Data:
    return data
