"""What has happened in `zone play`, told at whatever length there is room for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeep.core.effects.events import CounterChanged, EffectRolled, Fired
from tablekeep.core.events import Event
from tablekeep.views.layout.text import Text
from tablekeep.views.rows import COLOURS
from tablekeep.views.wording import Line, describe
from tablekeep.zone.rules.combat import Struck
from tablekeep.zone.rules.encounters import EventDrawn
from tablekeep.zone.rules.fights import MonsterMet
from tablekeep.zone.rules.gear import Swapped
from tablekeep.zone.rules.offers import Offered
from tablekeep.zone.rules.turns import StalkerDied, TurnBegan, TurnMissed
from tablekeep.zone.views.referee import without_next_turn

_DETAILS = (Struck, Swapped, EffectRolled)
_NO_NEWS = (TurnBegan, Fired, CounterChanged, *_DETAILS)
_HEADLINES = (MonsterMet, Offered, EventDrawn)
_WEIGHTS = {"great": 3, "good": 1, "bad": 1, "mixed": 1}


class Happening(NamedTuple):
    """What one command did."""

    events: Sequence[Event]
    by_bots: bool = False


def narrate(events: Sequence[Event], *, briefly: bool = False) -> Iterator[Line]:
    """What happened, a turn to a paragraph. `briefly` leaves out blows, dice and cards' text."""
    for event in without_next_turn(events):
        if isinstance(event, TurnBegan | TurnMissed):
            yield Line(text="")
        if not briefly:
            yield from describe(event)
        elif not isinstance(event, _DETAILS):
            told = describe(event)
            yield from told[:1] if isinstance(event, _HEADLINES) else told


def recent(
    past: Sequence[Happening], width: int, height: int, *, whole: bool = False
) -> list[Text]:
    """The last rows of the story.

    Unless it is wanted `whole`, it is shortened until the last choice of a person is in it: first
    the bots' turns to a row each, then that choice to what came of it, and at last to one row.
    """
    own = max((index for index, one in enumerate(past) if not one.by_bots), default=0)

    def told(happenings: Sequence[Happening], brevity: int) -> list[Text]:
        return [row for one in happenings for row in _rows(one, width, brevity)]

    is_followed = own < len(past) - 1
    for brevity in range(1 if whole else 4 + is_followed):
        if len(new := told(past[own:], brevity)) <= height:
            break
    if is_followed and not whole and 1 < height < len(new):
        new = [new[0], *new[1 - height :]]
    old = [row.styled("dim") for row in told(past[:own][-height:], brevity)]
    return [*old, *new][-height:] if height > 0 else []


def _rows(one: Happening, width: int, brevity: int) -> Iterator[Text]:
    if brevity > (0 if one.by_bots else 3):
        yield from (_text(line).cut(width, "…") for line in _headlines(one.events))
        return
    flavour = {getattr(event, "text", None) for event in one.events} if brevity > 1 else set()
    for line in narrate(one.events, briefly=one.by_bots or brevity > 2):
        if line.text and line.role == "text" and line.text not in flavour:
            margin = "  " * line.depth
            rows = _text(line).wrapped(width - len(margin))
            yield from (Text.assemble(margin, row) for row in rows)


def _headlines(events: Sequence[Event]) -> Iterator[Line]:
    """The weightiest line of each turn: of several, the last that is news, or else the first."""
    turns: list[list[tuple[int, Line]]] = [[]]
    mover = None
    for event in events:
        if isinstance(event, TurnBegan | TurnMissed):
            turns.append([])
            mover = event.seat
        if not isinstance(event, _NO_NEWS) and event.tag != "asked":
            for line in describe(event)[:1]:
                turns[-1].append((_weight(event, line, mover), line))
    for turn in filter(None, turns):
        weight, line = max(reversed(turn), key=lambda pair: pair[0])
        yield line if weight else turn[0][1]


def _weight(event: Event, line: Line, mover: str | None) -> int:
    """A death is news, and so is what one stalker's turn does to another."""
    weight = _WEIGHTS.get(line.tone, 0)
    is_others = mover is not None and getattr(event, "seat", mover) != mover
    return max(weight, 2) if is_others or isinstance(event, StalkerDied) else weight


def _text(line: Line) -> Text:
    style = "dim" if line.tone == "aside" else COLOURS.get(line.tone, "")
    return Text.assemble((" ".join(line.text.split()), style))
