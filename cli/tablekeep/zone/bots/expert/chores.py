"""What the expert does that takes no turn: changing gear, trading and dressing wounds."""

from collections.abc import Iterator

from tablekeep.zone.bots.expert.advice import Advice, advise
from tablekeep.zone.bots.expert.outfitter import heals
from tablekeep.zone.bots.expert.plans import TurnPlanner
from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.trade import appraise

WASTE = 0.3
"""The share of a medkit that it lets go to waste."""


def chores(view: PlayerView, seat: Seat, planner: TurnPlanner, prices: Prices) -> Iterator[Advice]:
    for verb, id, _ in planner.outfitter.swaps(tuple(seat.gear), tuple(seat.backpack)):
        yield advise(verb, id, verb)
    if base := view.market(seat):
        yield advise("hand-in", "", "hand-in")
        yield from _sales(view, seat, planner, prices)
        # It buys as it leaves: while it looks for a contract, it may yet go to a better shop.
        is_leaving = seat.contract or view.turn.phase == "move" or not prices.draws_left
        if view.turn.phase != "business" and (is_leaving or not allowed(view, Action("draw"))):
            yield from _purchases(view, seat, base, planner, prices)
    if seat.hex not in view.box.base_at:
        yield from _dressings(view, seat)
    elif view.turn.phase != "business" and seat.health < view.stats(seat).max_health:
        plans = planner.plans(view, seat, prices)
        if next((p.action.verb for p in plans if allowed(view, p.action)), "") == "move":
            yield from _dressings(view, seat)


def _sales(view: PlayerView, seat: Seat, planner: TurnPlanner, prices: Prices) -> Iterator[Advice]:
    box = view.box
    if not (seat.contract and "trophies" in box.contracts[seat.contract.card].cost):
        yield from (advise("sell", id, "sell trophy") for id, _ in view.trophies(seat))
    yield from (advise("sell", id, "sell spare") for id in planner.outfitter.spares(seat))
    held = view.artifacts(seat)
    for id in held:
        is_free = held.count(id) > 1 or not box.artifacts[id].element
        greens = appraise(view, seat, id)[2]
        if is_free and greens * prices.green > planner.valuer.keeping(id, prices):
            yield advise("sell", id, "sell artifact", greens=greens)


def _purchases(
    view: PlayerView, seat: Seat, base: MapPlace, planner: TurnPlanner, prices: Prices
) -> Iterator[Advice]:
    order = planner.order(view, seat, base, prices)
    names = ", ".join(view.box.gear[id].name for id in order.gear)
    yield from (advise("buy", id, "gear", names=names) for id in order.gear)
    for id in order.gear:
        if old := planner.outfitter.replaced(tuple(seat.gear), id):
            yield advise("sell", old, "trade in", name=view.box.gear[id].name)
    purpose = "guardians" if not prices.draws_left else "supplies" if order.fights else "spare"
    yield from (advise("buy", id, purpose) for id in order.supplies)


def _dressings(view: PlayerView, seat: Seat) -> Iterator[Advice]:
    stats = view.stats(seat)
    wounds = stats.max_health - seat.health
    for item in map(view.box.gear.__getitem__, seat.backpack + seat.gear if wounds else ()):
        if 0 < heals(item, stats) * (1 - WASTE) <= wounds or (
            item.heals and 2 * wounds > stats.max_health
        ):
            yield advise("use", item.id, "dress", wounds=wounds)
