"""The words for invoking a power."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, aside, uses_left, wording
from tablekeep.wicked.rules.characters.invoking import PowerUsed


@wording
def power_used(event: PowerUsed) -> Iterator[str | Line]:
    left = "" if event.uses_left is None else f" ({uses_left(event.uses_left)})"
    yield f"{event.name or 'The dungeon'} uses {event.power_name}{left}."
    yield aside(event.text)
    if event.readied_for:
        yield aside(f"It counts on {event.readied_for}'s next roll that it fits.")
    if event.ways:
        yield advice(
            "Its other ways", f"wo use {event.character} {event.power} {'|'.join(event.ways)}"
        )
