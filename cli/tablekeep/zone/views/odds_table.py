"""One stalker's odds against every monster."""

from fractions import Fraction
from typing import Annotated

from tablekeep.core.record import SPARSE, Record
from tablekeep.views.chances import percent
from tablekeep.views.layout.blocks import Stacked
from tablekeep.views.layout.columns import headed
from tablekeep.views.layout.text import Drawing, Text
from tablekeep.views.report import Report
from tablekeep.zone.rules.cards import Monster
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.values import Colour
from tablekeep.zone.views.odds import FightOdds, describe_fighter, sampling_note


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
    win_with_items: float
    """The chance to win if grenades and medkits are spent; with none, the same as `win`."""
    items_samples: Annotated[int, SPARSE] = 0
    """How many fights were played for `win_with_items`, if it was not counted."""


class OddsTable(Report):
    """A stalker's odds against every monster."""

    stalker: Fighter
    """The stalker."""
    monsters: tuple[Matchup, ...]
    """One for each monster and colour."""
    items: Annotated[tuple[str, ...], SPARSE] = ()
    """The names of the stalker's grenades and medkits, one for each copy."""

    def show(self) -> Drawing:

        rows: dict[str, list[str]] = {}
        for side in self.monsters:
            cells = (
                "~" * bool(side.samples) + percent(Fraction(side.win_exact)),
                "~" * bool(side.items_samples) + percent(side.win_with_items)
                if self.items
                else f"{side.health_mean:.1f}",
            )
            rows.setdefault(side.monster, [side.name]).extend(cells)
        colours = dict.fromkeys(matchup.colour for matchup in self.monsters)
        beside = "items" if self.items else "left"
        figures = [it for hue in colours for it in (Text(f"{hue}: win", f"bold {hue}"), beside)]
        table = headed("Monster", *figures, numbers=figures)
        for row in rows.values():
            table.add_row(*row)
        fewest = min(
            filter(None, (side.samples or side.items_samples for side in self.monsters)), default=0
        )
        notes = [f"~ {sampling_note(fewest)} --monster samples more."] if fewest else []
        left = "Left: the health left, on average."
        if self.items:
            left = "Items: the chance to win if the grenades and medkits are spent."
        return Stacked(describe_fighter(self.stalker), "", table, "", left, *notes)


def matchup(monster: Monster, colour: Colour, odds: FightOdds) -> Matchup:
    return Matchup.copied_from(odds, monster=monster.id, name=monster.name, colour=colour)
