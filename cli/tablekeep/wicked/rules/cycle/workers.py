"""Who works in downtime, and what each has left to give (W25)."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import (
    CHARACTERS,
    Character,
    cards_of,
)
from tablekeep.wicked.rules.characters.powers import in_force, match_power
from tablekeep.wicked.rules.cycle.content import DOWNTIME
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions, master_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import (
    DOWNTIME_ACTION,
    OR_UNPAID,
    PROJECT_TICKS,
    Roller,
    rollers_of,
)
from tablekeep.wicked.rules.effects.situation import WickedSituation

IMPS: Final = "imps"

Worker: TypeAlias = Character | Minions | None
"""Whoever takes a downtime action. None is the imps."""

Slot: TypeAlias = tuple[str, ...]
"""One downtime action: the activities that it is limited to, or none if it is for anything."""


class FreeTicks(Record):
    """Project ticks that a room or an ability has yet to give in this cycle."""

    power: str
    """The id of the room or the ability."""
    name: str
    """The name of the room or the ability."""
    ticks: int
    """How many are left."""
    activities: tuple[str, ...]
    """The kinds of project that they are for, if they are limited."""


def find_one(world: World, name: str) -> Character | Minions:
    if world[CHARACTERS].match(name):
        return world[CHARACTERS].find(name)
    if world[MINIONS].match(name):
        return world[MINIONS].find(name)
    raise NotFound(
        f"No character or minion pack is called {name}.",
        suggestion(name, [*world[CHARACTERS].ids(), *world[MINIONS].ids()]),
    ).among(name, world[CHARACTERS].candidates(), world[MINIONS].candidates())


def find_worker(world: World, name: str) -> Worker:
    try:
        return None if fold(name) == IMPS else find_one(world, name)
    except NotFound as missing:
        raise missing.among(name, [IMPS]) from None


def key(worker: Worker) -> str:
    """What `cycle.downtime` counts a worker's actions under."""
    if isinstance(worker, Minions):
        return f"{MINIONS.name}/{worker.id}"
    return worker.id if worker else IMPS


def slots_left(world: World, worker: Worker) -> list[Slot]:
    """The downtime actions that `worker` has not used, the most limited spent first."""
    rules = world.one(DOWNTIME)
    anything: Slot = ()
    if isinstance(worker, Character):
        slots = [*_extra(world, worker, "character"), *[anything] * rules.actions]
    elif worker:
        slots = [*_extra(world, master_of(world, worker), "minions")]
        slots += [anything] * rules.minion_actions
    else:
        slots = [*_extra(world, None, "imps"), *[anything] * rules.imp_actions]
    for activity in world.one(CYCLE).downtime.get(key(worker), ()):
        if (slot := slot_for(slots, activity)) is not None:
            slots.remove(slot)
    return slots


def slot_for(slots: Sequence[Slot], activity: str) -> Slot | None:
    fitting = [slot for slot in slots if not slot or activity in slot]
    return min(fitting, key=lambda slot: (not slot, len(slot)), default=None)


def give_up_action(world: World, master: Character, name: str) -> bool:
    """Use up the extra action of the ability called `name`, if it is one that can be given up."""
    source = match_power(cards_of(world, master), name)
    effects = source.effects if source else ()
    slot = next((as_tuple(e.get(DOWNTIME_ACTION)) for e in effects if e.get(OR_UNPAID)), None)
    if source is None or not slot:
        return False
    if slot not in slots_left(world, master):
        raise Refusal(
            f"{master.name} has used the action that {source.entry.name} gives in this cycle.",
            "Leave out --use to pay the minions, or overrule with --free.",
        )
    world.one(CYCLE).downtime.setdefault(key(master), []).append(slot[0])
    return True


def free_ticks(world: World) -> list[FreeTicks]:
    given, dungeon = world.one(CYCLE).ticks_given, world.one(DUNGEON)
    gifts: dict[str, FreeTicks] = {}
    for cue, effect, amount in WickedSituation(world).always(
        PROJECT_TICKS, dungeon, in_force(world)
    ):
        id = cue.card.entry.id
        if ticks := cue.number(amount, cue.holder):
            ticks += gifts[id].ticks if id in gifts else -given.get(id, 0)
            activities = effect.named("downtime")
            gifts[id] = FreeTicks(power=id, name=cue.title, ticks=ticks, activities=activities)
    return [free for free in gifts.values() if free.ticks > 0]


def _extra(world: World, owner: Character | None, by: Roller) -> list[Slot]:
    at, dungeon = WickedSituation(world), world.one(DUNGEON)
    cards = in_force(world, owner) if owner else at.in_force(dungeon)
    return [
        as_tuple(activities)
        for _, effect, activities in at.always(DOWNTIME_ACTION, owner or dungeon, cards)
        if by in rollers_of(effect)
    ]
