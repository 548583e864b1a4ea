"""The journal's passages as chapters to be read, away from the terminal that they were made for."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from tablekeep.core.links import unlinked
from tablekeep.views.pages.document import Beat, Chapter
from tablekeep.views.story import Passage
from tablekeep.views.wording import Line

_HELD_BACK = Line(text="Held back from the players.", tone="mixed", depth=1)


def chapters(passages: Sequence[Passage], marked: Container[str]) -> Iterator[Chapter]:
    """One for each game session or, in a game that counts none, for each day of play."""
    counts = any(passage.session for passage in passages)
    for _, group in groupby(passages, lambda passage: passage.session if counts else _day(passage)):
        played = list(group)
        beats = [
            Beat(
                unlinked(one.note),
                [*one.text, *[_HELD_BACK] * (one.id in marked)],
                one.command or "",
            )
            for one in played
        ]
        day, beats = _day(played[0]), list(filter(any, beats))
        title, subtitle = (_title(played[0]), day) if counts else (day, "")
        yield Chapter(title, subtitle, beats, latest=played[-1] is passages[-1])


def _day(passage: Passage) -> str:
    return passage.time[:10]


def _title(first: Passage) -> str:
    """The event that opens a session may give it a title."""
    if not first.session:
        return "Before the first session"
    titles = (event.get("title") for event in first.events if event.get("session") == first.session)
    return next((f"Session {first.session}: {t}" for t in titles if t), f"Session {first.session}")
