"""Declarative effects: what cards, gear, perks, abilities and rooms do, written as data.

A game subclasses `Effect` with one optional field for each of its verbs, so the schemas and the
docs of its vocabulary come from that one class. Verbs that act are carried out by `Verbs`;
verbs that hold while something is owned are added up by `total`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr, Span, Term
from tablekeep.core.errors import Flaw, KeyPath
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.spans import check_coverage, row_for

_D6 = Expr([Term(count=1, sides=6, keep=1)])


class Effect(Record):
    """One step of what something does."""

    roll: Mapping[Span, tuple[Self, ...]] | None = None
    """Roll a d6 and carry out the effects of the row that comes up, such as `1-2`."""


class EffectRolled(Event, tag="effect_roll", public=True):
    """A die decided between effects."""

    source: str
    """The name of the card or ability."""
    dice: tuple[int, ...]
    """The die as it fell."""


E = TypeVar("E", bound=Effect)
Target = TypeVar("Target")
Handler = TypeVar("Handler", bound=Callable[..., Iterable[Event]])


class Verbs(Generic[Target]):
    """A game's verbs that act, each a function of the target and the verb's value."""

    def __init__(self) -> None:
        self._handlers: dict[str, Callable[[Target, Any], Iterable[Event]]] = {}

    def verb(self, name: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self._handlers[name] = handler
            return handler

        return register

    def apply(
        self, effects: Iterable[Effect], target: Target, dice: Dice, *, who: str, source: str
    ) -> list[Event]:
        """Carry out `effects` in order. Fields with no handler are conditions or modifiers."""
        events: list[Event] = []
        for effect in effects:
            for name, value in vars(effect).items():
                if name in self._handlers:
                    events += self._handlers[name](target, value)
            if effect.roll:
                roll = _D6.roll(dice, who=who, what=source)
                events.append(EffectRolled(source=source, dice=roll.dice))
                row = row_for(effect.roll, roll.total)
                events += self.apply(row, target, dice, who=who, source=source)
        return events


def total(effects: Iterable[E], verb: Callable[[E], int | None]) -> int:
    """The sum of one modifier over `effects`: `total(effects, lambda effect: effect.defence)`."""
    return sum(verb(effect) or 0 for effect in effects)


def walk(effects: Sequence[E], path: KeyPath = ("effects",)) -> Iterator[tuple[KeyPath, E]]:
    """Every effect with its place, those under a roll too."""
    for index, effect in enumerate(effects):
        yield (*path, index), effect
        rows: Mapping[Span, Sequence[Any]] = effect.roll or {}
        for span, row in rows.items():
            yield from walk(row, (*path, index, "roll", str(span)))


def check_effects(effects: Sequence[Effect], path: KeyPath = ("effects",)) -> Iterator[Flaw]:
    for place, effect in walk(effects, path):
        if effect.roll is not None:
            yield from check_coverage(effect.roll, _D6, (*place, "roll"))
