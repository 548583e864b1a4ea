"""One stalker's odds against every monster."""

from fractions import Fraction
from typing import TYPE_CHECKING

from tablekeep.core.record import Record
from tablekeep.views.chances import percent
from tablekeep.views.report import Report
from tablekeep.zone.rules.cards import Monster
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.values import Colour
from tablekeep.zone.views.odds import FightOdds, describe_fighter, sampling_note

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


class Matchup(Record):
    """The odds against one side of one monster."""

    monster: str
    """The monster's id."""
    name: str
    """The monster's name."""
    colour: Colour
    """The monster's side."""
    win: float
    """The chance to win, from 0 to 1."""
    win_exact: str
    """The same as a fraction, `n/d`."""
    health_mean: float
    """The health left on average, with death counted as 0."""
    health_deviation: float
    """The standard deviation of the health left."""
    samples: int | None = None
    """How many fights were played, if the odds are not exact."""


class OddsTable(Report):
    """A stalker's odds against every monster."""

    stalker: Fighter
    """The stalker."""
    monsters: tuple[Matchup, ...]
    """One for each monster and colour."""

    def show(self) -> "ConsoleRenderable":
        from rich.console import Group

        from tablekeep.views.layout import columns

        rows: dict[str, list[str]] = {}
        for side in self.monsters:
            cells = (
                "~" * bool(side.samples) + percent(Fraction(side.win_exact)),
                f"{side.health_mean:.1f}",
            )
            rows.setdefault(side.monster, [side.name]).extend(cells)
        table = columns("Monster")
        for colour in dict.fromkeys(matchup.colour for matchup in self.monsters):
            table.add_column(f"{colour}: win", justify="right", header_style=f"bold {colour}")
            table.add_column("left", justify="right")
        for row in rows.values():
            table.add_row(*row)
        fewest = min(filter(None, (side.samples for side in self.monsters)), default=0)
        notes = [f"~ {sampling_note(fewest)} --monster samples more."] if fewest else []
        left = "Left: the health left, on average."
        return Group(describe_fighter(self.stalker), "", table, "", left, *notes)


def matchup(monster: Monster, colour: Colour, odds: FightOdds) -> Matchup:
    return Matchup.copied_from(odds, monster=monster.id, name=monster.name, colour=colour)
