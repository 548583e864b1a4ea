"""The example game in campaigns/, and the script that made it."""

import shutil
from pathlib import Path

import pytest

CAMPAIGNS = Path(__file__).parents[3] / "campaigns"


@pytest.fixture(params=["shipped", "made again"])
def midgame(request, cli):
    if request.param == "shipped":
        shutil.copytree(CAMPAIGNS / "zone-midgame", "zone-midgame")
        cli.cd("zone-midgame")
        return cli
    for line in (CAMPAIGNS / "zone-midgame.sh").read_text(encoding="utf-8").splitlines():
        if line.startswith("cd "):
            cli.cd(line.removeprefix("cd "))
        elif line.startswith("zone "):
            cli(line)
    return cli


def test_it_is_valid_in_mid_play_and_plays_on_to_a_winner(midgame):
    midgame("zone check")
    status = midgame.json("zone status")
    assert (status["round"], status["next"]["seat"]) == (17, "ann")
    midgame("zone auto --to-end")
    assert midgame.data("turn.yaml")["phase"] == "over"
    midgame("zone check")
