"""An option that would have no effect is refused, and nothing is written."""

import pytest

CAST = """
character new Grok --calling brute --actions smash=3 --gear Rope --supply Rope
character new Vex --calling shadow
minions new Lads --job grunts --master grok
downtime new craft Glider --tier 3 --for vex --text Light
discovery good --result crit
raid start Bell --plan stealth
party new Band
party add band Edda --class knight
party add band Odo --class bard
dungeon add lock Gate --in entrance
"""


@pytest.fixture
def game(lair):
    lair("wo run -", stdin=CAST)
    return lair


def refusal(game, line):
    before = game.snapshot()
    error = game(line, exit=2).err
    assert game.snapshot() == before
    return error


def test_an_option_that_would_be_ignored_is_wrong_usage(game):
    for line, word in {
        "feral grok --heart": "action",
        "feral grok --position dire": "action",
        "feral grok --against edda": "action",
        "odds grok smash --resist --bargain": "bargain",
        "odds grok smash --resist --team vex": "help",
        "use grok rope --for vex": "--for",
        "downtime vex craft glider --secret": "secret",
        "downtime vex craft glider --text Heavy": "text",
        "downtime vex craft glider --in entrance": "room",
        "downtime vex craft glider --job scouts": "job",
        "downtime vex brew Ale --job scouts": "--job",
        "downtime new recruit Rats --in entrance --free --force": "--in",
        "dungeon rooms --all --theme forge": "--all",
        "discovery place Spring --no-room --off entrance": "--no-room",
        "discovery place Spring --no-room --text Warm": "--no-room",
        "raid bring lads --payer vex --free": "--payer",
        "minions upgrade lads equipped --payer vex --free": "--payer",
        "invasion next --auto --until-choice": "--auto",
    }.items():
        assert word in refusal(game, f"wo {line}"), line


def test_a_script_may_repeat_what_a_project_was_begun_with(game):
    game("wo downtime vex craft glider --tier 3 --text Light --result 4")
    assert game.data("projects/glider.yaml")["filled"] > 0


def test_a_lost_move_takes_no_slashes(game):
    game("wo invasion start band")
    game("wo invasion next --result 4")
    game("wo invasion next")
    game("wo invasion next --result 6")
    assert game.data("invasion.yaml")["blow"]["harm"] == "move"
    assert "--slashes" in refusal(game, "wo invasion hit edda --slashes 2")


def test_an_item_is_dropped_from_the_list_that_is_named(game):
    game("wo character gear grok --drop rope --supply")
    sheet = game.data("characters/grok.yaml")
    assert (sheet["gear"], sheet["supply"]) == (["Rope"], [])
