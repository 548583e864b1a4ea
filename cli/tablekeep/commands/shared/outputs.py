"""What the commands that write files outside a campaign have in common."""

from collections.abc import Mapping

import click

from tablekeep.commands import options
from tablekeep.commands.parsing import Choice
from tablekeep.commands.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.games import PACKAGES, PROGRAMS
from tablekeep.store.outputs import write_handouts

dry_run_option = click.option(
    "--dry-run", f"{options.PREFIX}dry_run", is_flag=True, help=options.DRY_RUN.help
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file that is not an untouched earlier export."
)
game_option = click.option(
    "--game",
    type=Choice(tuple(PACKAGES), aliases={program: game for game, program in PROGRAMS.items()}),
    help="The game whose packs are meant, outside a campaign.",
)


def write(runner: Runner, texts: Mapping[str, str | None], *, force: bool) -> list[str]:
    if runner.script:
        raise Usage(
            "A script is all or nothing, so it cannot write files outside the campaign.",
            "Run this command after the script.",
        )
    return write_handouts(texts, force=force, dry_run=runner.options.dry_run)
