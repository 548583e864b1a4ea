"""`wo next`: move through the cycle."""

import click

from tablekeep.commands.declare import Choice
from tablekeep.commands.running.request import Request
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.cycle import steps
from tablekeep.wicked.rules.cycle.state import PHASE_OF, Phase, Step
from tablekeep.wicked.views.cycle.due import CycleProgress, cycle_progress

PLACES: tuple[Phase | Step, ...] = tuple(dict.fromkeys([*PHASE_OF.values(), *PHASE_OF]))
ALIASES: dict[str, Phase | Step] = {
    "луркинг": "lurking",
    "бедствие": "calamity",
    "налёт": "raiding",
    "ответка": "blowback",
}


@rolling("wo next", "wo next raiding", "wo next --skip factions", name="next")
@click.argument("to", type=Choice(PLACES, ALIASES), required=False, metavar="[TO]")
@click.option(
    "--skip", type=Choice(steps.STEPS), multiple=True, metavar="STEP", help="Leave this step out."
)
def next_step(request: Request, to: Phase | Step | None, skip: tuple[Step, ...]) -> CycleProgress:
    """Move on, doing the steps that need no decision.

    Those are recovery, a tier increase and the factions' rolls. TO is a phase or a step to jump
    straight to, leaving out all that lies between:

    \b
      lurking   recovery, loot, tier, factions, downtime, imps
      calamity
      raiding   target, engagement, raid
      blowback
    """
    world, dice = request.world, request.dice
    events = steps.jump(world, dice, to, skip) if to else steps.advance(world, dice, skip)
    return cycle_progress(world, events)
