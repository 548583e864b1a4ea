"""Making, browsing, copying and checking content packs."""

import os
from pathlib import Path

import click

from tablekeep.commands.declare import command, group
from tablekeep.commands.homebrew import sharing
from tablekeep.commands.homebrew.choosing import (
    ENTRY,
    UNKNOWN,
    browse,
    choose_game,
    find_entry,
    from_option,
    game_option,
    game_with,
    in_any_game,
    into_option,
    library_of,
    target,
    write,
)
from tablekeep.commands.homebrew.effects import try_entry
from tablekeep.commands.homebrew.effects import words as list_words
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Invalid, NotFound, Problem, Usage
from tablekeep.core.events import Event
from tablekeep.games import CARDS, DEFAULT_GAME, GAMES
from tablekeep.store.homebrew import authoring
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.store.homebrew.events import CopyMode
from tablekeep.store.homebrew.trial import check_packs
from tablekeep.store.packs.finding import is_pack, pack_in_folder
from tablekeep.views import packs as views
from tablekeep.views.report import Report


@command(
    "tablekeep pack new swamp",
    "tablekeep pack new ../shelf/swamp --game zone",
    writes=True,
    creates=True,
    anywhere=True,
)
@click.argument("name")
@game_option
@click.option("--empty", is_flag=True, help="Write pack.yaml alone, with no examples.")
def new(runner: Runner, name: str, game: str | None, empty: bool) -> Report:
    """Start a pack with commented examples.

    In a campaign it goes into packs/NAME/ and is loaded at once. Elsewhere, or if NAME is a
    path, it goes into that folder. With --empty, the folder may hold your entries already.
    """
    choose_game(runner, game, name)
    if runner.game == UNKNOWN:
        games = "".join(f"--game {id}, " for id in GAMES if id != CARDS)
        raise Usage(
            "There is no campaign here to say which game the pack is for.",
            f"Add {games}or --game cards for one that suits any game.",
        )
    return write(
        runner, name, lambda _, draft: authoring.scaffold(draft, game or draft.game, empty=empty)
    )


@command(
    "tablekeep pack list",
    "tablekeep pack list monsters --game zone",
    "tablekeep pack list --search poison",
    name="list",
    anywhere=True,
)
@click.argument("kind", required=False)
@click.option("-s", "--search", metavar="WORDS", help="Only entries that have all of these words.")
@from_option
@game_option
def list_content(
    runner: Runner, kind: str | None, search: str | None, source: str | None, game: str | None
) -> Report:
    """List the packs and their kinds, or the entries of one KIND or pack."""

    def look(request: Request) -> Report:
        library = library_of(runner, request)
        if kind is None and search is None and source is None:
            return views.overview(library)
        wanted, pack = kind, source
        if kind and not source and not library.kind(kind) and kind in library.pack_ids:
            wanted, pack = None, kind
        found = library.entries(wanted and library.find_kind(wanted), library.find_pack(pack))
        return views.listing(library, [entry for entry in found if entry.mentions(search or "")])

    choose_game(runner, game, otherwise=game_with(kind, DEFAULT_GAME))
    return runner.look(look)


@command("tablekeep pack show brute", "tablekeep pack show rules stress", anywhere=True)
@click.argument("words", nargs=-1, required=True, metavar=ENTRY)
@game_option
def show(runner: Runner, words: tuple[str, ...], game: str | None) -> Report:
    """Show an entry, a card or a section of the rules, with each value's file and line.

    NAME is an id, a name or an alias. KIND, or KIND/NAME, tells apart two that share one.
    """
    return browse(
        runner, game, words[0], lambda library: views.detail(library, find_entry(library, words))
    )


@command(
    "tablekeep pack copy brute",
    "tablekeep pack copy gear berdan --replaces --into swamp",
    "tablekeep pack copy ditch-dog --as 'Bog hound'",
    writes=True,
    creates=True,
    anywhere=True,
)
@click.argument("words", nargs=-1, required=True, metavar=ENTRY)
@click.option("--patches", is_flag=True, help="Change some of its values. This is the default.")
@click.option("--replaces", "--replace", is_flag=True, help="Take its place with a full copy.")
@click.option("--removes", "--remove", is_flag=True, help="Drop it from the game.")
@click.option("--as", "name", metavar="NAME", help="Make a new entry with this name.")
@into_option
@game_option
def copy(
    runner: Runner,
    words: tuple[str, ...],
    patches: bool,
    replaces: bool,
    removes: bool,
    name: str | None,
    into: str | None,
    game: str | None,
) -> Report:
    """Start an override, or a new entry, from any entry or section of the rules."""
    ways: dict[CopyMode, object] = {
        "patches": patches,
        "replaces": replaces,
        "removes": removes,
        "new": name,
    }
    how, *others = [way for way, given in ways.items() if given] or ["patches"]
    if others:
        raise Usage("--patches, --replaces, --removes and --as exclude each other.", "Give one.")

    def work(_: Request, draft: Draft) -> list[Event]:
        return authoring.copy(draft, find_entry(draft.library, words), how, name or "")

    pack = target(runner, into)
    choose_game(runner, game, pack, otherwise=game_with(words[0]))
    return in_any_game(runner, lambda: write(runner, pack, work))


@command("tablekeep pack check", "tablekeep pack check swamp --pack bestiary", anywhere=True)
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(readable=False))
@game_option
def check(runner: Runner, folder: str | None, game: str | None) -> Report:
    """Check packs and, in a campaign, say which of its files they no longer fit.

    DIR is a pack, or a file in one, to check beside the loaded packs or in the place of the one
    with its id. --pack adds those that it requires.
    """
    folder = folder and _pack_around(folder)
    if not (folder or runner.campaign or runner.extra_packs or game or is_pack(os.curdir)):
        near = next(filter(is_pack, sorted(os.listdir())), "DIR")
        raise NotFound(
            "This folder is no pack, and is in no campaign.",
            f"Name the pack's folder: `tablekeep pack check {near}`.",
        )
    choose_game(runner, game, folder, otherwise=CARDS)

    def look(request: Request) -> tuple[views.PacksChecked, list[Problem]]:
        library = library_of(runner, request)
        if folder and (is_pack(folder) or folder not in library.pack_ids):
            library = library.plus(pack_in_folder(folder))
        misfits = check_packs(library)
        return views.checked(library), misfits

    try:
        report, misfits = runner.look(look)
    except Invalid as invalid:
        invalid.hint = "Mend the lines above, then run `tablekeep pack check` again."
        raise
    if misfits:
        raise Invalid(*views.misfit_error_text(misfits), misfits)
    return report


def _pack_around(path: str) -> str:
    """The folder of the pack that a file is in. Any other path stays as it is."""
    parents = Path(path).parents if os.path.isfile(path) else ()
    return next(filter(is_pack, map(str, parents)), path)


pack = group(
    "pack",
    "Make, browse, check, try and share content packs.",
    new,
    list_content,
    show,
    copy,
    check,
    try_entry,
    list_words,
    sharing.add,
    sharing.update,
    sharing.remove,
)
