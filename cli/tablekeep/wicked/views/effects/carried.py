"""What bears on an adventurer, a party, a faction or a minion pack, in a few words each."""

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import brief_markers
from tablekeep.wicked.rules.effects.language import TRAITS
from tablekeep.wicked.rules.effects.situation import WickedSituation


def effects_on(world: World, who: Bearer, *, players: bool) -> tuple[str, ...]:
    """Their traits, which are for the GM alone as a passive is, then their states and counters."""
    traits = () if players else getattr(who, "traits", ())
    carried = brief_markers(WickedSituation(world), who, players=players)
    return (*(world[TRAITS][id].name for id in traits), *carried)
