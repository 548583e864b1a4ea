"""The words for the progress of a contract."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, listed, toned, wording
from tablekeep.zone.rules.contracts import HandedIn, PlaceDone


@wording
def place_done(event: PlaceDone) -> Iterator[str | Line]:
    yield toned(f"{event.title} is done for {event.name}'s contract.", "good")
    yield f"Still to do: {listed(event.left)}." if event.left else f"The fee waits at {event.base}."


@wording
def handed_in(event: HandedIn) -> Iterator[Line]:
    yield toned(
        f"{event.name} hands in {event.title} for {event.fee}. "
        f"Greens: {event.money}. Reputation: {event.reputation}.",
        "great",
    )
    for base in event.opens:
        yield toned(f"{base} now deals with {event.name}.", "good")
