"""The kinds that this part of the game declares."""

from tablekeep.wicked.rules import clocks, pool
from tablekeep.wicked.rules.characters import content, rules, starting
from tablekeep.wicked.rules.characters.character import CHARACTERS

KINDS = (
    pool.POOL,
    clocks.CLOCK_RULES,
    rules.ACTION_RULES,
    rules.HARM,
    rules.RESISTANCE,
    rules.STRESS,
    rules.HEARTS,
    starting.CREATION,
    rules.GEAR,
    rules.GOLD,
    rules.XP,
    rules.SPELLS,
    content.ATTRIBUTES,
    content.ACTIONS,
    content.CALLINGS,
    content.ABILITIES,
    content.RACES,
    content.IMPULSES,
    content.REVELRIES,
    content.PATHS,
    CHARACTERS,
    clocks.CLOCKS,
)
