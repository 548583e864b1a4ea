"""Running a script of commands as one transaction."""

import re
import shlex
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice

import click

from tablekeep.commands.declare import command
from tablekeep.commands.parsing.arguments import as_typed
from tablekeep.commands.running import garbage
from tablekeep.commands.running.dispatch import PROGRAM_NAMES, dispatch
from tablekeep.commands.running.runner import Runner, Script
from tablekeep.core.errors import Error, Invalid, Problem, Usage
from tablekeep.store.yaml.encoding import decode
from tablekeep.store.yaml.limits import MOST_BYTES, TOO_LARGE

MOST_COMMANDS = 20_000
LONGEST_COMMAND = 30_000

# Quoted text or an escaped sign; or else a backslash that escapes nothing, as in a Windows path.
_BACKSLASH = re.compile(r"""('[^']*'|"(?:\\.|[^"\\])*"|\\[^\w.])|\\(?=.)""")


@command("tablekeep run prep.tk -C lair", "tablekeep run - --json", writes=True)
@click.argument("file", metavar="SCRIPT", type=click.Path(allow_dash=True, readable=False))
def run(runner: Runner, file: str) -> None:
    """Run a file of commands, all or none; `-` is standard input.

    Write one command a line, quoted as in a shell. `#` starts a comment and a final backslash
    continues a line; nothing is expanded. The leading `wo` or `zone` may be left out. One `undo`
    takes back the whole script.
    """
    if runner.script:
        raise Usage("A script cannot run another.", "Join them: cat a.tk b.tk | tablekeep run -")
    label = "<stdin>" if file == "-" else file
    commands = deque(islice(_commands(_read(file, label), label), MOST_COMMANDS + 1))
    if len(commands) > MOST_COMMANDS:
        fault = f"the script is over the limit of {MOST_COMMANDS:,} commands"
        raise _not_run(label, commands[-1][0], fault, "Split it in two.")
    campaign = runner.campaign
    script = Script(campaign, runner.options.seed, as_json=runner.options.as_json)
    garbage.collect_often()
    with campaign.transaction(write=not runner.options.dry_run) if campaign else nullcontext():
        if campaign and runner.options.message:
            commands.appendleft((1, ["tablekeep", "note", "--", runner.options.message]))
            runner.journaled = True
        while commands:  # each is let go as its output takes up the room
            number, words = commands.popleft()
            if words[0] not in PROGRAM_NAMES:
                words.insert(0, campaign.game.program if campaign else runner.words[0])
            try:
                dispatch(words[0], words[1:], script)
            except Error as error:
                raise _at_line(error, label, number, words) from None
    runner.write(script.output)


def _read(file: str, label: str) -> str:
    if file == "-":
        raw = sys.stdin.buffer.read(MOST_BYTES + 1)
    else:
        with open(file, "rb") as script:
            raw = script.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise Invalid.of([Problem(label, 1, TOO_LARGE)])
    return decode(raw, label)[0]


def _commands(text: str, label: str) -> Iterator[tuple[int, list[str]]]:
    """Each command with the line that it starts on."""
    start, pending = 1, ""
    for number, line in enumerate([*text.replace("\r\n", "\n").split("\n"), ""], 1):
        if not pending:
            start = number
        if len(pending) + len(line) > LONGEST_COMMAND:
            fault = f"the command is over the limit of {LONGEST_COMMAND:,} characters"
            raise _not_run(label, start, fault, "Write long text into the YAML file itself.")
        if "\0" in line:
            raise _not_run(label, number, "this has a NUL character", "A script is plain text.")
        if line.endswith("\\") and not line.lstrip().startswith("#"):
            pending += line[:-1] or " "
            continue
        try:
            words = split(pending + line)
        except ValueError:
            fault = "a quotation is not closed"
            raise _not_run(label, start, fault, "Close it, or escape it.") from None
        pending = ""
        if words:
            yield start, words


def is_fence(line: str) -> bool:
    """Whether the line opens or closes a Markdown code block, as around a pasted script."""
    return bool(re.fullmatch(r"(```+|~~~+)\s*[\w-]*", line.strip()))


def split(line: str, comment: str = "#") -> list[str]:
    """Split a line as a shell does, but keep a backslash before a letter, a digit or a dot."""
    if is_fence(line):
        return []
    if not any(sign in line for sign in "'\"\\#"):
        return line.split()
    line = _BACKSLASH.sub(lambda found: found[1] or r"\\", line)
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.whitespace += "".join(filter(str.isspace, set(line)))  # no-break spaces too
    words = []
    # `#` starts a comment only where a word could start.
    while not line[lexer.instream.tell() :].lstrip().startswith(comment):  # type: ignore[attr-defined]
        if (word := lexer.get_token()) is None:
            break
        words.append(word)
    return words


def _not_run(label: str, number: int, fault: str, hint: str) -> Usage:
    return Usage("The script was not run.", hint, [Problem(label, number, fault)])


def _at_line(error: Error, label: str, number: int, words: list[str]) -> Error:
    place = Problem(label, number, as_typed(words))
    cause = error.message.removeprefix("Nothing was changed: ")
    message = f"Line {number} failed, so nothing was changed: {cause}"
    failure = Error(message, error.hint, [place, *error.problems])
    failure.code, failure.exit_code = error.code, error.exit_code
    return failure
