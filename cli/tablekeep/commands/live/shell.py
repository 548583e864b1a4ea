"""`shell`: one command after another in one process."""

import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from tablekeep.commands.declare import command
from tablekeep.commands.files.run import is_fence, split
from tablekeep.commands.live.following import Following
from tablekeep.commands.parsing.arguments import wants_json
from tablekeep.commands.parsing.menu import command_first
from tablekeep.commands.running.dispatch import PROGRAM_NAMES, dispatch
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Error, Usage
from tablekeep.store.campaign import CAMPAIGN_VARIABLE
from tablekeep.views import terminal
from tablekeep.views.wording import counted


@command("wo shell", "zone shell -C trip")
def shell(runner: Runner) -> None:
    """Type commands at a prompt, with history, completion and the state of play in view.

    Leave out the leading `wo` or `zone`. Each line is saved at once, and is one step for `undo`.
    Tab completes, `help` lists the commands, Ctrl-C stops one, and Ctrl-D or `exit` leaves.
    """
    glance = Following(runner, _glance)
    with glance.campaign.transaction(write=False):
        program = glance.campaign.game.program
    flags = ["--json"] * runner.options.as_json
    with _working_in(glance.campaign.root):
        if terminal.is_attended():
            from tablekeep.commands.live.prompt import typed_lines

            for line in _commands(typed_lines(program, glance)):
                _run_for_a_person(program, line, flags)
        else:
            # Line by line from the bytes, so that a `run -` among them gets the rest.
            lines = (raw.decode("utf-8-sig", "replace") for raw in sys.stdin.buffer)
            _fail_if_any([_run(program, line, flags) for line in _commands(lines)])


def _glance(request: Request) -> list[list[str]]:
    game = request.saved.game
    return game.load(game.glance)(request.world) if game.glance else []


@contextmanager
def _working_in(root: str) -> Iterator[None]:
    """Commands and completion find this campaign, unless they name another with -C."""
    before = os.environ.get(CAMPAIGN_VARIABLE)
    os.environ[CAMPAIGN_VARIABLE] = root
    try:
        yield
    finally:
        os.environ.pop(CAMPAIGN_VARIABLE)
        os.environ.update({} if before is None else {CAMPAIGN_VARIABLE: before})


def _commands(lines: Iterable[str]) -> Iterator[str]:
    """The lines that say something, up to one that says to leave."""
    for line in map(str.strip, lines):
        if line.lower() in ("exit", "quit"):
            return
        if line and not (line.startswith("#") or is_fence(line)):
            yield line


def _run_for_a_person(program: str, line: str, flags: list[str]) -> None:
    try:
        _run(program, line, flags)
    except (KeyboardInterrupt, click.Abort):
        terminal.write("", stderr=True)
    except BrokenPipeError:
        raise
    except Exception:  # a fault of ours should not end the evening
        traceback.print_exc()


def _run(program: str, line: str, flags: list[str]) -> Error | None:
    """Run one line. If it fails, the error is printed and returned."""
    words: list[str] = []
    try:
        words = _words(line)
        name, *args = words if words[0] in PROGRAM_NAMES else [program, *words]
        if command_first(args)[0] == "shell" and "--help" not in args:
            raise Usage("This is the shell already.", "Type a command, or `exit`.")
        dispatch(name, args if "--help" in args else [*flags, *args])
    except Error as error:
        terminal.print_error(error, as_json=wants_json([*flags, *words]))
        return error
    return None


def _words(line: str) -> list[str]:
    if "\0" in line:
        raise Usage("The line has a NUL character.", "A command is plain text.")
    try:
        words = split(line, comment="# ")  # `Guard #2` is no comment
    except ValueError:
        raise Usage("A quotation is not closed.", "Close it, or escape it: miller\\'s.") from None
    return [*words, "--help"] if len(words) == 1 and words[0] in PROGRAM_NAMES else words


def _fail_if_any(results: list[Error | None]) -> None:
    """Nobody was watching, so the exit code has to tell."""
    if errors := [error for error in results if error]:
        failure = Error(
            f"{len(errors)} of {counted(len(results), 'command')} failed, and the rest were done.",
            "For all or none, use `run`.",
        )
        failure.code, failure.exit_code = errors[-1].code, errors[-1].exit_code
        raise failure
