"""The expert bot: it plans by its weights, and tries cards and close choices out on copies."""

from collections.abc import Iterable, Iterator, Sequence

from tablekeep.core.chance import Dice
from tablekeep.zone.bots import cards
from tablekeep.zone.bots.expert.advice import Advice, Motive, advise
from tablekeep.zone.bots.expert.chores import chores
from tablekeep.zone.bots.expert.fighting import fight_plans
from tablekeep.zone.bots.expert.judging import VICTORY, Judge, glimpses
from tablekeep.zone.bots.expert.plans import TurnPlan, TurnPlanner
from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.bots.expert.rehearsal import Advantage, Rehearsal
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.exchanges import is_plain
from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed, legal_actions
from tablekeep.zone.rules.weights import EXPERT, ExpertWeights

CLOSE = 0.3
"""The turns within which the next best choice in a fight is tried as well."""
SLIGHT = 0.02
"""A gain too small to play a card for."""
MOST_OPTIONS = 6


class ExpertBot:
    """It has no memory, and leaves the dice that it is handed alone: it knows only the position."""

    def __init__(self, box: Box, weights: ExpertWeights | None = None) -> None:
        self._planner = TurnPlanner(box, weights or box.world.one(EXPERT))

    def ranked_actions(self, view: PlayerView, dice: Dice) -> Iterator[Action]:
        return (advice.action for advice in self.advice(view))

    def advice(self, view: PlayerView, *, inside: bool = False) -> Iterator[Advice]:
        """What to do and why, the best first. `inside` a rehearsal, it tries nothing out."""
        turn, seat = view.turn, view.seats[view.deciding]
        prices = self._planner.valuer.prices(view, seat)
        if turn.choices:
            yield from self._answers(view, prices, inside)
        elif turn.offer:
            yield from self._offer(view, turn.offer, prices)
        elif turn.fight:
            plans = fight_plans(view, turn.fight, self._planner, prices)
            yield from self._decide(view, plans, prices, inside)
        elif inside and turn.phase == "business":
            yield advise("end", "", "done")
        else:
            yield from chores(view, seat, self._planner, prices)
            if turn.phase != "business":
                yield from self._decide(
                    view, self._planner.plans(view, seat, prices), prices, inside
                )
            elif prices.draws_left:
                yield advise("draw", "", "draw")
            yield advise("end", "", "done")
        yield from (advise(verb, what, "forced") for verb, what, _ in legal_actions(view))

    def _offer(self, view: PlayerView, card: str, prices: Prices) -> Iterator[Advice]:
        planner, seat = self._planner, view.seat
        if base := view.market(seat):
            [plan] = planner.offers(view, seat, base, [card], prices)
            take = Advice(Action("accept"), (Motive("accept", turns=plan.turns),), plan.worth)
            # It grows less choosy with each refusal, lest it wait for a card that never comes.
            standard = planner.standard(view, seat, base, prices) - view.turn.declined * SLIGHT
            leave = Advice(
                Action("decline"), (Motive("decline"),), max(standard, plan.worth - VICTORY)
            )
            yield from (
                (take, leave) if plan.worth >= standard or not prices.draws_left else (leave, take)
            )

    def _answers(self, view: PlayerView, prices: Prices, inside: bool) -> Iterable[Advice]:
        if seen := glimpses(view, self._planner, prices):
            return seen
        options = list(cards.answers(view))[:MOST_OPTIONS]
        if inside or len(options) == 1:
            return [Advice(option, (Motive("forced"),)) for option in options]
        tried = zip(self._try(view, options, prices), options, strict=True)
        ranked = sorted(tried, key=lambda pair: -pair[0].gain)
        return [Advice(option, (_tried("answer", it),), it.gain) for it, option in ranked]

    def _decide(
        self, view: PlayerView, plans: Sequence[TurnPlan], prices: Prices, inside: bool
    ) -> Iterator[Advice]:
        """The plans in order, unless a card or a close second does better on copies."""
        if not plans:
            return
        ranked = [Advice(plan.action, plan.motives, plan.worth) for plan in plans]
        legal = [] if inside else [plan for plan in plans if allowed(view, plan.action)]
        if legal and (others := _worth_trying(view, legal)):
            results = self._try(view, [legal[0].action, *others], prices)[1:]
            tried, action = max(zip(results, others, strict=True), key=lambda it: _sure(it[0]))
            if _sure(tried) > SLIGHT:
                motive = _tried("play" if action.verb == "play" else "closer", tried)
                yield Advice(action, (motive,), legal[0].worth + tried.gain)
        yield from ranked

    def _try(self, view: PlayerView, actions: Sequence[Action], prices: Prices) -> list[Advantage]:
        own = view.deciding

        def policy(copy: PlayerView) -> Iterable[Action]:
            if copy.deciding != own:
                return cards.answers(copy)
            return (advice.action for advice in self.advice(copy, inside=True))

        rehearsal = Rehearsal(policy, Judge(view, self._planner, prices).standing)
        return rehearsal.compare(view, actions)


def _worth_trying(view: PlayerView, plans: Sequence[TurnPlan]) -> list[Action]:
    """The cards that could be played, and close choices where effects blur the forecast."""
    best, turn, fight = plans[0], view.turn, view.turn.fight
    if best.action.verb == "draw":  # there is time for cards once the contract is known
        return []
    if fight and fight.begun and best.action.verb != "flee":
        return []
    unplayed = (id for id in playable(view, view.seat) if id not in turn.played)
    actions = [action for id in unplayed if allowed(view, action := Action("play", id))]
    if fight and not (fight.begun or is_plain(view)):
        actions += [plan.action for plan in plans[1:] if plan.worth > best.worth - CLOSE]
    return actions[:MOST_OPTIONS]


def _sure(tried: Advantage) -> float:
    return tried.gain - tried.error


def _tried(key: str, tried: Advantage) -> Motive:
    return Motive(key if tried.tries > 1 else f"sure {key}", tries=tried.tries)
