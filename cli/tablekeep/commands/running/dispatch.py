"""From words to a command's work, with every failure turned into one of our errors."""

from collections.abc import Sequence
from functools import cache, partial

import click

from tablekeep.commands.parsing.arguments import NoSuchChoice, wants_json
from tablekeep.commands.parsing.menu import Menu
from tablekeep.core.errors import Error, FileError, Usage
from tablekeep.core.game import load
from tablekeep.games import PROGRAMS
from tablekeep.views import terminal

PROGRAM_NAMES = ("tablekeep", *PROGRAMS)


@cache
def program(name: str) -> Menu:
    game = PROGRAMS.get(name)
    menu: Menu = game.load(game.menu) if game else load("tablekeep.commands.menu:program")
    return menu


def dispatch(name: str, args: Sequence[str], script: object = None) -> None:
    """Run a command. Only a person at a terminal may shorten its names."""
    try:
        _dispatch(name, args, script)
    except Error as error:
        if script or not error.sought or wants_json(args) or not terminal.is_attended():
            raise
        from tablekeep.commands.running.short_names import run_spelled_out

        run_spelled_out(partial(_dispatch, name), args, error)


def _dispatch(name: str, args: Sequence[str], script: object = None) -> None:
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
        usage = Usage(error.format_message(), hint)
        if isinstance(error, NoSuchChoice):
            usage.among(error.word, error.candidates)
        raise usage from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error(error) from None


def file_error(error: OSError) -> FileError:
    place = f" ({error.filename})" if error.filename else ""
    return FileError(
        f"A file could not be read or written: {error.strerror or error}{place}.",
        "Check the path, its permissions and the free space, then run the command again.",
    )
