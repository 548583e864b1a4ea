"""The words for what effects do in every game."""

from collections.abc import Iterator

from tablekeep.core.effects import events
from tablekeep.core.effects.events import Cancelled
from tablekeep.core.names import uncapital
from tablekeep.views.wording import (
    Line,
    advice,
    faces,
    pips,
    sentence,
    toned,
    under,
    uses_left,
    worded,
    wording,
)

_MOST_PIPS = 12

worded(events.EffectRolled, lambda e: f"The die for {e.source}: {faces(e.dice)}.")
worded(events.Said, lambda e: f"{e.source}: {e.text}")
worded(events.Answered, lambda e: f"{e.name} chooses {e.option} for {e.title}.")
worded(events.Recharged, lambda e: toned(f"{e.title} has all of its uses again.", "good"))
worded(events.StateEnded, lambda e: toned(f"{e.title} is over for {e.name}.", "aside"))
worded(events.StateGained, lambda e: sentence(f"{e.name} has {e.title}", uncapital(str(e.does))))


@wording
def fired(event: events.Fired) -> Line:
    left = f" ({uses_left(event.uses_left)})" if event.uses_left is not None else ""
    whose = "" if event.name == event.title else f" for {event.name}"
    return toned(f"{event.title} takes effect{whose}{left}.", "great")


@wording
def asked(event: events.Asked) -> Iterator[Line]:
    yield toned(f"{event.title}: {event.name} must choose.", "mixed")
    for option, does in event.options.items():
        yield under(f"{option}: {does}" if does else option)
    yield advice("", f"{event.command} OPTION")


@wording
def counter_changed(event: events.CounterChanged) -> str:
    return f"{event.name}'s {event.title} {gauge(event.total, event.max)} ({event.amount:+})"


def gauge(total: int, most: int | None) -> str:
    if most is None:
        return str(total)
    return f"{pips(total, most)} " * (most <= _MOST_PIPS) + f"{total}/{most}"


worded(Cancelled, lambda e: f"{e.source} puts a stop to it.")
