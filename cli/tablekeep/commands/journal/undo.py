"""Going back and forth through the journal."""

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Refusal, Usage
from tablekeep.store import play
from tablekeep.store import undo as steps
from tablekeep.views.report import Happened
from tablekeep.views.wording import counted

_count = click.argument("count", type=click.IntRange(1), default=1)


@command("tablekeep undo", "tablekeep undo 3", writes=True)
@_count
def undo(runner: Runner, count: int) -> Happened:
    """Take back the last command or script, or the last COUNT of them.

    Other edits to the same files stay. A value that has been edited since is never overwritten.
    """
    return travel(runner, count, redoing=False)


@command("tablekeep redo", writes=True)
@_count
def redo(runner: Runner, count: int) -> Happened:
    """Bring back what was just undone, with the same dice."""
    return travel(runner, count, redoing=True)


def travel(runner: Runner, count: int, *, redoing: bool) -> Happened:
    if runner.script:
        raise Usage("A script cannot undo or redo.", "Run that on its own: a script is one step.")
    events = []
    with runner.transaction() as campaign:
        _, history = steps.latest_steps(campaign, count, redoing=redoing)
        if 0 < (most := len(history.undone if redoing else history.done)) < count:
            raise Refusal(
                f"You can go only {counted(most, 'step')} that way.", "Give a lower count."
            )
        for _ in range(count):
            world = play.begin(campaign, lenient=True)
            line, event = steps.travel(campaign, runner.line(0), redoing=redoing)
            play.save(world)
            campaign.journal.add(play.completed(world, line, [event]))
            events.append(event)
    return Happened(events=tuple(events))
