"""What the commands that write files outside a campaign have in common."""

import os
from collections.abc import Mapping

import click

from tablekeep.commands.parsing import options
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.store.disk.outputs import write_outputs

dry_run_option = click.option(
    "--dry-run", f"{options.PREFIX}dry_run", is_flag=True, help=options.DRY_RUN.help
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file that is not an untouched earlier export."
)


def place(output: str | None, usual: str) -> str:
    """The file that `-o` names, or the `usual` one in the folder that it names."""
    if output and not os.path.isdir(output) and os.path.basename(output):
        return output
    return os.path.join(output or "", usual)


def write(runner: Runner, contents: Mapping[str, bytes | None], *, force: bool) -> list[str]:
    if runner.script:
        raise Usage(
            "A script is all or nothing, so it cannot write files outside the campaign.",
            "Run this command after the script.",
        )
    return write_outputs(contents, force=force, dry_run=runner.options.dry_run)
