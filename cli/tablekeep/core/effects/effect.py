"""An effect as it is written: the keys that `core` owns, and the game's words beside them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeAlias, TypeVar

from tablekeep.core.data import Data, is_users_key
from tablekeep.core.effects.clauses import Clauses
from tablekeep.core.effects.words import Language, Modifier, Word
from tablekeep.core.errors import KeyPath
from tablekeep.core.record import EMPTY, Like, Parsed
from tablekeep.core.spans import Span
from tablekeep.core.world import Entry

T = TypeVar("T")

CardName: TypeAlias = Annotated[str, Like("*", "*.*.tags")]
"""An entry's id, or a tag."""

HELD = "held"
"""What a word `needs` that acts on the card itself."""

AT_ONCE = "at once"
"""Among the facts of a moment in the middle of a rule, which cannot stop for a question."""

_LAST = ("roll", "choose", "then")


class Effect:
    """One thing that a card does. `number` is its place among all of the card's effects."""

    trigger: str | None = None
    whose: str = "own"
    conditions: Clauses = Clauses()
    to: str | None = None
    may: bool | str = False
    cost: Mapping[str, Data] = EMPTY
    uses: int | None = None
    per: str | None = None
    lasts: int | str | None = None
    until: str | None = None
    times: Data = None
    way: str | None = None
    advisory: bool = False
    ignored: Iterable[str] = ()
    """Keys that release 1.0 passed over where they stand, and that shorthand has taken out."""

    _KEYS: ClassVar = frozenset(__annotations__)

    def __init__(self, data: Data, path: KeyPath, language: Language, numbers: Iterator[int]):
        self.data = data
        self.path = path
        self.number = next(numbers)
        self.modifiers: dict[str, Data] = {}
        self.verbs: dict[str, Data] = {}
        self.branches: dict[tuple[str, ...], tuple[Effect, ...]] = {}
        self._values: dict[str, Any] = {}

        def nest(items: Data, *keys: str) -> tuple[Effect, ...]:
            self.branches[keys] = tuple(
                Effect(item, (*path, *keys, index), language, numbers)
                for index, item in enumerate(items)
            )
            return self.branches[keys]

        for key, value in data.items():
            if key == "if":
                self.conditions = Clauses(value)
            elif key in self._KEYS:
                setattr(self, key, value)
            elif key in language.modifiers:
                self.modifiers[key] = value
                if language.modifiers[key].hint is Effects:
                    self._values[key] = nest(value, key)
            elif key in ("else", "then"):
                self._values[key] = nest(value, key)
            elif key in _LAST:
                read = Span.parse if key == "roll" else str
                self._values[key] = {read(k): nest(items, key, k) for k, items in value.items()}
            elif not is_users_key(key):
                self.verbs[key] = value
        self.verbs |= {key: data[key] for key in _LAST if key in data}
        self.otherwise: tuple[Effect, ...] = self._values.get("else", ())
        self.is_limited = bool(self.may or self.cost or self.uses or self.way)
        self.is_kept = self.lasts is not None or self.until is not None
        """Whether its modifiers become a state."""

    def get(self, modifier: Modifier[T]) -> T | None:
        return self.value(modifier) if modifier.name in self.modifiers else None

    def named(self, condition: str) -> tuple[str, ...]:
        """What a condition that takes one word or a list asks for. Nothing, if it is not there."""
        written = self.conditions.get(condition, ())
        return (written,) if isinstance(written, str) else tuple(written)

    def value(self, word: Word) -> Any:
        """What is written after a verb or a modifier, as its type."""
        if word.name not in self._values:
            self._values[word.name] = word.read(self.data[word.name])
        return self._values[word.name]

    @cached_property
    def stands(self) -> bool:
        """Whether its modifiers hold for as long as its card is in force."""
        changes = self.modifiers or any(other.stands for other in self.otherwise)
        return bool(changes) and not (self.trigger or self.is_limited or self.is_kept)

    @cached_property
    def is_bare(self) -> bool:
        """Whether it is only verbs, so that there is nothing to decide before they act."""
        return set(self.data) == set(self.verbs)

    @cached_property
    def is_fixed(self) -> bool:
        """Whether it also gives its holder the same, whatever happens."""
        scaled = any(isinstance(value, dict) for value in self.modifiers.values())
        return self.stands and not (self.conditions or self.to or scaled)

    @cached_property
    def asks_about(self) -> frozenset[str]:
        """Every word in its conditions and amounts."""
        return frozenset(words_in([self.conditions, self.modifiers]))

    def walk(self) -> Iterator["Effect"]:
        yield self
        for branch in self.branches.values():
            for effect in branch:
                yield from effect.walk()


