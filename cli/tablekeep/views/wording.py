"""From an event to the words for it.

The wording of an event defined in `tablekeep.zone.fights` is in `tablekeep.views.zone.fights`,
which is loaded only when such an event is shown.
"""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, Literal, TypeAlias, TypeVar

from tablekeep.core.events import Event
from tablekeep.core.record import Record

Tone: TypeAlias = Literal["plain", "good", "mixed", "bad", "great", "aside"]


class Line(Record):
    """A line of plain text, and the tone that a terminal or a page may give it."""

    text: str
    """The words."""
    tone: Tone = "plain"
    """How good the news is."""


Words: TypeAlias = str | Line | Iterable[str | Line]
Wording = TypeVar("Wording", bound=Callable[[Any], Words])

WORDINGS: dict[type[Event], Callable[[Any], Words]] = {}


def wording(function: Wording) -> Wording:
    """Register `function` as the wording of the event that its `event` parameter is typed as."""
    WORDINGS[function.__annotations__["event"]] = function
    return function


def describe(event: Event) -> list[Line]:
    kind = type(event)
    if kind not in WORDINGS:
        import_module(kind.__module__.replace("tablekeep.", "tablekeep.views.", 1))
    return lines(WORDINGS[kind](event))


def lines(words: Words) -> list[Line]:
    parts = [words] if isinstance(words, str | Line) else words
    return [Line(text=part) if isinstance(part, str) else part for part in parts]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def faces(dice: Iterable[int]) -> str:
    return f"[{' '.join(map(str, dice))}]"
