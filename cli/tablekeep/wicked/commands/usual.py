"""Groups in which one subcommand goes without saying: `wo dungeon`, `wo calamity even`."""

import click

from tablekeep.commands.declare import group
from tablekeep.commands.parsing.arguments import is_option
from tablekeep.commands.parsing.menu import Menu, command_first


class _Usual(Menu):
    bare: click.Command | None = None
    """What is meant by no words at all."""
    usual: click.Command | None = None
    """What is meant by words that name no command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = "".join(command_first(args)[:1])
        if first not in ctx.help_option_names and not self.get_command(ctx, first):
            meant = self.usual if first and not is_option(first) else self.bare or self.usual
            if meant and (first or self.bare):
                args = [str(meant.name), *args]
        return super().parse_args(ctx, args)


def group_showing(
    shown: click.Command,
    name: str,
    help: str,
    *commands: click.Command,
    usual: click.Command | None = None,
) -> Menu:
    """A group of `commands` that by itself runs `shown`, the one of them that shows its things."""
    help = f"{help}\n\nBy itself, it means `{shown.name}`."
    if usual:
        help += f" The word `{usual.name}` may be left out too."
    return _menu(name, help, commands, shown, usual)


def group_with_default(usual: click.Command, name: str, help: str, *others: click.Command) -> Menu:
    """A group whose first command need not be named."""
    help = f"{help}\n\nThe word `{usual.name}` may be left out. Its options: `{usual.name} --help`."
    needs_words = any(each.required for each in usual.params)
    return _menu(name, help, (usual, *others), None if needs_words else usual, usual)


def _menu(
    name: str,
    help: str,
    commands: tuple[click.Command, ...],
    bare: click.Command | None,
    usual: click.Command | None,
) -> Menu:
    plain = group(name, help, *commands)
    menu = _Usual(name, help, examples=plain.examples, sections=plain.sections)
    menu.bare, menu.usual = bare, usual
    return menu
