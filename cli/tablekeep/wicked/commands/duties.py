"""`wo duty`: which player rolls and narrates each room and defence."""

import click

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked.commands.options import CHARACTER
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.dungeon import duties
from tablekeep.wicked.views.dungeon.duties import DutyList, duty_list


@action("wo duty share")
def share(request: Request) -> list[Event]:
    """Deal out what is nobody's duty.

    From then on a new room or defence goes to its builder, or else to whoever has fewest.
    """
    return duties.share_out(request.world)


@action("wo duty give darts grok")
@click.argument("what")
@click.argument("who", type=CHARACTER)
def give(request: Request, what: str, who: Character) -> list[Event]:
    """Put a room or a defence on a character's list."""
    return [duties.give(request.world, what, who)]


@query("wo duty list", name="list", players=True)
def list_duties(request: Request) -> DutyList:
    """List each character's duties."""
    return duty_list(request.world, players=request.players)


duty = group_showing("duty", "Say who rolls each room and defence.", share, give, list_duties)
