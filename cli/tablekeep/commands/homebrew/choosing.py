"""What the commands that work on packs share: which game, which packs, where to write."""

import os
from collections.abc import Callable, Iterable
from functools import reduce
from typing import TypeVar

import click

from tablekeep.commands.parsing.arguments import Choice
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.games import CARDS, GAMES, PROGRAMS
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.store.homebrew.events import Imported, Previewed, Unmapped
from tablekeep.store.homebrew.library import Library, PackEntry
from tablekeep.store.packs.finding import Pack, default_packs, is_pack, pack_in_folder
from tablekeep.store.packs.layers import read_manifest
from tablekeep.views.report import Happened

T = TypeVar("T")

ENTRY = "[KIND] NAME"
DEFAULT_PACK = "homebrew"
UNKNOWN = ""
"""The game when there is no campaign, and nothing else names one."""

game_option = click.option(
    "--game",
    type=Choice(tuple(GAMES), aliases={name: game.id for name, game in PROGRAMS.items()}),
    help="The game whose packs are meant, outside a campaign.",
)
into_option = click.option(
    "--into",
    metavar="PACK",
    help=f"The pack to write to, by id or folder; made if need be.  [default: {DEFAULT_PACK}]",
)
from_option = click.option(
    "--from", "source", metavar="PACK", help="Only what this pack defines or overrides."
)


def choose_game(
    runner: Runner, game: str | None, folder: str | None = None, otherwise: str = UNKNOWN
) -> None:
    """Point the runner at `game`, else at that of the pack in `folder` or in this folder.

    A campaign of another game is then passed over. Packs for `cards` suit every campaign.
    """
    packs = [*_packs_in(folder), *([] if runner.campaign else _packs_in(os.curdir))]
    named = [game] if game else [read_manifest(pack).game for pack in packs]
    if specific := next((id for id in named if id != CARDS), None):
        runner.game = specific
    elif runner.campaign is None:
        runner.game = runner.guess_game(CARDS if named else otherwise)


def game_with(kind: str | None, otherwise: str = UNKNOWN) -> str:
    """The game that a kind gives away, as `monsters` does, when nothing else names one."""
    owners = [id for id in GAMES if kind and fold(kind) in _pack_kinds(id)]
    return owners[0] if len(owners) == 1 else otherwise


def library_of(runner: Runner, request: Request) -> Library:
    if campaign := request.campaign:
        return Library(campaign.settings.game, campaign, campaign.packs())
    assert runner.game
    here = [] if runner.campaign else _packs_in(os.curdir)
    built_in = Library(runner.game, None, default_packs(runner.game))
    return reduce(Library.plus, [*runner.extra_packs, *here], built_in)


def in_any_game(runner: Runner, attempt: Callable[[], T]) -> T:
    """Try `attempt` in the chosen game or, if any would do, in each until it finds its entry."""
    if runner.campaign or runner.game not in (UNKNOWN, CARDS):
        return attempt()
    misses: list[NotFound] = []
    for runner.game in GAMES:
        try:
            return attempt()
        except NotFound as miss:
            misses.append(miss)
    raise next((miss for miss in misses if miss.hint.startswith("Did you mean")), misses[-1])


def browse(runner: Runner, game: str | None, word: str, function: Callable[[Library], T]) -> T:
    """Look at the packs. `word` is what was asked for, in case it is a kind of one game."""
    choose_game(runner, game, otherwise=game_with(word))
    return in_any_game(
        runner, lambda: runner.look(lambda request: function(library_of(runner, request)))
    )


def find_entry(library: Library, words: tuple[str, ...]) -> PackEntry:
    if len(words) > 1 and library.kind(words[0]):
        return library.find(" ".join(words[1:]), words[0])
    return library.find(" ".join(words))


def target(runner: Runner, into: str | None) -> str:
    """The pack that --into means. Inside a pack's own folder, that pack is the default."""
    return into or (os.curdir if runner.campaign is None and is_pack(os.curdir) else DEFAULT_PACK)


def write(runner: Runner, name: str, work: Callable[[Request, Draft], Iterable[Event]]) -> Happened:
    """Let `work` plan changes to the pack `name`, and save them."""
    elsewhere: list[Event] = []

    def act(request: Request) -> list[Event]:
        draft = Draft(library_of(runner, request), name)
        if runner.script and not draft.campaign:
            raise Usage(
                "A script writes only to its campaign's packs.",
                "Name a pack in packs/, or run this command by itself.",
            )
        events = list(work(request, draft))
        draft.save(dry_run=runner.options.dry_run)
        if draft.campaign and any(map(_is_change, events)):
            return events
        elsewhere.extend(events)  # no business of the journal's: undo has nothing to take back
        return []

    happened = runner.act(act, mends=True)
    return happened.replace(events=(*happened.events, *elsewhere))


def _is_change(event: Event) -> bool:
    is_unchanged = isinstance(event, Imported) and event.how == "unchanged"
    return not (is_unchanged or isinstance(event, Unmapped | Previewed))


def _pack_kinds(game: str) -> list[str]:
    return [fold(kind.name) for kind in GAMES[game].kinds if kind.home == "pack"]


def _packs_in(folder: str | None) -> list[Pack]:
    return [pack_in_folder(folder)] if folder and is_pack(folder) else []
