"""A fight in table mode, shown with the odds that it had."""

from collections.abc import Iterable

from tablekeep.core.events import Event
from tablekeep.views.wording import Line
from tablekeep.views.zone.odds import FightOdds, fight_odds
from tablekeep.views.zone.referee import Played, upcoming
from tablekeep.zone.combat import Fighter
from tablekeep.zone.position import View


class Weighed(Played):
    """A fight against a physical card."""

    odds: FightOdds
    """The odds of fighting to the end, before any die was rolled."""

    def show(self) -> list[Line]:
        return [Line(text=self.odds.summary(), tone="aside"), *super().show()]


def weighed(view: View, sides: tuple[Fighter, Fighter], events: Iterable[Event]) -> Weighed:
    return Weighed(events=tuple(events), next=upcoming(view), odds=fight_odds(*sides))
