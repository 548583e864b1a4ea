"""A group whose first subcommand goes without saying: `wo calamity even`, or a bare `wo plan`."""

import click

from tablekeep.commands.declare import group
from tablekeep.commands.menu import Menu, command_first
from tablekeep.commands.parsing import is_option


class _Usual(Menu):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = "".join(command_first(args)[:1])
        if first in ctx.help_option_names or self.get_command(ctx, first):
            return super().parse_args(ctx, args)
        name = self.list_commands(ctx)[0]
        usual = self.get_command(ctx, name)
        words = [each for each in usual.params if isinstance(each, click.Argument)] if usual else []
        # What the usual command cannot take goes to the menu, for its help or its suggestion.
        meant = (bool(words) or is_option(first)) if first else not any(w.required for w in words)
        return super().parse_args(ctx, [name, *args] if meant else args)


def usually(usual: click.Command, name: str, help: str, *others: click.Command) -> Menu:
    help = f"{help}\n\nWith no command, `{usual.name}` is meant; it has its own --help."
    plain = group(name, help, usual, *others)
    return _Usual(name, help, examples=plain.examples, sections=plain.sections)
