"""The words for using a dose."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, aside, counted, toned, wording
from tablekeep.wicked.rules.characters import consuming


@wording
def dose_used(event: consuming.DoseUsed) -> Iterator[str | Line]:
    yield aside(f"{counted(event.left, 'dose')} left." if event.left else "That was the last dose.")
    if event.volatile:
        yield toned("It is volatile: its flaw comes into play.", "mixed")
