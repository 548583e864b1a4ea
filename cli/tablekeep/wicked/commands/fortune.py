"""The GM's rolls: `wo fortune`, `engagement`, `discovery`, `calamity` and `blowback`."""

import re
from typing import Any

import click

from tablekeep.commands.declare import Choice, action, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.views.report import Happened
from tablekeep.wicked.commands.flags import NAME, PACK, secret_option, text_option
from tablekeep.wicked.commands.options import use_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_with_default
from tablekeep.wicked.rules.cycle import trouble
from tablekeep.wicked.rules.cycle.fortune import ODDS, GmOdds, gm_roll, place_discovery
from tablekeep.wicked.rules.cycle.state import Odds, TroubleKind
from tablekeep.wicked.rules.dungeon.minions import Minions
from tablekeep.wicked.rules.dungeon.state import Room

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


odds_options = with_options(
    click.argument("odds", type=ODDS_TYPE, required=False, metavar="[bad|even|good|DICE]"),
    use_option,
)


@rolling('wo fortune good -m "Is the guard asleep?"', "wo fortune 4", anywhere=True)
@odds_options
@secret_option
@click.option("--morale", "pack", type=PACK, metavar="PACK", help="They spend morale for +1d.")
def fortune(request: Request, pack: Minions | None, **given: Any) -> list[Event]:
    """Roll for something that is left to luck: 1d, 2d or 3d as the odds are bad, even or good."""
    chance, spent = GmOdds(**given), list[Event]()
    if pack:
        from tablekeep.wicked.rules.dungeon.orders import spend_morale

        part, change = spend_morale(request.world, pack)
        chance = chance.replace(parts=(part,), subjects=pack.subjects)
        spent.append(change.replace(secret=change.secret or chance.secret))
    return gm_roll(request.world, request.dice, "fortune", chance).events + spent


@rolling("wo engagement", "wo engagement good --result 5")
@odds_options
def engagement(request: Request, **given: Any) -> list[Event] | Happened:
    """Roll for how a raid, the fight in the sanctum or any scene opens.

    A raid's roll goes by the two tiers unless you give the odds.
    """
    from tablekeep.wicked.rules.cycle import raids
    from tablekeep.wicked.rules.dungeon.invasion import run
    from tablekeep.wicked.views.cycle.due import cycle_progress
    from tablekeep.wicked.views.dungeon.invasion.screen import progress

    world, dice, chance = request.world, request.dice, GmOdds(**given)
    if run.at_the_sanctum(world):
        return progress(world, run.engage(world, dice, chance))
    if raids.awaits_engagement(world):
        return cycle_progress(world, raids.engage(world, dice, chance))
    return gm_roll(world, dice, "engagement", chance).events


@rolling("wo discovery", "wo discovery good")
@odds_options
def roll(request: Request, **chance: Any) -> list[Event]:
    """Roll for what the diggers find. A tier increase rolls one by itself."""
    return gm_roll(request.world, request.dice, "discovery", GmOdds(**chance)).events


@action('wo discovery place "Hot spring" --off stairway')
@click.argument("name", type=NAME)
@click.option("--off", multiple=True, metavar="ROOM", help="A room that it opens on to.")
@text_option
@click.option("--no-room", is_flag=True, help="It is not a place, so dig no room for it.")
@secret_option
def place(request: Request, off: tuple[str, ...], no_room: bool, **given: Any) -> list[Event]:
    """Say what a discovery is, and add it to the dungeon."""
    if no_room and (off or given["text"]):
        raise Usage("--off and --text are for its room.", "Leave them out, or leave out --no-room.")
    return place_discovery(request.world, Room(passages=list(off), **given), dig=not no_room)


discovery = group_with_default(roll, "discovery", "Roll a discovery, and place it.", place)


def _trouble(kind: TroubleKind, help: str, example: str) -> click.Command:
    @rolling(f"wo {kind} even", f"wo {kind} bad --pocket")
    @odds_options
    @click.option("--pocket", is_flag=True, help="Save any trouble that comes of it for later.")
    def roll(request: Request, pocket: bool, **chance: Any) -> list[Event]:
        """Roll 1d, 2d or 3d, as the review was bad, even or good."""
        return trouble.roll(request.world, request.dice, kind, GmOdds(**chance), pocketed=pocket)

    @action(f'wo {kind} pocket "{example}"')
    @click.argument("text", default="")
    def pocket(request: Request, text: str) -> list[Event]:
        """Save the trouble that was just rolled for later. Players never see the TEXT."""
        return [trouble.pocket(request.world, kind, text)]

    @action(f'wo {kind} play "{example}"', f"wo {kind} play --id major-{kind}")
    @click.argument("text", default="")
    @click.option("--id", help="Which one, as `wo status` lists it.")
    def play(request: Request, text: str, id: str | None) -> list[Event]:
        """Spring the trouble that was just rolled, or else the oldest that is pocketed."""
        return trouble.play(request.world, request.dice, kind, text, id)

    return group_with_default(roll, kind, help, pocket, play)


calamity = _trouble("calamity", "Roll for trouble at home.", "The imps go on strike")
blowback = _trouble("blowback", "Roll for trouble after a raid.", "The miller hires heroes")
