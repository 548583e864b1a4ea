"""`zone simulate`, and the example pack that it is shown with."""

import csv
import io
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tablekeep.zone.commands import workers

WET_SEASON = Path(__file__).parents[3] / "examples" / "packs" / "wet-season"
QUICK = "zone simulate --express --bots 2 --seed 3"


def write_pack(cli, body):
    cli.write("mod/pack.yaml", "format: 1\nid: mod\ngame: zone\n")
    cli.write("mod/mod.yaml", body)


def test_the_figures_add_up(cli):
    report = cli.json(f"{QUICK} --games 10 --stalker rhino --jobs 1")
    assert (report["games"], report["finished"]) == (10, 10)
    assert sum(bar["games"] for bar in report["rounds"]["histogram"]) == 10
    assert report["rounds"]["shortest"] <= report["rounds"]["median"] < report["actions"]
    for table in ("stalkers", "seats", "bots"):
        assert sum(row["count"] for row in report[table]) == 10
        assert sum(row["out_of"] for row in report[table]) == 20
        assert all(row["low"] <= row["rate"] <= row["high"] for row in report[table])
    assert {row["id"]: row["out_of"] for row in report["stalkers"]}["rhino"] == 10
    assert 0 < sum(row["count"] for row in report["monsters"]) <= report["deaths"]
    unsold = [item["id"] for item in report["gear"] if not item["bought"]]
    assert report["never_bought"] == unsold != []
    assert "helmet" not in report["never_bought"]


def test_spawned_processes_give_the_same_results_as_one(cli, monkeypatch):
    spawning = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", spawning)
    alone, shared = (cli.json(f"{QUICK} --games 27 --jobs {jobs}") for jobs in (1, 2))
    assert alone == shared


def test_an_unfinished_game_is_counted_and_can_be_saved_and_played_on(cli):
    report = cli.json(f"{QUICK} --games 2 --rounds 4")
    assert (report["finished"], report["unfinished_seeds"]) == (0, [3000000, 3000001])
    assert "--game 3000000 --save DIR" in cli(f"{QUICK} --games 2 --rounds 4").out
    cli(f"{QUICK} --rounds 4 --game 3000001 --save stuck")
    assert cli.data("stuck/turn.yaml")["round"] == 5
    assert cli.json("zone auto -C stuck")["next"]["phase"] == "over"


def test_a_saved_game_is_the_one_simulated_with_its_packs_and_rules(trip):
    shutil.copytree(WET_SEASON, "packs/wet")
    trip.write("campaign.yaml", trip.read("campaign.yaml") + "rules: {travel: {steps: 8}}\n")
    before = trip.snapshot()
    report = trip.json(f"{QUICK} --games 1 --stalker ferryman --save ../kept")
    assert trip.snapshot() == before
    trip.cd("../kept")
    trip("zone check")
    turn = trip.data("turn.yaml")
    assert (turn["round"], turn["seat"]) == (
        report["rounds"]["median"],
        report["stalkers"][0]["id"],
    )
    rules = trip.data("campaign.yaml")["rules"]
    assert rules == {"travel": {"steps": 8}, "express": {"enabled": True}}


@pytest.mark.parametrize(("steps", "real"), [(6, []), (2, ["rounds"])])
def test_compare_tells_a_real_change_from_none(cli, steps, real):
    write_pack(cli, f"rules: {{travel: {{steps: {steps}}}}}\n")
    rows = cli.json(f"{QUICK} --games 30 --jobs 1 --compare mod")["comparison"]["differences"]
    assert [row["id"] for row in rows if row["significant"]] == real


def test_compare_takes_a_campaigns_own_pack_out(trip):
    plain = trip.json(f"{QUICK} --games 3")["rounds"]["mean"]
    shutil.copytree(WET_SEASON, "packs/wet")
    report = trip.json(f"{QUICK} --games 3 --compare packs/wet")
    row = next(row for row in report["comparison"]["differences"] if row["id"] == "rounds")
    assert row["without_pack"] == plain != row["with_pack"]
    assert "too few games" in trip(f"{QUICK} --games 3 --compare packs/wet").out


def test_names_stay_text(cli):
    write_pack(
        cli,
        'stalkers:\n  sum: {name: "=1+1"}\n  loud: {name: "[bold]x, \\"y\\""}\n',
    )
    line = f"{QUICK} --games 2 --pack mod --stalker sum --stalker loud"
    rows = list(csv.DictReader(io.StringIO(cli(f"{line} --csv").out)))
    assert {row["name"] for row in rows if row["table"] == "stalkers"} == {"'=1+1", '[bold]x, "y"'}
    assert {"table": "summary", "id": "", "name": "", "figure": "games", "value": "2"} in rows
    assert '[bold]x, "y"' in cli(line).out


@pytest.mark.parametrize(
    ("flags", "exit", "said"),
    [
        ("--bots 7", 1, "1 to 6 players"),
        ("--random 5", 2, "--bots 5"),
        ("--stalker rino", 1, "Did you mean rhino?"),
        ("--compare nowhere", 1, "no pack.yaml"),
        ("--game 3000001 --seed 4", 2, "not among the games"),
        ("--game 3000005 --games 5", 2, "not among the games"),
        ("--save ''", 2, "empty name"),
        ("--compare ''", 2, "empty name"),
        ("--games 0", 2, "--games"),
    ],
)
def test_bad_input_is_explained(cli, flags, exit, said):
    assert said in cli(f"zone simulate {flags}", exit=exit).err
