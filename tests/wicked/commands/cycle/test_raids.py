"""W27, W28: raids and pillaging."""

import pytest

PILLAGE = "wo raid start Sack --plan assault --faction abbey --pillage"


def set_up(game, result="won"):
    game("wo raid start Scout --plan stealth --faction hamlet --setup")
    game(f"wo raid end {result}")


def test_w27_a_raid_runs_from_its_plan_to_the_review(game):
    assert "unseen" in game("wo raid start Rob --plan Stealth --faction abbey").out
    game("wo raid start Again --plan strike", exit=1)
    game("wo engagement")
    assert game.json("wo status")["step"] == "raid"
    assert "Nobody knows that you were there" in game("wo raid end won").out
    assert game.json("wo status")["phase"] == "blowback"
    game("wo raid end won", exit=1)


@pytest.mark.parametrize(("tier", "pool"), [(0, 3), (1, 2), (2, 1)])
def test_engagement_goes_by_the_tiers_unless_the_gm_says(game, tier, pool):
    game("wo set dungeon tier 1")
    game(f"wo raid start Rob --plan strike --tier {tier}")
    assert game.events("wo engagement --dry-run")[0]["pool"] == pool
    assert game.events("wo engagement good")[0]["pool"] == 3


@pytest.mark.parametrize(("plan", "pool", "hearts"), [("assault", 3, 2), ("stealth", 2, 1)])
def test_a_room_helps_the_plans_that_it_is_for(game, furnish, plan, pool, hearts):
    furnish("war-room")
    game(f"wo raid start Rob --plan {plan}")
    assert game.events("wo engagement even --result 6")[0]["pool"] == pool
    assert game.data("characters/grok.yaml")["dark_hearts"] == hearts


def test_minions_raid_for_gold_or_once_for_free_after_a_good_calamity_roll(game):
    game("wo minions new Lads --job raiders --master grok")
    game("wo calamity --result 6")
    for gold in (1, 0):
        game("wo raid start Rob --plan strike")
        game("wo raid bring lads")
        game("wo raid bring lads", exit=1)
        game("wo raid end won")
        assert game.data("characters/grok.yaml")["gold"] == gold


def test_w28_pillaging_needs_a_won_setup_its_loot_roll_and_a_higher_tier(game):
    set_up(game, "lost")
    assert "setup" in game(PILLAGE, exit=1).err
    set_up(game)
    assert "loot" in game(PILLAGE, exit=1).err
    game("wo loot roll")
    assert "above tier 0" in game(PILLAGE.replace("abbey", "hamlet"), exit=1).err
    game(PILLAGE)


def test_w28_pillaging_moves_a_tier_and_brings_a_lair_and_a_discovery(game):
    game(f"{PILLAGE} --force")
    game("wo raid end won")
    assert game.data("factions/abbey.yaml")["tier"] == 1
    assert "tier 0, rising to 1" in game("wo status").out
    events = {event["type"]: event for event in game.events("wo next tier --result 6")}
    assert events["dungeon_tier"]["tier"] == events["defence_added"]["tier"] == 1
    assert (events["roll"]["pool"], events["discovery"]["kind"]) == (2, "helpful")


def test_w28_a_lost_pillaging_raid_spends_the_setup(game):
    set_up(game)
    game("wo loot roll")
    game(PILLAGE)
    game("wo raid end lost")
    cycle = game.data("cycle.yaml")
    assert (cycle["set_up"], cycle["tier_increases"]) == (False, 0)
    assert game.data("factions/abbey.yaml")["tier"] == 2


def test_w31_no_tier_lies_above_the_top(game):
    game("wo set dungeon tier 4")
    game(f"{PILLAGE} --force")
    game("wo raid end won")
    game("wo next tier")
    assert game.data("dungeon.yaml")["tier"] == 4
