"""`wo roll`: the action roll."""

from typing import Any

import click

from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked.commands.intents import against_options, aimed, intent, intent_options, roller
from tablekeep.wicked.commands.options import ACTION, WHO
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.rules.characters.actions import attempt


@rolling(
    examples=[
        "wo roll 3",
        "wo roll grok smash --position dire --effect strong --clock gate --danger alarm",
        "wo roll grok smash --heart --go-hard --assist vex",
        "wo roll grok smash --against knight --defends",
        "wo roll grok smash --pool",
        "wo roll grok smash --result 5",
    ],
    anywhere=True,
)
@click.argument("who", type=WHO, metavar="WHO|DICE")
@click.argument("action", type=ACTION, required=False)
@intent_options
@against_options
@click.option("--flashback", is_flag=True, help="The roll is part of a flashback.")
def roll(
    request: Request,
    who: str,
    action: str | None,
    against: str | None,
    defends: bool,
    flashback: bool,
    **pushes: Any,
) -> list[Event]:
    """Roll a character's action, or a bare pool.

    Shock, abilities, rooms, clocks and practice XP are applied for you. The consequence of a
    failure or a mixed result is not: settle it with `wo resist` or `wo suffer`.
    """
    actor = roller(request, who)
    wanted = intent(request.world, action, **pushes)
    if flashback:
        wanted = wanted.replace(marks=("flashback",))
    land = aimed(request, against, defends)
    return land(attempt(request.world, actor, wanted, request.dice))
