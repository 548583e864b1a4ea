"""When states end, and when uses and counters start afresh."""

import pytest

ROLL = "roll grok smash --result 6"
RAID = ("next raiding", "raid start Loot --plan stealth", "engagement --result 6")
RECOVERY = (*RAID, "raid end lost", "blowback even --result 6", "next")
HEROES = ("party new Heroes", "party add heroes Edda --class knight")


@pytest.mark.parametrize(
    ("period", "within", "ending"),
    [
        ("roll", ["roll vex smash --assist grok --result 6"], [ROLL]),
        ("twice", [ROLL], [ROLL]),
        ("scene", [ROLL], ["next calamity"]),
        ("raid", RAID, ["raid end won"]),
        ("invasion", [*RECOVERY, *HEROES, "invasion start heroes"], ["invasion end"]),
        ("session", RECOVERY, ["session end"]),
        ("cycle", ["session end", "session start"], RECOVERY),
    ],
)
def test_a_state_lasts_to_the_end_of_its_period(table, period, within, ending):
    table.play(
        "set characters/grok abilities [war-cries]",
        "session start",
        "use grok war-cries",
        f"choose {period}",
        *within,
    )
    assert table.dice_from() == {"states/war-cries": 1}
    assert "War cries is over for Grok" in table.play(*ending)
    assert "states" not in table.sheet()


def test_a_counter_goes_back_to_nothing_with_its_period(table):
    table.play("set characters/grok abilities [war-cries]", "session start")
    table.play("use grok war-cries", "choose steel", *RECOVERY)
    assert table.sheet()["counters"] == {"nerve": 1}
    table.play("session end")
    assert "counters" not in table.sheet()


def test_what_a_roll_gives_is_for_the_next_and_a_use_for_each_roll_is_back_by_then(table):
    table.give("grok", "overreach")
    table.play("roll grok smash --result crit --use overreach")
    assert table.dice_from("roll grok smash --result 6 --use overreach") == {
        "states/overreach": -1,
        "states/overreach-2": 3,
        "abilities/overreach": 1,
    }


def test_a_partys_state_counts_its_members_rolls(table):
    table.play(*HEROES, "set parties/heroes states '{mired: {lasts: 1}}'")
    assert "Mired is over" in table.play("party defend edda 1 --result 1")


def test_the_short_keys_mean_what_release_1_0_said_of_them(table):
    table.play(
        "set characters/grok abilities '[anyones, dozer]'",
        "set dungeon tier 2",
        "downtime grok recruit Lads --job grunts --result 6",
        "minions upgrade lads thrifty --free",
        "set characters/grok gold 0",
        *RECOVERY,
    )
    assert (table.sheet()["gold"], table.sheet("vex")["gold"]) == (2, 1)
    assert table.dice_from("minions roll lads smash") == {"abilities/anyones": 1}
    assert "dungeon tier 2" in table.play("roll grok smash --use anyones").lower()
    assert "does not apply" in table("wo roll grok scan --use dozer", exit=1).err
