"""Where the expert goes. Each plan ends at a base with no contract, so their worths compare."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, permutations
from math import ceil, inf, tanh
from typing import NamedTuple

from tablekeep.zone.bots.cards import FIRINGS, SPELL, price_of
from tablekeep.zone.bots.expert.advice import Motive
from tablekeep.zone.bots.expert.outfitter import Customer, Order, Outfitter
from tablekeep.zone.bots.expert.prices import Prices, Valuer
from tablekeep.zone.bots.expert.rehearsal import deadline, face_down
from tablekeep.zone.bots.expert.tracks import Outfit, Run, Scout
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.contracts import can_pay_for, trophies_lacking
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.travel import move_to
from tablekeep.zone.rules.values import Colour
from tablekeep.zone.rules.weights import ExpertWeights

MOST_RUNS = 3
"""The most passes that it plans at one site."""
MOST_SORTED = 5
"""A contract with more places than this is done in the order of its card."""
STUBBORN = 2
"""By how many turns a contract must fall short before it is given up."""


class TurnPlan(NamedTuple):
    """A course of action, by its worth in turns and its first step."""

    worth: float
    action: Action
    motives: tuple[Motive, ...]
    turns: float = 0
    """How long it takes, if it is a contract."""


class OpenJob(NamedTuple):
    """What is left of a contract."""

    base: Hex
    places: tuple[str, ...]
    reward: float
    quarry: tuple[Colour, int] | None
    """The trophies that it still takes."""
    turns_left: float


class TurnPlanner:
    """Weighs contracts, hunting, going back for supplies and making for the centre."""

    def __init__(self, box: Box, weights: ExpertWeights) -> None:
        self._box = box
        self.weights = weights
        self._sites = [place for place in box.place_at.values() if place.type == "site"]
        self.valuer = Valuer(box, weights)
        self.scout = Scout(box)
        self.outfitter = Outfitter(box, weights, self.scout)
        self._deadline = lru_cache(maxsize=256)(lambda id, held: deadline(box, id, dict(held)))
        self._tour = lru_cache(maxsize=1024)(self._shortest_tour)
        self._errand = lru_cache(maxsize=1024)(self._carry_out)

    def plans(self, view: PlayerView, seat: Seat, prices: Prices) -> list[TurnPlan]:
        """The best first."""
        if base := view.market(seat):
            outfit = self.order(view, seat, base, prices).outfit
        else:
            outfit = self.outfitter.outfit(Customer.of(view, seat))
        is_ready = view.stats(seat).elements >= self._box.elements or view.in_epicentre(seat)
        plans = (self._to_win if is_ready else self._to_gather)(view, seat, outfit, prices)
        return sorted(plans, key=lambda plan: -plan.worth)

    def order(self, view: PlayerView, seat: Seat, base: MapPlace, prices: Prices) -> Order:
        money = seat.money if seat.hex == base.hex else self.valuer.purse(view, seat)
        return self.outfitter.order(Customer.of(view, seat), base.id, money, prices)

    def offers(
        self, view: PlayerView, seat: Seat, base: MapPlace, cards: list[str], prices: Prices
    ) -> list[TurnPlan]:
        """How each of these contracts would be done, if it were taken at `base`."""
        outfit = _whole(self.order(view, seat, base, prices).outfit)
        jobs = (self._job(view, seat, id, base.id, (), prices) for id in cards)
        return [self._errand(job, base.hex, outfit, prices) for job in jobs]

    def standard(self, view: PlayerView, seat: Seat, base: MapPlace, prices: Prices) -> float:
        """The worth of declining: of drawing on until a contract is better than drawing on."""
        plans = self.offers(view, seat, base, face_down(view, "contracts"), prices)
        worths = [plan.worth for plan in plans]
        best, total = -inf, -len(worths) * self.weights.decline / 100
        for count, worth in enumerate(sorted(worths, reverse=True), 1):
            total += worth
            best = max(best, total / count)
        return best

    def _to_win(
        self, view: PlayerView, seat: Seat, outfit: Outfit, prices: Prices
    ) -> list[TurnPlan]:
        box, centre = self._box, self._box.board.centre

        def crossing(start: Hex, outfit: Outfit) -> float:
            """Events are of no more use, so each turn costs a whole one."""
            peril = self.outfitter.last_stand(outfit.arms)
            fight = self.scout.fight(outfit, box.epicentre.colour, peril, prices)
            danger = self.weights.guardians / 100 * min(0, fight.worth)
            # The other plans leave out the walk from the start, which every game ends with.
            usual = self._turns(box.start.hex, centre, outfit)
            return danger + usual - self._turns(start, centre, outfit)

        action, motive = move_to(box, centre), Motive("centre")
        if seat.track:
            action, motive = Action("explore"), Motive("onward")
        plans = [TurnPlan(crossing(seat.hex, outfit), action, (motive,))]
        for worth, action, motive, base, refitted in self._refits(view, seat, outfit, prices):
            worth += self._walk(seat.hex, base, outfit) - self._turns(seat.hex, base, outfit)
            plans.append(TurnPlan(worth + crossing(base, refitted), action, (motive,)))
        return plans

    def _to_gather(
        self, view: PlayerView, seat: Seat, outfit: Outfit, prices: Prices
    ) -> Iterator[TurnPlan]:
        held, here = seat.contract, self._box.place_at.get(seat.hex)
        job = self._job(view, seat, held.card, held.base, held.done, prices) if held else None
        if here and seat.track:
            needed = here.id in view.places_left(seat)
            runs = self._stay(here, (seat.track,), outfit, prices, needed=needed, cell=seat.cell)
            rest = job and job._replace(places=tuple(id for id in job.places if id != here.id))
            worth = sum(run.worth for run in runs)
            worth += self._onward(view, seat, rest, seat.hex, runs[-1].left, prices)
            worth += needed * self._box.sites.artifacts * prices.draw
            yield TurnPlan(worth, Action("explore"), (Motive("onward"),))
            return
        if job or not view.market(seat) or view.turn.phase == "move":
            yield from self._hunts(view, seat, job, outfit, prices)
        if not job:
            yield from self._for_a_contract(view, seat, outfit, prices)
            return
        yield (errand := self._errand(job, seat.hex, outfit, prices))
        for worth, action, motive, hex, refitted in self._refits(view, seat, outfit, prices):
            if hex != job.base or job.places or job.quarry:
                yield TurnPlan(
                    worth + self._errand(job, hex, refitted, prices).worth, action, (motive,)
                )
        if (base := view.market(seat)) and errand.worth < -STUBBORN:
            worth = min(0, self.standard(view, seat, base, prices)) - STUBBORN
            if self._errand(job, seat.hex, _whole(outfit), prices).worth < worth:
                yield TurnPlan(worth, Action("abandon"), (Motive("abandon"),))

    def _onward(
        self,
        view: PlayerView,
        seat: Seat,
        job: OpenJob | None,
        at: Hex,
        kit: Outfit,
        prices: Prices,
    ) -> float:
        if job:
            return self._errand(job, at, kit, prices).worth
        return -min((self._walk(at, base.hex, kit) for base in _markets(view, seat)), default=0)

    def _hunts(
        self, view: PlayerView, seat: Seat, job: OpenJob | None, outfit: Outfit, prices: Prices
    ) -> Iterator[TurnPlan]:
        """Fights for their own sake, at one of the two nearest sites."""
        sites = (site for site in self._sites if not (job and site.id in job.places))
        for site in sorted(sites, key=lambda site: self._turns(seat.hex, site.hex, outfit))[:2]:
            runs = self._stay(site, site.tracks(), outfit, prices, needed=False)
            later = job and job._replace(turns_left=job.turns_left - sum(r.turns for r in runs))
            worth = sum(run.worth for run in runs) - self._walk(seat.hex, site.hex, outfit)
            worth += self._onward(view, seat, later, site.hex, runs[-1].left, prices)
            action, how = self._approach(seat.hex, site, runs[0], outfit)
            yield TurnPlan(worth, action, (Motive("hunt", site=site.name), *how))

    def _for_a_contract(
        self, view: PlayerView, seat: Seat, outfit: Outfit, prices: Prices
    ) -> Iterator[TurnPlan]:
        bases = sorted(_markets(view, seat), key=lambda it: self._turns(seat.hex, it.hex, outfit))
        shops = [len(bases) > 1 and self.order(view, seat, base, prices).worth for base in bases]
        for base, shop in zip(bases, shops, strict=True):
            worth = shop - shops[0] - self._walk(seat.hex, base.hex, outfit)
            if base.hex == seat.hex:
                yield TurnPlan(worth, Action("draw"), (Motive("draw"),))
            else:
                motive = Motive("work" if base is bases[0] else "shop", base=base.name)
                yield TurnPlan(worth, Action("move", base.id), (motive,))

    def _refits(
        self, view: PlayerView, seat: Seat, outfit: Outfit, prices: Prices
    ) -> Iterator[tuple[float, Action, Motive, Hex, Outfit]]:
        """A rest here, or a walk to the nearest base: its worth, and what the stalker then has."""
        box, most = self._box, outfit.arms.max_health
        healed = min(most - seat.health, most * box.bases.rest_percent // 100)
        if seat.hex in box.base_at and healed > 0:
            rested = outfit._replace(vigour=outfit.vigour + healed)
            motive = Motive("rest", health=healed)
            yield healed * prices.wound - 1, Action("rest"), motive, seat.hex, rested
        is_free = not (seat.track or view.in_epicentre(seat) or view.market(seat))
        if is_free and (bases := _markets(view, seat)):
            base = min(bases, key=lambda base: self._turns(seat.hex, base.hex, outfit))
            stocked, walk = self.order(view, seat, base, prices).outfit, Action("move", base.id)
            worth = -self._walk(seat.hex, base.hex, outfit) - self.weights.detour / 100
            if stocked.vigour < most and healed > 0:
                worth += healed * prices.wound - 1
                stocked = stocked._replace(vigour=stocked.vigour + healed)
            yield worth, walk, Motive("refit", base=base.name), base.hex, stocked

    def _job(
        self, view: PlayerView, seat: Seat, id: str, base: str, done: tuple[str, ...], at: Prices
    ) -> OpenJob:
        card = self._box.contracts[id]
        reward = card.fee_at(base) * at.green + self._box.contract_rules.reputation * at.reputation
        for effect in card.effects:
            if "artifact" in effect.verbs and effect.trigger == "hand-in":
                reward += at.draw
            elif effect.trigger == "hand-in":
                reward += price_of([effect]) / FIRINGS * at.green
            elif effect.stands:
                reward += price_of([effect]) * SPELL * FIRINGS * at.gear
        quarry = trophies_lacking(seat, card)
        if card.cost.keys() - {"trophies"} and not can_pay_for(view, seat, id):
            reward = -at.death
        is_held = bool(seat.contract and seat.contract.card == id)
        turns_left = self._deadline(id, tuple(seat.counters.items()) if is_held else ())
        places = tuple(place for place in card.places if place not in done)
        return OpenJob(self._box.hex_of[base], places, reward, quarry, turns_left)

    def _carry_out(self, job: OpenJob, start: Hex, outfit: Outfit, prices: Prices) -> TurnPlan:
        box, here, worth, turns = self._box, start, 0.0, 0.0
        steps: list[tuple[Action, tuple[Motive, ...]]] = []
        for place, tracks, times in self._stops(job, start, outfit):
            worth -= self._walk(here, place.hex, outfit)
            turns += self._turns(here, place.hex, outfit)
            why = Motive("contract" if place.id in job.places else "bounty", place=place.name)
            if tracks:
                runs = self._stay(place, tracks, outfit, prices, needed=True)
                action, how = self._approach(here, place, runs[0], outfit)
                steps.append((action, (why, *how)))
                worth += sum(run.worth for run in runs) + (times - 1) * min(0, runs[0].worth)
                worth += (place.id in job.places) * box.sites.artifacts * prices.draw
                turns, outfit = turns + times * runs[0].turns, runs[-1].left
            else:
                steps.append((Action("move", place.id), (why,)))
            here = place.hex
        turns += self._turns(here, job.base, outfit)
        in_time = (1 + tanh((job.turns_left - turns) / 2)) / 2
        worth += job.reward * (in_time if job.reward > 0 else 1) - self._walk(
            here, job.base, outfit
        )
        steps.append((move_to(box, job.base), (Motive("fee", base=box.label(job.base)),)))
        return TurnPlan(worth, *steps[0], turns)

    def _stops(
        self, job: OpenJob, start: Hex, outfit: Outfit
    ) -> Iterator[tuple[MapPlace, tuple[Colour, ...], int]]:
        """Each place to go to, the tracks that would do there, and the passes that it takes."""
        for id in self._tour(start, job.places, job.base, outfit.arms.steps):
            place = self._box.places[id]
            yield place, tuple(place.tracks()), 1
        if job.quarry:
            colour, count = job.quarry
            if sites := [site for site in self._sites if colour in site.tracks()]:
                site = min(sites, key=lambda site: self._turns(start, site.hex, outfit))
                yield site, (colour,), ceil(count / 2)

    def _shortest_tour(
        self, start: Hex, places: tuple[str, ...], end: Hex, steps: int
    ) -> tuple[str, ...]:
        box = self._box

        def length(order: tuple[str, ...]) -> tuple[int, int]:
            hexes = [start, *map(box.hex_of.__getitem__, order), end]
            legs = [box.board.turns(here, there, steps) for here, there in pairwise(hexes)]
            return sum(legs), legs[0]

        is_free = box.contract_rules.any_order and len(places) <= MOST_SORTED
        return min(permutations(places), key=length) if is_free else places

    def _stay(
        self,
        site: MapPlace,
        tracks: tuple[Colour, ...],
        outfit: Outfit,
        prices: Prices,
        *,
        needed: bool,
        cell: int = 0,
    ) -> list[Run]:
        """A pass along the best of `tracks`, and more along any for as long as they pay."""
        runs = [max(self.scout.run(outfit, track, cell, needed, prices) for track in tracks)]
        while len(runs) < MOST_RUNS and sum(run.fights for run in runs) < prices.draws_left:
            more = self.scout.run(runs[-1].left, site.tracks()[-1], 0, False, prices)
            if more.worth <= 0:
                break
            runs.append(more)
        return runs

    def _approach(
        self, start: Hex, site: MapPlace, run: Run, outfit: Outfit
    ) -> tuple[Action, tuple[Motive, ...]]:
        how = [Motive("track", track=run.track, fights=run.fights, win=run.win)]
        if self._box.fights.artifacts[run.track]:
            how.append(Motive("guarded", track=run.track))
        is_there = start == site.hex
        return Action("explore", run.track) if is_there else Action("move", site.id), tuple(how)

    def _turns(self, start: Hex, end: Hex, outfit: Outfit) -> int:
        return self._box.board.turns(start, end, outfit.arms.steps)

    def _walk(self, start: Hex, end: Hex, outfit: Outfit) -> float:
        """What the way costs. Its events bring more than they take, except to the wounded."""
        weights, wounded = self.weights, 1 - outfit.health / outfit.arms.max_health
        return (
            self._turns(start, end, outfit) * (weights.march + weights.frailty * wounded**2) / 100
        )


def _whole(outfit: Outfit) -> Outfit:
    return outfit._replace(vigour=max(outfit.vigour, outfit.arms.max_health))


def _markets(view: PlayerView, seat: Seat) -> list[MapPlace]:
    return [base for base in view.box.base_at.values() if view.is_trusted_at(seat, base)]
