"""`wo spend`."""

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.rules.characters import belongings
from tablekeep.wicked.rules.characters.character import CHARACTERS


@action(
    WICKED,
    examples=[
        'wo spend grok --on "a word from the hag"',
        'wo spend grok 2 --item "Spiked maul"',
        "wo spend grok 1 --to vex",
    ],
)
@click.argument("who", type=Name(CHARACTERS))
@click.argument("amount", type=click.IntRange(0, 999), required=False, metavar="[GOLD]")
@click.option("--on", "purpose", default="", metavar="TEXT", help="What it pays for.")
@click.option("--item", metavar="NAME", help="An item that it buys, for the sheet.")
@click.option("--to", type=Name(CHARACTERS), metavar="WHO", help="The character who gets it.")
def spend(
    request: Request, who: str, amount: int | None, purpose: str, item: str | None, to: str | None
) -> list[Event]:
    """Spend gold on an item, on help or on a secret.

    The price is 1 unless you give another. The commands for minions, downtime and raids take
    their own payments.
    """
    characters = request.world[CHARACTERS]
    other = characters.find(to) if to else None
    return belongings.pay(request.world, characters.find(who), amount, purpose, item=item, to=other)
