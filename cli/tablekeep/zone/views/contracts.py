"""The words for the progress of a contract."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, listed, wording
from tablekeep.zone.rules.contracts import HandedIn, PlaceDone


@wording
def place_done(event: PlaceDone) -> Iterator[str | Line]:
    yield Line(text=f"{event.title} is done for {event.name}'s contract.", tone="good")
    yield f"Still to do: {listed(event.left)}." if event.left else f"The fee waits at {event.base}."


@wording
def handed_in(event: HandedIn) -> Iterator[Line]:
    yield Line(
        text=f"{event.name} hands in {event.title} for {event.fee}. "
        f"Greens: {event.money}. Reputation: {event.reputation}.",
        tone="great",
    )
    for base in event.opens:
        yield Line(text=f"{base} now deals with {event.name}.", tone="good")
