"""`wo recap`."""

import click

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.wicked.commands.recall.asking import whole_story
from tablekeep.wicked.views.lore.recap import Recap
from tablekeep.wicked.views.lore.recap import recap as told


@query("wo recap", "wo recap --session 2 --players", players=True)
@click.option("--session", type=click.IntRange(0), metavar="N", help="By default, the latest.")
def recap(request: Request, session: int | None) -> Recap:
    """Tell an evening as a story: its scenes, what was won and lost, and what is still open."""
    return told(request.world, whole_story(request), session)
