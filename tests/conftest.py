import gc
import os
from functools import cache
from inspect import get_annotations
from typing import ClassVar, get_origin

import pytest

from tablekeep.core.events import HasSubjects
from tablekeep.core.record import Record, State
from tests.cli import Cli


@cache
def declared(kind):
    """The names of a record's fields, and of those among them that have no default."""
    hints = {n: hint for base in kind.__mro__ for n, hint in get_annotations(base).items()}
    names = {name for name, hint in hints.items() if get_origin(hint) is not ClassVar}
    return names, {name for name in names if not any(name in vars(base) for base in kind.__mro__)}


def checking_fields(init):
    """The product leaves this to mypy, for speed, but mypy cannot see through `replace` or `**`."""

    def checked(self, **fields):
        names, required = declared(type(self))
        unknown = {name for name in fields.keys() - names if not hasattr(type(self), name)}
        assert not unknown, f"{type(self).__name__} has no field {unknown}"
        assert required <= fields.keys(), f"{type(self).__name__} lacks {required - fields.keys()}"
        init(self, **fields)

    return checked


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    gc.set_threshold(100_000)  # as the commands do when they have a process to themselves
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COLUMNS", "80")
        patch.delenv("TABLEKEEP_CAMPAIGN", raising=False)
        # Tests in this process never lose power, and would spend their time waiting for the disk.
        patch.setattr(os, "fsync", lambda handle: None)
        for base in (Record, HasSubjects, State):
            patch.setattr(base, "__init__", checking_fields(base.__init__))
        yield


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Cli()


@pytest.fixture
def lair(cli):
    cli("wo init lair --seed 7")
    cli.cd("lair")
    return cli


@pytest.fixture
def trip(cli):
    cli("zone init trip --seed 7 --player ann=doctor --player bob=rhino --first ann")
    cli.cd("trip")
    return cli


@pytest.fixture
def cards(cli):
    cli("deck init cards --seed 7")
    cli.cd("cards")
    return cli
