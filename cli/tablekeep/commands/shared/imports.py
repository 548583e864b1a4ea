"""Importing spreadsheets and Foundry VTT's files."""

from collections.abc import Iterator

import click

from tablekeep.commands.declare import command
from tablekeep.commands.runner import Request, Runner
from tablekeep.commands.shared.homebrew import (
    choose_game,
    game_option,
    game_with,
    into_option,
    target,
    write,
)
from tablekeep.core.cards import DECK_LISTS, parts_of
from tablekeep.core.dealing import sync
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.games import CARDS
from tablekeep.imports import spreadsheets
from tablekeep.imports.entries import Incoming, place
from tablekeep.imports.foundry.documents import is_foundry
from tablekeep.imports.sheet import read_sheet
from tablekeep.imports.source import Source
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.views.report import Report


@command(
    None,
    name="import",
    examples=[
        "tablekeep import omens.csv",
        "tablekeep import bestiary.csv --kind monsters --into swamp --replace",
        "tablekeep import fvtt-Actor-grok.json --dry-run",
    ],
    writes=True,
    packs=True,
)
@click.argument("file", type=click.Path(readable=False))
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
    file: str,
    kind: str | None,
    name: str | None,
    into: str | None,
    replace: bool,
    secret: bool,
    encoding: str | None,
    game: str | None,
) -> Report:
    """Import a CSV of cards, table rows or monsters, or a .json or .db from Foundry VTT.

    Content goes into a homebrew pack, and Foundry's Wicked Ones actors into the campaign.
    Whatever could not be mapped is listed.
    """
    source = Source.open(file, encoding)
    sheet = None if is_foundry(source) else read_sheet(source)
    if kind and not sheet:
        raise Usage("Foundry's documents say what kind they are.", "Leave out --kind.")
    if secret and sheet:
        raise Usage("A pack's entries cannot be secret.", "Leave out --secret.")
    likely = sheet and (kind or spreadsheets.kind_by_headers(sheet) or spreadsheets.file_stem(file))
    choose_game(runner, game, target(runner, into), otherwise=game_with(likely, CARDS))

    def work(request: Request, draft: Draft) -> list[Event]:
        if sheet:
            entries = spreadsheets.entries(source, sheet, draft.library, kind, name)
            events = place(draft, source, entries, replace=replace)
            if replace and draft.campaign:
                draft.save(dry_run=False)  # only staged, for the decks to see
                events += _synced(request, entries)
        else:
            from tablekeep.imports.foundry.importing import import_documents

            events = import_documents(
                source, draft, request.world, name=name, replace=replace, secret=secret
            )
        return [*events, *source.remarks()]

    return write(runner, target(runner, into), work)


def _synced(request: Request, entries: list[Incoming]) -> Iterator[Event]:
    """Decks in play that hold cards which the sheet took away. They could not be left so."""
    world = request.world
    changed = {entry.id if entry.kind == DECK_LISTS.name else entry.kind for entry in entries}
    for deck in world[DECKS]:
        parts = parts_of(world[DECK_LISTS][deck.source], world)
        is_changed = any(changed & {part.id, part.kind} for part in parts)
        if is_changed and DECKS.check and any(DECKS.check(deck, world)):
            yield sync(deck, deck.cards(world), request.dice)
