"""Writing content out for a spreadsheet."""

import os

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.runner import Runner
from tablekeep.commands.shared.homebrew import browse, from_option
from tablekeep.commands.shared.outputs import dry_run_option, game_option
from tablekeep.core.errors import AlreadyExists, NotFound, Usage
from tablekeep.imports.exporting import Grid, grid, homebrew_sheets
from tablekeep.imports.spreadsheets import file_stem
from tablekeep.store.homebrew.events import Exported
from tablekeep.store.homebrew.library import Library
from tablekeep.store.outputs import replace_files
from tablekeep.views.report import Happened

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}


@command(
    None,
    name="csv",
    examples=[
        "tablekeep export csv monsters.csv",
        "tablekeep export csv cards.csv tarot --delimiter semicolon",
    ],
    packs=True,
)
@click.argument("path", type=click.Path(dir_okay=False, readable=False))
@click.argument("what", required=False)
@from_option
@click.option(
    "--delimiter",
    type=Choice(tuple(_DELIMITERS), aliases={sign: name for name, sign in _DELIMITERS.items()}),
    default="comma",
    help="What parts the cells. Where a comma is the decimal point, Excel expects semicolons.",
)
@click.option("--force", "--replace", is_flag=True, help="Overwrite PATH if it is there.")
@dry_run_option
@game_option
def csv(
    runner: Runner,
    path: str,
    what: str | None,
    source: str | None,
    delimiter: str,
    force: bool,
    game: str | None,
) -> Happened:
    """Write a deck, a table or all entries of a kind as a CSV that `import` reads back.

    WHAT is by default what PATH is named after, or else the only homebrew there is.
    """
    if runner.script:
        raise Usage(
            "A script is all or nothing, so it cannot write files outside the campaign.",
            "Run this command after the script.",
        )
    found = browse(
        runner, game, what or file_stem(path), lambda library: _grid(library, path, what, source)
    )
    # Without the byte order mark, Excel reads the file in the system's code page.
    raw = found.text(_DELIMITERS[delimiter]).encode("utf-8-sig")
    if os.path.lexists(path) and not force:
        raise AlreadyExists(f"There is already a file {path}.", "Add --force to overwrite it.")
    if not runner.options.dry_run:
        replace_files({path: raw})
    return Happened(events=(Exported(what=found.what, rows=len(found.rows), file=path),))


def _grid(library: Library, path: str, what: str | None, source: str | None) -> Grid:
    pack = library.find_pack(source)
    try:
        return grid(library, what or file_stem(path), pack)
    except NotFound:
        if what:
            raise
    sheets = homebrew_sheets(library, pack)
    if len(sheets) != 1:
        raise Usage(
            f"{path} is not named after a kind, a deck or a table.",
            f"Say what to write after the path, such as {', '.join(sheets[:5]) or 'tarot'}.",
        )
    return grid(library, sheets[0], pack)
