"""`wo odds`: the exact chances of a roll, before anyone commits to it."""

from collections.abc import Sequence
from typing import Any

import click

from tablekeep.commands.declare import query
from tablekeep.commands.runner import Request
from tablekeep.commands.wo.intents import intent, intent_options, roller
from tablekeep.commands.wo.options import ACTION, WHO
from tablekeep.core.errors import Usage
from tablekeep.core.world import World
from tablekeep.games import WICKED
from tablekeep.views.wicked.odds import Filling, PoolOdds, exact
from tablekeep.wicked import odds as exactly
from tablekeep.wicked.characters import actions, resistance, spells
from tablekeep.wicked.characters.actions import Intent
from tablekeep.wicked.characters.character import Character
from tablekeep.wicked.characters.hands import Crew, Hand
from tablekeep.wicked.clocks import CLOCK_RULES
from tablekeep.wicked.pool import POOL, Level

_ROLLS = 4


@query(
    WICKED,
    examples=[
        "wo odds 3",
        "wo odds 3 --size 8 --rolls 5",
        "wo odds grok smash --heart --go-hard --clock gate --rolls 2",
        "wo odds grok finesse --resist",
    ],
    anywhere=True,
)
@click.argument("who", type=WHO, metavar="WHO|DICE")
@click.argument("action", type=ACTION, required=False)
@click.option(
    "--size", type=click.IntRange(1, 48), metavar="N", help="Fill an empty clock of this size."
)
@click.option(
    "--rolls",
    type=click.IntRange(1, 50),
    metavar="N",
    help=f"How many rolls there are to fill the clock. By default, {_ROLLS}.",
)
@click.option("--resist", is_flag=True, help="It is a resistance roll.")
@click.option("--tier", type=int, metavar="N", help="It is a spell of this tier.")
@intent_options
def odds(
    request: Request,
    who: str,
    action: str | None,
    size: int | None,
    rolls: int | None,
    resist: bool,
    tier: int | None,
    **pushes: Any,
) -> PoolOdds:
    """Give the exact chances of a roll, and of filling a clock.

    It takes the flags of `wo roll`. With --clock or --size it also gives the chance of filling
    that clock within a number of rolls, each with the same pool and effect as this one.
    """
    world, actor = request.world, roller(request, who)
    if size is None and (pushes["clock"] or "").isdecimal():  # An id is never all digits.
        size, pushes["clock"] = click.IntRange(1, 48)(pushes["clock"]), None
    wanted = intent(world, action, **pushes)
    clock = wanted.clock
    segments = max(0, clock.size - clock.filled) if clock else size
    if (clock and size) or (rolls and segments is None):
        raise Usage("Say which clock is to be filled.", "Give either --clock or --size.")
    if resist and (segments is not None or tier is not None):
        raise Usage("A resistance roll casts no spell and fills no clock.", "Leave out --resist.")
    if tier is not None:
        wanted = spells.as_spell(world, wanted, tier)
    hands, effect, teamwork = _prepared(world, actor, wanted, resist)
    rolls = rolls or _ROLLS
    dice = sum(max(1, hand.pool.size) for hand in hands)
    exactly.must_be_countable(dice if segments is None else dice * rolls)
    chances = exactly.teamed(world.one(POOL), [_own(world, h) for h in hands], teamwork=teamwork)
    report = PoolOdds(
        pool=hands[0].pool.size,
        pools=tuple(hand.pool for hand in hands),
        chances={outcome: float(chance) for outcome, chance in chances.items()},
        exact={outcome: exact(chance) for outcome, chance in chances.items()},
    )
    if segments is None:
        return report
    within = exactly.filling(chances, world.one(CLOCK_RULES).ticks[effect], segments, rolls)
    filling = Filling(
        name=clock.name if clock else None,
        segments=segments,
        rolls=rolls,
        chance=float(within[-1]),
        chance_exact=exact(within[-1]),
        within=tuple(map(float, within)),
    )
    return report.replace(clock=filling)


def _prepared(
    world: World, actor: Character | Crew, wanted: Intent, resist: bool
) -> tuple[Sequence[Hand], Level, bool]:
    if resist and isinstance(actor, Character):
        hand = resistance.prepare(world, actor, wanted, resistance.Threat(victim=actor))
        return [hand], wanted.effect, False
    ready = actions.prepare(world, actor, wanted)
    return ready.hands, ready.effect, ready.teamwork


def _own(world: World, hand: Hand) -> exactly.Chances:
    rules = world.one(POOL)
    chances = exactly.chances(rules, hand.pool.size)
    if hand.modifiers.giving(lambda effect: effect.second_chance):
        return exactly.with_second_chance(rules, chances)
    return chances
