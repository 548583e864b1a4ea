"""Rolling on random tables, and on those that their rows lead to or name in a sentence."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated

from tablekeep.core.budget import Budget
from tablekeep.core.chance import MOST_DICE, Dice
from tablekeep.core.dice import Expr, Roll
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import EMPTY, SPARSE
from tablekeep.core.tables import TABLES, RandomTable, Row, filler
from tablekeep.core.world import World

MOST_UNIQUE_ROLLS = 30_000
_DEEPEST = 50


class InnerRoll(Roll):
    """A roll that went into a table's result."""

    of: str
    """The dice, or the table's name."""
    again: Annotated[bool, SPARSE] = False
    """Whether its row said to roll again."""


class TableRolled(Event, tag="table"):
    """A random table was rolled on."""

    table: str
    """The table's id."""
    name: str
    """The table's name."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """The total of the roll, with the modifier."""
    text: str
    """The result."""
    depth: int = 0
    """How many tables led to this one."""
    modifier: Annotated[int, SPARSE] = 0
    """What was added to the dice."""
    fields: Annotated[Mapping[str, str], SPARSE] = EMPTY
    """The row's further columns: its `x-` keys, without the `x-`."""
    rolls: Annotated[tuple[InnerRoll, ...], SPARSE] = ()
    """What was rolled again, and what was rolled inside the sentence, in order."""


def roll_many(
    world: World, table: RandomTable, count: int, dice: Dice, modifier: int = 0
) -> Iterator[TableRolled]:
    """Roll `count` times on `table`, and on every table that a result leads to."""
    roller = _Roller(world, dice)
    for _ in range(count):
        yield from roller.roll(table, modifier)


def roll_unique(
    world: World, table: RandomTable, count: int, dice: Dice, modifier: int = 0
) -> list[TableRolled]:
    """Roll `count` different rows of `table`, rolling again on a repeat."""
    if count > (rows := sum(not row.reroll for row in table.spans().values())):
        raise Refusal(
            f"{table.name} has only {rows} rows, so {count} cannot all differ.",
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
        events = roller.roll(table, modifier)
        rolls += roller.rolls
        results.setdefault(id(roller.index(table.id).row(events[0].total)), events)
    return [event for events in results.values() for event in events]


def pick(world: World, table: str, dice: Dice, count: int | None = 1) -> list[str]:
    """Up to `count` different results of a table, or with None all of them, drawn by lot."""

    def told(row: Row) -> str:
        if not row.says:
            return row.text
        lots = dice.stream(str(dice.pick(range(10**9))))  # a lot takes no faces from the table
        return _Roller(world, lots).sentence(row, [], {})

    rows = dice.drawn_by_weight(world[TABLES][table].spans().values(), lambda row: row.weight)
    return list(map(told, [r for r in rows if (r.text or r.says) and not r.reroll][:count]))


class _Index:
    """A table's dice and rows, worked out once."""

    def __init__(self, table: RandomTable) -> None:
        self.dice = table.expression()
        self.from_zero = table.counts_from_zero
        ends = {high: row for span, row in table.spans().items() for _, high in span.ranges}
        self._highs = sorted(ends)
        self._rows = ends

    def row(self, total: int) -> Row:
        """A modifier may take a total between the rows or past them: the next row up has it."""
        return self._rows[self._highs[min(bisect_left(self._highs, total), len(self._highs) - 1)]]


class _Roller:
    def __init__(self, world: World, dice: Dice) -> None:
        self.index = cache(lambda id: _Index(world[TABLES][id]))
        self.rolls = 0
        self._filler = cache(lambda blank: filler(blank, world))
        self._tables = world[TABLES]
        self._dice = dice
        self._nesting = 0
        self._budget = Budget()
        self._first = "The table"

    def roll(self, table: RandomTable, modifier: int) -> list[TableRolled]:
        self.rolls, self._first, self._budget = 0, table.name, Budget()
        return self._follow(table, modifier)

    def sentence(self, row: Row, rolls: list[InnerRoll], fields: dict[str, str]) -> str:
        """What a row says. Its rolls, and the fields of rows within it, join those given."""
        words: list[str] = []
        for text, blank in row.pieces():
            words += self._budget.charge([text, self._filled(blank, rolls, fields)])
        return "".join(words)

    def _filled(self, blank: str, rolls: list[InnerRoll], fields: dict[str, str]) -> str:
        if not blank:
            return ""
        source = self._filler(blank)
        if isinstance(source, Expr):
            self._count(1)
            roll = source.roll(self._dice, what=self._first)
            rolls.append(InnerRoll.copied_from(roll, of=str(source)))
            return str(roll.total)
        self._nesting += 1
        events = self._follow(source, 0)
        self._nesting -= 1
        for event in events:
            rolls += [
                *(r for r in event.rolls if r.again),
                InnerRoll.copied_from(event, of=event.name),
            ]
            rolls += (r for r in event.rolls if not r.again)
            fields |= {name: text for name, text in event.fields.items() if name not in fields}
        return " ".join(event.text for event in events if event.text)

    def _follow(self, first: RandomTable, modifier: int) -> list[TableRolled]:
        events: list[TableRolled] = []
        waiting = [(first, 0)]
        self._count(1)
        while waiting:
            table, depth = waiting.pop()
            row, event = self._once(table, 0 if depth else modifier, depth)
            events.append(event)
            self._count(len(row.tables))
            waiting += [(self._tables[id], depth + 1) for id in reversed(row.tables)]
        return events

    def _once(self, table: RandomTable, modifier: int, depth: int) -> tuple[Row, TableRolled]:
        index = self.index(table.id)
        rolls: list[InnerRoll] = []
        while True:
            roll = index.dice.roll(self._dice, what=table.name)
            total = (roll.total % index.dice.highest if index.from_zero else roll.total) + modifier
            if not (row := index.row(total)).reroll:
                break
            self._count(1)
            rolls.append(InnerRoll(of=table.name, dice=roll.dice, total=total, again=True))
        fields = dict(row.fields)
        text = self.sentence(row, rolls, fields) if row.says else row.text
        return row, TableRolled(
            table=table.id,
            name=table.name,
            dice=roll.dice,
            total=total,
            text=text,
            depth=depth,
            modifier=modifier,
            fields=fields,
            rolls=tuple(rolls),
        )

    def _count(self, rolls: int) -> None:
        self.rolls += rolls
        if self.rolls > MOST_DICE or self._nesting > _DEEPEST:
            deep = f"{_DEEPEST} sentences within one another"
            limit = deep if self._nesting > _DEEPEST else f"{MOST_DICE:,} rolls"
            raise Refusal(
                f"{self._first} led to more than the limit of {limit}.",
                "Make its rows lead to fewer tables.",
            )
