"""The kinds that the cycle of play declares."""

from tablekeep.wicked.rules.cycle.activities import ACTIVITIES, DOWNTIME
from tablekeep.wicked.rules.cycle.factions import FACTION_RULES, FACTIONS
from tablekeep.wicked.rules.cycle.facts import FACT_RULES, FACTS
from tablekeep.wicked.rules.cycle.fortune import GM_ROLLS
from tablekeep.wicked.rules.cycle.loot import LOOT
from tablekeep.wicked.rules.cycle.plan import PLAN, PLAN_RULES
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.rules.cycle.raids import RAID_RULES
from tablekeep.wicked.rules.cycle.state import CYCLE

KINDS = (
    *(CYCLE, PLAN, FACTIONS, FACTS, PROJECTS),
    *(ACTIVITIES, RAID_PLANS),
    *(GM_ROLLS, FACT_RULES, LOOT, DOWNTIME, RAID_RULES, FACTION_RULES, PLAN_RULES),
)
