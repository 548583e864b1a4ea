"""The words for drawing and answering contracts."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, aside, listed, under, wording
from tablekeep.zone.rules.offers import Abandoned, Accepted, Declined, Offered


@wording
def offered(event: Offered) -> Iterator[str | Line]:
    yield f"{event.name} draws a contract: {event.title}."
    yield aside(event.text)
    yield under(f"Go to {listed(event.places)}.")
    yield under(f"The fee is {event.fee} greens.")


@wording
def accepted(event: Accepted) -> str:
    return f"{event.name} accepts {event.title}."


@wording
def declined(event: Declined) -> str:
    return f"{event.name} declines {event.title}, and the turn is lost."


@wording
def abandoned(event: Abandoned) -> str:
    return f"{event.name} gives up {event.title}."
