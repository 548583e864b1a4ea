"""`wo plan`: the master plan."""

import click

from tablekeep.commands.declare import action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked.commands.flags import NAME
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.cycle import plan
from tablekeep.wicked.views.cycle.plan import MasterPlan, master_plan


@query("wo plan", players=True)
def show(request: Request) -> MasterPlan:
    """Show the master plan and the steps that are done."""
    return master_plan(request.world, players=request.players)


@action(
    'wo plan new "Drown the valley" --step "Seize the dam" --step "Bribe the miller"', creates=True
)
@click.argument("goal", type=NAME)
@click.option(
    "--step", "steps", type=NAME, multiple=True, help="A step towards it; repeat, in order."
)
@click.option("--replace", is_flag=True, help="Throw the old plan away.")
def new(request: Request, goal: str, steps: tuple[str, ...], replace: bool) -> list[Event]:
    """Lay the master plan: its final GOAL, and the steps that lead there."""
    return [plan.lay(request.world, goal, steps, replace=replace)]


@action('wo plan step "Raise the drowned"', 'wo plan step "Buy the mill" -n 2')
@click.argument("text", type=NAME)
@click.option("-n", "--number", type=int, help="Reword this step instead of adding one.")
def step(request: Request, text: str, number: int | None) -> list[Event]:
    """Add a step to the plan, or reword one."""
    return [plan.write_step(request.world, text, number)]


@action("wo plan done", "wo plan done 3")
@click.argument("step", required=False)
def done(request: Request, step: str | None) -> list[Event]:
    """Tick off a STEP, by its number or its words; by default the next one."""
    return [plan.advance(request.world, step)]


@action("wo plan achieve")
@click.option("--force", is_flag=True, help="Even though some steps are not done.")
def achieve(request: Request, force: bool) -> list[Event]:
    """Reach the final goal."""
    return [plan.achieve(request.world, force=force)]


menu = group_showing(
    "plan", "Lay the master plan and tick off its steps.", show, new, step, done, achieve
)
