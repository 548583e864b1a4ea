"""The example campaigns, and the scripts that make them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli import validated
from tests.git import ENVIRONMENT

ROOT = Path(__file__).parent.parent


@pytest.fixture
def examples(cli):
    shutil.copytree(ROOT / "campaigns", "campaigns")
    cli.cd("campaigns")
    return cli


def test_the_shipped_campaigns_are_what_their_scripts_make(examples):
    def state():
        return {path: raw for path, raw in examples.snapshot().items() if path.endswith(".yaml")}

    shipped = state()
    subprocess.run(
        ["sh", "rebuild.sh"], check=True, capture_output=True, env=os.environ | ENVIRONMENT
    )
    assert state() == shipped, "run campaigns/rebuild.sh"


def test_the_starter_needs_no_more_prep_and_its_script_can_be_run_again(examples):
    examples("tablekeep check -C starter")
    assert examples.json("wo status -C starter")["due"][0]["command"] == "wo session start"
    before = examples.snapshot(journal=False)
    examples("tablekeep run starter.tk -C starter")
    assert examples.snapshot(journal=False) == before


def test_the_zone_game_is_in_mid_play_and_plays_on_to_a_winner(examples):
    examples.cd("zone-midgame")
    status = examples.json("zone status")
    assert (status["round"], status["next"]["seat"]) == (17, "ann")
    examples.json("zone auto --to-end")
    assert examples.data("turn.yaml")["phase"] == "over"
    examples("zone check")


def test_sixteen_sessions_lead_from_tier_0_to_the_master_plan(examples):
    examples("wo init saga --seed 16")
    for line in examples("tablekeep run sixteen-sessions.tk -C saga --json").out.splitlines():
        assert validated(line)["ok"]
    examples("tablekeep check -C saga")
    status = examples.json("wo status -C saga")
    assert (status["session"], status["tier"], status["plan"]["achieved"]) == (16, 4, True)
    assert "Mount Cinder lights the sky" in examples("wo log --players -C saga").out


def test_the_demo_plays_both_games(cli):
    demo = ["sh", ROOT / "examples" / "demo.sh"]
    done = subprocess.run(demo, capture_output=True, encoding="utf-8", env=os.environ | ENVIRONMENT)
    assert done.returncode == 0, done.stderr
    assert "27 health" in done.stdout
