"""`wo fortune`, `wo engagement` and `wo discovery`, and what all of the GM's rolls take."""

import re
from typing import Any

import click

from tablekeep.commands.declare import Choice, action
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.views.report import Happened
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.flags import NAME, secret_option, text_option
from tablekeep.wicked.commands.options import F, use_option
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.commands.usual import group_with_default
from tablekeep.wicked.rules.cycle.fortune import ODDS, GmOdds, gm_roll
from tablekeep.wicked.rules.cycle.state import Odds

SYNONYMS: dict[str, Odds] = {"unlikely": "bad", "toss-up": "even", "likely": "good"}


class _OddsType(click.ParamType[Odds | int]):
    """How things stand, or a number of dice such as `2` or `2d`."""

    name = "odds"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Odds | int:
        if number := re.fullmatch(r"(-?[0-9]{1,9})[dDк]?", str(value)):
            return int(number[1])
        return Choice(ODDS, SYNONYMS).convert(value, param, ctx)


ODDS_TYPE = _OddsType()


def odds_options(function: F) -> F:
    """Add ODDS and --use."""
    odds = click.argument("odds", type=ODDS_TYPE, required=False, metavar="[bad|even|good|DICE]")
    return odds(use_option(function))


@rolling(examples=['wo fortune good -m "Is the guard asleep?"', "wo fortune 4"], anywhere=True)
@odds_options
@secret_option
def fortune(request: Request, **chance: Any) -> list[Event]:
    """Roll for something that is left to luck: 1d, 2d or 3d as the odds are bad, even or good."""
    return gm_roll(request.world, request.dice, "fortune", GmOdds(**chance)).events


@rolling(examples=["wo engagement", "wo engagement good --result 5"])
@odds_options
def engagement(request: Request, **given: Any) -> list[Event] | Happened:
    """Roll for how a raid, the fight in the sanctum or any scene opens.

    A raid's roll goes by the two tiers unless you give the odds.
    """
    from tablekeep.wicked.rules.cycle import raids
    from tablekeep.wicked.rules.dungeon.invasion import run
    from tablekeep.wicked.views.cycle.due import cycle_progress
    from tablekeep.wicked.views.dungeon.invasion.screen import invasion_progress

    world, dice, chance = request.world, request.dice, GmOdds(**given)
    if run.at_the_sanctum(world):
        return invasion_progress(world, run.engage(world, dice, chance))
    if raids.awaits_engagement(world):
        return cycle_progress(world, raids.engage(world, dice, chance))
    return gm_roll(world, dice, "engagement", chance).events


@rolling(examples=["wo discovery", "wo discovery good"])
@odds_options
def roll(request: Request, **chance: Any) -> list[Event]:
    """Roll for what the diggers find. A tier increase rolls one by itself."""
    return gm_roll(request.world, request.dice, "discovery", GmOdds(**chance)).events


@action(WICKED, examples=['wo discovery place "Hot spring" --off stairway'])
@click.argument("name", type=NAME)
@click.option("--off", multiple=True, metavar="ROOM", help="A room that it opens on to.")
@text_option
@click.option("--no-room", is_flag=True, help="It is not a place, so dig no room for it.")
@secret_option
def place(
    request: Request, name: str, off: tuple[str, ...], text: str, no_room: bool, secret: bool
) -> list[Event]:
    """Say what a discovery is, and add it to the dungeon."""
    from tablekeep.wicked.rules.cycle import discoveries

    world = request.world
    return discoveries.place(world, name, off=off, text=text, room=not no_room, secret=secret)


discovery = group_with_default(roll, "discovery", "Roll a discovery, and place it.", place)
