"""The arguments and flags that name characters, actions and the stakes of a roll."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from tablekeep.commands.declare import Choice, F, Lookup, Name
from tablekeep.commands.parsing.arguments import completions
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS
from tablekeep.wicked.rules.pool import LEVELS, POSITIONS, Level, Position

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class _Opponent(Name):
    """An adventurer who is still standing, or a faction."""

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        from tablekeep.commands.parsing.completion import known
        from tablekeep.wicked.rules.cycle.factions import FACTIONS
        from tablekeep.wicked.rules.dungeon.parties import PARTIES, standing

        def ids(world: World) -> list[str]:
            foes = [foe.id for party in world[PARTIES] for foe in standing(world, party)]
            return [*foes, *world[FACTIONS].ids()]

        return completions(known(ctx, ids), incomplete)


OPPONENT = _Opponent()
WHO = Name(CHARACTERS)
CHARACTER = Lookup(CHARACTERS)
ACTION = Name(ACTIONS)
POSITION: Choice[Position] = Choice(
    POSITIONS,
    {"доминирующая": "dominant", "равная": "default", "отчаянная": "dire", "смертельная": "deadly"},
)
EFFECT: Choice[Level] = Choice(
    LEVELS, {"сильный": "strong", "нормальный": "default", "слабый": "weak", "нулевой": "zero"}
)
position_option = click.option(
    "--position", "-p", type=POSITION, help="How bad a consequence would be."
)
effect_option = click.option("--effect", "-e", type=EFFECT, help="How much the action achieves.")
heart_option = click.option("--heart", is_flag=True, help="Spend a dark heart for +1d.")
bargain_option = click.option("--bargain", is_flag=True, help="Take a dark bargain for +1d.")
go_hard_option = click.option(
    "--go-hard", is_flag=True, help="Trade a step of position for a step of effect."
)
bonus_option = click.option(
    "--bonus",
    type=click.IntRange(-99, 99),
    default=0,
    metavar="N",
    help="Add dice, or take them away, on the GM's word.",
)
use_option = click.option(
    "--use",
    type=Name(ABILITIES),
    multiple=True,
    metavar="POWER",
    help="Invoke an ability or a room on this roll. May be repeated.",
)


def _ratings(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    """Read `smash=3,scan=1`."""
    dots: dict[str, int] = {}
    for pair in filter(str.strip, ",".join(given).split(",")):
        found = re.fullmatch(r"\s*([^=]+?)\s*=\s*([0-9]{1,3})\s*", pair)
        if not found:
            raise click.BadParameter(f"{pair} is not an action and its dots, such as smash=3.")
        if found[1] in dots:
            raise click.BadParameter(f"{found[1]} is given twice.")
        dots[found[1]] = int(found[2])
    return dots


def actions_option(help: str) -> Callable[[F], F]:
    metavar = "ACTION=DOTS,..."
    return click.option("--actions", multiple=True, callback=_ratings, metavar=metavar, help=help)
