"""The arguments and flags that the commands of the cycle and the dungeon share."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, with_options
from tablekeep.core.errors import Usage
from tablekeep.wicked.commands.options import CHARACTER
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.parties import PARTIES
from tablekeep.wicked.rules.effects.language import TRAITS


class _NewName(click.ParamType[str]):
    """What something new is to be called."""

    name = "name"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not (name := " ".join(value.split())):
            self.fail("a name cannot be blank.", param, ctx)
        return name


NAME = _NewName()
TIER = click.IntRange(0, 20)
PACK = Lookup(MINIONS)
PARTY = Lookup(PARTIES)

force_option = click.option("--force", is_flag=True, help="Overrule the rules' limits.")
secret_option = click.option("--secret", is_flag=True, help="Hide it from the players.")
text_option = click.option("--text", default="", help="A few words that describe it.")
notes_option = click.option("--notes", help="Your own notes, which players never see.")
free_option = click.option("--free", is_flag=True, help="Nobody pays any gold.")


pay_options = with_options(
    click.option("--payer", type=CHARACTER, metavar="WHO", help="Who pays, if not the master."),
    free_option,
)
"""Add --payer and --free, which `payment` reads."""


def payment(payer: Character | None, free: bool) -> Payment:
    if payer and free:
        raise Usage("With --free nobody pays, so there is no --payer.", "Leave one out.")
    return Payment(payer=payer, free=free)


trait_option = click.option(
    "--trait",
    "traits",
    type=Lookup(TRAITS),
    multiple=True,
    help="A trait from a pack. May be repeated.",
)
