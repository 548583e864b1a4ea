"""`wo roll`: the action roll."""

from functools import partial
from typing import Any

import click

from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound
from tablekeep.core.events import Event
from tablekeep.wicked.commands.intents import against_options, intent_options, roll_action, roller
from tablekeep.wicked.commands.options import ACTION, WHO
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters.actions import attempt
from tablekeep.wicked.rules.characters.content import ACTIONS, actions_of


@rolling(
    "wo roll 3",
    "wo roll grok smash dire strong --clock gate --danger alarm",
    "wo roll grok smash --heart --go-hard --assist vex",
    "wo roll grok smash --against knight --defends",
    "wo roll grok smash --pool",
    "wo roll grok smash --result 5",
    anywhere=True,
)
@click.argument("who", type=WHO, metavar="WHO|DICE")
@click.argument("action", type=ACTION, required=False)
@intent_options
@against_options
@click.option("--flashback", is_flag=True, help="The roll is part of a flashback.")
def roll(request: Request, who: str, flashback: bool, **flags: Any) -> list[Event]:
    """Roll a character's action, or a bare pool.

    Shock, abilities, rooms, clocks and practice XP are applied for you. The consequence of a
    failure or a mixed result is not: settle it with `wo resist` or `wo suffer`.
    """
    actor, marks = roller(request, who), ("flashback",) if flashback else ()
    rule = partial(attempt, request.world, actor, dice=request.dice)
    try:
        return roll_action(request, rule, marks=marks, **flags)
    except NotFound as missing:  # `tr` is Trick to one who has no Transmogrification Ray
        own = {each.id for each in actions_of(request.world, getattr(actor, "calling", None))}
        others = set(request.world[ACTIONS].ids()) - own
        missing.candidates = tuple(one for one in missing.candidates if one.key not in others)
        raise
