"""A game as effects see it, and all that can be worked out there without changing it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tablekeep.core.codec import decoder
from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Amount, Scaled, Test
from tablekeep.core.effects.bearers import Bearer, Facts, PendingChoice, Pick, StateType
from tablekeep.core.effects.clauses import Clauses
from tablekeep.core.effects.effect import Effect, Effects, Ruled
from tablekeep.core.effects.words import Language, Word
from tablekeep.core.events import Subject
from tablekeep.core.record import EMPTY
from tablekeep.core.world import Kind, World

VARIES = "varies"
"""In a world's index if any modifier can change while its card stays in force."""
AURAS = "auras"
"""In a world's index if any card's modifiers hold for someone other than its holder."""
ASKS = "asks"
"""In a world's index, as `asks:stress`, for each word in any card's conditions and amounts."""


class CardInForce(NamedTuple):
    """Effects, and the card that they are on."""

    ref: str
    """`KIND/ID`, with the key after it if the entry has several lists: `monsters/mender/red`."""
    entry: Ruled
    effects: Effects
    keeper: Bearer | None = None
    """Who counts its uses, if that is not whoever it serves."""
    subjects: tuple[Subject, ...] = ()


class Occasion(NamedTuple):
    """A moment as it comes to someone. With a `card`, only that card of theirs answers it."""

    who: Bearer | None = None
    facts: Facts = EMPTY
    card: str = ""
    cards: Sequence[CardInForce] | None = None
    """The cards that serve them at this moment, if those are not simply their own."""


class Situation(ABC):
    """Who is in a game, and which cards each has. `content` has the packs."""

    effects: ClassVar[type[Effects]]
    language: ClassVar[Language]
    states: ClassVar[Kind[Any]]
    content: World

    @abstractmethod
    def everyone(self) -> Iterable[Bearer]:
        """In the order in which their effects answer a moment."""

    @abstractmethod
    def cards(self, bearer: Bearer) -> Sequence[CardInForce]:
        """A bearer's own cards, but for states."""

    @abstractmethod
    def ref(self, bearer: Bearer) -> str:
        """What files and JSON call a bearer."""

    @abstractmethod
    def find(self, ref: str) -> Bearer | None: ...

    @abstractmethod
    def name(self, bearer: Bearer) -> str: ...

    @property
    @abstractmethod
    def choices(self) -> list[PendingChoice]:
        """The questions that wait for an answer, the oldest first."""

    def shared(self, bearer: Bearer) -> Sequence[CardInForce]:
        """Cards that another has, and that serve this bearer as if they were its own."""
        return ()

    def subjects(self, bearer: Bearer) -> tuple[Subject, ...]:
        return ()

    def option(self, bearer: Bearer) -> str:
        """What a player types to pick a bearer."""
        return self.ref(bearer)

    def copies(self, card: CardInForce, keeper: Bearer) -> int:
        """How many of a card `keeper` has."""
        return 1

    def holder(self, card: CardInForce, served: Bearer) -> Bearer:
        """Whom `self` stands for, in a card that serves someone."""
        return served

    def is_among(self, cue: "Cue[Situation]", who: Bearer, target: str) -> bool:
        """Whether a moment that has come to `who` has come to one whom `target` finds."""
        return who in cue.targets(target)

    def heeds(self, cue: "Cue[Situation]", effect: Effect) -> bool:
        """Whether an effect is about this moment, by the conditions that go without saying."""
        return True

    def announces(self, effect: Effect) -> bool:
        """Whether a triggered effect needs an event to name its card."""
        return True

    def decider(self, bearer: Bearer) -> Bearer:
        """Who answers a question that is put to `bearer`."""
        return bearer

    def pickable(self, pick: Pick) -> list[str]:
        """What there is to pick from, but for entries that are no longer offered."""
        kinds = (kind for kind in self.language.game.kinds if kind.name == pick.among)
        entries = (entry for kind in kinds for entry in self.content[kind])
        return [*pick.options, *(e.id for e in entries if not getattr(e, "retired", False))]

    def in_force(self, bearer: Bearer) -> Sequence[CardInForce]:
        """A bearer's own cards and states."""
        cards = self.cards(bearer)
        return [*cards, *self.carried(bearer)] if bearer.states else cards

    def waiting_for(self, moment: str, bearer: Bearer) -> Sequence[CardInForce]:
        """Those of a bearer's own cards and states that have an effect for `moment`."""
        return [card for card in self.in_force(bearer) if moment in card.effects.by_trigger]

    def card(self, holder: Bearer, ref: str) -> CardInForce | None:
        """A card by its `ref`: as it serves `holder` if it does, or else as the packs have it."""
        for card in (*self.in_force(holder), *self.shared(holder)):
            if card.ref == ref:
                return card
        name, _, rest = ref.partition("/")
        if kind := _ruled_kind(self.language, name):
            for id in filter(self.content[kind].__contains__, (rest, rest.rpartition("/")[0])):
                return next(
                    (c for c in cards_of(kind, self.content[kind][id]) if c.ref == ref), None
                )
        return None

    def carried(self, bearer: Bearer) -> Iterator[CardInForce]:
        for id, state in bearer.states.items():
            if state.gives is None:
                entry: Ruled = self.content[self.states][id]
            else:
                effects = self.effects.parse([state.gives])
                entry = StateType(id=id, name=state.name or id, effects=effects)
            hidden = (s.part(f"states/{id}", entry.name, True) for s in self.subjects(bearer))
            subjects = tuple(hidden) if state.secret else self.subjects(bearer)
            yield CardInForce(f"states/{id}", entry, entry.effects, bearer, subjects)


S = TypeVar("S", bound=Situation, covariant=True)


