"""An event's words, long after: whole sentences, with no advice on what to type next."""

import re
from collections.abc import Sequence

from tablekeep.games import PROGRAMS
from tablekeep.views.wording import Line

_PROGRAM = f"(?:{'|'.join(PROGRAMS.values())})"
_QUOTES_A_COMMAND = re.compile(rf"`{_PROGRAM} [^`]*`")
_IS_A_COMMAND = re.compile(rf" +(?:[^:]*: +)?{_PROGRAM} [a-z]+ [^.]*(?:\.\.\.\])?")
_FULL_LINE = 60
"""An indented line that is longer than this was probably broken to fit a terminal."""


def retold(lines: Sequence[Line]) -> list[Line]:
    whole = _unbroken(lines)
    return [line.replace(text=text) for line in whole if (text := _without_advice(line.text))]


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
    """The bars round a heading go too."""
    if _IS_A_COMMAND.fullmatch(text):
        return ""
    sentences = re.split(r"(?<=\.) ", text.removeprefix("== ").removesuffix(" =="))
    return " ".join(part for part in sentences if not _QUOTES_A_COMMAND.search(part)).rstrip()
