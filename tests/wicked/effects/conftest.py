import shutil
from pathlib import Path

import pytest

from tests.cli import Cli
from tests.wicked.effects.table import Table

ACTIONS = "--actions smash=3,threaten=2,finesse=2,scan=1,skulk=1"


@pytest.fixture(scope="session")
def _made(tmp_path_factory):
    folder, cli = tmp_path_factory.mktemp("mire") / "lair", Cli()
    with pytest.MonkeyPatch.context() as patch:
        cli(["wo", "init", str(folder), "--seed", "7"])
        patch.chdir(folder)
        cli("wo pack new mire --empty")
        shutil.copy(Path(__file__).with_name("cards.yaml"), "packs/mire")
        for name in ("Grok", "Vex"):
            cli(f"wo character new {name} --calling brute {ACTIONS}")
    return folder


@pytest.fixture
def table(_made, tmp_path, monkeypatch):
    """A campaign with the pack of `cards.yaml`, and the brutes Grok and Vex."""
    ignored = shutil.ignore_patterns("schemas")
    monkeypatch.chdir(shutil.copytree(_made, tmp_path / "lair", ignore=ignored))
    return Table()
