"""The enemies on the GM's screen."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.parties import PARTIES, foes, standing
from tablekeep.wicked.views.cycle.standing import FoeSummary


def in_the_fight(world: World, *, players: bool) -> Iterator[FoeSummary]:
    """Who still stands of each party that invades, has fought, or is known in a raid or a scene."""
    cycle, invasion = world.one(CYCLE), under_way(world)
    for party in world[PARTIES]:
        has_fought = any(foe.member.slashes or foe.member.moves_made for foe in foes(world, party))
        is_met = (cycle.raiding or cycle.scene) and not party.secret
        is_left_behind = party.scene not in (None, cycle.scene)
        is_here = ((has_fought or is_met) and not is_left_behind) or (
            invasion and invasion.party == party.id
        )
        for foe in standing(world, party) if is_here else ():
            secret = party.secret or foe.member.secret
            if not (players and secret):
                yield FoeSummary(
                    id=f"{party.id}/{foe.id}",
                    name=foe.member.name,
                    hearts=foe.hearts,
                    slashes=foe.member.slashes,
                    per_heart=foe.rules.slashes,
                    moves=foe.moves_left,
                    secret=secret,
                )
