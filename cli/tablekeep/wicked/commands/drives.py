"""`wo flashback`, `compel`, `feral` and `struggle`."""

from functools import partial
from typing import Any

import click

from tablekeep.commands.declare import Choice, Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands.intents import against_options, intent_options, roll_action
from tablekeep.wicked.commands.options import ACTION, CHARACTER, use_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters import drives
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.content import ACTIONS

ANSWER: Choice[drives.Answer] = Choice(
    ("follow", "resist"),
    {"accept": "follow", "refuse": "resist", "decline": "resist", "suppress": "resist"},
)


@action('wo flashback grok "I leaned on the cook"', "wo flashback vex --downtime")
@click.argument("who", type=CHARACTER)
@click.argument("text", required=False, default="")
@click.option("--downtime", is_flag=True, help="It is a downtime action, for a cost as well.")
def flashback(request: Request, who: Character, text: str, downtime: bool) -> list[Event]:
    """Spend stress to have done something earlier.

    It must suit the calling, and lie since the last recovery. Make its one or two rolls with
    `wo roll --flashback`.
    """
    return drives.flash_back(request.world, who, text, downtime=downtime)


@action("wo compel grok follow", "wo compel grok resist", "wo compel grok")
@click.argument("who", type=CHARACTER)
@click.argument("answer", type=ANSWER, required=False)
@click.option(
    "--by", type=CHARACTER, metavar="WHO", help="A character whose ability makes the compel."
)
@use_option
def compel(
    request: Request,
    who: Character,
    answer: drives.Answer | None,
    by: Character | None,
    use: tuple[str, ...],
) -> list[Event]:
    """Compel a dark impulse: a dark heart to follow it, stress to resist.

    With no answer, it shows the impulse and the choice.
    """
    if use and answer != "resist":
        raise Usage("An ability bears only on a compel that is resisted.", "Leave out --use.")
    return drives.compel(request.world, who, answer, request.dice, by, use)


@rolling('wo feral grok smash -m "Wrecks the shrine"', "wo feral grok")
@click.argument("who", type=CHARACTER)
@click.argument("action", type=ACTION, required=False)
@intent_options
@against_options
def feral(request: Request, who: Character, **flags: Any) -> list[Event]:
    """Roll the impulsive act of a character whose stress is full.

    Abilities are free for it, and it earns a dark heart. With no action, the character goes
    feral now, whatever their stress.
    """
    if flags["action"] is not None:
        rule = partial(drives.act_feral, request.world, who, dice=request.dice)
        return roll_action(request, rule, **flags)
    if any(value and value != "default" for value in flags.values()):
        raise Usage("With no action nothing is rolled.", "Name the action, or leave its flags out.")
    return drives.turn_feral(request.world, who)


@rolling(
    "wo struggle grok threaten vex trick",
    "wo struggle grok threaten,smash vex trick,banter --heart vex",
)
@click.argument(
    "sides", type=Name(CHARACTERS, ACTIONS), nargs=-1, metavar="WHO ACTION WHO ACTION..."
)
@click.option(
    "--heart", type=CHARACTER, multiple=True, metavar="WHO", help="Spends a dark heart for +1d."
)
def struggle(request: Request, sides: tuple[str, ...], heart: tuple[Character, ...]) -> list[Event]:
    """Settle a power struggle between characters: the best roll prevails.

    A tie is rolled again with different actions. Name those after commas to have it done at once.
    """
    world = request.world
    words = [word for side in sides for word in side.split("=")]
    if len(words) < 4 or len(words) % 2:
        raise Usage(
            "A struggle needs two or more characters, each with an action.",
            "For example: wo struggle grok threaten vex trick.",
        )
    characters = [world[CHARACTERS].find(name) for name in words[::2]]
    if outsider := next((each for each in heart if each not in characters), None):
        raise Usage(f"{outsider.name} is not in the struggle.", "Leave out their --heart.")
    rivals = [
        drives.Rival(
            character=character,
            actions=tuple(world[ACTIONS].find(name).id for name in actions.split(",")),
            heart=character in heart,
        )
        for character, actions in zip(characters, words[1::2], strict=True)
    ]
    return drives.struggle(world, rivals, request.dice)
