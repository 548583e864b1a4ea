"""The example campaigns, and the scripts that make them."""

import shutil
from pathlib import Path

CAMPAIGNS = Path(__file__).parent.parent / "campaigns"


def run(cli, script, folder):
    cli(["tablekeep", "run", str(CAMPAIGNS / script), "-C", folder])


def state(cli, folder):
    files = sorted(Path(folder).rglob("*.yaml"))
    return {path.relative_to(folder): cli.data(path) for path in files}


def test_the_starter_is_valid_and_needs_no_more_prep(cli):
    shutil.copytree(CAMPAIGNS / "starter", "starter")
    cli("tablekeep check -C starter")
    assert cli.json("wo status -C starter")["due"][0]["command"] == "wo session start"


def test_the_prep_script_makes_the_starter_and_can_be_run_again(cli):
    cli("wo init starter --name 'Cinder Hole'")
    run(cli, "starter.tk", "starter")
    assert state(cli, "starter") == state(cli, CAMPAIGNS / "starter")
    before = cli.snapshot("starter", journal=False)
    run(cli, "starter.tk", "starter")
    assert cli.snapshot("starter", journal=False) == before


def test_sixteen_sessions_lead_from_tier_0_to_the_master_plan(cli):
    cli("wo init saga --seed 16")
    run(cli, "sixteen-sessions.tk", "saga")
    cli("tablekeep check -C saga")
    status = cli.json("wo status -C saga")
    assert (status["session"], status["tier"], status["plan"]["achieved"]) == (16, 4, True)
    assert "Mount Cinder lights the sky" in cli("wo log --players -C saga").out
