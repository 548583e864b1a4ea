"""Completion in shells: click's own, with two of its faults mended."""

import click
from click import shell_completion
from click.shell_completion import CompletionItem, ShellComplete

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.dispatch import PROGRAM_NAMES, program
from tablekeep.commands.running.runner import Runner
from tablekeep.views.report import Report


class _JoinedValues(ShellComplete):
    """Completes `--effect=st`, which bash passes as three words and other shells as one."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        items = super().get_completions([word for word in args if word != "="], incomplete)
        option, joined, _ = incomplete.partition("=")
        if joined and option.startswith("--"):
            return [CompletionItem(f"{option}={item.value}", item.type) for item in items]
        return items


@shell_completion.add_completion_class
class _Bash(_JoinedValues, shell_completion.BashComplete):
    pass


@shell_completion.add_completion_class
class _Zsh(_JoinedValues, shell_completion.ZshComplete):
    pass


@shell_completion.add_completion_class
class _Fish(_JoinedValues, shell_completion.FishComplete):
    # Without a limit, a description is cut at its first comma.
    source_template = shell_completion.FishComplete.source_template.replace(
        'string split ","', 'string split --max 1 ","'
    )


def answer_shell(name: str) -> None:
    """Print the completions that a shell has asked the program `name` for, and exit."""
    program(name).main(prog_name=name)


class CompletionScript(Report):
    """A script that makes a shell complete commands and names."""

    script: str
    """The text for the shell to run."""

    def show(self) -> str:
        return self.script


@command(
    'eval "$(tablekeep completion bash)"',
    'eval "$(tablekeep completion zsh)"',
    "tablekeep completion fish | source",
)
@click.argument("shell", type=Choice(("bash", "zsh", "fish")))
def completion(runner: Runner, shell: str) -> CompletionScript:
    """Print the script that completes commands, characters, clocks and places in your shell."""
    completer = shell_completion.get_completion_class(shell)
    assert completer
    scripts = [
        completer(program(name), {}, name, f"_{name.upper()}_COMPLETE").source()
        for name in PROGRAM_NAMES
    ]
    return CompletionScript(script="\n".join(scripts))
