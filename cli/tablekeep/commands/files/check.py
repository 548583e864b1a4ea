"""Checking a whole campaign."""

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Invalid
from tablekeep.store.check import check_campaign, state_paths
from tablekeep.store.merging.disputes import require_settled
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, counted


class Checked(Report):
    """A campaign in which nothing is wrong."""

    files: int
    """How many of its files were checked."""
    packs: int
    """How many packs were checked."""

    def show(self) -> Line:
        checked = f"{counted(self.files, 'file')} and {counted(self.packs, 'pack')}"
        return Line(text=f"No problems in {checked}.", tone="good")


@query(None, examples=["tablekeep check", "tablekeep check -C lair --json"])
def check(request: Request) -> Checked:
    """Check every file of the campaign and its packs, and that merged branches agree."""
    campaign = request.saved
    if problems := check_campaign(campaign):
        raise Invalid.of(problems)
    require_settled(campaign)
    return Checked(files=len(state_paths(campaign)), packs=len(campaign.packs()))
