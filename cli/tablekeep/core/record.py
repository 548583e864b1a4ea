"""Typed records and state, and the marks that turn their fields into a schema.

Every command is a new process, and a few dataclasses take longer to define than a command takes
to run its rule. These two bases read like dataclasses and cost nothing to define: mypy checks the
fields, and defaults are class attributes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    TypeAlias,
    TypeVar,
    cast,
    dataclass_transform,
)

T = TypeVar("T")

EMPTY: Mapping[Any, Any] = MappingProxyType({})
"""The default of a record's mapping field."""


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """What never changes: an event, a pack's entry, a report."""

    def __init__(self, **fields: object) -> None:
        set_fields(self, fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; use replace()")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(self, name) == getattr(other, name) for name in vars(self) | vars(other)
        )

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    @classmethod
    def copied_from(cls, source: object, /, **fields: object) -> Self:
        """A record of `fields`, and of those attributes of `source` that it has a field for."""
        hints = (pair for base in cls.__mro__[:-1] for pair in base.__annotations__.items())
        names = (n for n, hint in hints if hasattr(source, n) and not is_class_wide(hint))
        return cls(**{name: getattr(source, name) for name in names} | fields)

    def replace(self, **fields: object) -> Self:
        return type(self)(**(vars(self) | fields))


set_fields: Callable[[Record, dict[str, Any]], None] = vars(Record)["__dict__"].__set__
"""Make a dictionary a new record's own, without copying it: simulations make millions."""


def is_class_wide(hint: object) -> bool:
    """What belongs to a class, as an event's `tag` does, is no field."""
    origin: object = getattr(hint, "__origin__", None)
    return origin is ClassVar


@dataclass_transform(kw_only_default=True)
class State:
    """What rules change in place. Two of them are equal only if they are the same one."""

    _makers: ClassVar[Mapping[str, Callable[[], object]]] = EMPTY

    def __init_subclass__(cls) -> None:
        """Keep what makes each `fresh` default. The class keeps a sample, for the schemas."""
        own = {name: it.make for name, it in vars(cls).items() if isinstance(it, _Fresh)}
        makers = (getattr(base, "_makers", EMPTY) for base in reversed(cls.__bases__))
        inherited = {n: make for each in makers for n, make in each.items() if n not in vars(cls)}
        cls._makers = inherited | own
        for name, make in own.items():
            setattr(cls, name, make())

    def __init__(self, **fields: object) -> None:
        for name, make in self._makers.items():
            setattr(self, name, fields.pop(name) if name in fields else make())
        for name, value in fields.items():
            setattr(self, name, value)

    def replace(self, **fields: object) -> Self:
        return type(self)(**(vars(self) | fields))

    def copy(self) -> Self:
        """A copy that shares nothing that can change."""
        twin = object.__new__(type(self))
        twin.__dict__ = {name: _copied(value) for name, value in vars(self).items()}
        return twin


def _copied(value: Any) -> Any:
    if type(value) is list:
        return [item if type(item) is str else _copied(item) for item in value]
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if isinstance(value, State) else value


class _Fresh(NamedTuple):
    make: Callable[[], object]


def fresh(make: Callable[[], T]) -> T:
    """A default that each `State` has to itself: `gear: list[str] = fresh(list)`."""
    return cast(T, _Fresh(make))


class Parsed:
    """A value that reads its own data, because its keys depend on the game."""

    data: Any

    @classmethod
    @abstractmethod
    def parse(cls, data: Any) -> Self: ...


class Notation(ABC):
    """A value that files spell as short text, such as dice or a range of faces."""

    __slots__ = ()
    format: ClassVar[str]

    @classmethod
    @abstractmethod
    def parse(cls, text: str) -> Self:
        """Read `text`, or raise ValueError with a message for the user."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and str(other) == str(self)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}.parse({str(self)!r})"


class Between(NamedTuple):
    """Marks the range of a number, or of a list's or text's length."""

    low: int
    high: int | None = None


class OneOf:
    """Marks text as one of some words that are known only when the program runs.

    If it is `open`, other text passes too, and is for the kind's check to judge.
    """

    def __init__(self, words: tuple[str, ...], *, open: bool = False) -> None:
        self.words = words
        self.open = open


class Holds:
    """Marks a list of the ids of things in another folder, which are secret if their holder is."""

    def __init__(self, folder: str) -> None:
        self.folder = folder


class Ref:
    """Marks text as the id of a pack entry, which files may also spell by name or alias."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Like:
    """Marks text that is read as one of the packs' words if it is that word in another letter
    case, or a former name of it. Any other text stays as it is.

    Each of `places` is a path in the content, to ids, a list or a word: `places`, `*.*.tags`,
    `rules.gear.slots`.
    """

    def __init__(self, *places: str) -> None:
        self.places = places


KIND_NAMES = "kinds"
"""For `Like`: the kinds of entry."""
OWN_CARDS = "cards of {source}"
"""For `Like`: the cards of the pack's deck that the file has as its `source`."""
RENAMED = "renamed"
"""For `Like`: former names alone, of any kind, at the start of text such as `gear/knife#2`."""

UNWRITTEN = "unwritten"
"""Marks a field that files, JSON and schemas leave out."""
SPARSE = "sparse"
"""Marks a field that files leave out while it is empty, so that only those who use it see it."""
TEMPLATE = "template"
"""Marks a field that holds things yet to be made, which are neither secrets nor linked to."""

Count: TypeAlias = Annotated[int, Between(0)]


class WithOwnFields(Record):
    """A record that keeps its `x-` keys, to show them: `x-power: 3` is the field `power`."""

    fields: Annotated[Mapping[str, str], UNWRITTEN] = EMPTY
