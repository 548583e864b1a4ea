"""The state of a game: every seat, the offer or fight at hand, and what comes next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from tablekeep.core.errors import Refusal
from tablekeep.core.record import SPARSE, Record
from tablekeep.views.core.effects.carried import Marker, marker_fields, markers
from tablekeep.views.report import DrawnReport
from tablekeep.views.sheets.parts import (
    Field,
    Fields,
    Grid,
    Phrase,
    Prose,
    Screen,
    Sheet,
    Styled,
    pieces,
)
from tablekeep.views.wording import counted
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.exchanges import fighters
from tablekeep.zone.rules.fights import flee_chance
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.state import HeldContract, Seat
from tablekeep.zone.rules.values import Colour
from tablekeep.zone.views.bonuses import teller
from tablekeep.zone.views.combat import fight_numbers
from tablekeep.zone.views.referee import NextDecision, next_decision
from tablekeep.zone.views.stalker_sheet import (
    contract_terms,
    errand,
    health_bar,
    hue_of,
    stalker_sheet,
)
from tablekeep.zone.views.standing import ContractCard, StalkerStatus, contract_card, standing

if TYPE_CHECKING:
    from tablekeep.zone.views.odds import FightOdds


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
    win_with_items: float | None
    """The same if the grenades and medkits in the slots are spent."""
    odds: str
    """The odds of fighting and of fleeing, in words."""
    flee: float | None
    """The chance that one try to flee works; null where nobody may."""
    does: Annotated[str, SPARSE] = ""
    """The monster's effects, in words."""
    markers: Annotated[tuple[Marker, ...], SPARSE] = ()
    """The monster's counters and states."""


class ZoneStatus(DrawnReport):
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

    def screen(self) -> Screen:
        goal = f"  {counted(self.elements_needed, 'Element')} to enter the Epicentre"
        title = [Styled(f"{self.name}, round {self.round}", "strong"), Styled(goal, "faint")]
        at_hand, gap = list(self.at_hand()), Prose([""])
        middle: list[Sheet | Fields | Prose] = [Fields(at_hand), gap] if self.fight else []
        if not self.table:
            is_theirs = self.seat == self.next.seat
            middle = [stalker_sheet(self._seated(self.seat), at_hand * is_theirs), gap]
        return Screen([Prose([title]), self.scoreboard(), gap, *middle, list(self.next.show())])

    def glance(self, *, odds: bool) -> Screen:
        """All that the stalker who must decide needs, in a few lines."""
        who = self._seated(self.next.seat)
        numbers = (
            f"  {who.money} greens  attack {who.attack}  defence {who.defence}"
            f"  rep {who.reputation}  Elements {who.elements}/{self.elements_needed}"
        )
        vitals = Prose([[*health_bar(who.health, who.max_health), numbers]])
        return Screen([vitals, Fields([*self.at_hand(odds=odds), *errand(who)])])

    def at_hand(self, *, odds: bool = True) -> Iterator[Field]:
        yield Field("On offer", contract_terms(self.offer) if self.offer else None)
        if fight := self.fight:
            foe = fight.monster
            name = f"{foe.name} ({fight.colour})" if fight.colour else foe.name
            then = f", then {', '.join(fight.waiting)}" if fight.waiting else ""
            yield Field("Fight", [Styled(name, fight.colour or "strong"), then])
            yield Field("", [*health_bar(foe.health, fight.max_health), f"  {fight_numbers(foe)}"])
            yield Field("", fight.does)
            yield from marker_fields(fight.markers)
            if odds:
                yield Field("", Styled(fight.odds, hue_of(fight.win or 0, good=0.9, bad=0.5)))

    def _seated(self, seat: str) -> StalkerStatus:
        return next(who for who in self.stalkers if who.seat == seat)

    def scoreboard(self, width: int | None = None) -> Grid:
        """Given a `width`, as many of the columns that matter most as fit it."""
        headings = ["Seat", "Stalker", "Health", "Greens", "Attack", "Def", "Rep", "Elem"]
        rows: list[list[Phrase]] = []
        for number, who in enumerate(self.stalkers, 1):
            playing = who.seat == self.next.seat
            name = "" if who.bot and who.name == who.stalker and not width else f" {who.name}"
            seat = Styled(
                f"{'>' if playing else ' '}{number}{name}", "strong" if playing else "ink"
            )
            health = Styled(f"{who.health}/{who.max_health}", hue_of(who.health / who.max_health))
            numbers = map(str, (who.money, who.attack, who.defence, who.reputation, who.elements))
            bot = Styled(" (bot)" if who.bot and not width else "", "faint")
            rows.append([[seat, bot], who.stalker, health, *numbers, *filter(None, [who.at])])
        right = ("Health", "Greens", "Def", "Rep", "Elem")
        headings += ["At"] * (not self.table)
        for spare in ("Stalker", "At", "Def", "Attack", "Rep", "Greens") if width else ():
            cells = zip(headings, *rows, strict=True)
            needed = sum(2 + max(map(_length, column)) for column in cells)
            if width and needed > width and spare in headings:
                index = headings.index(spare)
                del headings[index]
                for row in rows:
                    del row[index]
        return Grid(headings, rows, right)


def _length(words: Phrase) -> int:
    return sum(len(piece.text) for piece in pieces(words))


def status_of(view: ZoneGame, seat: Seat, name: str, odds: "FightOdds | None" = None) -> ZoneStatus:
    """`odds` are those of the fight at hand, if they have been worked out already."""
    turn = view.turn
    return ZoneStatus(
        name=name,
        round=turn.round,
        table=turn.table,
        elements_needed=view.box.elements,
        seat=seat.id,
        stalkers=tuple(standing(view, view.seats[id]) for id in turn.seats),
        offer=_offer(view),
        fight=_fight(view, odds),
        next=next_decision(view),
    )


def _offer(view: PlayerView) -> ContractCard | None:
    card, base = view.turn.offer, view.box.base_at.get(view.seat.hex)
    return (
        contract_card(view, view.seat, HeldContract(card=card, base=base.id))
        if card and base
        else None
    )


def _fight(view: ZoneGame, odds: "FightOdds | None") -> FightAtHand | None:
    fight = view.turn.fight
    if fight is None or not (view.seat.health and fight.health):
        return None
    from tablekeep.views.chances import percent
    from tablekeep.zone.views.odds import GLANCE, odds_at_hand

    flee = flee_chance(view, view.seat) if allowed(view, Action("flee")) else None
    try:
        odds = odds or odds_at_hand(view, GLANCE)
        win, armed, words = odds.win, odds.win_with_items, odds.summary()
    except Refusal as refusal:
        win, armed, words = None, None, refusal.message
    return FightAtHand(
        monster=fighters(view)[1],
        does=teller(view.box, "it").line(e for card in view.cards(fight) for e in card.effects),
        markers=markers(view, fight),
        colour=fight.colour,
        max_health=view.foe(fight)[1].health,
        waiting=tuple(it if isinstance(it, str) else it.colour for it in fight.then),
        win=win,
        win_with_items=armed,
        odds=f"{words} " + ("No fleeing." if flee is None else f"Fleeing: {percent(flee)} a try."),
        flee=flee,
    )
