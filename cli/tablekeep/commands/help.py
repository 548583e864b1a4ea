"""`help`: the commands that a program's first screen leaves out."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import command
from tablekeep.commands.parsing.menu import WHOLE_MENU, Menu
from tablekeep.commands.running.runner import Runner
from tablekeep.views.report import Report


class HelpText(Report):
    """The help of a program or a command."""

    text: str
    """The help in words, which may change between releases."""

    def show(self) -> str:
        return self.text


@command("wo help", "wo help clock tick", name="help")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
def show_help(runner: Runner, words: Sequence[str]) -> HelpText:
    """List every command, or explain one."""
    context = click.get_current_context().parent
    assert context
    for word in words:
        if isinstance(menu := context.command, Menu):
            name, found, _ = menu.resolve_command(context, [word])
            assert found
            context = click.Context(found, context, name)
    context.meta[WHOLE_MENU] = True
    return HelpText(text=context.get_help())
