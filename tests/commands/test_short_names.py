"""At a terminal, a word or the start of a name stands for the name."""

import pytest

from tablekeep.views import terminal

DOTS = "--actions smash=3,threaten=2,finesse=2,scan=1,skulk=1"
CAST = f"""
character new Grok --calling brute {DOTS}
character new "Old Vex" --calling brute {DOTS}
character new "Grim Spy" --calling brute {DOTS}
hide grim-spy
clock new "Gate house" --size 8
clock new Gatekeeper --size 8
clock new "Great alarm" --size 8
"""


@pytest.fixture
def attended(monkeypatch):
    monkeypatch.setattr(terminal, "is_attended", lambda: True)


@pytest.fixture
def table(lair, attended):
    lair("wo run -", stdin=CAST)
    return lair


def last_command(cli):
    return cli.json("tablekeep log")["entries"][-1]["command"]


def test_names_are_echoed_and_the_journal_has_them_whole(table):
    done = table("wo roll gro sm dir --clock=al --team vex=sm -est -m sm --result 6,6")
    assert done.err.splitlines()[-1].strip("()").split(", ") == [
        "st = strong",
        "dir = dire",
        "gro = Grok",
        "sm = Smash",
        "al = Great alarm",
        "vex = Old Vex",
    ]
    assert last_command(table) == (
        "wo roll grok smash dire --clock=great-alarm --team old-vex=smash -estrong -m sm"
        " --result 6,6"
    )


def test_a_whole_word_beats_a_start_and_a_tie_lists_the_candidates(table):
    assert "Gate house" in table("wo clock tick gate").out
    before = table.snapshot()
    assert "ga could be Gate house or Gatekeeper." in table("wo clock tick ga", exit=1).err
    assert "d could be deadly, default, dire or dominant" in table("wo roll grok smash d", 1).err
    assert "no clock called ouse" in table("wo clock tick ouse", exit=1).err
    assert table.snapshot() == before


def test_a_new_name_is_never_short_and_an_exact_name_of_another_kind_wins(table):
    table("wo clock new Gatek")
    assert table.data("clocks/gatek.yaml")["name"] == "Gatek"
    table("wo downtime new craft Alarm --tier 3 --free --force")
    table("wo clock tick alarm")
    assert table.data("projects/alarm.yaml")["filled"] == 1
    assert table.data("clocks/great-alarm.yaml")["filled"] == 0
    assert "Alarm or Great alarm" in table("wo clock tick ala", exit=1).err


def test_a_name_in_a_file_is_never_short(table):
    sheet = table.read("characters/grok.yaml")
    table.write("characters/grok.yaml", sheet.replace("calling: brute", "calling: bru"))
    table("wo roll grok smash -m bru", exit=3)


def test_pipes_scripts_and_json_keep_exact_names(table, monkeypatch):
    assert table.json("wo clock tick alarm", exit=1)["error"]["code"] == "not_found"
    table("wo run -", stdin="clock tick alarm", exit=1)
    monkeypatch.setattr(terminal, "is_attended", lambda: False)
    table("wo clock tick alarm", exit=1)


def test_players_cannot_reach_or_learn_of_a_secret_by_a_short_name(table):
    assert "Grim Spy" in table("wo character show gr", exit=1).err
    assert "gr = Grok" in table("wo character show gr --players").err
    assert "Grim" not in table("wo character show spy --players", exit=1).err


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("adjust vex gold 1", "adjust characters/old-vex gold 1"),
        ("suffer vex sho mus", "suffer old-vex shock muscles"),
        ("reveal sp", "reveal characters/grim-spy"),
        ("dungeon add lock Bar --in entr --force", "dungeon add lock Bar --in entrance --force"),
        ("roll 2 dir", "roll 2 dire"),
    ],
)
def test_it_reaches_each_way_of_finding_things(table, short, whole):
    table(f"wo {short}")
    assert last_command(table) == f"wo {whole}"


def test_a_held_roll_is_made_again_for_the_same_character(table):
    table.write("packs/luck/pack.yaml", "format: 1\nid: luck\nname: Luck\ngame: wicked-ones\n")
    effect = "{trigger: dice, may: true, outcome: success}"
    table.write(
        "packs/luck/luck.yaml",
        f"abilities:\n  luck: {{name: Luck, calling: brute, effects: [{effect}]}}\n",
    )
    table("wo character advance gro luc --force")
    table("wo roll gro sm --clock alar --dice 1,1,1")
    table(f"wo character new Grog --calling brute {DOTS}")
    assert "Grok rolls" in table("wo choose y").out
    assert table.data("clocks/great-alarm.yaml")["filled"] == 2


def test_it_reaches_zones_gear_places_and_stalkers(trip, attended):
    trip("zone buy berd --as rhi")
    assert last_command(trip) == "zone buy berdan --as rhino"
    trip("zone sell berd --as bo")
    assert last_command(trip) == "zone sell berdan --as bob"
    assert trip("zone route labor").out == trip("zone route laboratory").out
