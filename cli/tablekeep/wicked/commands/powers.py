"""`wo use`, `wo cast` and `wo spend`: abilities, rooms, supply, spells and gold."""

from functools import partial
from typing import Any

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import Shelf
from tablekeep.wicked.commands import stakes
from tablekeep.wicked.commands.intents import against_options, intent_options, roll_action
from tablekeep.wicked.commands.options import CHARACTER
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters import belongings, using
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, PATHS, actions_of


@action(
    "wo use grok rage",
    "wo use grok rope",
    "wo use grok altar resist",
    "wo use vex strings --for grok",
    'wo use grok "smoke bomb" --supply',
    dice=True,
)
@click.argument("who", type=CHARACTER)
@click.argument("what", type=Name(ABILITIES), metavar="ABILITY|ROOM|ITEM")
@click.argument("way", required=False)
@click.option(
    "--for",
    "ally",
    type=CHARACTER,
    metavar="WHO",
    help="This ally's next roll gets it, or they the dose.",
)
@click.option(
    "--supply", is_flag=True, help="Mark a slot for an item, even one that is not listed."
)
def use(
    request: Request,
    who: Character,
    what: str,
    way: str | None,
    ally: Character | None,
    supply: bool,
) -> list[Event]:
    """Invoke an ability or a room, or use a dose or an item of supply.

    The stress is paid and the use is counted now. If it changes a roll, it waits for the next one
    that it fits; `wo roll --use` does both at once. Some cards can also be used in another WAY.
    """
    if supply and ally:
        raise Usage("Supply bears on nobody's roll.", "Leave out --for or --supply.")
    if supply and way:
        raise Usage("--supply takes one item.", "A name of several words goes in quotes.")
    if supply:
        return [belongings.produce(request.world, who, what)]
    return using.use(request.world, who, what, request.dice, ally, way)


@rolling(
    "wo cast mora --tier 2",
    "wo cast mora pyromancy dire --tier 3 --clock gate",
    "wo cast grok --tier 3 --use temple",
)
@click.argument("who", type=CHARACTER)
@click.argument("path", type=Name(PATHS, ACTIONS), required=False)
@click.option("--tier", type=int, default=1, metavar="N", help="The spell's tier. By default, 1.")
@intent_options
@against_options
def cast(
    request: Request, who: Character, path: str | None, tier: int, **flags: Any
) -> list[Event]:
    """Cast a spell: an Invoke roll.

    Anyone with a focus can cast at tier 1. Tiers 2 and 3 need a mastered path, cost stress and
    roll fewer dice. A calling that casts with actions of its own names one as the PATH.
    """
    paths = request.world[PATHS]
    own = {each.id: each for each in actions_of(request.world, who.calling) if each.casts}
    either = Shelf[Any](PATHS, [*own, *paths.ids()], lambda id: own.get(id) or paths[id])
    path, flags["stakes"] = stakes.skipping(either if own else paths, path, flags["stakes"])
    action = path if path in own else None
    chosen = paths[path] if path and not action else None
    rule = partial(using.cast, request.world, who, tier=tier, dice=request.dice, path=chosen)
    return roll_action(request, rule, action=action, **flags)


@action(
    'wo spend grok --on "a word from the hag"',
    'wo spend grok 2 --item "Spiked maul"',
    "wo spend grok 1 --to vex",
)
@click.argument("who", type=CHARACTER)
@click.argument("amount", type=click.IntRange(0, 999), required=False, metavar="[GOLD]")
@click.option("--on", "purpose", default="", metavar="TEXT", help="What it pays for.")
@click.option("--item", default="", metavar="NAME", help="An item that it buys, for the sheet.")
@click.option("--to", type=CHARACTER, metavar="WHO", help="The character who gets it.")
def spend(
    request: Request, who: Character, amount: int | None, purpose: str, **given: Any
) -> list[Event]:
    """Spend gold on an item, on help or on a secret.

    The price is 1 unless you give another. The commands for minions, downtime and raids take
    their own payments.
    """
    return belongings.pay(request.world, who, amount, purpose, **given)
