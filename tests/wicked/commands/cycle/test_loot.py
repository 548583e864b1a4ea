"""W24: loot."""

import pytest


@pytest.mark.parametrize(("ours", "theirs", "dice"), [(1, 0, 0), (1, 1, 1), (1, 3, 3)])
def test_w24_the_tiers_give_dice(game, ours, theirs, dice):
    game(f"wo set dungeon tier {ours}")
    game(f"wo raid start Rob --plan strike --tier {theirs}")
    game("wo raid end won --loot Bell --loot Plate --downed 1")
    assert game.json("wo status")["loot"] == dice + 3


def test_w24_each_die_is_read_by_itself(game):
    game("wo loot roll 6 --dice 1,3,4,5,6,6")
    game("wo loot take grok 6 4 revelry --item 'Silver axe'")
    grok = game.data("characters/grok.yaml")
    assert (grok["gold"], grok["dark_hearts"], grok["valuables"]) == (2, 2, ["Silver axe"])
    assert game.data("cycle.yaml")["shares"] == [6, 5, 1]


def test_w24_two_sixes_merge_and_one_does_not(game):
    game("wo loot roll 3 --dice 6,6,6")
    game("wo loot take vex --powerful Crown")
    assert game.data("characters/vex.yaml")["valuables"] == ["Crown"]
    assert "6 (item)" in game("wo loot take grok --powerful Orb", exit=1).err
    assert game.data("cycle.yaml")["shares"] == [6]


def test_w24_excess_hearts_are_overdoing_it_which_cannot_be_resisted(game, happened):
    game("wo loot roll 2 --dice 1,2")
    (overdid,) = happened("wo loot take grok 1 2", "overdid")
    assert overdid["revelry"] == "Drinking"
    assert overdid["options"]
    game("wo resist grok smash", exit=1)


def test_w24_minions_take_revelry_as_morale(game):
    game("wo minions new Lads --job grunts")
    game("wo set minions/lads morale 0")
    game("wo loot roll 2 --dice 2,5")
    game("wo loot take lads gold", exit=1)
    game("wo loot take lads revelry")
    assert game.data("minions/lads.yaml")["morale"] == 1


def test_w24_no_dice_are_no_loot(game):
    assert "no loot" in game("wo loot roll", exit=1).err


def test_w24_a_calamitys_invasion_is_rolled_apart(game):
    game("wo loot add Raid -n 2")
    game("wo loot add Heroes --apart")
    game("wo loot roll --apart --dice 4")
    assert game.data("cycle.yaml")["loot"] == {"Raid": 2}


def test_the_gm_takes_dice_away(game):
    game("wo loot add Bell -n 2")
    game("wo loot add Plate")
    game("wo loot add Dropped -n -2")
    assert game.data("cycle.yaml")["loot"] == {"Bell": 1}


def test_dealing_shares_everything_evenly_and_spills_into_the_hoard(game):
    game("wo loot roll 6 --dice 4,4,4,5,5,5")
    game("wo loot deal")
    status = game.json("wo status")
    assert ([each["gold"] for each in status["characters"]], status["hoard"]) == ([3, 3], 2)


def test_an_ability_adds_gold_to_each_roll(game):
    game("wo character advance vex sticky-fingers")
    game("wo loot roll 1 --dice 1")
    assert game.data("characters/vex.yaml")["gold"] == 2


def test_a_called_result_is_not_enough(game):
    assert "--dice" in game("wo loot roll 2 --result 6", exit=1).err


def test_an_item_need_not_be_named_yet(game):
    game("wo loot roll 1 --dice 6")
    assert "a valuable item, yet to be named" in game("wo loot take grok item").out
    assert "A valuable item" in game.data("characters/grok.yaml")["valuables"]
