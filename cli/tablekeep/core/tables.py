"""Random tables, which may roll on one another."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from operator import itemgetter
from typing import Annotated, TypeAlias

from tablekeep.core.chance import MOST_DICE, Dice
from tablekeep.core.dice import Expr, Span, Term
from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Record, Ref
from tablekeep.core.spans import check_coverage
from tablekeep.core.world import Entry, Kind, World

MOST_UNIQUE_ROLLS = 30_000

TableId: TypeAlias = Annotated[str, Ref("tables")]


class Row(Record):
    """A result that leads on to other tables."""

    text: str = ""
    """The result."""
    table: TableId | tuple[TableId, ...] = ()
    """The table or tables to roll on next."""

    @property
    def tables(self) -> tuple[str, ...]:
        return (self.table,) if isinstance(self.table, str) else self.table


class RandomTable(Entry):
    """A random table."""

    dice: Expr | None = None
    """What to roll; by default one die as large as the last row."""
    rows: Annotated[Mapping[Span, str | Row] | tuple[str | Row, ...], Between(1)]
    """The results, keyed by a total or a range such as `1-3`, or as a list of equal chances."""

    def spans(self) -> dict[Span, Row]:
        rows = self.rows
        if isinstance(rows, tuple):
            rows = {Span(number, number): row for number, row in enumerate(rows, 1)}
        return {s: Row(text=row) if isinstance(row, str) else row for s, row in rows.items()}

    def expression(self) -> Expr:
        if self.dice:
            return self.dice
        spans = self.spans()
        sides = max(1, *(span.high for span in spans))
        d66 = sides == 66 and min(span.low for span in spans) == 11
        return Expr([Term(count=1, sides=sides, keep=1, paired=d66)])


class TableRolled(Event, tag="table"):
    """A random table was rolled on."""

    table: str
    """The table's id."""
    name: str
    """The table's name."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """The total of the roll."""
    text: str
    """The result."""
    depth: int = 0
    """How many tables led to this one."""


def _check(table: RandomTable, world: World) -> Iterator[Flaw]:
    yield from check_coverage(table.spans(), table.expression(), ("rows",))
    if cycle := _endless(table, world):
        yield Flaw(("rows",), f"these tables roll on each other with no way out: {cycle}")


TABLES = Kind("pack", "tables", RandomTable, "table", _check)


def roll_many(world: World, table: RandomTable, count: int, dice: Dice) -> Iterator[TableRolled]:
    """Roll `count` times on `table`, and on every table that a result leads to."""
    roller = _Roller(world, dice)
    for _ in range(count):
        yield from roller.roll(table)


def roll_unique(world: World, table: RandomTable, count: int, dice: Dice) -> list[TableRolled]:
    """Roll `count` different rows of `table`, rolling again on a repeat."""
    if count > len(table.rows):
        raise Refusal(
            f"{table.name} has only {len(table.rows)} rows, so {count} cannot all differ.",
            "Ask for fewer, or leave out --unique.",
        )
    roller, rolls = _Roller(world, dice), 0
    results: dict[int, list[TableRolled]] = {}
    while len(results) < count:
        if rolls > MOST_UNIQUE_ROLLS:
            raise Refusal(
                f"{count} different rows of {table.name} did not come up within the limit of "
                f"{MOST_UNIQUE_ROLLS:,} rolls.",
                "Ask for fewer.",
            )
        events = roller.roll(table)
        rolls += len(events)
        results.setdefault(roller.row(table, events[0].total)[0], events)
    return [event for events in results.values() for event in events]


class _Roller:
    """Rolls on tables, working out each one's dice and rows only once."""

    def __init__(self, world: World, dice: Dice) -> None:
        self._tables = world[TABLES]
        self._dice = dice
        self._expression = cache(lambda id: self._tables[id].expression())
        self._rows = cache(
            lambda id: sorted((span.high, row) for span, row in self._tables[id].spans().items())
        )

    def row(self, table: RandomTable, total: int) -> tuple[int, Row]:
        """The highest total of the row that has `total`, and that row."""
        rows = self._rows(table.id)
        return rows[bisect_left(rows, total, key=itemgetter(0))]

    def roll(self, first: RandomTable) -> list[TableRolled]:
        events: list[TableRolled] = []
        waiting = [(first, 0)]
        while waiting:
            if len(events) + len(waiting) > MOST_DICE:
                raise Refusal(
                    f"{first.name} led to more than the limit of {MOST_DICE:,} rolls.",
                    "Make its rows lead to fewer tables.",
                )
            table, depth = waiting.pop()
            roll = self._expression(table.id).roll(self._dice, what=table.name)
            _, row = self.row(table, roll.total)
            events.append(
                TableRolled(
                    table=table.id,
                    name=table.name,
                    dice=roll.dice,
                    total=roll.total,
                    text=row.text,
                    depth=depth,
                )
            )
            waiting += [(self._tables[id], depth + 1) for id in reversed(row.tables)]
        return events


def pick(world: World, table: str, dice: Dice, count: int = 1) -> list[str]:
    """Up to `count` different results of a table, drawn by lot, as generators want them."""
    rows = dice.shuffled(world[TABLES][table].spans().values())
    return [row.text for row in rows if row.text][:count]


def _endless(table: RandomTable, world: World) -> str:
    """The cycle that `table` is caught in, if none of its rolls can ever end."""
    leads: dict[str, list[tuple[str, ...]]] = {}
    waiting = [table.id]
    while waiting:
        id = waiting.pop()
        if id not in leads:
            leads[id] = [row.tables for row in world[TABLES][id].spans().values()]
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
