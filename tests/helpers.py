"""What tests of pure rules need: the built-in content, and dice that fall as told."""

import json
from functools import cache

from tablekeep.core.chance import TableDice
from tablekeep.games import load_game
from tablekeep.store.content import load_content
from tablekeep.store.packs import PackFile, built_in, default_ids


def content(game, rules=None):
    return _content(game, json.dumps({"rules": rules}))


@cache
def _content(game, settings):
    packs = [built_in(id) for id in default_ids(game)]
    return load_content(game, load_game, packs, PackFile("campaign.yaml", settings.encode()))


def faces(*rolled):
    return TableDice("test", rolled)
