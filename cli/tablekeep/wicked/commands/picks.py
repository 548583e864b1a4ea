"""`wo pick`: making a choice that a card leaves open."""

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.wicked.rules import picks
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle.workers import find_one
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.state import DUNGEON


@action(
    "wo pick grok edges ranged grappling",
    "wo pick dungeon mineral iron",
    "wo pick pupils path pyromancy --again",
)
@click.argument("who", type=Name(CHARACTERS, MINIONS))
@click.argument("what")
@click.argument("options", nargs=-1, required=True, metavar="OPTION...")
@click.option("--again", is_flag=True, help="Replace what was picked before.")
def pick(
    request: Request, who: str, what: str, options: tuple[str, ...], again: bool
) -> list[Event]:
    """Make a choice that an ability or a room leaves open.

    WHO is a character, a minion pack or `dungeon`. Their sheet says WHAT there is to pick.
    """
    world = request.world
    picker = world.one(DUNGEON) if fold(who) == DUNGEON.name else find_one(world, who)
    return [picks.make(world, picker, what, options, again=again)]
