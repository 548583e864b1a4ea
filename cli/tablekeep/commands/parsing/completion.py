"""The names that a shell can complete in the campaign at hand."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import click

from tablekeep.commands.parsing.options import PREFIX
from tablekeep.core.errors import Error
from tablekeep.core.world import Kind, World
from tablekeep.games import DEFAULT_GAME
from tablekeep.store.campaign import Campaign, find_campaign
from tablekeep.store.check import state_paths
from tablekeep.store.disk.files import stem, without_suffix
from tablekeep.store.packs import finding as packs
from tablekeep.store.packs.load import load_content
from tablekeep.store.saved_world import SavedWorld

# A shell that is completing has nowhere to show an error, so these give no names instead.


def known_ids(ctx: click.Context, kinds: Sequence[Kind[Any]]) -> list[str]:
    return known(ctx, lambda world: [id for kind in kinds for id in world[kind].ids()])


def known(ctx: click.Context, names: Callable[[World], list[str]]) -> list[str]:
    try:
        return names(_world(ctx))
    except (Error, OSError):
        return []


def known_files(ctx: click.Context) -> list[str]:
    try:
        campaign = _campaign(ctx)
        paths = state_paths(campaign) if campaign else []
    except (Error, OSError):
        return []
    return sorted({name for path in paths for name in (stem(path), without_suffix(path))})


def _campaign(ctx: click.Context) -> Campaign | None:
    typed = ctx.params.get(f"{PREFIX}directory") or ""
    root = find_campaign(os.path.expanduser(os.path.expandvars(typed)))  # still as typed
    return Campaign(root) if root else None


def _world(ctx: click.Context) -> World:
    if campaign := _campaign(ctx):
        return SavedWorld(campaign)
    game = getattr(ctx.command, "game", None) or DEFAULT_GAME
    return World(load_content(game, packs.default_packs(game)))
