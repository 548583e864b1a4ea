"""`wo use` and `wo cast`: abilities, rooms, supply and spells."""

from typing import Any

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.intents import against_options, aimed, intent, intent_options
from tablekeep.wicked.commands.options import WHO
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.rules.characters import belongings, spells, using
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ABILITIES, PATHS


@action(
    WICKED,
    examples=[
        "wo use grok rage",
        "wo use grok rope",
        "wo use vex strings --for grok",
        'wo use grok "smoke bomb" --supply',
    ],
    dice=True,
)
@click.argument("who", type=WHO)
@click.argument("what", type=Name(ABILITIES), metavar="ABILITY|ROOM|ITEM")
@click.option("--for", "ally", type=WHO, metavar="WHO", help="It bears on this ally's next roll.")
@click.option(
    "--supply", is_flag=True, help="Mark a slot for an item, even one that is not listed."
)
def use(request: Request, who: str, what: str, ally: str | None, supply: bool) -> list[Event]:
    """Invoke an ability or a room, or produce an item from supply.

    The stress is paid and the use is counted now. If it changes a roll, it waits for the next one
    that it fits; `wo roll --use` does both at once.
    """
    world = request.world
    character = world[CHARACTERS].find(who)
    if supply and ally:
        raise Usage("Supply bears on nobody's roll.", "Leave out --for or --supply.")
    if supply:
        return [belongings.produce(world, character, what)]
    other = world[CHARACTERS].find(ally) if ally else None
    return using.use(world, character, what, request.dice, other)


@rolling(
    examples=[
        "wo cast mora --tier 2",
        "wo cast mora pyromancy --tier 3 --position dire --clock gate",
        "wo cast grok --tier 3 --use temple",
    ]
)
@click.argument("who", type=WHO)
@click.argument("path", type=Name(PATHS), required=False)
@click.option("--tier", type=int, default=1, metavar="N", help="The spell's tier. By default, 1.")
@intent_options
@against_options
def cast(
    request: Request,
    who: str,
    path: str | None,
    tier: int,
    against: str | None,
    defends: bool,
    **pushes: Any,
) -> list[Event]:
    """Cast a spell: an Invoke roll.

    Anyone with a focus can cast at tier 1. Tiers 2 and 3 need a mastered path, cost stress and
    roll fewer dice.
    """
    world = request.world
    character = world[CHARACTERS].find(who)
    named = world[PATHS].find(path) if path else None
    wanted = intent(world, None, **pushes)
    land = aimed(request, against, defends)
    return land(spells.cast(world, character, wanted, tier, request.dice, named))
