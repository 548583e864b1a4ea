"""The words for the steps of the cycle."""

from collections.abc import Mapping

from tablekeep.views.wording import Words, heading, wording
from tablekeep.wicked.rules.cycle.state import Step, StepReached

STEP_NAMES: Mapping[Step, str] = {
    "recovery": "recovery",
    "loot": "loot",
    "tier": "tier increase",
    "factions": "the factions move",
    "downtime": "downtime",
    "imps": "the imps' turn",
    "calamity": "dungeon logic",
    "target": "goal, target and plan",
    "engagement": "engagement",
    "raid": "the raid",
    "blowback": "review of the plan",
}


@wording
def reached(event: StepReached) -> Words:
    return heading(f"Cycle {event.cycle}, {event.phase}: {STEP_NAMES[event.step]}", "great")
