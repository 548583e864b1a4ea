"""`wo odds`: the exact chances of a roll, before anyone commits to it."""

from typing import Any

import click

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.wicked.commands.intents import find_opponent, intent, intent_options, roller
from tablekeep.wicked.commands.options import ACTION, OPPONENT, WHO
from tablekeep.wicked.rules.characters import using
from tablekeep.wicked.rules.odds import forecast
from tablekeep.wicked.views.odds import ClockChance, PoolOdds

_ROLLS = 4


@query(
    "wo odds 3",
    "wo odds 3 --size 8 --rolls 5",
    "wo odds grok smash --heart --go-hard --clock gate --rolls 2",
    "wo odds grok finesse --resist",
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
@click.option(
    "--against", type=OPPONENT, metavar="WHO", help="It is against this adventurer or faction."
)
@intent_options
def odds(
    request: Request, who: str, size: int | None, rolls: int | None, resist: bool, **flags: Any
) -> PoolOdds:
    """Give the exact chances of a roll, and of filling a clock.

    It takes the flags of `wo roll`. With --clock or --size it also gives the chance of filling
    that clock within a number of rolls, each with the same pool and effect as this one.
    """
    world, actor, tier = request.world, roller(request, who), flags.pop("tier")
    if size is None and (flags["clock"] or "").isdecimal():  # An id is never all digits.
        size, flags["clock"] = click.IntRange(1, 48)(flags["clock"]), None
    against = flags.pop("against")
    wanted = intent(world, **flags, foe=find_opponent(world, against) if against else "")
    clock = wanted.clock
    segments = max(0, clock.size - clock.filled) if clock else size
    if (clock and size) or (rolls and segments is None):
        raise Usage("Say which clock is to be filled.", "Give either --clock or --size.")
    if resist and (segments is not None or tier is not None):
        raise Usage("A resistance roll casts no spell and fills no clock.", "Leave out --resist.")
    if resist and (wanted.bargain is not None or wanted.go_hard or wanted.assists or wanted.team):
        raise Usage("A resistance roll takes no bargain, going hard or help.", "Leave those out.")
    if tier is not None:
        wanted = using.as_spell(world, wanted, tier)
    roll = forecast(world, actor, wanted, resisting=resist)
    report = PoolOdds.of(roll.pools, roll.chances).replace(uncounted=roll.uncounted)
    if segments is None:
        return report
    within = roll.filling(world, segments, rolls or _ROLLS)
    return report.replace(clock=ClockChance.of(clock.name if clock else None, segments, within))
