"""The way from one hex to another, turn by turn."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import counted
from tablekeep.zone.rules.board import Board, Hex
from tablekeep.zone.rules.box import Box


class Leg(Record):
    """One turn's move."""

    path: tuple[str, ...]
    """The hexes entered, in order."""
    to: str
    """The name of the place where it ends, or else the hex."""
    steps: int
    """The steps spent."""


class Route(Report):
    """The way in the fewest turns, if no event interferes."""

    start: str
    """The name of the place where it starts, or else the hex."""
    target: str
    """The name of the place where it ends, or else the hex."""
    steps: int
    """The steps that the stalker has each turn."""
    turns: int
    """How many turns the way takes."""
    legs: tuple[Leg, ...]
    """Each turn's move."""

    def show(self) -> Iterator[str]:
        pace = f"{counted(self.turns, 'turn')} at {counted(self.steps, 'step')} a turn"
        yield f"{self.start} to {self.target}: {pace}."
        for number, leg in enumerate(self.legs, 1):
            way = " → ".join([*leg.path[:-1], leg.to])
            yield f"{number:>3}. {way} ({counted(leg.steps, 'step')})"


def route_between(box: Box, board: Board, start: Hex, target: Hex, steps: int) -> Route:
    legs, here = [], start
    for path in board.route(start, target, steps):
        legs.append(Leg(path=path, to=box.label(path[-1]), steps=board.spent(here, path, steps)))
        here = path[-1]
    return Route(
        start=box.label(start),
        target=box.label(target),
        steps=steps,
        turns=len(legs),
        legs=tuple(legs),
    )
