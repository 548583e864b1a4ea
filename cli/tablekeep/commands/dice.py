"""Rolling dice expressions and random tables."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated

import click

from tablekeep.commands.declare import Name, action, command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core import table_rolls
from tablekeep.core.chance import MOST_DICE
from tablekeep.core.dice import Expr, roll
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.formulas.pools import MOST_SIDES
from tablekeep.core.record import SPARSE
from tablekeep.core.tables import TABLES
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line, aligned, aside, lines

_times = click.option(
    "-n", "--count", type=click.IntRange(1, MOST_DICE), default=1, help="How many times to roll."
)


class TableListing(Happened):
    """The tables that can be rolled on."""

    tables: dict[str, str]
    """The tables' names, by id."""

    def show(self) -> list[Line]:
        return lines(aligned(list(self.tables.items())))


class DiceRolls(Happened):
    """Rolls of one expression."""

    exploding: Annotated[str, SPARSE] = ""
    """If an `x` was read as times, how to write what Foundry VTT means by it."""

    def show(self) -> list[Line]:
        doubt = f"x means times here. For dice that explode, write {self.exploding}."
        return [*super().show(), *([aside(doubt)] if self.exploding else [])]


@command(
    "tablekeep dice 2d6+3",
    "tablekeep dice 4d6kh3 -n 6",
    "tablekeep dice '3d6!' --odds",
    "tablekeep dice d66 --dice 3,5",
    writes=True,
    dice=True,
    anywhere=True,
    aside=True,
)
@click.argument("words", metavar="EXPR", nargs=-1, required=True)
@_times
@click.option("--odds", is_flag=True, help="Show the chance of each total, and roll nothing.")
def dice(runner: Runner, words: Sequence[str], count: int, odds: bool) -> Report:
    """Roll dice: 2d6+3, 4d6kh3, d66, 4dF, 3d6!, 2d6ro1, 5d6>=4, (2d6+6)*5 or 1к-2.

    Quote an expression that has !, >, <, *, # or brackets, or the shell will read them.
    """
    typed = " ".join(words)
    try:
        expression = Expr.parse(typed)
    except ValueError as error:
        raise Usage(f"{error}.", "See `tablekeep dice --help`.") from None
    if odds and (count > 1 or runner.options.faces):
        raise Usage("--odds rolls nothing, so it takes no -n or --dice.", "Leave one of them out.")
    if odds:
        from tablekeep.views.core.odds import DiceOdds

        return DiceOdds.of(expression)
    rolled = runner.act(lambda request: (roll(expression, request.dice) for _ in range(count)))
    return DiceRolls(events=rolled.events, exploding=_exploding(typed, expression))


def _exploding(typed: str, expression: Expr) -> str:
    with suppress(ValueError):
        theirs = str(Expr.parse(typed, foundry=True)) if "x" in typed.lower() else ""
        if theirs.count("!") > str(expression).count("!"):
            return theirs
    return ""


@action(
    "wo table calamity-minor",
    "wo table hirelings -n 3 --unique",
    "wo table calamity-type --modifier +1",
    "wo table",
    dice=True,
    anywhere=True,
    aside=True,
)
@click.argument("name", metavar="[TABLE]", type=Name(TABLES), required=False)
@_times
@click.option("--unique", is_flag=True, help="Never give the same row twice.")
@click.option(
    "--modifier",
    "--mod",
    type=click.IntRange(-MOST_SIDES, MOST_SIDES),
    default=0,
    metavar="N",
    help="Add this to the roll. A total past the rows takes the first or the last.",
)
def table(
    request: Request, name: str | None, count: int, unique: bool, modifier: int
) -> Iterable[Event] | Happened:
    """Roll on a random table, and on those that it leads to. With no name, list the tables."""
    world = request.world
    if name is None and (count > 1 or unique or modifier):
        raise Usage(
            "-n, --unique and --modifier need a table to roll on.", "Name one, or leave them out."
        )
    if name is None:
        return TableListing(events=(), tables={table.id: table.name for table in world[TABLES]})
    roll_on = table_rolls.roll_unique if unique else table_rolls.roll_many
    return roll_on(world, world[TABLES].find(name), count, request.dice, modifier)
