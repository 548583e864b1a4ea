"""The words for event cards."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, aside, toned, worded, wording
from tablekeep.zone.rules.encounters import (
    CardKept,
    Delayed,
    Displaced,
    EventDrawn,
    ExtraTurn,
    Hunted,
    NothingHappened,
)
from tablekeep.zone.views.holdings import card_rule

worded(NothingHappened, lambda e: "Nothing comes of it.")
worded(
    CardKept, lambda e: [toned(f"{e.name} keeps {e.title} in hand.", "good"), *card_rule(e.does)]
)
worded(ExtraTurn, lambda e: toned(f"{e.name} will take another turn.", "good"))
worded(Hunted, lambda e: toned(f"A monster will meet {e.name} next turn.", "bad"))


@wording
def event_drawn(event: EventDrawn) -> Iterator[str | Line]:
    if event.void:
        yield toned(f"Event: {event.title} does not apply in the Epicentre.", "aside")
        return
    yield f"Event: {event.title}."
    yield aside(event.text)
    if event.rule is not None:
        yield aside(str(event.rule))
    if event.immune:
        yield toned(f"{event.name} is safe from {event.immune}.", "good")


@wording
def delayed(event: Delayed) -> Line:
    turns = "turn" if event.turns == 1 else f"{event.turns} turns"
    return toned(f"{event.name} will miss the next {turns}.", "bad")


@wording
def displaced(event: Displaced) -> str:
    return f"{event.name} {'ends up at' if event.moved else 'gets no further than'} {event.to}."
