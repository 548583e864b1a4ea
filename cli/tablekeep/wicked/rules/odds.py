"""The exact chances of a roll with all that bears on it, and of filling a clock."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import TypeAlias

from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import actions, resistance
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.rollers import Actor, PreparedPool
from tablekeep.wicked.rules.clocks import CLOCK_RULES
from tablekeep.wicked.rules.effects.language import LEAST_OUTCOME, ON_DICE, SECOND_CHANCE, TICKS
from tablekeep.wicked.rules.pool import (
    OUTCOMES,
    POOL,
    SIDES,
    ByOutcome,
    Outcome,
    Pool,
    PoolRules,
    best,
    succeeded,
)

Chances: TypeAlias = dict[Outcome, Fraction]

MOST_DICE = 2000
"""How many dice, over all rollers and rolls, the chances are worked out for."""


def must_be_countable(pools: Sequence[Pool], rolls: int = 1) -> None:
    if rolls * sum(max(1, pool.size) for pool in pools) > MOST_DICE:
        raise Refusal(
            f"That is more than the limit of {MOST_DICE:,} dice in all.",
            "Ask about a smaller pool, or fewer rolls.",
        )


def chances(rules: PoolRules, size: int) -> Chances:
    failing = Fraction(min(rules.mixed, rules.success) - 1, SIDES)
    missing = Fraction(rules.success - 1, SIDES)
    if size <= 0:
        failure = 1 - (1 - failing) ** rules.empty
        success = (1 - missing) ** rules.empty
        mixed = 1 - failure - success
        return {"failure": failure, "mixed": mixed, "success": success, "critical": Fraction()}
    exactly = [
        comb(size, hits) * (1 - missing) ** hits * missing ** (size - hits)
        for hits in range(min(size + 1, rules.critical))
    ]
    return {
        "failure": failing**size,
        "mixed": exactly[0] - failing**size,
        "success": sum(exactly[1:], Fraction()),
        "critical": 1 - sum(exactly, Fraction()),
    }


def with_second_chance(rules: PoolRules, first: Chances) -> Chances:
    """A failure rolls one more die, on which a success is a critical."""
    extra, failed = chances(rules, 1), first["failure"]
    return first | {
        "failure": failed * extra["failure"],
        "mixed": first["mixed"] + failed * extra["mixed"],
        "critical": first["critical"] + failed * (extra["success"] + extra["critical"]),
    }


def teamed(rules: PoolRules, members: Sequence[Chances], *, teamwork: bool = False) -> Chances:
    """The best of several rolls. With `teamwork`, their successes add up to a critical."""
    states: dict[tuple[Outcome, int], Fraction] = {("failure", 0): Fraction(1)}
    for member in members:
        following: dict[tuple[Outcome, int], Fraction] = defaultdict(Fraction)
        for (top, successes), chance in states.items():
            for outcome, share in member.items():
                following[best((top, outcome)), successes + succeeded(outcome)] += chance * share
        states = following
    result = dict.fromkeys(OUTCOMES, Fraction())
    for (top, successes), chance in states.items():
        result["critical" if teamwork and successes >= rules.critical else top] += chance
    return result


def filling(each_roll: Chances, ticks: ByOutcome, segments: int, rolls: int) -> list[Fraction]:
    """The chance that `segments` are filled within 1 roll, within 2, and so on up to `rolls`."""
    states = {0: Fraction(1)}
    within = []
    for _ in range(rolls):
        following: dict[int, Fraction] = defaultdict(Fraction)
        for filled, chance in states.items():
            for outcome, share in each_roll.items():
                reached = filled if filled >= segments else filled + ticks[outcome]
                following[max(0, min(segments, reached))] += chance * share
        states = following
        within.append(states.get(segments, Fraction()))
    return within


class Forecast(Record):
    """What a roll may come to."""

    pools: tuple[Pool, ...]
    """The leader's first."""
    chances: Chances
    ticks: int
    """What effects add to the ticks of a roll that is worth any."""
    uncounted: tuple[str, ...]
    """The names of the cards that may change the result after the dice have fallen."""

    def filling(self, world: World, segments: int, rolls: int) -> list[Fraction]:
        """The chance of filling `segments` within 1 such roll, within 2, and so on."""
        must_be_countable(self.pools, rolls)
        ticks = world.one(CLOCK_RULES).ticks[self.pools[0].effect or "default"]
        ticks = ticks.replace(**{o: ticks[o] and max(0, ticks[o] + self.ticks) for o in OUTCOMES})
        return filling(self.chances, ticks, segments, rolls)


def forecast(
    world: World, actor: Actor, intent: actions.Intent, *, resisting: bool = False
) -> Forecast:
    rollers: Sequence[PreparedPool]
    if resisting and isinstance(actor, Character):
        threat = resistance.Threat(resister=actor, victim=actor)
        rollers, teamwork = (resistance.prepare(world, threat, intent),), False
    else:
        ready = actions.prepare(world, actor, intent)
        rollers, teamwork = ready.pools, ready.teamwork
    pools = tuple(roller.pool for roller in rollers)
    must_be_countable(pools)
    joint = teamed(world.one(POOL), [_own(world, h) for h in rollers], teamwork=teamwork)
    lead = rollers[0].modifiers
    cast = lead.at.everyone() if "dice" in world.index else ()
    late = (
        card.entry.name
        for holder in cast
        for card in lead.at.in_force(holder)
        for effect in card.effects.by_trigger.get("dice", ())
        if effect.whose != "own" or any(card in roller.modifiers.cards for roller in rollers)
    )
    own = (a.cue.title for roller in rollers for a in roller.modifiers.applied if a.get(ON_DICE))
    uncounted = tuple(dict.fromkeys((*own, *late)))
    return Forecast(pools=pools, chances=joint, ticks=lead.total(TICKS), uncounted=uncounted)


def _own(world: World, roller: PreparedPool) -> Chances:
    rules = world.one(POOL)
    plain = chances(rules, roller.pool.size)
    if roller.modifiers.card_with(SECOND_CHANCE):
        plain = with_second_chance(rules, plain)
    raised = dict.fromkeys(OUTCOMES, Fraction())
    for outcome, chance in plain.items():
        raised[best((outcome, *roller.modifiers.values(LEAST_OUTCOME)))] += chance
    return raised
