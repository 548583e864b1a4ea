"""The kinds that the cycle of play declares."""

from tablekeep.wicked.cycle.factions import FACTIONS
from tablekeep.wicked.cycle.plan import PLAN, PLAN_RULES
from tablekeep.wicked.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.cycle.state import CYCLE

KINDS = (CYCLE, FACTIONS, PLAN, PLAN_RULES, RAID_PLANS)
