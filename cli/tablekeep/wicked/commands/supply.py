"""`wo supply`: what the dungeon has for anyone to draw."""

import click

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands.flags import NAME
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.dungeon import supplies
from tablekeep.wicked.rules.dungeon.state import DUNGEON_RULES
from tablekeep.wicked.views.dungeon.supplies import SupplyList, supply_list


@action('wo supply new "Fire oil"', "wo supply new Torches --steady", creates=True)
@click.argument("name", type=NAME)
@click.option("--size", type=click.IntRange(1, 1000), help="The draws in it; by default 4.")
@click.option("--steady", is_flag=True, help="It never runs out.")
def new(request: Request, name: str, size: int | None, steady: bool) -> list[Event]:
    """Lay in a shared supply. Anyone draws on it with `wo use`."""
    if size and steady:
        raise Usage("A steady supply has no size.", "Leave out --size or --steady.")
    size = size or request.world.one(DUNGEON_RULES).shared_supply
    return [supplies.stock(request.world, name, None if steady else size)]


@query("wo supply list", name="list", players=True)
def list_supply(request: Request) -> SupplyList:
    """List the shared supply, and the steady supply that rooms and abilities give."""
    return supply_list(request.world)


@action("wo supply remove fire-oil")
@click.argument("name")
def remove(request: Request, name: str) -> list[Event]:
    """Remove a shared supply."""
    return [supplies.remove(request.world, name)]


supply = group_showing("supply", "Keep the supply that anyone may draw.", new, list_supply, remove)
