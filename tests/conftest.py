import gc
import os

import pytest

from tests.cli import Cli


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    gc.set_threshold(100_000)  # as the commands do when they have a process to themselves
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COLUMNS", "80")
        patch.delenv("TABLEKEEP_CAMPAIGN", raising=False)
        # Tests in this process never lose power, and would spend their time waiting for the disk.
        patch.setattr(os, "fsync", lambda handle: None)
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
