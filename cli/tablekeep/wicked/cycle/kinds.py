"""The kinds that the cycle of play declares."""

from tablekeep.wicked.cycle.activities import ACTIVITIES, DOWNTIME
from tablekeep.wicked.cycle.factions import FACTION_RULES, FACTIONS
from tablekeep.wicked.cycle.facts import FACT_RULES, FACTS
from tablekeep.wicked.cycle.fortune import GM_ROLLS
from tablekeep.wicked.cycle.loot import LOOT
from tablekeep.wicked.cycle.plan import PLAN, PLAN_RULES
from tablekeep.wicked.cycle.projects import PROJECTS
from tablekeep.wicked.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.cycle.raids import RAID_RULES
from tablekeep.wicked.cycle.state import CYCLE

KINDS = (
    *(CYCLE, PLAN, FACTIONS, FACTS, PROJECTS),
    *(ACTIVITIES, RAID_PLANS),
    *(GM_ROLLS, FACT_RULES, LOOT, DOWNTIME, RAID_RULES, FACTION_RULES, PLAN_RULES),
)
