"""The words for revealing and hiding."""

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.cycle.secrets import Hidden, Revealed


@wording
def revealed(event: Revealed) -> Words:
    how = f", by {event.how}" if event.how else ""
    return Line(text=f"Revealed ({event.noun}{how}): {event.name}", tone="great")


@wording
def hidden(event: Hidden) -> Words:
    return f"Hidden from the players ({event.noun}): {event.name}"
