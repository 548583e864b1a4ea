"""The words for calamity and blowback."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside
from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.cycle.trouble import Pocketed, Remembered, TroubleLooms, TroublePlayed


@wording
def looms(event: TroubleLooms) -> Iterator[str | Line]:
    if event.types:
        yield from aside(f"Or invent your own, from `wo table {event.types}`.")
    yield from aside(f"Play it now, or save it with `wo {event.kind} pocket`.")


@wording
def pocketed(event: Pocketed) -> Iterator[str | Line]:
    yield f"The {event.severity} {event.kind} is pocketed{f': {event.text}' if event.text else '.'}"
    yield from aside(f"Spring it with `wo {event.kind} play`.")


@wording
def played(event: TroublePlayed) -> Words:
    what = f": {event.text}" if event.text else "."
    return Line(text=f"{event.severity.title()} {event.kind} strikes{what}", tone="bad")


@wording
def remembered(event: Remembered) -> Words:
    return aside(f"You had in mind: {event.text}")
