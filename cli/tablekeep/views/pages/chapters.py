"""The journal's passages as chapters to be read, away from the terminal that they were made for."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tablekeep.games import PROGRAMS
from tablekeep.store.events import Noted
from tablekeep.views.pages.document import Beat, Chapter
from tablekeep.views.story import Passage
from tablekeep.views.wording import Line

_PROGRAM = f"(?:{'|'.join(PROGRAMS.values())})"
_QUOTES_A_COMMAND = re.compile(rf"`{_PROGRAM} [^`]*`")
_IS_A_COMMAND = re.compile(rf" +(?:[^:]*: +)?{_PROGRAM} [a-z]+ [^.]*(?:\.\.\.\])?")
_FULL_LINE = 60
"""An indented line that is longer than this was probably broken to fit a terminal."""


def chapters(passages: Sequence[Passage]) -> Iterator[Chapter]:
    """One for each game session or, in a game that counts none, for each day of play."""
    counts = any(passage.session for passage in passages)
    for _, group in groupby(passages, lambda passage: passage.session if counts else _day(passage)):
        played = list(group)
        day, beats = _day(played[0]), [beat for beat in map(_beat, played) if any(beat)]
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


def _beat(passage: Passage) -> Beat:
    lines = _unbroken(passage.text)
    if not any(event.get("type") == Noted.tag for event in passage.events):
        lines = [line.replace(text=text) for line in lines if (text := _without_advice(line.text))]
    return Beat(passage.note, lines, passage.command or "")


def _unbroken(lines: Sequence[Line]) -> list[Line]:
    whole: list[Line] = []
    runs_on = False
    for line in lines:
        indented = line.tone == "aside" and line.text.startswith(" ")
        indented = indented and not _IS_A_COMMAND.fullmatch(line.text)
        if runs_on and indented:
            whole[-1] = line.replace(text=f"{whole[-1].text} {line.text.strip()}")
        else:
            whole.append(line)
        runs_on = indented and len(line.text) > _FULL_LINE
    return whole


def _without_advice(text: str) -> str:
    """What to type next means nothing on a page, and nor do the bars round a heading."""
    if _IS_A_COMMAND.fullmatch(text):
        return ""
    sentences = re.split(r"(?<=\.) ", text.removeprefix("== ").removesuffix(" =="))
    return " ".join(part for part in sentences if not _QUOTES_A_COMMAND.search(part)).rstrip()
