"""How strong an invading party should be (W33)."""

from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon.parties import ADVENTURER_RULES, Party, PartyMakeup
from tablekeep.wicked.rules.dungeon.rules import DUNGEON_RULES
from tablekeep.wicked.rules.names import find_id


def force_for(world: World, tier: int, strength: str) -> PartyMakeup:
    """The row of the invasion table for a dungeon's tier. It stops at both ends (W33)."""
    rules = world.one(ADVENTURER_RULES)
    row = tier + rules.strengths[find_id(rules.strengths, strength, "strength of invasion")]
    return rules.invasions[max(0, min(len(rules.invasions) - 1, row))]


def outdoing(world: World, force: PartyMakeup, last: Party) -> PartyMakeup:
    """`force`, with its weakest raised or newcomers added until it outweighs `last` (W33)."""
    top = world.one(DUNGEON_RULES).top_tier
    to_beat = sum(member.tier for member in last.members.values() if not member.hireling)
    tiers = sorted(force.adventurers)
    while sum(tiers) <= to_beat:
        tiers = sorted([tiers[0] + 1, *tiers[1:]] if tiers and tiers[0] < top else [1, *tiers])
    return force.replace(adventurers=tuple(tiers))
