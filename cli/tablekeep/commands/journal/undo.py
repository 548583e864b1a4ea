"""Going back and forth through the journal."""

from collections.abc import Callable
from functools import partial

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Refusal, Usage
from tablekeep.store import play
from tablekeep.store import undo as steps
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Undone
from tablekeep.store.journal.lines import JournalLine
from tablekeep.views import terminal
from tablekeep.views.report import Happened
from tablekeep.views.wording import counted


@command("tablekeep undo", "tablekeep undo 3", "tablekeep undo --entry 3fa9c1", writes=True)
@click.argument("count", type=click.IntRange(1), required=False)
@click.option("--entry", metavar="ID", help="Only this older command, by the id that `log` shows.")
def undo(runner: Runner, count: int | None, entry: str | None) -> Happened:
    """Take back the last command or script, or the last COUNT of them.

    With no COUNT it passes over rolls on tables and, at a terminal, `dice`. Other edits to the same
    files stay. A value that has been edited since is never overwritten.
    """
    if entry is None:
        return travel(runner, count or 1, redoing=False, passing=None if count else _passes)
    if count:
        raise Usage("--entry takes back one command, so it takes no COUNT.", "Leave one out.")
    from tablekeep.store.older import take_back

    _refuse_in_a_script(runner)
    with runner.transaction() as campaign:
        event = _journaled(campaign, partial(take_back, campaign, runner.line(0), entry))
    return Happened(events=(event,))


@command("tablekeep redo", writes=True)
@click.argument("count", type=click.IntRange(1), default=1)
def redo(runner: Runner, count: int) -> Happened:
    """Bring back what was just undone, with the same dice."""
    return travel(runner, count, redoing=True)


def travel(
    runner: Runner, count: int, *, redoing: bool, passing: steps.Passing | None = None
) -> Happened:
    _refuse_in_a_script(runner)
    events = []
    with runner.transaction() as campaign:
        _, history = steps.latest_steps(campaign, count, redoing=redoing)
        if 0 < (most := len(history.undone if redoing else history.done)) < count:
            raise Refusal(
                f"You can go only {counted(most, 'step')} that way.", "Give a lower count."
            )
        for _ in range(count):
            go = partial(steps.travel, campaign, runner.line(0), redoing=redoing, passing=passing)
            events.append(_journaled(campaign, go))
    return Happened(events=tuple(events))


def _passes(line: JournalLine) -> bool:
    """A script written for release 1.0 may undo its own dice, and must lose nothing else."""
    return terminal.is_attended() or any(event.get("type") == "table" for event in line.events)


def _journaled(campaign: Campaign, stage: Callable[[], tuple[JournalLine, Undone]]) -> Undone:
    world = play.begin(campaign, lenient=True)
    line, event = stage()
    play.save(world)
    campaign.journal.add(play.completed(world, line, [event]))
    return event


def _refuse_in_a_script(runner: Runner) -> None:
    if runner.script:
        raise Usage("A script cannot undo or redo.", "Run that on its own: a script is one step.")
