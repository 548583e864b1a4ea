"""The sensible bot: it runs contracts, keeps itself armed and whole, and goes for the centre."""

from collections.abc import Iterator

from tablekeep.core.chance import Dice
from tablekeep.zone.bots import cards
from tablekeep.zone.bots.errands import ContractPlanner
from tablekeep.zone.bots.forecasts import strike_damage
from tablekeep.zone.bots.shopping import Shopper
from tablekeep.zone.bots.tactics import tactics
from tablekeep.zone.rules.actions import TURN_START, Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.contracts import can_pay_for, trophies_lacking
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import legal_actions
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.styles import NO_STYLE, BotStyle
from tablekeep.zone.rules.travel import move_to
from tablekeep.zone.rules.values import COLOURS

TURN = 450
"""The greens of better gear that make one more turn's walk to a base worthwhile."""
FRAIL = 0.25
"""The share of its health below which it makes for a base, whatever lies ahead."""


class SensibleBot:
    """A bot with no memory between decisions, so that a saved game resumes unchanged."""

    def __init__(self, box: Box, style: BotStyle = NO_STYLE) -> None:
        self._style = style
        self._shopper = Shopper(box, style.values)
        self._planner = ContractPlanner(box, style)

    def ranked_actions(self, view: PlayerView, dice: Dice) -> Iterator[Action]:
        turn, seat = view.turn, view.seat
        stats = view.stats(seat)
        if turn.choices:
            yield from cards.answers(view)
        if view.has_effects:
            yield from cards.plays(view, seat)
        if turn.fight:
            yield from tactics(view, seat, turn.fight, self._style.fear / 100)
        if turn.offer:
            good = self._planner.worth_taking(turn.offer, seat.hex, stats)
            good = good and (can_pay_for(view, seat, turn.offer) or _is_bounty(view, turn.offer))
            yield Action("accept" if good else "decline")
        if seat.backpack:
            yield from self._shopper.swaps(tuple(seat.gear), tuple(seat.backpack))
        if base := view.market(seat):
            if seat.contract and not view.places_left(seat):
                yield Action("hand-in")
            yield from self._shopper.trades(view, seat, base, stats)
        if turn.phase != "business" or view.box.contract_rules.draw_on_arrival:
            if seat.health < stats.max_health:
                yield from self._recover(view, seat, stats)
            yield from self._advance(view, seat, stats)
        yield Action("end")
        yield dice.pick(legal_actions(view))

    def work(self, view: PlayerView, seat: Seat, stats: Stats) -> Iterator[Action]:
        """How a fit stalker who lacks Elements spends a turn outside a site."""
        here, job = view.box.place_at.get(seat.hex), seat.contract
        if job is None:
            base = self._best_base(view, seat, stats)
            yield Action("draw") if base is here else Action("move", base.id)
            yield Action("draw")  # a house rule may let nobody leave without a contract
            return
        left = view.places_left(seat)
        if here and here.type == "base" and self._planner.hopeless(left, stats):
            base_hex = view.box.hex_of[job.base]
            if not self._planner.worth_taking(job.card, base_hex, stats):
                yield Action("abandon")
        if not (left or can_pay_for(view, seat, job.card)):
            yield from _hunt(view, seat, job.card)
        if here and here.type == "site" and here.id in left:
            yield Action("explore", self._planner.track(here, stats, seat.health))
        yield move_to(view.box, view.target(seat))

    def _advance(self, view: PlayerView, seat: Seat, stats: Stats) -> Iterator[Action]:
        if seat.track:
            yield Action("explore")
        elif stats.elements >= view.box.elements or view.in_epicentre(seat):
            yield move_to(view.box, view.target(seat))
            yield Action("draw")
        else:
            yield from self.work(view, seat, stats)

    def _recover(self, view: PlayerView, seat: Seat, stats: Stats) -> Iterator[Action]:
        """Rest, use a medkit or turn back, if the wounds call for it."""
        box, missing = view.box, stats.max_health - seat.health
        tired = seat.health < self._style.rests_below / 100 * stats.max_health
        unfit = tired and seat.health < self._health_needed(view, seat, stats)
        if seat.hex in box.base_at and box.bases.rest_percent:
            if view.turn.phase in TURN_START and tired:
                yield Action("rest")
            return
        for item in map(box.gear.__getitem__, seat.backpack + seat.gear):
            if item.heals and (unfit or strike_damage(item.heals).mean + stats.healing <= missing):
                yield Action("use", item.id)
        if unfit and not (seat.track or view.in_epicentre(seat)) and box.bases.rest_percent:
            nearest = min(box.base_at, key=lambda hex: box.board.turns(seat.hex, hex, stats.steps))
            yield Action("move", box.base_at[nearest].id)

    def _health_needed(self, view: PlayerView, seat: Seat, stats: Stats) -> float:
        """Enough for the next site or the Epicentre."""
        box, frail = view.box, FRAIL * stats.max_health
        if stats.elements >= box.elements:
            colour = box.epicentre.colour
        elif (place := box.place_at.get(view.target(seat))) and place.type == "site":
            colour = seat.track or place.colour
        else:
            return frail
        return max(frail, self._planner.wounds(stats)[colour])

    def _best_base(self, view: PlayerView, seat: Seat, stats: Stats) -> MapPlace:
        """The nearest base that deals, unless a further one has gear that is worth the walk."""

        def appeal(base: MapPlace) -> float:
            turns = view.box.board.turns(seat.hex, base.hex, stats.steps)
            return self._shopper.basket(seat, base, stats).gain - TURN * turns

        bases = [base for base in view.box.base_at.values() if view.is_trusted_at(seat, base)]
        return bases[0] if len(bases) == 1 else max(bases, key=appeal, default=view.box.start)


def _is_bounty(view: PlayerView, contract: str) -> bool:
    """Whether all that a contract asks for can be had by hunting."""
    return view.box.contracts[contract].cost.keys() == {"trophies"}


def _hunt(view: PlayerView, seat: Seat, contract: str) -> Iterator[Action]:
    """Explore for the trophies that a bounty lacks. Any other debt is a reason to give up."""
    box, steps = view.box, view.stats(seat).steps
    colour, _ = trophies_lacking(seat, box.contracts[contract]) or (COLOURS[0], 0)
    sites = [place for place in box.place_at.values() if colour in place.tracks()]
    if sites and _is_bounty(view, contract):
        site = min(sites, key=lambda site: box.board.turns(seat.hex, site.hex, steps))
        yield Action("explore", colour) if seat.hex == site.hex else Action("move", site.id)
    yield Action("abandon")
