"""A fight in table mode, shown with the odds that it had."""

from tablekeep.views.wording import Line
from tablekeep.zone.views.odds import FightOdds
from tablekeep.zone.views.referee import Played


class PlayedWithOdds(Played):
    """The opening of a fight against a physical card."""

    odds: FightOdds
    """The odds of fighting to the end, before any die was rolled."""

    def show(self) -> list[Line]:
        return [Line(text=self.odds.summary(), tone="aside"), *super().show()]
