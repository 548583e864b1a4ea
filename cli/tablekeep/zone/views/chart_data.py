"""The map as data: every hex, place and stalker, from which a terminal or a page draws it."""

from typing import Literal

from tablekeep.core.record import Record
from tablekeep.views.report import Named
from tablekeep.zone.rules.values import Colour


class ChartTerrain(Named):
    """A kind of ground that the map has."""

    symbol: str
    """The character that stands for the terrain."""
    cost: int | None
    """The steps that entering the terrain takes; null if it cannot be entered."""
    style: str
    """The terrain's colour, as the pack writes it."""


class ChartHex(Record):
    """One hex. Odd rows sit half a hex to the right."""

    hex: str
    """The hex's name, COL,ROW."""
    column: int
    """The hex's column, from 0 at the left."""
    row: int
    """The hex's row, from 0 at the top."""
    terrain: str
    """The hex's terrain's id."""


class ChartPlace(Named):
    """A named hex."""

    type: Literal["base", "site", "landmark"]
    """The type of place."""
    hex: str
    """Where the place is."""
    colour: Colour | None
    """A site's easiest track."""
    symbol: str
    """One or two characters that mark it."""


class Pawn(Record):
    """A stalker on the map."""

    seat: str
    """The stalker's seat."""
    name: str
    """The player's name."""
    number: int
    """The stalker's place in the order of play, from 1."""
    hex: str
    """Where the stalker stands."""
    at: str
    """The name of that place, or else the hex."""
    inside: bool
    """Whether the stalker is on a site's track."""


class ChartData(Record):
    """The map, as one stalker sees it."""

    name: str
    """The map's name."""
    round: int
    """The number of the round."""
    seat: str
    """The seat whose targets and reach are marked."""
    steps: int
    """The steps that the seat's stalker has each turn."""
    terrains: tuple[ChartTerrain, ...]
    """The kinds of ground, the easiest first."""
    hexes: tuple[ChartHex, ...]
    """Every hex, row by row."""
    places: tuple[ChartPlace, ...]
    """Every place."""
    entrance: str
    """The hex from which the Epicentre is entered."""
    epicentre: tuple[str, ...]
    """The Epicentre's hexes in order."""
    stalkers: tuple[Pawn, ...]
    """The stalkers, in order of play."""
    targets: tuple[str, ...]
    """The hexes of the contract's places that are left or, once none is, of the base that pays;
    and the Epicentre's centre, once it is open."""
    reach: tuple[str, ...]
    """The hexes where the stalker's move could end; none once this turn's move is made."""
