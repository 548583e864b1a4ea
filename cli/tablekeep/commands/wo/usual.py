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
        takes_words = usual and any(isinstance(each, click.Argument) for each in usual.params)
        # Any other word is a mistyped command, for which the menu has a suggestion.
        meant = takes_words or not first or is_option(first)
        return super().parse_args(ctx, [name, *args] if meant else args)


def usually(usual: click.Command, name: str, help: str, *others: click.Command) -> Menu:
    help = f"{help}\n\nWith no command, `{usual.name}` is meant; see `{name} {usual.name} --help`."
    plain = group(name, help, usual, *others)
    return _Usual(name, help, examples=plain.examples, sections=plain.sections)
