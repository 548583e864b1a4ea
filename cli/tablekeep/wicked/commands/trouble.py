"""`wo calamity` and `wo blowback`, which work alike."""

from typing import Any

import click

from tablekeep.commands.declare import action
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.fortune import odds_options
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.commands.usual import group_with_default
from tablekeep.wicked.rules.cycle import trouble
from tablekeep.wicked.rules.cycle.fortune import GmOdds
from tablekeep.wicked.rules.cycle.state import TroubleKind


def _commands(kind: TroubleKind, help: str, example: str) -> click.Command:
    @rolling(examples=[f"wo {kind} even", f"wo {kind} bad --pocket"])
    @odds_options
    @click.option("--pocket", is_flag=True, help="Save any trouble that comes of it for later.")
    def roll(request: Request, pocket: bool, **chance: Any) -> list[Event]:
        """Roll 1d, 2d or 3d, as the review was bad, even or good."""
        return trouble.roll(request.world, request.dice, kind, GmOdds(**chance), pocketed=pocket)

    @action(WICKED, examples=[f'wo {kind} pocket "{example}"'])
    @click.argument("text", default="")
    def pocket(request: Request, text: str) -> list[Event]:
        """Save the trouble that was just rolled for later. Players never see the TEXT."""
        return [trouble.pocket(request.world, kind, text)]

    @action(WICKED, examples=[f'wo {kind} play "{example}"', f"wo {kind} play --id major-{kind}"])
    @click.argument("text", default="")
    @click.option("--id", help="Which one, as `wo status` lists it.")
    def play(request: Request, text: str, id: str | None) -> list[Event]:
        """Spring the trouble that was just rolled, or else the oldest that is pocketed."""
        return trouble.play(request.world, request.dice, kind, text, id)

    return group_with_default(roll, kind, help, pocket, play)


calamity = _commands("calamity", "Roll for trouble at home.", "The imps go on strike")
blowback = _commands("blowback", "Roll for trouble after a raid.", "The miller hires heroes")
