"""A fight in table mode, shown with the odds that it had."""

from collections.abc import Sequence

from tablekeep.core.events import Event
from tablekeep.views.report import Happened
from tablekeep.views.wording import Line
from tablekeep.views.zone.odds import FightOdds, fight_odds
from tablekeep.views.zone.referee import Played, upcoming
from tablekeep.zone.combat import Fighter, Struck
from tablekeep.zone.position import View


class Weighed(Played):
    """A fight against a physical card."""

    odds: FightOdds
    """The odds of fighting to the end, before any die was rolled."""
    foe_health: int
    """The health that the monster has left."""

    def show(self) -> list[Line]:
        last = self.events[-1]
        odds = Line(text=self.odds.summary(), tone="aside")
        if not isinstance(last, Struck):
            return [odds, *super().show()]
        left = f"--foe-health {self.foe_health}, and no --foe-first"
        advice = Line(text=f"Next: the fight goes on. Fight or flee with {left}.")
        return [odds, *Happened.show(self), advice]


def weighed(view: View, sides: tuple[Fighter, Fighter], events: Sequence[Event]) -> Weighed:
    hits = [e.health for e in events if isinstance(e, Struck) and e.by == "stalker"]
    return Weighed(
        events=tuple(events),
        next=upcoming(view),
        odds=fight_odds(*sides),
        foe_health=min(hits, default=sides[1].health),
    )
