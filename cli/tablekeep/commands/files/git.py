"""Keeping a campaign in git: hooks, and settling merges."""

from collections.abc import Iterator
from typing import Literal

import click

from tablekeep.commands.declare import command, group
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.core.record import Record
from tablekeep.store import play
from tablekeep.store.create import stage_git_lines, stage_schemas
from tablekeep.store.git import hooks
from tablekeep.store.merging import reconcile as merging
from tablekeep.store.merging.taking import Side
from tablekeep.store.saved_world import SavedWorld
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line


class Hook(Record):
    """One git hook."""

    name: str
    """Its name."""
    state: Literal["installed", "added", "present", "foreign"]
    """New, added to your own, there already, or left alone because it is no shell script."""
    line: str
    """The shell line that runs the check."""


class Hooks(Report):
    """The hooks that check the campaign."""

    hooks: tuple[Hook, ...]
    """Each hook, and what became of it."""

    def show(self) -> Iterator[Line]:
        for hook in self.hooks:
            text = {
                "installed": "installed",
                "added": "one line added to your own hook",
                "present": "already checks this campaign",
                "foreign": f"yours is left alone. Make it run: {hook.line}",
            }[hook.state]
            yield Line(
                text=f"{hook.name}: {text}", tone="mixed" if hook.state == "foreign" else "plain"
            )


class Settlement(Happened):
    """What `reconcile` settled."""

    def show(self) -> list[Line]:
        if not self.events:
            return [Line(text="Nothing to reconcile.")]
        return [*super().show(), Line(text="Next: `git add -A`, then commit or continue.")]


@command(None, examples=["tablekeep git setup"], writes=True)
def setup(runner: Runner) -> Hooks:
    """Install hooks that run `check` before a commit and after a merge or rebase.

    It also restores the campaign's lines in .gitattributes and .gitignore, and refreshes the
    copies of the schemas that editors read. Run it in each clone, and after an upgrade.
    """
    with runner.transaction() as campaign:
        installed = hooks.install(campaign.root, write=not runner.options.dry_run)
        stage_git_lines(campaign.files)
        stage_schemas(campaign.files, campaign.settings.game)
    return Hooks(hooks=tuple(Hook(**hook._asdict()) for hook in installed))


git = group("git", "Set a campaign up for git.", setup)


@command(None, examples=["tablekeep reconcile", "tablekeep reconcile --take HEAD"], writes=True)
@click.option("--take", metavar="REV", help="Settle true conflicts as this git revision has them.")
@click.option("--keep", is_flag=True, help="Settle true conflicts as the files now have them.")
def reconcile(runner: Runner, take: str | None, keep: bool) -> Happened:
    """After a merge or rebase, add up what both branches changed and clear conflict markers."""
    if take and keep:
        raise Usage("--take and --keep contradict each other.", "Give one of them.")
    with runner.transaction() as campaign:
        campaign.edits = []
        side = Side(campaign, take) if take else None
        events = merging.reconcile(campaign, keep=keep, side=side)
        if events:
            line = runner.line(campaign.journal.tip().step).replace(reconciles=True)
            play.record(SavedWorld(campaign), line, events)
    return Settlement(events=tuple(events))
