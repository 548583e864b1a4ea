"""The built-in content, dice that fall as told, and other small things that tests share."""

import json
import signal
from functools import cache

from tablekeep.core.chance import TableDice
from tablekeep.store.packs.finding import PackFile, built_in, default_packs
from tablekeep.store.packs.load import load_content


def content(game, rules=None, more=()):
    """`more` are the ids of other built-in packs."""
    return _content(game, json.dumps({"rules": rules}), tuple(more))


@cache
def _content(game, settings, more):
    packs = [*default_packs(game), *map(built_in, more)]
    return load_content(game, packs, PackFile("campaign.yaml", settings.encode()))


def allow_ctrl_c():
    """For a child process, which would ignore it if the tests were started in the background."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def faces(*rolled):
    return TableDice("test", rolled)
