"""`wo init`: start a campaign."""

import click

from tablekeep.commands.declare import command
from tablekeep.commands.runner import Request, Runner
from tablekeep.core.events import Event
from tablekeep.games import WICKED
from tablekeep.views.report import Report
from tablekeep.wicked.cycle.state import CYCLE


@command(WICKED, examples=["wo init lair", "wo init lair --seed 7"], writes=True, packs=True)
@click.argument("directory")
@click.option("--name", help="The campaign's name; by default the folder's.")
def init(runner: Runner, directory: str, name: str | None) -> Report:
    """Start a campaign in a new folder."""

    def setup(request: Request) -> list[Event]:
        request.world.one(CYCLE)
        return []

    return runner.start(WICKED, directory, name=name, setup=setup)
