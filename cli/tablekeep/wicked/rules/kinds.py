"""Every kind of content, rule and state that Wicked Ones has."""

from typing import Any

from tablekeep.core.effects.bearers import COUNTERS
from tablekeep.core.kinds import KINDS as CARDS
from tablekeep.core.world import Kind
from tablekeep.wicked.rules import clocks, pool
from tablekeep.wicked.rules.characters import advances, character, content, rules
from tablekeep.wicked.rules.cycle import (
    factions,
    facts,
    fortune,
    loot,
    plan,
    projects,
    raids,
    scenes,
)
from tablekeep.wicked.rules.cycle.content import ACTIVITIES, DOWNTIME, RAID_PLANS
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon import minions, parties, powers
from tablekeep.wicked.rules.dungeon.invasion.state import INVASION, INVASION_RULES
from tablekeep.wicked.rules.dungeon.state import DUNGEON, DUNGEON_RULES
from tablekeep.wicked.rules.effects.language import CONSUMABLES, STATES, TRAITS
from tablekeep.wicked.rules.effects.waiting import CHOICES
from tablekeep.wicked.rules.gen.lots import GENERATORS
from tablekeep.wicked.rules.lore import things, topics

KINDS: tuple[Kind[Any], ...] = (
    *CARDS,
    # The characters: rules, content and state
    *(pool.POOL, clocks.CLOCK_RULES, rules.ACTION_RULES, rules.HARM, rules.RESISTANCE),
    *(rules.STRESS, rules.HEARTS, advances.CREATION, rules.GEAR, rules.GOLD),
    *(rules.XP, rules.SPELLS),
    *(content.ATTRIBUTES, content.ACTIONS, content.CALLINGS, content.ABILITIES),
    *(content.RACES, content.IMPULSES, content.REVELRIES, content.PATHS),
    *(character.CHARACTERS, clocks.CLOCKS),
    # Effects: content and state
    *(STATES, COUNTERS, CONSUMABLES, TRAITS, powers.TRAPS, CHOICES),
    # The cycle: state, content and rules
    *(CYCLE, plan.PLAN, factions.FACTIONS, facts.FACTS, projects.PROJECTS),
    *(ACTIVITIES, RAID_PLANS),
    *(fortune.GM_ROLLS, facts.FACT_RULES, loot.LOOT, DOWNTIME, raids.RAID_RULES),
    *(factions.FACTION_RULES, plan.PLAN_RULES),
    # The GM's world: content and state
    *(things.LORE_KINDS, topics.TOPICS, things.LORE, scenes.SCENES),
    # The dungeon: rules, content and state
    *(DUNGEON_RULES, minions.MINION_RULES, parties.ADVENTURER_RULES, INVASION_RULES, GENERATORS),
    *(powers.THEMES, powers.ROOMS, minions.JOBS, minions.MINION_IMPULSES, minions.UPGRADES),
    parties.CLASSES,
    *(DUNGEON, minions.MINIONS, parties.PARTIES, INVASION),
)
