import json
import shutil

import pytest

from tests.cli import Cli


class Table(Cli):
    """A campaign with Grok the brute, Vex the conniver, Mora the warlock and two clocks."""

    def sheet(self, who="grok"):
        return self.data(f"characters/{who}.yaml")

    def edit(self, who="grok", **values):
        self.write(f"characters/{who}.yaml", json.dumps(self.sheet(who) | values))

    def house(self, **rules):
        self.write("campaign.yaml", json.dumps(self.data("campaign.yaml") | {"rules": rules}))

    def homebrew(self, text):
        manifest = "format: 1\nid: mine\nname: Mine\nversion: 1.0.0\ngame: wicked-ones\n"
        self.write("packs/mine/pack.yaml", manifest)
        self.write("packs/mine/things.yaml", text)

    def filled(self, clock):
        return self.data(f"clocks/{clock}.yaml")["filled"]

    def event(self, line, type="roll"):
        return next(event for event in self.events(line) if event["type"] == type)

    def pool(self, line):
        return self.json(f"{line} --pool")["pool"]

    def refused(self, line, exit=1):
        """The error's text, once it is seen that nothing was written."""
        before = self.snapshot()
        error = self(line, exit=exit).err
        assert self.snapshot() == before
        return error


@pytest.fixture(scope="session")
def _prepared(tmp_path_factory):
    folder, cli = tmp_path_factory.mktemp("table") / "lair", Cli()
    cli(["wo", "init", str(folder), "--seed", "7"])
    for line in (
        "character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1",
        "character new Vex --calling conniver --actions trick=3,banter=2,skulk=2,scan=1,smash=1",
        "character new Mora --calling warlock --actions invoke=3,scan=2 --path pyromancy",
        "clock new Gate --size 4",
        "clock new Alarm --size 6",
    ):
        cli(["wo", *line.split(), "-C", str(folder)])
    return folder


@pytest.fixture
def table(_prepared, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(_prepared, tmp_path / "lair"))
    return Table()
