"""Rows keyed by the totals of a roll, as random tables and diced effects have them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from tablekeep.core.dice import Expr, Span
from tablekeep.core.errors import Flaw, KeyPath, Refusal

T = TypeVar("T")


def row_for(rows: Mapping[Span, T], total: int) -> T:
    return next(row for span, row in rows.items() if total in span)


def check_coverage(spans: Iterable[Span], dice: Expr, path: KeyPath) -> Iterator[Flaw]:
    """Flaws unless every total of `dice` has exactly one row, and every row can come up."""
    try:
        totals = list(dice.ways())
    except Refusal as refusal:
        yield Flaw(path, refusal.message)
        return
    gaps: list[int] = []
    covered = 0
    for span in sorted(spans, key=lambda span: span.low):
        first, end = bisect_left(totals, span.low), bisect_right(totals, span.high)
        if first == end:
            yield Flaw((*path, str(span)), f"{dice} never rolls {span}")
        elif first < covered:
            both = totals[first : min(covered, end, first + 11)]
            yield Flaw((*path, str(span)), f"rows overlap at {_listed(both)}")
        gaps += totals[covered:first]
        covered = max(covered, end)
    if gaps := gaps + totals[covered:]:
        yield Flaw(
            path, f"there is a gap at {_listed(gaps)}: {dice} can roll it, but no row has it"
        )


def _listed(totals: list[int]) -> str:
    return ", ".join(map(str, totals[:10])) + (", …" if len(totals) > 10 else "")
