"""Writing content out for a spreadsheet."""

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.exports import outputs
from tablekeep.commands.homebrew.choosing import browse, from_option, game_option
from tablekeep.commands.parsing.arguments import as_typed
from tablekeep.commands.running.runner import Runner
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import NotFound
from tablekeep.imports.exporting import CsvTable, grid, homebrew_sheets
from tablekeep.imports.source import file_stem
from tablekeep.store.homebrew.events import Exported
from tablekeep.store.homebrew.library import Library
from tablekeep.views.report import Happened

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}


@command(
    "tablekeep export csv monsters.csv",
    "tablekeep export csv cards.csv tarot --delimiter semicolon",
    name="csv",
    anywhere=True,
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
@outputs.force_option
@outputs.dry_run_option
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

    WHAT is by default what PATH is named after, or else the only homebrew, or deck in play,
    that there is.
    """
    word = what or file_stem(path)
    found = browse(runner, game, word, lambda library: _grid(library, path, what, source))
    # Without the byte order mark, Excel reads the file in the system's code page.
    raw = found.text(_DELIMITERS[delimiter]).encode("utf-8-sig")
    outputs.write(runner, {path: raw}, force=force)
    return Happened(events=(Exported(what=found.what, rows=len(found.rows), file=path),))


def _grid(library: Library, path: str, what: str | None, source: str | None) -> CsvTable:
    pack = library.find_pack(source)
    try:
        return grid(library, what or file_stem(path), pack)
    except NotFound:
        if what:
            raise
    sheets = homebrew_sheets(library, pack) or _decks_in_play(library)
    if len(sheets) != 1:
        others = f" Or choose from: {', '.join(sheets[1:12])}." if sheets else ""
        example = as_typed(
            ["tablekeep", "export", "csv", path, sheets[0] if sheets else "standard-52"]
        )
        raise NotFound(
            f"{path} is not named after a kind, a deck or a table.",
            f"Say what to write, as in `{example}`.{others}",
        )
    return grid(library, sheets[0], pack)


def _decks_in_play(library: Library) -> list[str]:
    return list(dict.fromkeys(deck.source for deck in library.world()[DECKS]))
