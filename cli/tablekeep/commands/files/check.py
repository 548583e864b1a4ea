"""Checking a whole campaign."""

from contextlib import suppress

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.request import no_campaign
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Invalid
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign, state_paths
from tablekeep.store.git import index
from tablekeep.store.merging.guard import require_reconciled
from tablekeep.store.packs.pictures import picture_problems
from tablekeep.views import terminal
from tablekeep.views.report import Report
from tablekeep.views.warnings import Warned, warnings_of
from tablekeep.views.wording import Line, counted


class Checked(Warned, Report):
    """A campaign in which nothing is wrong."""

    files: int
    """How many of its files were checked."""
    packs: int
    """How many packs were checked."""

    def show(self) -> list[Line]:
        checked = f"{counted(self.files, 'file')} and {counted(self.packs, 'pack')}"
        return [*self.warning_lines(), Line(text=f"No problems in {checked}.", tone="good")]


staged_option = click.option(
    "--staged", is_flag=True, help="Check what git would commit, in place of the folder's files."
)


@command("tablekeep check", "tablekeep check -C lair --json")
@staged_option
def check(runner: Runner, staged: bool) -> Checked:
    """Check the campaign's files and packs, and that merges add up."""
    if runner.campaign is None:
        raise no_campaign(None)
    index.pin_repository()
    return checked(runner.campaign, staged=staged)


def checked(campaign: Campaign, *, staged: bool) -> Checked:
    """Check `campaign`, and raise an error with all that is wrong with it."""
    with campaign.transaction(write=False):
        report = _check_staged_files(campaign) if staged else _check_files(campaign)
        require_reconciled(campaign, thorough=True)
    return report


def _check_files(campaign: Campaign) -> Checked:
    problems = check_campaign(campaign)
    with suppress(Invalid):  # packs that cannot be found are among the problems already
        problems += picture_problems(campaign.settings.game, campaign.packs())
    if problems := [*problems, *campaign.journal.problems()]:
        raise Invalid.of(problems)
    return Checked(
        warnings=warnings_of(campaign.content),
        files=len(state_paths(campaign)),
        packs=len(campaign.packs()),
    )


def _check_staged_files(campaign: Campaign) -> Checked:
    if index.lacks_journal(campaign.root):
        terminal.write("The journal has a new file that is not staged: `git add -A`.", stderr=True)
    with index.staged_copy(campaign.root) as copy:
        try:
            return _check_files(copy)
        except Invalid as invalid:
            invalid.hint = "These are the files as staged. Mend them, then `git add` them."
            raise
