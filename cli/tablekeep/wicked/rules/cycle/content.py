"""What packs offer for the cycle: downtime activities and raid plans (W25, W27)."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.record import EMPTY, Between, Count, OneOf, Record
from tablekeep.core.tables import TableId
from tablekeep.core.world import Entry, Kind
from tablekeep.wicked.rules.clocks import Size
from tablekeep.wicked.rules.effects.language import ActionId
from tablekeep.wicked.rules.pool import Position

Yield: TypeAlias = Literal["doses", "item", "structure", "denizens", "secrets", "story"]


class Activity(Entry):
    """A kind of downtime action."""

    action: ActionId
    """The action that is rolled unless the player chooses another."""
    yields: Yield
    """What finishing it gives: doses or an item for the sheet, a room or a defence, minions or a
    creature, what a prisoner has to tell, or something that only the story holds."""
    position: Position = "dominant"
    """The position that it is rolled in."""
    tier: Annotated[int, Between(1)] | None = None
    """The tier that sizes its clock, whatever the tier of the thing made."""
    dice_per_tier: int = 0
    """The dice added for each tier of the thing made above the first."""
    doses: Count = 0
    """How many doses it makes."""
    ingredient_dice: int = 0
    """The dice for giving up a valuable item as an ingredient."""
    gold: Count = 0
    """The gold that it costs to begin."""
    requirements: TableId | None = None
    """The table of special requirements, of which it has one for each tier."""
    mixed: str = ""
    """What a mixed result means, in place of a consequence, when it takes a single roll."""
    done: str = ""
    """What the table settles when it is finished."""


class DowntimeRules(Record):
    """Downtime actions and projects (W25)."""

    actions: Count
    """The downtime actions that each character has in a cycle."""
    minion_actions: Count
    """The downtime actions that each minion pack can be paid for in a cycle."""
    minion_pay: Count
    """The gold that one of those costs."""
    imp_actions: Count
    """The downtime actions that the imps have in a cycle."""
    clocks: Annotated[tuple[Size, ...], Between(1)]
    """The size of a project's clock at tier 1, 2 and so on. A size of 1 takes a single roll."""
    risk_from: Position
    """The position from which a roll can be risked again."""
    risk_position: Position
    """The position of that second roll."""
    mixed: str
    """What a mixed result means for a project that takes a single roll."""
    critical: str
    """What a critical means for such a project."""


ACTIVITIES = Kind("pack", "activities", Activity, "downtime activity")
DOWNTIME = Kind("rules", "downtime", DowntimeRules)


class RaidPlan(Entry):
    """A way to go about a raid, and the test that blowback puts it to."""

    questions: tuple[str, ...] = ()
    """What the GM may ask to set the scene."""
    review: Mapping[Annotated[str, OneOf(("bad", "even", "good"), open=True)], str] = EMPTY
    """What it looks like when the plan was kept badly, so-so and well, keyed by the odds."""


RAID_PLANS = Kind("pack", "raid_plans", RaidPlan, "raid plan")
