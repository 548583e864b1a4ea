"""The state of a game as data: every seat, the offer or fight at hand, and what comes next."""

from typing import TYPE_CHECKING

from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.rules.fights import fighters, flee_chance
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.state import HeldContract, Seat
from tablekeep.zone.views.referee import NextDecision, next_decision
from tablekeep.zone.views.standing import ContractCard, StalkerStatus, contract_card, standing

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


class FightAtHand(Record):
    """The fight that waits for a decision."""

    monster: Fighter
    """The monster, with the health that it has left."""
    colour: Colour | None
    """The monster's side; null in table mode."""
    max_health: int
    """The monster's full health."""
    waiting: tuple[Colour, ...]
    """The monsters behind it."""
    win: float | None
    """The chance to win by fighting to the end; null if the fight is too big to work out."""
    odds: str
    """The odds of fighting and of fleeing, in words."""
    flee: float | None
    """The chance that one try to flee works; null where nobody may."""


class ZoneStatus(Report):
    """A game as it stands. Nothing in it is hidden from the players."""

    name: str
    """The game's name."""
    round: int
    """The number of the round."""
    table: bool
    """Whether this is only the whiteboard, beside the boxed game."""
    elements_needed: int
    """How many different Elements open the Epicentre."""
    seat: str
    """The seat that the text shows in full."""
    stalkers: tuple[StalkerStatus, ...]
    """Every seat, in order of play."""
    offer: ContractCard | None
    """The contract that awaits an answer."""
    fight: FightAtHand | None
    """The fight in progress."""
    next: NextDecision
    """What comes next."""

    def show(self) -> "ConsoleRenderable":
        from tablekeep.zone.views.status_sheet import sheet

        return sheet(self)


def status_of(view: PlayerView, seat: Seat, name: str) -> ZoneStatus:
    turn = view.turn
    return ZoneStatus(
        name=name,
        round=turn.round,
        table=turn.table,
        elements_needed=view.box.elements,
        seat=seat.id,
        stalkers=tuple(standing(view, view.seats[id]) for id in turn.seats),
        offer=_offer(view),
        fight=_fight(view),
        next=next_decision(view),
    )


def _offer(view: PlayerView) -> ContractCard | None:
    card, base = view.turn.offer, view.box.base_at.get(view.seat.hex)
    return (
        contract_card(view, view.seat, HeldContract(card=card, base=base.id))
        if card and base
        else None
    )


def _fight(view: PlayerView) -> FightAtHand | None:
    fight = view.turn.fight
    if fight is None or not view.seat.health:
        return None
    from tablekeep.views.chances import percent
    from tablekeep.zone.views.odds import fight_odds

    stalker, monster = fighters(view)
    flee = flee_chance(view, view.seat) if allowed(view, Action("flee")) else None
    try:
        odds = fight_odds(stalker, monster)
        win, words = odds.win, odds.summary()
    except Refusal as refusal:
        win, words = None, refusal.message
    return FightAtHand(
        monster=monster,
        colour=fight.colour,
        max_health=view.foe(fight)[1].health,
        waiting=fight.then,
        win=win,
        odds=f"{words} " + ("No fleeing." if flee is None else f"Fleeing: {percent(flee)} a try."),
        flee=flee,
    )
