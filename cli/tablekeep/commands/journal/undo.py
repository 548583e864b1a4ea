"""Going back and forth through the journal."""

from collections.abc import Callable

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Refusal, Usage
from tablekeep.store import play
from tablekeep.store import undo as steps
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Undone
from tablekeep.store.journal.history import stacks
from tablekeep.store.journal.lines import Line
from tablekeep.views.report import Happened
from tablekeep.views.wording import counted

_count = click.argument("count", type=click.IntRange(1), default=1)


@command(None, examples=["tablekeep undo", "tablekeep undo 3"], writes=True)
@_count
def undo(runner: Runner, count: int) -> Happened:
    """Take back the last command or script, or the last COUNT of them.

    Other edits to the same files stay. A value that has been edited since is never overwritten.
    """
    return travel(runner, steps.undo, count)


@command(None, examples=["tablekeep redo"], writes=True)
@_count
def redo(runner: Runner, count: int) -> Happened:
    """Bring back what was just undone, with the same dice."""
    return travel(runner, steps.redo, count)


def travel(
    runner: Runner, step: Callable[[Campaign, Line], tuple[Line, Undone]], count: int
) -> Happened:
    if runner.script:
        raise Usage("A script cannot undo or redo.", "Run that on its own: a script is one step.")
    events = []
    with runner.transaction() as campaign:
        history = stacks(campaign.journal.lines())
        if 0 < (most := len(history.done if step is steps.undo else history.undone)) < count:
            raise Refusal(
                f"You can go only {counted(most, 'step')} that way.", "Give a lower count."
            )
        for _ in range(count):
            world = play.begin(campaign, lenient=True)
            line, event = step(campaign, runner.line(0))
            play.save(world)
            play.record(world, line, [event])
            events.append(event)
    return Happened(events=tuple(events))
