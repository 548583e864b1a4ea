"""The words for invoking a power."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside
from tablekeep.views.wording import Line, counted, wording
from tablekeep.wicked.characters.modifiers import Used


@wording
def used(event: Used) -> Iterator[str | Line]:
    left = "" if event.uses_left is None else f" ({counted(event.uses_left, 'use')} left)"
    yield f"{event.name or 'The dungeon'} uses {event.power_name}{left}."
    yield from aside(event.text)
    if event.readied_for:
        yield from aside(f"It counts on {event.readied_for}'s next roll that it fits.")
