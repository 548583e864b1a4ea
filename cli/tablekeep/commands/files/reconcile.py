"""Settling a merge of two git branches."""

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.store import play
from tablekeep.store.git import repository
from tablekeep.store.merging import reconcile as merging
from tablekeep.store.saved_world import SavedWorld
from tablekeep.views.report import Happened
from tablekeep.views.wording import Line


class Settlement(Happened):
    """What `reconcile` settled."""

    def show(self) -> list[Line]:
        if not self.events:
            return [Line(text="Nothing to reconcile.")]
        return [*super().show(), Line(text="Next: `git add -A`, then commit or continue.")]


@command("tablekeep reconcile", "tablekeep reconcile --take HEAD", writes=True)
@click.option("--take", metavar="REV", help="Settle true conflicts as this git revision has them.")
@click.option("--keep", is_flag=True, help="Settle true conflicts as the files now have them.")
@click.option("--add", is_flag=True, help="Where a counter is in doubt, count both changes.")
def reconcile(runner: Runner, take: str | None, keep: bool, add: bool) -> Happened:
    """After a merge or rebase, add up what both branches changed and clear conflict markers."""
    if (take is not None) + keep + add > 1:
        raise Usage("--take, --keep and --add contradict each other.", "Give one of them.")
    with runner.transaction() as campaign:
        campaign.edits = []
        commit = None if take is None else repository.commit_of(campaign.root, take)
        events = merging.reconcile(campaign, "keep" if keep else "add" if add else None, commit)
        if events:
            line = runner.line(campaign.journal.tip().step).replace(reconciles=True)
            campaign.journal.add(play.completed(SavedWorld(campaign), line, events))
    return Settlement(events=tuple(events))
