"""Trying packs against a campaign, whether or not they are its own."""

from tablekeep.core.errors import Problem
from tablekeep.store.bench import Bench
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign
from tablekeep.store.packs import Pack


class _Trial(Campaign):
    """A campaign's files, read with the packs of a bench."""

    def __init__(self, campaign: Campaign, bench: Bench) -> None:
        super().__init__(campaign.root, campaign.games)
        self.files = campaign.files
        self._packs = bench.packs

    def packs(self) -> list[Pack]:
        return self._packs


def check_packs(bench: Bench) -> list[Problem]:
    """Raise Invalid if the packs are unsound; else return what they do not fit in the campaign."""
    bench.checked()
    return check_campaign(_Trial(bench.campaign, bench)) if bench.campaign else []
