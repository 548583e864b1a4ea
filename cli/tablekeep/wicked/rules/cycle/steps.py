"""Moving through the cycle, and doing the steps that need no decision (W1, W23)."""

from collections.abc import Callable, Collection, Mapping

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle import factions, recovery, trouble
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.cycle.state import CYCLE, PHASE_OF, Phase, Step
from tablekeep.wicked.rules.dungeon import stocking
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.state import DUNGEON, DUNGEON_RULES

STEPS = tuple(PHASE_OF)


class StepSkipped(Event, tag="step_skipped", public=True):
    """The GM left a step out."""

    step: Step
    """The step."""


def advance(world: World, dice: Dice, skip: Collection[Step] = ()) -> list[Event]:
    """Go on to the next step that needs somebody, doing those on the way that do not."""
    cycle = world.one(CYCLE)
    if under_way(world):
        raise Refusal(
            "An invasion is under way.",
            "Go on with `wo invasion next`, or close it with `wo invasion end`.",
        )
    if cycle.raiding and cycle.step != "engagement":
        raise Refusal(
            f"A raid is under way: {cycle.raiding.goal}.",
            "End it with `wo raid end won` or `wo raid end lost`.",
        )
    return jump(world, dice, _after(cycle.step), skip)


def jump(world: World, dice: Dice, to: Step | Phase, skip: Collection[Step] = ()) -> list[Event]:
    """Go straight to a step, or to the first of a phase, and from there as `advance` does."""
    cycle = world.one(CYCLE)
    trouble.drop_unpocketed(cycle)
    step = next(step for step, phase in PHASE_OF.items() if to in (step, phase))
    events: list[Event] = []
    for _ in STEPS:
        if step == "recovery":
            cycle.number += 1
            cycle.rolled, cycle.raid, cycle.downtime, cycle.ticks_given = [], None, {}, {}
        if step in skip:
            events.append(StepSkipped(step=step))
        elif step in CHORES:
            done = CHORES[step](world, dice)
            events += [cycle.enter(step), *done] if done or step == "recovery" else []
        elif step != "loot" or cycle.loot or cycle.loot_apart or cycle.shares:
            return [*events, cycle.enter(step)]
        step = _after(step)
    raise Refusal("That skips every step of the cycle.", "Leave one to stop at.")


def _after(step: Step) -> Step:
    return STEPS[(STEPS.index(step) + 1) % len(STEPS)]


def _grow(world: World, dice: Dice) -> list[Event]:
    cycle = world.one(CYCLE)
    room_to_grow = world.one(DUNGEON_RULES).top_tier - world.one(DUNGEON).tier
    events: list[Event] = []
    for _ in range(min(cycle.tier_increases, room_to_grow)):
        events += stocking.raise_tier(world, dice)
        events += gm_roll(world, dice, "discovery", GmOdds()).events
    cycle.tier_increases = 0
    return events


def _move_factions(world: World, dice: Dice) -> list[Event]:
    cycle = world.one(CYCLE)
    if "factions" in cycle.rolled or not world.one(factions.FACTION_RULES).each_cycle:
        return []
    cycle.mark_rolled("factions")
    return factions.all_act(world, dice)


CHORES: Mapping[Step, Callable[[World, Dice], list[Event]]] = {
    "recovery": recovery.recover,
    "tier": _grow,
    "factions": _move_factions,
}
"""The steps that need no decision."""
