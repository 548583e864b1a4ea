"""The words for revealing and hiding."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, aside, wording
from tablekeep.wicked.rules.cycle.secrets import Hidden, Revealed


@wording
def revealed(event: Revealed) -> Iterator[Line]:
    yield Line(text=f"Revealed ({event.noun}): {event.name}", tone="great")
    yield aside(event.how and f"Won by {event.how}.")
    yield aside(
        f"It stays hidden for as long as {event.hidden_with} is." if event.hidden_with else ""
    )


@wording
def hidden(event: Hidden) -> Words:
    return f"Hidden from the players ({event.noun}): {event.name}"
