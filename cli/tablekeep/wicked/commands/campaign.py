"""`wo init`: start a campaign."""

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.commands.running.starting import start
from tablekeep.store.create import lay_out
from tablekeep.views.report import Report
from tablekeep.wicked import WICKED
from tablekeep.wicked.rules.cycle.plan import PLAN, Plan
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Step
from tablekeep.wicked.rules.dungeon import building
from tablekeep.wicked.views.cycle.due import CycleProgress, due

OPENINGS: dict[str, Step] = {"lurking": "downtime", "calamity": "calamity", "raiding": "target"}


@command(
    "wo init lair",
    "wo init lair --sandbox --seed 7",
    "wo init one-shot --phase raiding --tier 2",
    writes=True,
    creates=True,
    anywhere=True,
)
@click.argument("directory", required=False)
@click.option("--name", help="The campaign's name; by default the folder's.")
@click.option("--phase", type=Choice(tuple(OPENINGS)), default="lurking", help="Where to begin.")
@click.option("--tier", type=int, default=0, help="The dungeon's tier, for a one-shot.")
@click.option("--sandbox", is_flag=True, help="Lay out a land to raid, with people and scenes.")
def init(
    runner: Runner, directory: str | None, name: str | None, phase: str, tier: int, sandbox: bool
) -> Report:
    """Start a campaign in a new folder.

    With no DIRECTORY, it is this folder if that is empty, and else a new one called lair.
    """

    def setup(request: Request) -> CycleProgress:
        world = request.world
        if sandbox:
            lay_out(request.saved, "sandbox")
        building.new_dungeon(world, request.name, tier)
        world.put(CYCLE, Cycle(step=OPENINGS[phase]))
        world.put(PLAN, Plan())
        look = [
            due("To meet the neighbours", "wo world"),
            due("For a first scene", "wo scene list"),
        ]
        return CycleProgress(
            events=(), due=(*look * sandbox, due("To see what is next", "wo status"))
        )

    return start(runner, WICKED, directory, usual="lair", name=name, setup=setup)
