"""Importing spreadsheets and Foundry VTT's files."""

from collections.abc import Iterator
from typing import Any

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
from tablekeep.core.cards import DECK_LISTS, parts_of
from tablekeep.core.dealing import sync
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.games import CARDS
from tablekeep.imports import spreadsheets
from tablekeep.imports.entries import IncomingEntry, add_entries
from tablekeep.imports.foundry.documents import is_foundry
from tablekeep.imports.sheet import read_sheet
from tablekeep.imports.source import Source
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.views.report import Report


@command(
    "tablekeep import omens.csv",
    "tablekeep import bestiary.csv --kind monsters --into swamp --replace",
    "tablekeep import fvtt-Actor-grok.json fvtt-Actor-nib.json --dry-run",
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
    help="What a CSV's rows are: cards, table, monsters or another kind of the game. "
    "By default its headers and its name decide.",
)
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
    name: str | None,
    into: str | None,
    replace: bool,
    secret: bool,
    encoding: str | None,
    game: str | None,
) -> Report:
    """Import CSVs of cards, table rows or monsters, or .json and .db files from Foundry VTT.

    Content goes into a homebrew pack, and Foundry's Wicked Ones actors into the campaign.
    Whatever could not be mapped is listed.
    """
    sources = [Source.open(file, encoding) for file in files]
    sheets = {source: read_sheet(source) for source in sources if not is_foundry(source)}
    if kind and not sheets:
        raise Usage("Foundry's documents say what kind they are.", "Leave out --kind.")
    if secret and sheets:
        raise Usage("A pack's entries cannot be secret.", "Leave out --secret.")
    if name and files[1:]:
        raise Usage("--name is for one file.", "Leave it out, or import the files one by one.")
    kinds = (
        kind or spreadsheets.kind_by_headers(sheet) or spreadsheets.file_stem(source.label)
        for source, sheet in sheets.items()
    )
    pack = target(runner, into)
    choose_game(runner, game, pack, otherwise=next(filter(None, map(game_with, kinds)), CARDS))

    def read(source: Source, draft: Draft) -> tuple[list[IncomingEntry], list[Any]]:
        if source in sheets:
            return spreadsheets.entries(source, sheets[source], draft.library, kind, name), []
        from tablekeep.imports.foundry.importing import read_documents

        return read_documents(source, draft, name)

    def work(request: Request, draft: Draft) -> Iterator[Event]:
        entries: list[IncomingEntry] = []
        actors: list[Any] = []
        for source in sources:
            content, things = read(source, draft)
            yield from add_entries(draft, source, content, replace=replace)
            entries += content
            actors += things
        if secret and not actors:
            raise Usage(
                "Only actors can be secret, and there are none here.", "Leave out --secret."
            )
        if draft.campaign:
            draft.save(dry_run=False)  # only staged, for the decks and the actors to see
            yield from _synced(request, entries) if replace else ()
        if actors:
            from tablekeep.imports.foundry.importing import importer_of

            add = importer_of(draft.library.game).place
            yield from add(request.world, request.saved, actors, replace=replace, secret=secret)
        for source in sources:
            source.raise_problems()
            yield from source.remarks()

    return write(runner, pack, work)


def _synced(request: Request, entries: list[IncomingEntry]) -> Iterator[Event]:
    """Sync the decks in play that hold cards which the import removed."""
    world = request.world
    changed = {entry.id if entry.kind == DECK_LISTS.name else entry.kind for entry in entries}
    for deck in world[DECKS]:
        parts = parts_of(world[DECK_LISTS][deck.source], world)
        is_changed = any(changed & {part.id, part.kind} for part in parts)
        if is_changed and DECKS.check and any(DECKS.check(deck, world)):
            yield sync(deck, deck.cards(world), request.dice)
