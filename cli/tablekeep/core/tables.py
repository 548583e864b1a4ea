"""Random tables, which may roll on one another."""

from collections.abc import Iterator, Mapping
from typing import Annotated, TypeAlias

from tablekeep.core.chance import MOST_DICE, Dice
from tablekeep.core.dice import Expr, Span, Term
from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Record, Ref
from tablekeep.core.spans import coverage, row_for
from tablekeep.core.world import Entry, Kind, World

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


class Table(Entry):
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
    """What they come to."""
    text: str
    """The result."""
    depth: int = 0
    """How many tables led to this one."""


def _check(table: Table, world: World) -> Iterator[Flaw]:
    yield from coverage(table.spans(), table.expression(), ("rows",))
    if cycle := _endless(table, world):
        yield Flaw(("rows",), f"these tables roll on each other with no way out: {cycle}")


TABLES = Kind("pack", "tables", Table, "table", _check)


def roll_table(world: World, table: Table, dice: Dice) -> list[TableRolled]:
    """Roll on `table` and on every table that the result leads to."""
    events: list[TableRolled] = []
    waiting = [(table, 0)]
    while waiting:
        if len(events) >= MOST_DICE:
            raise Refusal(
                f"{table.name} led to more than the limit of {MOST_DICE:,} rolls.",
                "Make its rows lead to fewer tables.",
            )
        current, depth = waiting.pop()
        roll = current.expression().roll(dice, what=current.name)
        row = row_for(current.spans(), roll.total)
        events.append(
            TableRolled(
                table=current.id,
                name=current.name,
                dice=roll.dice,
                total=roll.total,
                text=row.text,
                depth=depth,
            )
        )
        waiting += [(world[TABLES][id], depth + 1) for id in reversed(row.tables)]
    return events


def roll_unique(world: World, table: Table, count: int, dice: Dice) -> list[TableRolled]:
    """Roll `count` different rows of `table`, rolling again on a repeat."""
    rows = table.spans()
    if count > len(rows):
        raise Refusal(
            f"{table.name} has only {len(rows)} rows, so {count} cannot all differ.",
            "Ask for fewer, or leave out --unique.",
        )
    results: dict[Span, list[TableRolled]] = {}
    for _ in range(count * MOST_DICE):
        events = roll_table(world, table, dice)
        results.setdefault(next(span for span in rows if events[0].total in span), events)
        if len(results) == count:
            return [event for events in results.values() for event in events]
    raise Refusal(f"Some rows of {table.name} are too rare to come up.", "Ask for fewer.")


def pick(world: World, table: str, dice: Dice, count: int = 1) -> list[str]:
    """Up to `count` different results of a table, drawn by lot, as generators want them."""
    rows = dice.shuffled(world[TABLES][table].spans().values())
    return [row.text for row in rows if row.text][:count]


def _endless(table: Table, world: World) -> str:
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
