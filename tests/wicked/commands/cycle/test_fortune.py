"""W9, W26: the GM's rolls, and pocketed trouble."""

import pytest


@pytest.mark.parametrize(
    ("odds", "pool"), [("bad", 1), ("", 2), ("likely", 3), ("4", 4), ("2d", 2), ("-1", -1)]
)
def test_w9_the_odds_set_the_pool(cli, odds, pool):
    assert cli.events(f"wo fortune {odds}")[0]["pool"] == pool


def test_w9_the_odds_are_a_house_rule(house_rule, happened):
    house_rule("{gm_rolls: {odds: {good: 4}}}")
    assert happened("wo fortune good", "roll")[0]["pool"] == 4


@pytest.mark.parametrize("kind", ["calamity", "blowback"])
@pytest.mark.parametrize(("result", "severity"), [("3", ["major"]), ("4", ["minor"]), ("6", [])])
def test_w9_trouble_follows_the_outcome(happened, kind, result, severity):
    assert [e["severity"] for e in happened(f"wo {kind} --result {result}", "trouble")] == severity


def test_w9_a_critical_calamity_roll_cheers_minions_and_finds_something(game):
    game("wo minions new Lads --job grunts --master grok")
    game("wo set minions/lads morale 0")
    game("wo calamity --dice 6,6")
    cycle = game.data("cycle.yaml")
    assert game.data("minions/lads.yaml")["morale"] == 1
    assert (cycle["minions_raid_free"], cycle["discoveries"]) == (True, ["helpful"])


def test_w9_clean_blowback_gives_everyone_a_dark_heart(game):
    game("wo blowback good --result 6")
    assert [each["dark_hearts"] for each in game.json("wo status")["characters"]] == [2, 2]


@pytest.mark.parametrize(
    ("result", "found"),
    [("1", ["harmful"]), ("5", ["neutral"]), ("6", ["helpful"]), ("crit", ["helpful"] * 2)],
)
def test_w9_discoveries_wait_to_be_placed(game, result, found):
    game(f"wo discovery --result {result}")
    assert game.data("cycle.yaml")["discoveries"] == found
    game("wo discovery place 'Hot spring' --off entrance")
    assert game.data("dungeon.yaml")["rooms"]["hot-spring"]["passages"] == ["entrance"]
    assert game.data("cycle.yaml")["discoveries"] == found[1:]


def test_rooms_change_the_gms_rolls_and_pool_says_so(game, furnish):
    furnish("guild-hall")
    before = game.snapshot()
    assert "+1d Guild Hall" in game("wo calamity even --pool").out
    assert game.snapshot() == before
    assert game.events("wo calamity even")[0]["pool"] == 3


def test_w26_pocketed_trouble_keeps_and_the_rest_lapses(game):
    game("wo calamity --result 1")
    game("wo calamity pocket 'A cave-in'")
    game("wo calamity --result 4")
    game("wo blowback --result 4 --pocket")
    game("wo next lurking")
    pocketed = game.json("wo status")["pocketed"]
    assert [held["id"] for held in pocketed] == ["major-calamity", "minor-blowback"]
    assert "A cave-in" in game("wo calamity play").out
    game("wo calamity play", exit=1)
    game("wo calamity pocket", exit=1)


def test_the_fresh_trouble_is_played_before_the_pocketed(game, happened):
    game("wo blowback --result 1 --pocket")
    game("wo blowback --result 5")
    assert happened("wo blowback play", "trouble_played")[0]["severity"] == "minor"


def test_blowback_out_of_its_phase_leaves_the_phases_own_roll_due(game):
    game("wo blowback --result 6")
    assert "wo blowback" in game("wo next blowback").out
