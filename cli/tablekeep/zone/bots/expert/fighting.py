"""The expert's choices in the fight at hand."""

from collections.abc import Iterator

from tablekeep.zone.bots.expert.advice import Motive
from tablekeep.zone.bots.expert.clashes import Clash, Peril, Stand, flight, stands
from tablekeep.zone.bots.expert.outfitter import heals
from tablekeep.zone.bots.expert.plans import TurnPlan, TurnPlanner
from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.bots.expert.tracks import Arms
from tablekeep.zone.bots.forecasts import strike_damages
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.fights import flee_chance
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.state import Fight

SURE = 0.995
"""The chance from which it fights to the end without another thought."""


def fight_plans(
    view: PlayerView, fight: Fight, planner: TurnPlanner, prices: Prices
) -> list[TurnPlan]:
    """The best first."""
    return sorted(_ways(view, fight, planner, prices), key=lambda plan: -plan.worth)


def _ways(
    view: PlayerView, fight: Fight, planner: TurnPlanner, prices: Prices
) -> Iterator[TurnPlan]:
    box, seat = view.box, view.seat
    own, foe = view.stats(seat), view.stats(fight)
    first = (foe.first or fight.ambush) and not (fight.begun or own.first)
    artifacts = box.fights.artifacts[fight.colour] if fight.colour else 0
    trophy = view.foe(fight)[1].trophy
    clash = Clash(*strike_damages(own, foe), fight.health, first, trophy, artifacts)
    peril, belt = _peril(view, planner, prices), planner.scout.belt(seat.gear)
    prize = [Motive("prize" if artifacts else "trophy", trophy=trophy)] * bool(prices.draws_left)

    def odds(motive: str, stand: Stand) -> Motive:
        return Motive(motive, win=stand.win, wounds=stand.wounds)

    bare, *armed = stands(clash, seat.health, belt, peril, prices)
    likeliest = max([bare, *armed], key=lambda stand: stand.win)
    verb = "fight" if bare.win >= SURE else "strike"
    yield TurnPlan(bare.worth, Action(verb), (odds("odds", bare), *prize))
    if armed:
        motives = odds("armed", max(armed)), odds("unarmed", bare), *prize
        yield TurnPlan(max(armed).worth, Action("throw", belt[0].id), motives)
    if peril.escape:
        key = "way out" if peril.retreat < 0 else "flee"
        motive = Motive(key, win=likeliest.win, wounds=likeliest.wounds, escape=peril.escape)
        yield TurnPlan(flight(clash, seat.health, peril, prices).worth, Action("flee"), (motive,))
    medkit = max(map(box.gear.__getitem__, seat.gear), key=lambda it: heals(it, own), default=None)
    if medkit and not first and (gain := min(heals(medkit, own), own.max_health - seat.health)) > 0:
        healed = max(
            stands(clash._replace(foe_first=True), seat.health + gain, belt, peril, prices)
        )
        worth = healed.worth + gain * prices.wound - medkit.price * prices.green
        if healed.win > likeliest.win:
            yield TurnPlan(worth, Action("use", medkit.id), (odds("patch", healed),))


def _peril(view: PlayerView, planner: TurnPlanner, prices: Prices) -> Peril:
    box, seat = view.box, view.seat
    escape = flee_chance(view, seat) if allowed(view, Action("flee")) else 0
    if not prices.draws_left:
        way = planner.outfitter.last_stand(Arms.of(view.stats(seat))).death
        left = box.board.turns(seat.hex, box.board.centre, view.stats(seat).steps)
        # Fleeing is the quick way out of a site that no longer matters.
        setback = 1 if view.in_epicentre(seat) else -1 if seat.track else 0
        return Peril(escape, setback, max(prices.death, way - left))
    site = box.place_at.get(seat.hex)
    is_needed = bool(seat.track and site and site.id in view.places_left(seat))
    progress = seat.cell / box.sites.exits[seat.track] if seat.track else 0
    trophies = planner.valuer.purse(view, seat) - seat.money
    greens = seat.money * box.death.money_percent / 100 + trophies * box.death.loses_trophies
    retreat = is_needed * prices.retreat * (0.5 + progress)
    return Peril(escape, retreat, prices.death + greens * prices.green)
