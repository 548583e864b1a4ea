"""Random tables, as packs define them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Annotated, TypeAlias

from tablekeep.core.chance import DECIMAL_DICE
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Ambiguous, Flaw, NotFound
from tablekeep.core.formulas.pools import MOST_SIDES
from tablekeep.core.record import Between, Ref, WithOwnFields
from tablekeep.core.spans import NO_END, Span, check_coverage
from tablekeep.core.world import Entry, Kind, World

TableId: TypeAlias = Annotated[str, Ref("tables")]

# A brace after a backslash is text. Dice may have one pair of their own: {{1d8,1d6}kh1}.
_BLANK = r"\\([{}])|\{((?:[^{}]|\{[^{}]*\})+)\}"


class Row(WithOwnFields):
    """A result that is more than plain text. Its `x-` keys are shown with it."""

    text: str = ""
    """The result, just as it is written."""
    says: str = ""
    """The result, in which `{2d6}` rolls dice and `{moods}` rolls on a table."""
    table: TableId | tuple[TableId, ...] = ()
    """The table or tables to roll on next."""
    weight: Annotated[int, Between(1, MOST_SIDES)] = 1
    """In a list of rows, how many chances this one has."""
    reroll: bool = False
    """Whether the table is rolled on again instead."""

    @property
    def tables(self) -> tuple[str, ...]:
        return (self.table,) if isinstance(self.table, str) else self.table

    def pieces(self) -> Iterator[tuple[str, str]]:
        """What it `says`, as pairs of some text and the blank that follows it, if one does."""
        start = 0
        for found in re.finditer(_BLANK, self.says):
            yield self.says[start : found.start()] + (found[1] or ""), found[2] or ""
            start = found.end()
        yield self.says[start:], ""

    def blanks(self) -> list[str]:
        return [blank for _, blank in self.pieces() if blank] if self.says else []


class RandomTable(Entry):
    """A random table."""

    dice: Expr | None = None
    """What to roll; by default one die as large as the last row."""
    rows: Annotated[Mapping[Span, str | Row] | tuple[str | Row, ...], Between(1)]
    """The results, keyed by totals such as `1-3`, `4,6` or `10+`, or as a list."""

    def spans(self) -> dict[Span, Row]:
        written = self.rows if isinstance(self.rows, tuple) else self.rows.values()
        rows = [Row(text=row) if isinstance(row, str) else row for row in written]
        if isinstance(self.rows, tuple):
            ends = accumulate(row.weight for row in rows)
            return {
                Span(end - row.weight + 1, end): row for end, row in zip(ends, rows, strict=True)
            }
        spans = list(self.rows)
        if len(spans) > 1 and spans[-1] == Span(0, 0) and (top := self._decimal_die(spans)):
            spans[-1] = Span(top, top)  # a last row of 00 is 100
        return dict(zip(spans, rows, strict=True))

    def expression(self) -> Expr:
        spans = list(self.spans())
        if sides := self._decimal_die(spans):
            return Expr.die(sides)
        low, high = min(span.low for span in spans), max(span.high for span in spans)
        if self.dice is None:
            is_digits = (low, high) in ((11, 66), (111, 666))
            return Expr.parse(f"d{high}") if is_digits else Expr.die(max(1, high))
        if "d666" in str(self.dice) and -NO_END < low < self.dice.lowest:  # the rows say 666 sides
            return Expr.parse(str(self.dice).replace("d666", "d{1..666}"))
        return self.dice

    @property
    def counts_from_zero(self) -> bool:
        """Whether the die's highest face, which is printed as 00, is the lowest."""
        return bool(self._decimal_die(list(self.spans())))

    def _decimal_die(self, spans: list[Span]) -> int | None:
        """The size of the die, if the rows are for one that is read from 0 to 9, 99 or 999."""
        sides = max(span.high for span in spans) + 1
        if sides not in DECIMAL_DICE or min(span.low for span in spans) != 0:
            return None
        return sides if self.dice in (None, Expr.die(sides)) else None


def filler(blank: str, world: World) -> Expr | RandomTable:
    """What a blank in a row's sentence rolls. Raises ValueError if it is neither."""
    try:
        return Expr.parse(blank)
    except ValueError as not_dice:
        try:
            return world[TABLES].find(blank.strip())
        except (NotFound, Ambiguous) as error:
            is_dice = blank.strip()[:1].isdigit()
            reason = f"{not_dice}." if is_dice else f"{error.message} {error.hint}"
            raise ValueError(f"{{{blank}}}: {reason} A brace that is text is \\{{.") from None


def _check(table: RandomTable, world: World) -> Iterator[Flaw]:
    spans, is_list = table.spans(), isinstance(table.rows, tuple)
    if table.dice is None and any(NO_END in (span.high, -span.low) for span in spans):
        yield Flaw(("rows",), "with an open-ended row, there is no telling the die; add `dice`")
    elif table.dice or not is_list:
        dice = table.expression() + (-1 if table.counts_from_zero else 0)
        yield from check_coverage(spans, dice, ("rows",), modified=True)
    for place, (key, row) in enumerate(zip(table.rows, spans.values(), strict=True)):
        path = ("rows", place if is_list else str(key))
        yield from (Flaw(path, fault) for fault in _faults(row, is_list, world))
    if cycle := _endless(table, world):
        yield Flaw(("rows",), f"these tables roll on each other with no way out: {cycle}")


def _faults(row: Row, is_listed: bool, world: World) -> Iterator[str]:
    if row.text and row.says:
        yield "a row has `text` or `says`, not both"
    if row.reroll and (row.says or row.tables):
        yield "a row that is rolled again can roll nothing else"
    if row.weight != 1 and not is_listed:
        yield "`weight` is for a list of rows; here, give the row a range of totals"
    for blank in row.blanks():
        try:
            filler(blank, world)
        except ValueError as error:
            yield str(error)


TABLES = Kind("pack", "tables", RandomTable, "table", _check)


def _onward(table: RandomTable, row: Row, world: World) -> tuple[str, ...]:
    """The tables that a row rolls on."""
    onward = [table.id] if row.reroll else list(row.tables)
    for blank in row.blanks():
        with suppress(ValueError):  # that is a flaw of its own
            if isinstance(found := filler(blank, world), RandomTable):
                onward.append(found.id)
    return tuple(onward)


def _endless(table: RandomTable, world: World) -> str:
    """The cycle that `table` is caught in, if none of its rolls can ever end."""
    leads: dict[str, list[tuple[str, ...]]] = {}
    waiting = [table.id]
    while waiting:
        id = waiting.pop()
        if id not in leads:
            each = world[TABLES][id]
            leads[id] = [_onward(each, row, world) for row in each.spans().values()]
            if all(leads[id]):
                waiting += [onward for row in leads[id] for onward in row]
    stuck = set(leads)
    while free := {id for id in stuck if any(stuck.isdisjoint(row) for row in leads[id])}:
        stuck -= free
    if table.id not in stuck:
        return ""
    trail = [table.id]
    while trail.count(trail[-1]) < 2:
        trail.append(next(id for id in leads[trail[-1]][0] if id in stuck))
    return " → ".join(trail)
