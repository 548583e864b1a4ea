"""Rolling dice expressions and random tables."""

from collections.abc import Iterable, Sequence

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core import tables
from tablekeep.core.chance import MOST_DICE
from tablekeep.core.dice import Expr, roll
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.tables import TABLES
from tablekeep.views.report import Happened
from tablekeep.views.wording import Line, lines

_times = click.option(
    "-n", "--count", type=click.IntRange(1, MOST_DICE), default=1, help="How many times to roll."
)


class TableListing(Happened):
    """The tables that can be rolled on."""

    tables: dict[str, str]
    """The tables' names, by id."""

    def show(self) -> list[Line]:
        width = max(map(len, self.tables), default=0)
        return lines(f"{id:{width}}  {name}" for id, name in self.tables.items())


@action(
    "tablekeep dice 2d6+3",
    "tablekeep dice 4d6kh3 -n 6",
    "tablekeep dice d66 --dice 3,5",
    dice=True,
    anywhere=True,
    aside=True,
)
@click.argument("words", metavar="EXPR", nargs=-1, required=True)
@_times
def dice(request: Request, words: Sequence[str], count: int) -> Iterable[Event]:
    """Roll dice: 2d6+3, 4d6kh3, 2d20kl, 4d6dl1, d66, d%, 2d6*100 or 1к-2."""
    try:
        expression = Expr.parse(" ".join(words))
    except ValueError as error:
        raise Usage(f"{error}.", "See `tablekeep dice --help`.") from None
    return (roll(expression, request.dice) for _ in range(count))


@action(
    "wo table calamity-minor",
    "wo table hirelings -n 3 --unique",
    "wo table",
    dice=True,
    anywhere=True,
    aside=True,
)
@click.argument("name", metavar="[TABLE]", type=Name(TABLES), required=False)
@_times
@click.option("--unique", is_flag=True, help="Never give the same row twice.")
def table(
    request: Request, name: str | None, count: int, unique: bool
) -> Iterable[Event] | Happened:
    """Roll on a random table, and on those that it leads to. With no name, list the tables."""
    world = request.world
    if name is None and (count > 1 or unique):
        raise Usage("-n and --unique need a table to roll on.", "Name one, or leave them out.")
    if name is None:
        return TableListing(events=(), tables={table.id: table.name for table in world[TABLES]})
    roll_on = tables.roll_unique if unique else tables.roll_many
    return roll_on(world, world[TABLES].find(name), count, request.dice)
