"""The kinds that this part of the game declares."""

from tablekeep.wicked.rules.dungeon import minions, parties, powers, state
from tablekeep.wicked.rules.dungeon.invasion.state import INVASION, INVASION_RULES
from tablekeep.wicked.rules.dungeon.rules import DUNGEON_RULES
from tablekeep.wicked.rules.gen.lots import GENERATORS

KINDS = (
    DUNGEON_RULES,
    minions.MINION_RULES,
    parties.ADVENTURER_RULES,
    INVASION_RULES,
    GENERATORS,
    powers.THEMES,
    powers.ROOMS,
    minions.JOBS,
    minions.MINION_IMPULSES,
    minions.UPGRADES,
    parties.CLASSES,
    state.DUNGEON,
    minions.MINIONS,
    parties.PARTIES,
    INVASION,
)