class Effects(tuple[Effect, ...], Parsed):
    """A card's effects. A game subclasses it once, to say in which `language` they are."""

    language: ClassVar[Language]
    data: Data = ()

    @classmethod
    def parse(cls, data: Data) -> Self:
        language, numbers = cls.language, count()
        effects = cls(
            Effect(general, (index,), language, numbers)
            for index, written in enumerate(data)
            for general in cls.general(written)
        )
        effects.data = data
        return effects

    @classmethod
    def general(cls, written: Data) -> list[Data]:
        """An effect as it is written, in the general form."""
        return cls.language.shorthand(written)

    @cached_property
    def by_trigger(self) -> Mapping[str | None, list[Effect]]:
        found: dict[str | None, list[Effect]] = {}
        for effect in self:
            found.setdefault(effect.trigger, []).append(effect)
        return found

    @cached_property
    def by_number(self) -> Mapping[int, Effect]:
        return {effect.number: effect for effect in self.walk()}

    @property
    def ways(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(effect.way for effect in self if effect.way))

    @cached_property
    def standing(self) -> list[Effect]:
        return [effect for effect in self if effect.stands]

    def walk(self) -> Iterator[Effect]:
        """Every effect, those in branches too."""
        return (inner for effect in self for inner in effect.walk())


class Costs(dict[str, Data], Parsed):
    """What must be paid, in the words of the game's costs."""

    @classmethod
    def parse(cls, data: Data) -> Self:
        return cls(data)


class Placement(NamedTuple):
    """What effects can do on one kind of card."""

    noun: str
    """The card, as an error calls it: `an event`."""
    sorts: frozenset[str]
    """The sorts of bearer that can have it."""
    stays: bool = True
    """Whether it stays in force, so that modifiers hold and triggers fire."""
    acts: frozenset[str] | bool = False
    """Whether verbs with no trigger act as it comes into play, or else which of them do."""
    old: frozenset[str] = frozenset()
    """The keys that release 1.0 accepted on it. An effect of these alone gets only warnings."""
    is_thing: bool = False
    """Whether its rule speaks of its bearer as "it", and not to a player."""
    invoked: bool = True
    """Whether a player can invoke it, in a game where players do."""
    held: bool = False
    """Whether it can be lost."""
    doubt: Callable[[Effect], str] | None = None
    """Says why an effect would do nothing on it, by a rule of the game's own."""
    own_moments: frozenset[str] = frozenset()
    """The moments that come only to some kinds of card, and to this one."""


class Written(NamedTuple):
    """One list of effects in an entry, and the keys that lead to it."""

    path: tuple[str, ...]
    effects: Effects
    placement: Placement


class Ruled(Entry):
    """A pack's entry that can have effects."""

    placement: ClassVar[Placement]

    tags: tuple[CardName, ...] = ()
    """Words that other cards can ask about, such as `insect`."""
    effects: Effects = Effects()
    """What it does."""

    def written(self) -> Iterable[Written]:
        return [Written(("effects",), self.effects, self.placement)]


def uses_only(data: Data, keys: frozenset[str]) -> bool:
    """Whether an effect as written, with its branches, has no key or amount newer than `keys`."""
    if isinstance(data, list):
        return all(uses_only(item, keys) for item in data if isinstance(item, dict))
    for key, value in data.items():
        if is_users_key(key):
            continue
        if key == "roll" and not uses_only([e for row in value.values() for e in row], keys):
            return False
        if key not in keys or (isinstance(value, dict) and (key == "cost" or "each" in value)):
            return False
        if isinstance(value, list) and not uses_only(value, keys):
            return False
    return bool(keys)


def words_in(data: Data) -> Iterator[str]:
    """The keys of conditions or amounts at any depth, and the counts that `each` names."""
    if isinstance(data, Mapping):
        for key, value in data.items():
            yield value if key == "each" else key
            yield from words_in(value)
    elif isinstance(data, list):
        for item in data:
            yield from words_in(item)