class Cue(Generic[S]):
    """One card's view of the game. `actor` is whom `self` stands for: at first, the `holder`."""

    def __init__(self, at: S, card: CardInForce, holder: Bearer, facts: Facts = EMPTY) -> None:
        self.at = at
        self.card = card
        self.holder = self.actor = holder
        self.facts = facts

    @property
    def title(self) -> str:
        return self.card.entry.name

    @property
    def keeper(self) -> Bearer:
        return self.card.keeper or self.holder

    def targets(self, name: str | None) -> Sequence[Bearer]:
        if name is None:
            return (self.actor,)
        word = self.at.language.word("target", name)
        return list(word.function(self, self.actor)) if word.suits(self.actor.sort) else ()

    def count(self, name: str, who: Bearer) -> int:
        language = self.at.language
        if word := language.find("count", name):
            return int(word.function(self, who)) if word.suits(who.sort) else 0
        return (
            len(self.targets(name)) if language.find("target", name) else who.counters.get(name, 0)
        )

    def number(self, amount: Amount, who: Bearer) -> int:
        """An amount that has no dice to roll."""
        if isinstance(amount, int):
            return amount
        if isinstance(amount, Expr):
            return amount.bonus
        whose = self.targets(amount.of) if amount.of else (who,)
        return amount.worth(sum(self.count(amount.each, each) for each in whose))

    def passes(self, number: int, test: Test, who: Bearer) -> bool:
        if isinstance(test, int):
            return number == test
        for name, bound in vars(test).items():
            limit = bound if isinstance(bound, int) else self.number(bound, who)
            if not _COMPARISONS[name](number, limit):
                return False
        return True

    def holds(self, conditions: Clauses, who: Bearer) -> bool:
        for kind, word, value in conditions.read(self.at.language):
            if kind == "condition":
                met = word.suits(who.sort) and word.function(self, who, value)
            elif kind == "count":
                met = word.suits(who.sort) and self.passes(word.function(self, who), value, who)
            elif kind == "target":
                met = self._holds_for(word, value)
            else:
                met = self._holds_any(value, who) if kind == "any" else not self.holds(value, who)
            if not met:
                return False
        return True

    def _holds_any(self, options: Iterable[Clauses], who: Bearer) -> bool:
        return any(self.holds(option, who) for option in options)

    def _holds_for(self, target: Word, conditions: Clauses) -> bool:
        found = [self.holds(conditions, other) for other in self.targets(target.name)]
        return any(found) if target.one else bool(found) and all(found)

    def tally(self, effect: Effect) -> str:
        """The key under which an effect's uses are counted.

        Effects with no trigger share their card's uses, unless they are a `way` of their own.
        """
        key = self.card.entry.id
        if effect.trigger:
            key = f"{self.card.ref.partition('/')[2]}#{effect.number}"
        elif effect.way:
            key = f"{key}#{effect.way}"
        usual = effect.per in (None, self.at.language.usual_period)
        return key if usual else f"{key}/{effect.per}"

    def uses_left(self, effect: Effect) -> int | None:
        """None if there is no limit. Each copy of a card brings its own uses."""
        if effect.uses is None:
            return None
        most = effect.uses * max(1, self.at.copies(self.card, self.keeper))
        return max(0, most - self.keeper.used.get(self.tally(effect), 0))

    def affords(self, cost: Mapping[str, Data]) -> bool:
        for name, price in cost.items():
            word, actor = self.at.language.find("cost", name), self.actor
            if word and not (
                word.suits(actor.sort) and word.affords(self, actor, word.read(price))
            ):
                return False
        return True

    def reached(self, effect: Effect) -> Sequence[Bearer]:
        """Whom an effect would act on now: nobody, if it is used up or cannot be paid for."""
        if effect.is_limited and (self.uses_left(effect) == 0 or not self.affords(effect.cost)):
            return ()
        found = self.targets(effect.to)
        return (
            [who for who in found if self.holds(effect.conditions, who)]
            if effect.conditions
            else found
        )

    def modifiers(self, effect: Effect, who: Bearer) -> Iterator[tuple[str, Any]]:
        """Those of an effect's modifiers that suit `who`, with their amounts worked out."""
        for name in effect.modifiers:
            word = self.at.language.modifiers[name]
            if word.suits(who.sort):
                value = effect.value(word)
                yield name, self.number(value, who) if word.is_amount else value

    def in_effect(self, effect: Effect, who: Bearer) -> Iterator[Effect]:
        """A standing effect if it bears on `who` now, or else what stands in its place."""
        if who not in self.targets(effect.to):
            return
        if self.holds(effect.conditions, who):
            yield effect
        elif effect.otherwise:
            actor, self.actor = self.actor, who
            instead = [it for other in effect.otherwise for it in self.in_effect(other, who)]
            self.actor = actor
            yield from instead


read_amount = decoder(int | Expr | Scaled)
_COMPARISONS = {
    "below": int.__lt__,
    "at_least": int.__ge__,
    "above": int.__gt__,
    "at_most": int.__le__,
}


def ruled_kinds(language: Language) -> list[Kind[Any]]:
    """The kinds of entry that can have effects in a game."""
    return [kind for kind in language.game.kinds if issubclass(kind.type, Ruled)]


@lru_cache(maxsize=256)
def _ruled_kind(language: Language, name: str) -> Kind[Any] | None:
    return next((kind for kind in ruled_kinds(language) if kind.name == name), None)


def cards_of(kind: Kind[Any], entry: Ruled) -> Iterator[CardInForce]:
    """Each of an entry's lists of effects, as a card that nobody has."""
    for path, effects, _ in entry.written():
        part = "" if path == ("effects",) else f"/{path[0]}"
        yield CardInForce(f"{kind.name}/{entry.id}{part}", entry, effects)
