"""Importing tables, decks and Foundry VTT's actors from other programs' files."""

from collections.abc import Iterator

import click

from tablekeep.commands.declare import command
from tablekeep.commands.homebrew.choosing import (
    choose_game,
    game_option,
    game_with,
    into_option,
    target,
    write,
)
from tablekeep.commands.parsing.arguments import expand_patterns
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.games import CARDS
from tablekeep.imports.building import kind_hint
from tablekeep.imports.entries import add_entries
from tablekeep.imports.foundry.importing import importer_of
from tablekeep.imports.hands import synced
from tablekeep.imports.previews import with_previews
from tablekeep.imports.reading import ImportBatch, Instructions
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.views.report import Report


@command(
    "tablekeep import omens.csv",
    "tablekeep import notes/ --dry-run",
    "tablekeep import loot.xlsx --column Rarity=weight",
    "tablekeep import bestiary.csv --kind monsters --into swamp --replace",
    name="import",
    writes=True,
    anywhere=True,
)
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False),
    callback=expand_patterns,
)
@click.option(
    "--kind",
    metavar="KIND",
    help="What the rows are: cards, table, monsters or another kind of the game. "
    "By default the columns and the file's name decide.",
)
@click.option(
    "--column",
    "columns",
    metavar="HEADING=FIELD",
    multiple=True,
    help="What a column holds, by its heading or its number: `Num=copies`, `1=roll`.",
)
@click.option(
    "--header",
    metavar="LINE",
    type=click.IntRange(min=0),
    help="The line that names the columns; 0 if none does.",
)
@click.option("--roll", metavar="DICE", help="The dice that a table is rolled with.")
@click.option("--name", help="The name of the deck, table or actor, in place of the file's.")
@into_option
@click.option("--replace", is_flag=True, help="Overwrite what is there already.")
@click.option("--secret", is_flag=True, help="Hide Foundry's actors from the players.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, if the guess is wrong.")
@game_option
def import_file(
    runner: Runner,
    files: tuple[str, ...],
    kind: str | None,
    columns: tuple[str, ...],
    header: int | None,
    roll: str | None,
    name: str | None,
    into: str | None,
    replace: bool,
    secret: bool,
    encoding: str | None,
    game: str | None,
) -> Report:
    """Import spreadsheets, notes and Foundry VTT's files.

    FILE is a CSV, a workbook, a Markdown note, a list, JSON, YAML or a folder of them. Tables and
    decks go into a homebrew pack, and Foundry's Wicked Ones actors into the campaign. Whatever was
    guessed or skipped is listed, and --dry-run shows every row.
    """
    if name and files[1:]:
        raise Usage("--name is for one file.", "Leave it out, or import the files one by one.")
    said = Instructions(kind, encoding, header, _fields(columns), roll or "")
    batches = [ImportBatch(file, said) for file in files]
    grids = [grid for batch in batches for grid in batch.grids]
    _check_flags(batches, said, secret=secret)
    kinds = (kind or kind_hint(grid) for grid in grids)
    pack = target(runner, into)
    choose_game(runner, game, pack, otherwise=next(filter(None, map(game_with, kinds)), CARDS))

    def work(request: Request, draft: Draft) -> Iterator[Event]:
        before = draft.library.content
        entries, actors = [], []
        for batch in batches:
            content, things = batch.build(draft, name)
            added = add_entries(draft, batch.source, content, replace=replace)
            yield from with_previews(added, draft.library) if runner.options.dry_run else added
            entries += content
            actors += things
        if draft.campaign:
            draft.save(dry_run=False)  # only staged, for the decks and the actors to see
            yield from synced(request.world, before, entries, request.dice) if replace else ()
        if actors:
            add = importer_of(draft.library.game).place
            yield from add(request.world, request.saved, actors, replace=replace, secret=secret)
        for batch in batches:
            yield from batch.finish()

    return write(runner, pack, work)


def _fields(columns: tuple[str, ...]) -> dict[str, str]:
    pairs = [column.rpartition("=") for column in columns]
    if not all(heading and field for heading, _, field in pairs):
        raise Usage("--column takes a heading and a field.", "Write it as --column Num=copies.")
    return {heading: field for heading, _, field in pairs}


def _check_flags(batches: list[ImportBatch], said: Instructions, *, secret: bool) -> None:
    if not any(batch.grids or batch.actors for batch in batches):
        return  # why not is the more useful answer
    sheets = [grid for batch in batches for grid in batch.grids if grid.origin != "program"]
    if said.kind and not sheets:
        raise Usage("These documents say what kind they are.", "Leave out --kind.")
    if secret and (sheets or not any(batch.actors for batch in batches)):
        raise Usage(
            "Only actors can be secret, and a pack's entries cannot.", "Leave out --secret."
        )
    for heading in said.columns:
        if not any(heading in batch.columns for batch in batches):
            raise Usage(f"There is no column {heading}.", "Give its heading, or its number from 1.")
