"""One stalker's odds against every monster."""

from collections.abc import Sequence
from fractions import Fraction

from rich.console import Group

from tablekeep.core.record import Record
from tablekeep.views.chances import percent
from tablekeep.views.layout import columns
from tablekeep.views.report import Report
from tablekeep.zone.rules.cards import Monster
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.views.odds import FightOdds, describe_fighter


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


class OddsTable(Report):
    """A stalker's exact odds against every monster."""

    stalker: Fighter
    """The stalker."""
    monsters: tuple[Matchup, ...]
    """One for each monster and colour."""

    def show(self) -> Group:
        rows: dict[str, list[Matchup]] = {}
        for matchup in self.monsters:
            rows.setdefault(matchup.monster, []).append(matchup)
        table = columns("Monster")
        for colour in dict.fromkeys(matchup.colour for matchup in self.monsters):
            table.add_column(f"{colour}: win", justify="right", header_style=f"bold {colour}")
            table.add_column("left", justify="right")
        for sides in rows.values():
            table.add_row(sides[0].name, *_cells(sides))
        return Group(
            describe_fighter(self.stalker), "", table, "", "Left: the health left, on average."
        )


def matchup(monster: Monster, colour: Colour, odds: FightOdds) -> Matchup:
    return Matchup(
        monster=monster.id,
        name=monster.name,
        colour=colour,
        win=odds.win,
        win_exact=odds.win_exact,
        health_mean=odds.health_mean,
        health_deviation=odds.health_deviation,
    )


def _cells(sides: Sequence[Matchup]) -> list[str]:
    pairs = ((percent(Fraction(side.win_exact)), f"{side.health_mean:.1f}") for side in sides)
    return [cell for pair in pairs for cell in pair]
