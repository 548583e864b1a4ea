"""`wo resist` and `wo suffer`: the two ways to settle a consequence."""

from typing import Any, get_args

import click

from tablekeep.commands.declare import Choice, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands import options
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters import harm, resistance
from tablekeep.wicked.rules.characters.character import Character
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
    "wo resist grok finesse",
    "wo resist grok finesse --dice 4,2",
    "wo resist vex trick --for grok",
    "wo resist grok --defence",
)
@click.argument("who", type=options.CHARACTER)
@click.argument("means", type=options.ACTION, required=False, metavar="[ACTION|DEFENCE]")
@click.option("--defence", is_flag=True, help="Spend a defence: a success, for no stress.")
@click.option(
    "--for", "ally", type=options.CHARACTER, metavar="WHO", help="Resist on an ally's behalf."
)
@click.option("--death", is_flag=True, help="The consequence is death, whatever the position.")
@click.option("--other", is_flag=True, help="It is not the consequence that the last roll left.")
@options.heart_option
@options.use_option
@options.bonus_option
def resist(
    request: Request, who: Character, means: str | None, defence: bool, **given: Any
) -> list[Event]:
    """Resist a consequence, for stress or with a defence.

    It settles the consequence that the last roll left open, if there is one. The action that
    caused it is refused. The GM also bars an action that would have weak effect, and any
    resistance to calamity, blowback or overdoing it.
    """
    world, victim = request.world, given.pop("ally") or who
    lethal, other = given.pop("death"), given.pop("other")
    threat = resistance.Threat(resister=who, victim=victim, lethal=lethal, unrelated=other)
    if defence and (given["heart"] or given["bonus"]):
        raise Usage("A defence is not rolled.", "Leave out --heart and --bonus.")
    if defence:
        return resistance.defend(world, threat, means or "", request.dice, given["use"])
    added = RollOptions(action=world[ACTIONS].find(means).id if means else None, **given)
    return resistance.resist(world, threat, added, request.dice)


@action(
    "wo suffer grok shock muscles",
    "wo suffer grok bloodied",
    'wo suffer grok complication "The watch is awake"',
    "wo suffer grok stress 2",
)
@click.argument("who", type=options.CHARACTER)
@click.argument("kind", type=HARM, required=False, metavar="[KIND]")
@click.argument("detail", nargs=-1, metavar="[ATTRIBUTE|AMOUNT|TEXT]")
def suffer(
    request: Request, who: Character, kind: harm.Harm | None, detail: tuple[str, ...]
) -> list[Event]:
    """Take a consequence, with or without a roll before it.

    KIND is shock, bloodied, death, stress, reduced-effect, worse-position, complication or cost.
    With no KIND, the open consequence happens as the table has told it; a deadly one is death.
    """
    return harm.suffer(request.world, who, request.dice, kind, " ".join(detail))
