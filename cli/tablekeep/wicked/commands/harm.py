"""`wo resist` and `wo suffer`: the two ways to settle a consequence."""

from typing import get_args

import click

from tablekeep.commands.declare import Choice, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.options import ACTION, WHO, bonus_option, heart_option, use_option
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.rules.characters import harm, resistance
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.rollers import RollOptions

HARM: Choice[harm.Harm] = Choice(
    get_args(harm.Harm),
    {
        "effect": "reduced-effect",
        "position": "worse-position",
        "pay-cost": "cost",
        "шок": "shock",
        "окровавлен": "bloodied",
        "смерть": "death",
        "стресс": "stress",
    },
)


@rolling(
    examples=[
        "wo resist grok finesse",
        "wo resist grok finesse --dice 4,2",
        "wo resist vex trick --for grok",
        "wo resist grok --defence",
    ]
)
@click.argument("who", type=WHO)
@click.argument("means", type=ACTION, required=False, metavar="[ACTION|DEFENCE]")
@click.option("--defence", is_flag=True, help="Spend a defence: a success, for no stress.")
@click.option("--for", "ally", type=WHO, metavar="WHO", help="Resist on an ally's behalf.")
@click.option("--death", is_flag=True, help="The consequence is death, whatever the position.")
@click.option("--other", is_flag=True, help="It is not the consequence that the last roll left.")
@heart_option
@use_option
@bonus_option
def resist(
    request: Request,
    who: str,
    means: str | None,
    defence: bool,
    ally: str | None,
    death: bool,
    other: bool,
    heart: bool,
    use: tuple[str, ...],
    bonus: int,
) -> list[Event]:
    """Resist a consequence, for stress or with a defence.

    It settles the consequence that the last roll left open, if there is one. The action that
    caused it is refused. The GM also bars an action that would have weak effect, and any
    resistance to calamity, blowback or overdoing it.
    """
    world = request.world
    character = world[CHARACTERS].find(who)
    victim = world[CHARACTERS].find(ally) if ally else character
    threat = resistance.Threat(victim=victim, lethal=death, unrelated=other)
    if defence and (heart or bonus):
        raise Usage("A defence is not rolled.", "Leave out --heart and --bonus.")
    if defence:
        return resistance.defend(world, character, means or "", threat, request.dice, use)
    id = world[ACTIONS].find(means).id if means else None
    push = RollOptions(action=id, heart=heart, use=use, bonus=bonus)
    return resistance.resist(world, character, push, threat, request.dice)


@action(
    WICKED,
    examples=[
        "wo suffer grok shock muscles",
        "wo suffer grok bloodied",
        'wo suffer grok complication "The watch is awake"',
        "wo suffer grok stress 2",
    ],
)
@click.argument("who", type=WHO)
@click.argument("kind", type=HARM, required=False, metavar="[KIND]")
@click.argument("detail", nargs=-1, metavar="[ATTRIBUTE|AMOUNT|TEXT]")
def suffer(
    request: Request, who: str, kind: harm.Harm | None, detail: tuple[str, ...]
) -> list[Event]:
    """Take a consequence, with or without a roll before it.

    KIND is shock, bloodied, death, stress, reduced-effect, worse-position, complication or cost.
    With no KIND, the open consequence happens as the table has told it; a deadly one is death.
    """
    character = request.world[CHARACTERS].find(who)
    return harm.suffer(request.world, character, kind, " ".join(detail))
