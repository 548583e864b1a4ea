"""Completion scripts for shells."""

import click
from click.shell_completion import get_completion_class

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.dispatch import PROGRAM_NAMES, program
from tablekeep.commands.running.runner import Runner
from tablekeep.views.report import Report


class CompletionScript(Report):
    """A script that makes a shell complete commands and names."""

    script: str
    """Its text."""

    def show(self) -> str:
        return self.script


@command(
    None,
    examples=[
        'eval "$(tablekeep completion bash)"',
        'eval "$(tablekeep completion zsh)"',
        "tablekeep completion fish | source",
    ],
)
@click.argument("shell", type=Choice(("bash", "zsh", "fish")))
def completion(runner: Runner, shell: str) -> CompletionScript:
    """Print the script that completes commands, characters, clocks and places in your shell."""
    completer = get_completion_class(shell)
    assert completer
    scripts = [
        completer(program(name), {}, name, f"_{name.upper()}_COMPLETE").source()
        for name in PROGRAM_NAMES
    ]
    return CompletionScript(script="\n".join(scripts))
