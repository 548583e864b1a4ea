"""Rows keyed by the totals of a roll, as random tables and diced effects have them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Self, TypeVar

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Flaw, KeyPath, Refusal
from tablekeep.core.record import Notation

T = TypeVar("T")

NO_END = 10**200
"""Beyond any total that can be written. It stands for the open end of `10+` or `3 or less`."""

_NUMBER = r"(-?[0-9]{1,9})"
_RANGE = rf"{_NUMBER}(?:\s*(?:[-–—‑]|\.\.|to)\s*{_NUMBER})?"
_OR_LESS = "[-–]|(?:or|and) (?:less|lower|fewer|under|below)|и(?:ли)? меньше"
_OR_MORE = r"\+|(?:or|and) (?:more|higher|greater|over|above|up)|и(?:ли)? больше"
_AT_MOST = rf"(?:<=|≤|up to)\s*{_NUMBER}|{_NUMBER}\s*(?:{_OR_LESS})"
_AT_LEAST = rf"(?:>=|≥)\s*{_NUMBER}|{_NUMBER}\s*(?:{_OR_MORE})"
_BEYOND = rf"([<>])\s*{_NUMBER}"


class Span(Notation):
    """The totals that bring a row of a table: `4`, `1-3`, `2,12`, `3 or less`, `10+`."""

    __slots__ = ("high", "low", "ranges")
    format = "span"

    def __init__(self, low: int, high: int, *others: tuple[int, int]) -> None:
        ranges: list[tuple[int, int]] = []
        for first, last in sorted([(low, high), *others]):
            if ranges and first <= ranges[-1][1] + 1:
                first, last = ranges[-1][0], max(last, ranges.pop()[1])
            ranges.append((first, last))
        self.ranges = tuple(ranges)
        self.low, self.high = ranges[0][0], ranges[-1][1]

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = " ".join(text.lower().replace("−", "-").split()).split(",")
        ranges = [found for part in parts if (found := _range(part.strip()))]
        if len(ranges) == len(parts):
            span = cls(*ranges[0], *ranges[1:])
            if span.ranges != ((-NO_END, NO_END),):
                return span
        raise ValueError(f'"{text}" is not a number or a rising range such as 1-3, 4,5 or 10+')

    def __str__(self) -> str:
        return ",".join(_written(low, high) for low, high in self.ranges)

    def __contains__(self, total: int) -> bool:
        return any(low <= total <= high for low, high in self.ranges)


def _range(text: str) -> tuple[int, int] | None:
    if found := re.fullmatch(_RANGE, text):
        low, last = int(found[1]), found[2] or found[1]
        high = 10 ** len(last) if low > 0 and not last.strip("0") else int(last)  # as in 96-00
        return (low, high) if low <= high else None
    if found := re.fullmatch(_AT_MOST, text):
        return -NO_END, int(found[1] or found[2])
    if found := re.fullmatch(_AT_LEAST, text):
        return int(found[1] or found[2]), NO_END
    if found := re.fullmatch(_BEYOND, text):
        return (-NO_END, int(found[2]) - 1) if found[1] == "<" else (int(found[2]) + 1, NO_END)
    return None


def _written(low: int, high: int) -> str:
    if low == -NO_END:
        return f"{high} or less"
    return f"{low}+" if high == NO_END else str(low) if low == high else f"{low}-{high}"


def row_for(rows: Mapping[Span, T], total: int) -> T:
    return next(row for span, row in rows.items() if total in span)


def check_coverage(
    spans: Iterable[Span], dice: Expr, path: KeyPath, *, modified: bool = False
) -> Iterator[Flaw]:
    """Flaws unless every total of `dice` has exactly one row, and every row can come up.

    If the roll can be `modified`, rows may go on past the dice towards an open end.
    """
    try:
        totals = list(dice.ways())
    except Refusal as refusal:
        yield Flaw(path, refusal.message)
        return
    spans = list(spans)
    opens_down = modified and any(span.low == -NO_END for span in spans)
    opens_up = modified and any(span.high == NO_END for span in spans)
    below = range(-NO_END, totals[0]) if opens_down else range(0)
    above = range(totals[-1] + 1, NO_END + 1) if opens_up else range(0)
    for span in spans:
        is_further = span.low in below or span.high in above
        if not (is_further or any(_among(totals, *each) for each in span.ranges)):
            yield Flaw((*path, str(span)), f"{dice} never rolls {span}")
    ranges = sorted(((*each, span) for span in spans for each in span.ranges), key=lambda r: r[:2])
    gaps: list[int] = []
    reached = -NO_END - 1
    for low, high, span in ranges:
        both = [totals[at] for at in _among(totals, low, min(reached, high))[:11]]
        if low <= reached and (both or low in above or min(reached, high) in below):
            yield Flaw((*path, str(span)), f"rows overlap at {_listed(both) or span}")
        gaps += (totals[at] for at in _among(totals, reached + 1, low - 1))
        reached = max(reached, high)
    if gaps := gaps + totals[bisect_right(totals, reached) :]:
        yield Flaw(
            path, f"there is a gap at {_listed(gaps)}: {dice} can roll it, but no row has it"
        )


def _among(totals: list[int], low: int, high: int) -> range:
    """The places in `totals` of those from `low` to `high`."""
    return range(bisect_left(totals, low), bisect_right(totals, high))


def _listed(totals: list[int]) -> str:
    return ", ".join(map(str, totals[:10])) + (", …" if len(totals) > 10 else "")
