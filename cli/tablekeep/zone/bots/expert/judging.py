"""How the expert judges where a try has led, and the cards that a look has shown."""

from tablekeep.zone.bots.expert.advice import Advice, Motive
from tablekeep.zone.bots.expert.clashes import Peril
from tablekeep.zone.bots.expert.outfitter import Customer
from tablekeep.zone.bots.expert.plans import TurnPlanner
from tablekeep.zone.bots.expert.prices import Prices, lasting_worth
from tablekeep.zone.bots.expert.tracks import ESCAPE
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.effects.goods import Look
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import CalledMonster, Seat

VICTORY = 100
"""The turns that winning here and now counts for."""


class Judge:
    """Says how well a seat stands after a try, at the prices and with the rivals of before it."""

    def __init__(self, view: PlayerView, planner: TurnPlanner, prices: Prices) -> None:
        self._own, self._planner, self._prices = view.deciding, planner, prices
        rivals = (seat for seat in view.seats if seat.id != self._own)
        threats = {seat.id: (1 + view.stats(seat).elements) ** 2 for seat in rivals}
        spite = planner.weights.spite / 100 / max(threats.values(), default=1)
        self._spite = {id: spite * threat for id, threat in threats.items()}

    def standing(self, view: PlayerView) -> float:
        """In turns, less a share of how each rival stands: the most of the leader."""
        if view.winner:
            return VICTORY if view.winner == self._own else -VICTORY
        seat, turn = view.seats[self._own], view.turn
        plans = self._planner.plans(view, seat, self._prices)
        worth = self._assets(view, seat) + (plans[0].worth if plans else 0)
        if seat is view.seat:
            worth += turn.extra == "due"
            if self._prices.draws_left and turn.agenda and turn.agenda[0].do == "encounter":
                worth += 1 - self._planner.weights.march / 100  # the event that is yet to be drawn
        for id, spite in self._spite.items():
            rival = view.seats[id]
            worth -= spite * (self._assets(view, rival) - _way_left(view, rival))
        return worth

    def _assets(self, view: PlayerView, seat: Seat) -> float:
        planner, prices = self._planner, self._prices
        worth, peril = planner.valuer.holdings(view, seat, prices), Peril(ESCAPE, 0, prices.death)
        for monster in seat.hunted_by:
            colour = monster.colour if isinstance(monster, CalledMonster) else monster
            outfit = planner.outfitter.outfit(Customer.of(view, seat))
            worth += planner.scout.fight(outfit, colour, peril, prices).worth
        return worth - bool(seat.hunted_by)  # meeting them takes the turn


def _way_left(view: PlayerView, seat: Seat) -> int:
    """The turns to a seat's target, less the walk to the centre that every game ends with."""
    board, target, steps = view.box.board, view.target(seat), view.stats(seat).steps
    usual = board.turns(view.box.start.hex, target, steps) if target == board.centre else 0
    return board.turns(seat.hex, target, steps) - usual


def glimpses(view: PlayerView, planner: TurnPlanner, prices: Prices) -> list[Advice]:
    """If the question is about the top cards of a deck, its answers with the best first."""
    choice = view.turn.choices[0]
    holder, asking = view.find(choice.holder), choice.left[0]
    card = holder and view.card(holder, choice.card)
    effects = (e for e in card.effects.walk() if e.number == asking.effect) if card else ()
    effect = next(iter(effects), None)
    if not (effect and asking.word == "look" and "look" in effect.verbs):
        return []
    look: Look = effect.value(ZONE.word("verb", "look"))
    is_kept = look.put == "top" and look.cards > 1
    worths = {
        id: _drawing(view, look.deck, id, planner, prices) * (1 if is_kept else -1)
        for id in view.question().options
    }
    motive = Motive("keep" if is_kept else "bury")
    ranked = sorted(worths, key=lambda id: (-worths[id], id))
    return [Advice(Action("choose", id), (motive,), worths[id]) for id in ranked]


def _drawing(view: PlayerView, deck: str, id: str, planner: TurnPlanner, prices: Prices) -> float:
    """What it would be worth to draw this card, over drawing any other."""
    box, seat = view.box, view.seats[view.deciding]
    if deck == "artifacts" and id in box.artifacts:
        return planner.valuer.finding(view, seat, id, prices) - prices.draw
    if deck == "contracts" and id in box.contracts:
        base = view.market(seat) or box.start
        [plan] = planner.offers(view, seat, base, [id], prices)
        return plan.worth - max(planner.standard(view, seat, base, prices) + 1, -VICTORY)
    if deck == "events" and id in box.events:
        card = box.events[id]
        return prices.card if card.keep else lasting_worth(card.effects) * prices.green
    if deck == "monsters" and id in box.monsters:
        sides = [card.side(seat.track or "green").health for card in box.monsters]
        health = box.monsters[id].side(seat.track or "green").health
        return (sum(sides) / len(sides) - health) * prices.wound
    return 0
