"""Trying packs against a campaign, whether or not they are its own."""

from tablekeep.core.errors import Invalid, Problem
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.finding import Pack
from tablekeep.store.packs.pictures import picture_problems


class _Trial(Campaign):
    """A campaign's files, read with the packs of a library."""

    def __init__(self, campaign: Campaign, library: Library) -> None:
        super().__init__(campaign.root)
        self.files = campaign.files
        self._packs = library.packs

    def packs(self) -> list[Pack]:
        return self._packs


def check_packs(library: Library) -> list[Problem]:
    """Raise Invalid if a pack is invalid. Return the problems of the campaign under the packs."""
    library.check()
    if problems := list(picture_problems(library.game, library.packs)):
        raise Invalid.of(problems)
    return check_campaign(_Trial(library.campaign, library)) if library.campaign else []
