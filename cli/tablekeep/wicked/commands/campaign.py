"""`wo init`: start a campaign."""

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.commands.running.starting import start
from tablekeep.views.report import Report
from tablekeep.wicked import WICKED
from tablekeep.wicked.rules.cycle.plan import PLAN, Plan
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Step
from tablekeep.wicked.rules.dungeon import building
from tablekeep.wicked.views.cycle.due import CycleProgress, due

OPENINGS: dict[str, Step] = {"lurking": "downtime", "calamity": "calamity", "raiding": "target"}


@command(
    "wo init lair",
    "wo init lair --seed 7",
    "wo init one-shot --phase raiding --tier 2",
    writes=True,
    creates=True,
    anywhere=True,
)
@click.argument("directory")
@click.option("--name", help="The campaign's name; by default the folder's.")
@click.option("--phase", type=Choice(tuple(OPENINGS)), default="lurking", help="Where to begin.")
@click.option("--tier", type=int, default=0, help="The dungeon's tier, for a one-shot.")
def init(runner: Runner, directory: str, name: str | None, phase: str, tier: int) -> Report:
    """Start a campaign in a new folder."""

    def setup(request: Request) -> CycleProgress:
        world = request.world
        building.new_dungeon(world, request.name, tier)
        world.put(CYCLE, Cycle(step=OPENINGS[phase]))
        world.put(PLAN, Plan())
        return CycleProgress(events=(), due=(due("To see what is next", "wo status"),))

    return start(runner, WICKED, directory, name=name, setup=setup)
