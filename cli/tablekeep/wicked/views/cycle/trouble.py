"""The words for calamity and blowback."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, aside, sentence, wording
from tablekeep.wicked.rules.cycle.trouble import (
    Pocketed,
    TroubleLooms,
    TroubleNoteShown,
    TroublePlayed,
)


@wording
def looms(event: TroubleLooms) -> Iterator[str | Line]:
    if event.types:
        yield advice("Or invent your own from a prompt", f"wo table {event.types}")
    yield advice("Play it now, or save it", f"wo {event.kind} pocket")


@wording
def pocketed(event: Pocketed) -> Iterator[str | Line]:
    yield sentence(f"The {event.severity} {event.kind} is pocketed", event.text)
    yield advice("Spring it", f"wo {event.kind} play")


@wording
def played(event: TroublePlayed) -> Words:
    return Line(
        text=sentence(f"{event.severity.title()} {event.kind} strikes", event.text), tone="bad"
    )


@wording
def remembered(event: TroubleNoteShown) -> Words:
    return aside(f"You had in mind: {event.text}")
