"""The arguments and flags that the dungeon's commands share."""

from typing import Any

import click

from tablekeep.commands.declare import Name
from tablekeep.wicked.dungeon.minions import MINIONS
from tablekeep.wicked.dungeon.parties import PARTIES


class _NewName(click.ParamType[str]):
    """What something new is to be called."""

    name = "name"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not (name := " ".join(value.split())):
            self.fail("a name cannot be blank.", param, ctx)
        return name


NAME = _NewName()
TIER = click.IntRange(0, 20)
PACK = Name(MINIONS)
PARTY = Name(PARTIES)

force_option = click.option("--force", is_flag=True, help="Overrule the rules' limits.")
secret_option = click.option("--secret", is_flag=True, help="Hide it from the players.")
text_option = click.option("--text", default="", help="A few words that describe it.")
