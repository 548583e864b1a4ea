"""Actions, which people and bots choose alike, and the shape of the rule behind each verb."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Phase, Seat, TurnStep

TURN_START: tuple[Phase, ...] = ("shopping", "start")
BEFORE_MOVING: tuple[Phase, ...] = (*TURN_START, "move")
AT_PEACE: tuple[Phase, ...] = (*BEFORE_MOVING, "offer", "business")


class Action(NamedTuple):
    """A verb, the id, hex or colour that it takes, and the seat if it is not the current one."""

    verb: str
    what: str = ""
    seat: str = ""


def _bare(view: PlayerView, seat: Seat) -> Iterable[str]:
    return ("",)


def _always(view: PlayerView, seat: Seat, what: str) -> None:
    """The check of a verb that its phases alone govern."""


class Verb(Record):
    """One thing that a stalker can do.

    The legal actions are the `options` that pass `check`, so a listed action is never refused.
    """

    phases: tuple[Phase, ...]
    do: Callable[[ZoneGame, Seat, str, Dice], list[Event]]
    check: Callable[[PlayerView, Seat, str], None] = staticmethod(_always)
    options: Callable[[PlayerView, Seat], Iterable[str]] = staticmethod(_bare)
    out_of_turn: tuple[Phase, ...] = ()
    """The phases of another seat's turn in which it may be done."""
    at_table: bool = False
    """Whether it is also played in table mode, where there is no map and no deck."""


Steps: TypeAlias = dict[str, Callable[[ZoneGame, TurnStep, Dice], list[Event]]]
"""What the referee does for each `TurnStep` of a module.

A rule puts what follows it on the agenda, rather than calling it, so that effects can answer what
has happened so far, and so that the rest can wait in the turn's file for a player's choice.
"""
