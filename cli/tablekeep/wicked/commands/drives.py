"""`wo flashback`, `compel`, `feral` and `struggle`."""

from typing import Any

import click

from tablekeep.commands.declare import Choice, Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.intents import against_options, aimed, intent, intent_options
from tablekeep.wicked.commands.options import ACTION, WHO
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.rules.characters import drives, struggles
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ACTIONS

ANSWER: Choice[drives.Answer] = Choice(
    ("follow", "resist"),
    {"accept": "follow", "refuse": "resist", "decline": "resist", "suppress": "resist"},
)


@action(
    WICKED,
    examples=['wo flashback grok "I leaned on the cook"', "wo flashback vex --downtime"],
)
@click.argument("who", type=WHO)
@click.argument("text", required=False, default="")
@click.option("--downtime", is_flag=True, help="It is a downtime action, for a cost as well.")
def flashback(request: Request, who: str, text: str, downtime: bool) -> list[Event]:
    """Spend stress to have done something earlier.

    It must suit the calling, and lie since the last recovery. Make its one or two rolls with
    `wo roll --flashback`.
    """
    character = request.world[CHARACTERS].find(who)
    return drives.flash_back(request.world, character, text, downtime=downtime)


@action(WICKED, examples=["wo compel grok follow", "wo compel grok resist", "wo compel grok"])
@click.argument("who", type=WHO)
@click.argument("answer", type=ANSWER, required=False)
@click.option("--by", type=WHO, metavar="WHO", help="A character whose ability makes the compel.")
def compel(request: Request, who: str, answer: drives.Answer | None, by: str | None) -> list[Event]:
    """Compel a dark impulse: a dark heart to follow it, stress to resist.

    With no answer, it shows the impulse and the choice.
    """
    characters = request.world[CHARACTERS]
    other = characters.find(by) if by else None
    return drives.compel(request.world, characters.find(who), answer, other)


@rolling(examples=['wo feral grok smash -m "Wrecks the shrine"', "wo feral grok"])
@click.argument("who", type=WHO)
@click.argument("action", type=ACTION, required=False)
@intent_options
@against_options
def feral(
    request: Request,
    who: str,
    action: str | None,
    against: str | None,
    defends: bool,
    **pushes: Any,
) -> list[Event]:
    """Roll the impulsive act of a character whose stress is full.

    Abilities are free for it, and it earns a dark heart. With no action, the character goes
    feral now, whatever their stress.
    """
    world = request.world
    character = world[CHARACTERS].find(who)
    if action is None:
        return drives.turn_feral(world, character)
    land = aimed(request, against, defends)
    return land(drives.act_feral(world, character, intent(world, action, **pushes), request.dice))


@rolling(
    examples=[
        "wo struggle grok threaten vex trick",
        "wo struggle grok threaten,smash vex trick,banter --heart vex",
    ]
)
@click.argument(
    "sides", type=Name(CHARACTERS, ACTIONS), nargs=-1, metavar="WHO ACTION WHO ACTION..."
)
@click.option(
    "--heart", type=WHO, multiple=True, metavar="WHO", help="Spends a dark heart for +1d."
)
def struggle(request: Request, sides: tuple[str, ...], heart: tuple[str, ...]) -> list[Event]:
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
    spending = [world[CHARACTERS].find(name) for name in heart]
    if outsider := next((each for each in spending if each not in characters), None):
        raise Usage(f"{outsider.name} is not in the struggle.", "Leave out their --heart.")
    rivals = [
        struggles.Rival(
            character=character,
            actions=tuple(world[ACTIONS].find(name).id for name in actions.split(",")),
            heart=character in spending,
        )
        for character, actions in zip(characters, words[1::2], strict=True)
    ]
    return struggles.struggle(world, rivals, request.dice)
