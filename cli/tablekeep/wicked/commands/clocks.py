"""`wo clock`."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound
from tablekeep.core.events import Event
from tablekeep.wicked.commands.usual import group_showing, with_show
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.clocks import CLOCKS, Clock
from tablekeep.wicked.views.cycle.clock_lists import ClockList, clock_list

then_option = click.option(
    "--then", default="", metavar="TEXT", help="What happens when it fills, for the GM's eyes."
)


@action(
    "wo clock new Gate --size 4",
    'wo clock new "The traitor acts" --size 8 --secret --then "The gate opens"',
    creates=True,
)
@click.argument("name")
@click.option(
    "--size", type=int, metavar="N", help="Its segments, usually 4, 6 or 8. By default, 4."
)
@click.option("--filled", type=int, default=0, metavar="N", help="The segments filled already.")
@click.option("--secret", is_flag=True, help="Hide it from the players.")
@then_option
def new(request: Request, name: str, **given: Any) -> list[Event]:
    """Make a clock."""
    return [clocks.make(request.world, name, **given)]


@action("wo clock tick alarm", "wo clock tick alarm 2", "wo clock tick alarm -1")
@click.argument("clock", type=Name(CLOCKS))
@click.argument("amount", type=click.IntRange(-999, 999), default=1, metavar="[AMOUNT]")
def tick(request: Request, clock: str, amount: int) -> list[Event]:
    """Fill segments of a clock or a project, or clear them with a negative number."""
    world = request.world
    try:
        return [clocks.tick(world[CLOCKS].find(clock), amount)]
    except NotFound as missing:
        from tablekeep.wicked.rules.cycle import downtime
        from tablekeep.wicked.rules.cycle.projects import PROJECTS

        if not (id := world[PROJECTS].match(clock)):
            raise missing.among(clock, world[PROJECTS].candidates()) from None
        return downtime.tick(world, request.dice, world[PROJECTS][id], amount)


@query("wo clock list", "wo clock list --players", name="list", players=True)
def list_clocks(request: Request) -> ClockList:
    """Show every clock."""
    return clock_list(request.world, players=request.players)


@action("wo clock remove gate")
@click.argument("finished", type=Lookup(CLOCKS), nargs=-1, required=True, metavar="CLOCK...")
def remove(request: Request, finished: tuple[Clock, ...]) -> list[Event]:
    """Remove clocks."""
    return [clocks.remove(request.world, clock) for clock in finished]


clock = with_show(
    group_showing("clock", "Make, tick, list and remove clocks.", new, tick, list_clocks, remove)
)
