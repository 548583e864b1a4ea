"""From words to a command's work, with every failure turned into one of our errors."""

from collections.abc import Sequence
from functools import cache

import click

from tablekeep.commands.parsing.menu import Menu
from tablekeep.core.errors import FileError, Usage
from tablekeep.core.game import load
from tablekeep.games import PROGRAMS

PROGRAM_NAMES = ("tablekeep", *PROGRAMS)


@cache
def program(name: str) -> Menu:
    game = PROGRAMS.get(name)
    menu: Menu = game.load(game.menu) if game else load("tablekeep.commands.menu:program")
    return menu


def dispatch(name: str, args: Sequence[str], script: object = None) -> None:
    menu = program(name)
    try:
        with menu.make_context(name, list(args), obj=script) as context:
            menu.invoke(context)
    except click.exceptions.Exit:  # the help has been shown
        return
    except click.exceptions.NoArgsIsHelpError as error:
        raise Usage(f"`{error.ctx.command_path}` needs a command.", error.ctx.get_help()) from None
    except click.ClickException as error:
        place = getattr(error, "ctx", None)
        hint = f"See `{place.command_path if place else name} --help`."
        raise Usage(error.format_message(), hint) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        raise FileError(
            f"A file could not be read or written: {error.strerror or error}{place}.",
            "Check the path, its permissions and the free space, then run the command again.",
        ) from None
