"""The words for event cards."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, aside, wording
from tablekeep.zone.rules.encounters import Delayed, Displaced, EventDrawn, NothingHappened


@wording
def event_drawn(event: EventDrawn) -> Iterator[str | Line]:
    if event.void:
        yield Line(text=f"Event: {event.title} does not apply in the Epicentre.", tone="aside")
        return
    yield f"Event: {event.title}."
    yield aside(event.text)
    if event.immune:
        yield Line(text=f"{event.name} is safe from {event.immune}.", tone="good")


@wording
def delayed(event: Delayed) -> Line:
    turns = "turn" if event.turns == 1 else f"{event.turns} turns"
    return Line(text=f"{event.name} will miss the next {turns}.", tone="bad")


@wording
def displaced(event: Displaced) -> str:
    return f"{event.name} {'ends up at' if event.moved else 'gets no further than'} {event.to}."


@wording
def spared(event: NothingHappened) -> str:
    return "Nothing comes of it."
