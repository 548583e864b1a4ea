"""Styled text, measured and wrapped in a terminal's cells.

A style is words: `bold`, `dim`, a colour's name or `#rrggbb`, and `on` before a background's.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from tablekeep.core.record import Record
from tablekeep.views.rows import WIDTH, plain
from tablekeep.views.widths import cells, chopped

_Run: TypeAlias = tuple[str, str]
"""Some characters and their style."""

TRUE_COLOUR = 2**24
_TAB = 8
_WORD = re.compile(r"\s*\S+\s*")


class Canvas(Record):
    """What there is to draw on."""

    width: int = WIDTH
    height: int = 25
    colours: int = 0


class Drawing(ABC):
    @abstractmethod
    def rows(self, canvas: Canvas) -> list["Text"]:
        """Itself as rows that are no wider than the canvas."""


class Text(Drawing):
    """Text that never changes, and has nothing in it that would control a terminal."""

    def __init__(self, text: str = "", style: str = "") -> None:
        self.plain = plain(text)
        self.runs: list[_Run] = [(self.plain, style)] if self.plain else []

    @staticmethod
    def _of(runs: list[_Run]) -> "Text":
        text = Text()
        text.plain, text.runs = "".join([part for part, _ in runs]), runs
        return text

    @staticmethod
    def assemble(*parts: "str | _Run | Text") -> "Text":
        runs = []
        for part in parts:
            if not isinstance(part, Text):
                part = Text(part) if isinstance(part, str) else Text(*part)
            runs += part.runs
        return Text._of(runs)

    def __bool__(self) -> bool:
        return bool(self.plain)

    @property
    def width(self) -> int:
        """Of its widest line."""
        return max(map(cells, self.plain.split("\n")))

    def styled(self, style: str) -> "Text":
        """With `style` under its own."""
        return Text._of([(part, f"{style} {own}") for part, own in self.runs]) if style else self

    def stripped(self) -> "Text":
        return self._slice(0, len(self.plain.rstrip()))

    def padded(self, width: int, style: str = "") -> "Text":
        return Text.assemble(self, (" " * (width - self.width), style))

    def cut(self, width: int, mark: str = "") -> "Text":
        """As much of one line as fits, with `mark` at the end if that is not all."""
        if self.width <= width:
            return self
        room = width - len(mark)
        fits = chopped(self.plain, room)[0] if room > 0 else ""
        kept = self._slice(0, len(fits) if cells(fits) <= room else 0)
        last = kept.runs[-1][1] if kept else ""
        return Text.assemble(kept.padded(room, last), (mark * (room >= 0), last))

    def lines(self) -> list["Text"]:
        """Split at its line breaks, and with spaces for its tabs."""
        if self.plain.isprintable():
            return [self]
        lines: list[list[_Run]] = [[]]
        column = 0
        for text, style in self.runs:
            for part in re.split("([\n\t])", text):
                if part == "\n":
                    lines.append([])
                    column = 0
                elif part:
                    part = " " * (_TAB - column % _TAB) if part == "\t" else part
                    lines[-1].append((part, style))
                    column += cells(part)
        return list(map(Text._of, lines))

    def wrapped(self, width: int) -> list["Text"]:
        return [row for line in self.lines() for row in line._wrapped(max(1, width))]

    def rows(self, canvas: Canvas) -> list["Text"]:
        return self.wrapped(canvas.width)

    def _wrapped(self, width: int) -> list["Text"]:
        if cells(self.plain) <= width:
            return [self]
        starts = sorted({0, *_breaks(self.plain, width), len(self.plain)})
        return [self._slice(start, end).cut(width) for start, end in pairwise(starts)]

    def _slice(self, start: int, end: int) -> "Text":
        runs, at = [], 0
        for text, style in self.runs:
            if part := text[max(0, start - at) : max(0, end - at)]:
                runs.append((part, style))
            at += len(text)
        return Text._of(runs)


def joined(parts: Iterable[Text | str], separator: str = ", ") -> Text:
    return Text.assemble(*[each for part in parts for each in (separator, part)][1:])


def _breaks(line: str, width: int) -> Iterator[int]:
    """Where rows begin: at a word that does not fit, and inside one that no row could hold."""
    used = 0
    for match in _WORD.finditer(line):
        word, at = match[0], match.start()
        needed = cells(word.rstrip())
        if used + needed <= width:
            used += cells(word)
            continue
        for part in chopped(word, width) if needed > width else [word]:
            yield at
            at, used = at + len(part), cells(part)
