"""The exact chances of an action or resistance roll, with all that bears on it."""

from fractions import Fraction

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules import odds
from tablekeep.wicked.rules.characters import actions, resistance
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.rollers import NonCharacter, PreparedPool
from tablekeep.wicked.rules.clocks import CLOCK_RULES
from tablekeep.wicked.rules.pool import POOL, Pool


class Forecast(Record):
    """What a roll may come to."""

    pools: tuple[Pool, ...]
    """The leader's first."""
    chances: odds.Chances

    def filling(self, world: World, segments: int, rolls: int) -> list[Fraction]:
        """The chance of filling `segments` within 1 such roll, within 2, and so on."""
        odds.must_be_countable(self.pools, rolls)
        ticks = world.one(CLOCK_RULES).ticks[self.pools[0].effect or "default"]
        return odds.filling(self.chances, ticks, segments, rolls)


def forecast(
    world: World,
    actor: Character | NonCharacter,
    intent: actions.Intent,
    *,
    resisting: bool = False,
) -> Forecast:
    rollers: tuple[PreparedPool, ...]
    if resisting and isinstance(actor, Character):
        threat = resistance.Threat(victim=actor)
        rollers, teamwork = (resistance.prepare(world, actor, intent, threat),), False
    else:
        ready = actions.prepare(world, actor, intent)
        rollers, teamwork = ready.pools, ready.teamwork
    pools = tuple(roller.pool for roller in rollers)
    odds.must_be_countable(pools)
    chances = odds.teamed(world.one(POOL), [_own(world, h) for h in rollers], teamwork=teamwork)
    return Forecast(pools=pools, chances=chances)


def _own(world: World, roller: PreparedPool) -> odds.Chances:
    rules = world.one(POOL)
    chances = odds.chances(rules, roller.pool.size)
    if roller.modifiers.power_with(lambda effect: effect.second_chance):
        return odds.with_second_chance(rules, chances)
    return chances
