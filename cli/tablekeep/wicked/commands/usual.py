"""Groups in which one subcommand goes without saying: `wo dungeon`, `wo calamity even`."""

import click

from tablekeep.commands.declare import group
from tablekeep.commands.parsing.arguments import is_option
from tablekeep.commands.parsing.menu import Menu, command_first


class _Usual(Menu):
    """`plain`, in which no words mean `bare`, and words that name no command are for `usual`."""

    def __init__(self, plain: Menu, bare: click.Command | None, usual: click.Command | None):
        name, help = str(plain.name), str(plain.help)
        super().__init__(name, help, examples=plain.examples, sections=plain.sections)
        self.bare, self.usual = bare, usual

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = "".join(command_first(args)[:1])
        is_open = ctx.resilient_parsing and not args  # a subcommand is being completed
        if not is_open and first not in ctx.help_option_names and not self.get_command(ctx, first):
            meant = self.usual if first and not is_option(first) else self.bare or self.usual
            if meant and (first or self.bare):
                args = [str(meant.name), *args]
        return super().parse_args(ctx, args)


def with_show(menu: Menu) -> Menu:
    """`menu`, in which `show` is `wo show`: people try `wo faction show abbey`."""
    menu.add("show", "tablekeep.wicked.commands.recall.show:show")
    return menu


def group_showing(name: str, help: str, *commands: click.Command, usual: bool = False) -> Menu:
    """A group that by itself runs its `list`, or else its `show`.

    With `usual`, its first command need not be named.
    """
    named = {command.name: command for command in commands}
    shown = named.get("list") or named["show"]
    return showing(group(name, help, *commands), shown, commands[0] if usual else None)


def showing(menu: Menu, shown: click.Command, usual: click.Command | None = None) -> Menu:
    menu.help = f"{menu.help}\n\nBy itself, it means `{shown.name}`."
    if usual:
        menu.help += f" The word `{usual.name}` may be left out too."
    return _Usual(menu, shown, usual)


def group_with_default(usual: click.Command, name: str, help: str, *others: click.Command) -> Menu:
    """A group whose first command need not be named."""
    help = f"{help}\n\nThe word `{usual.name}` may be left out. Its options: `{usual.name} --help`."
    needs_words = any(each.required for each in usual.params)
    return _Usual(group(name, help, usual, *others), None if needs_words else usual, usual)
