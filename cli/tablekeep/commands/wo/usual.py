"""A group whose first subcommand goes without saying: `wo calamity even`, or a bare `wo plan`."""

import click

from tablekeep.commands.declare import group
from tablekeep.commands.menu import Menu, command_first


class _Usual(Menu):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = "".join(command_first(args)[:1])
        if first not in ctx.help_option_names and self.get_command(ctx, first) is None:
            args = [self.list_commands(ctx)[0], *args]
        return super().parse_args(ctx, args)


def usually(usual: click.Command, name: str, help: str, *others: click.Command) -> Menu:
    help = f"{help}\n\nWith no command, `{usual.name}` is meant; see `{name} {usual.name} --help`."
    plain = group(name, help, usual, *others)
    return _Usual(name, help, examples=plain.examples, sections=plain.sections)
