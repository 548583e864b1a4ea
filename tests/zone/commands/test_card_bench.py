"""`zone simulate --cards`, on games that are cut short so that hundreds take a second."""

import csv
import io
import re

import pytest

from tablekeep.zone.commands import card_bench
from tablekeep.zone.simulation import verdicts

SHORT = "zone simulate --bots 2 --seed 1 --jobs 1 --pack short"
RIFLE = "  rifle: {name: <b>Rifle, slot: weapon, price: 300, attack: 6d6}\n"
CHARM = """\
  charm:
    name: Charm
    slot: light
    price: 0
    effects: [{trigger: hand-in, if: {reputation: {above: 900}}, heal: 5}]
"""


@pytest.fixture
def bench(cli):
    for pack, body in (
        ("short", "rules: {victory: {elements: 0}, travel: {steps: 60}}\n"),
        ("mod", f"gear:\n{RIFLE}"),
    ):
        cli.write(f"{pack}/pack.yaml", f"format: 1\nid: {pack}\ngame: zone\n")
        cli.write(f"{pack}/cards.yaml", body)
    return cli


def test_a_planted_rifle_and_a_card_that_cannot_fire_are_both_named(bench, monkeypatch):
    monkeypatch.setattr(verdicts, "RARE", 0.1)  # for a fifth of the games
    bench.write("mod/cards.yaml", f"gear:\n{RIFLE}{CHARM}")
    report = bench.json(f"{SHORT} --rounds 7 --games 30 --cards --compare mod --html page.html")
    rifle, charm = report["cards"]
    assert (rifle["id"], rifle["verdict"]) == ("gear/rifle", "too strong")
    assert rifle["over_price"]["low"] > report["tolerance"]
    assert (rifle["seen"], rifle["taken"], rifle["used"]) == (1, 1, 1)
    assert (charm["id"], charm["verdict"], charm["used"]) == ("gear/charm", "never fires", 0)
    page = bench.read("page.html")
    assert "&lt;b&gt;Rifle: too strong" in page
    assert "<b>Rifle" not in page
    assert len(re.findall("<circle", page)) == 2


def test_compare_names_an_item_that_every_seat_buys(bench, monkeypatch):
    assert "--card rifle" in bench(f"{SHORT} --rounds 1 --games 2 --compare mod").out
    monkeypatch.setattr(card_bench, "ENOUGH", 4)
    (rifle,) = bench.json(f"{SHORT} --rounds 8 --games 4 --compare mod")["trial"]["cards"]
    assert (rifle["id"], rifle["seeds"]) == ("gear/rifle", 4)
    assert rifle["over_price"]["change"] > 0.25


def test_a_few_seeds_give_no_interval_and_no_verdict(bench):
    line = f"{SHORT} --rounds 8 --games 2 --pack mod --card rifle --csv"
    rows = list(csv.DictReader(io.StringIO(bench(line).out)))
    figures = {(row["table"], row["figure"]) for row in rows if row["id"] == "gear/rifle"}
    assert {("cards", "seen"), ("wins", "change"), ("over_price", "change")} <= figures
    assert not {"low", "high", "verdict"} & {figure for _, figure in figures}


@pytest.mark.parametrize(
    ("flags", "exit", "said"),
    [
        ("--card carbin", 1, "Did you mean carbine?"),
        ("--card marsh", 1, "no effects"),
        ("--card carbine --bots 1", 2, "--bots 2"),
        ("--cards --compare short", 2, "changes no card"),
        ("--cards --save kept", 2, "--save"),
        ("--html page.html", 2, "--cards"),
        ("--cards --html mod", 2, "is a folder"),
        ("--cards --html mod/pack.yaml", 1, "Name another file"),
        ("--style huntr", 1, "Did you mean hunter?"),
        ("--style hunter --random 4", 2, "--bots 5"),
    ],
)
def test_bad_input_is_refused_before_any_game(bench, flags, exit, said):
    assert said in bench(f"zone simulate {flags}", exit=exit).err


def test_a_style_is_kept_in_the_seat_and_changes_what_its_bot_buys(cli):
    cli("zone init g --bot a=rhino:courier --bot b=doctor:cautious --bot c=sniper:hunter --first a")
    assert cli.data("g/stalkers/a.yaml")["style"] == "courier"
    cli("zone auto -C g --rounds 1")
    bought = {seat: cli.data(f"g/stalkers/{seat}.yaml")["gear"] for seat in "abc"}
    assert [seat for seat, gear in bought.items() if "hiking-boots" in gear] == ["a"]
    assert "helmet" in bought["b"]
    report = cli.json("zone simulate --games 1 --rounds 1 --style Hunter")
    assert {row["id"]: row["out_of"] for row in report["bots"]} == {"hunter": 1, "sensible": 3}
