"""From an event to the words for it, and the turns of phrase that every view shares.

The wording of an event defined in a game's `rules/fights.py` is in its `views/fights.py`, and
that of one in `core/dice.py` in `views/core/dice.py`, unless the `WORDED_IN` of that package of
views maps `fights` to a module that several share. It is loaded only when it is shown. A wording
gives whole sentences: how they are indented and wrapped is for `terminal`, or a page.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Literal, TypeAlias, TypeVar

from tablekeep.core.events import Event
from tablekeep.core.links import unlinked
from tablekeep.core.record import Record
from tablekeep.views.widths import cells

Tone: TypeAlias = Literal["plain", "good", "mixed", "bad", "great", "aside"]
_MOST_PIPS = 48


UNTOLD = "Untold"
"""What players read in place of words that would give a secret away."""


class Line(Record):
    """A line of plain text, unwrapped, and how a terminal or a page may set it."""

    text: str
    """The words."""
    tone: Tone = "plain"
    """How good the news is."""
    role: Literal["text", "heading", "advice", "prose"] = "text"
    """A heading opens a step or a turn. Advice says what to type next; the log leaves it out.
    Prose is a paragraph, and is wrapped."""
    depth: int = 0
    """How many levels it stands under the lines before it."""
    hang: int = 0
    """How many of its first characters are a label, under which nothing is wrapped."""


Words: TypeAlias = str | Line | Iterable[str | Line]
Wording = TypeVar("Wording", bound=Callable[[Any], Words])

E = TypeVar("E", bound=Event)
WORDINGS: dict[type[Event], Callable[[Any], Words]] = {}


def wording(function: Wording) -> Wording:
    """Register `function` as the wording of the event that its `event` parameter is typed as."""
    WORDINGS[function.__annotations__["event"]] = function
    return function


def worded(kind: type[E], words: Callable[[E], Words]) -> None:
    """Register a wording that is one expression, given as a lambda."""
    WORDINGS[kind] = words


def describe(event: Event) -> list[Line]:
    kind: type = type(event)
    told = lines(wording_of(kind)(event))
    if event.public and any("[[" in line.text for line in told):  # others may quote raw values
        return [line.replace(text=unlinked(line.text)) for line in told]
    return told


@cache
def wording_of(kind: type[Event]) -> Callable[[Any], Words]:
    wing, rules, rest = kind.__module__.partition(".rules.")
    place = f"{wing}.views.{rest}" if rules else wing.replace(".", ".views.", 1)
    package, _, module = place.rpartition(".")
    shared = getattr(import_module(package), "WORDED_IN", {})
    home = import_module(f"{package}.{shared.get(module, module)}").__name__
    if kind not in WORDINGS or WORDINGS[kind].__module__ != home:
        raise LookupError(f"{kind.__name__} has no wording in {home}")
    return WORDINGS[kind]


def lines(words: Words) -> list[Line]:
    """An empty line under another is left out, so that `aside(event.text)` needs no `if`."""
    parts = [words] if isinstance(words, str | Line) else words
    made = (Line(text=part) if isinstance(part, str) else part for part in parts)
    return [line for line in made if line.text or not line.depth]


def toned(text: str, tone: Tone) -> Line:
    return Line(text=text, tone=tone)


def heading(text: str, tone: Tone) -> Line:
    return Line(text=text, tone=tone, role="heading")


def under(text: str, tone: Tone = "plain") -> Line:
    """A part of what the line before it says."""
    return Line(text=text, tone=tone, depth=1)


def prose(text: str, tone: Tone = "plain", depth: int = 1) -> Line:
    return Line(text=text, tone=tone, role="prose", depth=depth)


def aside(text: str) -> Line:
    """Rules text, or a remark on the line before it."""
    return under(text, "aside")


def advice(purpose: str, *commands: str) -> Line:
    """What to do next, and the commands that do it: Take it: `wo suffer grok`."""
    text = ": ".join(filter(None, (purpose, quoted(*commands))))
    return Line(text=text, tone="aside", role="advice", depth=1)


def field(label: str, text: str | None) -> Line:
    """A labelled line of a sheet."""
    lead = f"{label:10} "
    return Line(text=lead + text if text else "", depth=1, hang=len(lead))


def quoted(*commands: str) -> str:
    """Commands to choose from, as any sentence shows them."""
    return listed([f"`{command}`" for command in commands], "or")


def sentence(opening: str, detail: str) -> str:
    """`Grok dies.`, or `Grok dies: eaten!` with the full stop that `detail` lacks."""
    text = f"{opening}: {detail}" if detail else opening
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def uses_left(number: int | None) -> str:
    return "" if number is None else f"{counted(number, 'use')} left"


def faces(dice: Iterable[int], bonus: int = 0) -> str:
    return f"[{' '.join(map(str, dice))}]" + (f" {bonus:+}" if bonus else "")


def pips(filled: int, size: int) -> str:
    """A dot for each segment, or so many in proportion that they fit a line."""
    if size > _MOST_PIPS:
        filled, size = filled * _MOST_PIPS // size, _MOST_PIPS
    return "●" * min(filled, size) + "○" * (size - filled)


def dial(filled: int, size: int) -> str:
    return f"{pips(filled, size)} {filled}/{size}"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows in columns, as plain text that is never wrapped. An empty column takes no room."""
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(c + " " * (w - cells(c)) for c, w in zip(row, widths, strict=True) if w).rstrip()
        for row in rows
    ]


def with_fields(fields: Mapping[str, str]) -> str:
    """A card's or a row's own fields, to follow its name."""
    told = "; ".join(f"{name.replace('-', ' ')}: {text}" for name, text in fields.items() if text)
    return told and f" ({told})"
