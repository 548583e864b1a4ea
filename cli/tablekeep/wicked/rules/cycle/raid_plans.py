"""The plans that a raid may follow (W27)."""

from collections.abc import Mapping

from tablekeep.core.record import EMPTY
from tablekeep.core.world import Entry, Kind


class RaidPlan(Entry):
    """A way to go about a raid, and the test that blowback puts it to."""

    questions: tuple[str, ...] = ()
    """What the GM may ask to set the scene."""
    review: Mapping[str, str] = EMPTY
    """What it looks like when the plan was kept badly, so-so and well, keyed by the odds."""


RAID_PLANS = Kind("pack", "raid_plans", RaidPlan, "raid plan")
