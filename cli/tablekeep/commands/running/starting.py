"""Starting a campaign, whatever its game."""

import os
from contextlib import suppress

from tablekeep.commands.running.request import Act, Request, happened_of
from tablekeep.commands.running.runner import Runner
from tablekeep.core.data import Data
from tablekeep.core.errors import AlreadyExists, Usage
from tablekeep.store.campaign import Campaign, is_campaign
from tablekeep.store.create import create
from tablekeep.store.disk.lock import WORK
from tablekeep.store.events import Started
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.schema.formats import FORMAT, Settings
from tablekeep.views.report import Happened


def start(
    runner: Runner,
    game: str,
    directory: str | None,
    *,
    usual: str = "game",
    name: str | None = None,
    rules: Data = None,
    setup: Act = lambda _: (),
) -> Happened:
    """Make a campaign in `directory`, and let `setup` give it its first state.

    With no `directory` it goes in this folder if that is empty, and else in a new one, `usual`.
    """
    if runner.script:
        raise Usage(
            "A script cannot start a campaign.",
            "Run `init` first, then `tablekeep run -C FOLDER SCRIPT`.",
        )
    options = runner.options
    here = options.directory or "."
    if directory is None:
        directory = usual if _has_other_files(here) else "."
    campaign = Campaign(os.path.join(here, directory))
    folder = os.path.basename(campaign.root)
    settings = Settings(
        format=FORMAT,
        game=game,
        name=name or folder,
        seed=options.seed,
        rules=rules or None,
    )

    def first_state(request: Request) -> Happened:
        happened = happened_of(setup(request))
        started = Started(game=game, name=settings.name, folder=folder)
        return happened.replace(events=(started, *happened.events))

    is_new = not os.path.exists(campaign.root)
    try:
        with campaign.transaction(write=not options.dry_run):
            create(campaign, settings, runner.extra_packs)
            campaign.content  # noqa: B018  (a broken pack stops the campaign from being made)
            rolling = runner.rolling(may_ask=False).restart(campaign)
            return runner.play(SavedWorld(campaign), first_state, rolling)
    except AlreadyExists as existing:
        return runner.kept(existing)
    finally:
        if is_new:
            _remove_empty(campaign.root)


def _has_other_files(folder: str) -> bool:
    """A campaign's own files do not count: `init` then says that it is there already."""
    if is_campaign(folder) or not os.path.isdir(folder):
        return False
    return any(name != ".git" for name in os.listdir(folder))


def _remove_empty(root: str) -> None:
    with suppress(OSError):
        if os.listdir(root) == [WORK]:
            os.unlink(os.path.join(root, WORK, "lock"))
            os.rmdir(os.path.join(root, WORK))
            os.rmdir(root)
