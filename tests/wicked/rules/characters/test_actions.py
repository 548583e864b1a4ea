"""W5-W8 and W22: the action roll."""

import pytest


def test_w5_an_action_rolls_its_dots_and_answers_to_its_russian_name(table):
    roll = table.event("wo roll Grok Крушить --position отчаянная --dice 6,2,1")
    assert (roll["what"], roll["pool"], roll["position"]) == ("Smash", 3, "dire")
    assert "Did you mean smash?" in table.refused("wo roll grok smahs")
    assert "which action" in table.refused("wo roll grok", exit=2)


@pytest.mark.parametrize(
    ("position", "severity"),
    [
        ("dominant", "annoying"),
        ("default", "frustrating"),
        ("dire", "devastating"),
        ("deadly", "death"),
    ],
)
def test_w6_a_roll_says_how_bad_the_consequence_is_and_inflicts_none(table, position, severity):
    before = table.sheet()
    event = table.event(f"wo roll grok smash --position {position} --result 2", "consequence")
    assert event["severity"] == severity
    assert {k: v for k, v in table.sheet().items() if k != "consequence"} == before


def test_an_open_consequence_blocks_nothing_and_lapses_with_the_next_roll(table):
    out = table("wo roll grok smash --result 4").out
    assert "Resist it (not with Smash): `wo resist grok ACTION`" in out
    assert "wo suffer grok" in out
    table("wo roll grok smash --result 6")
    assert "consequence" not in table.sheet()


def test_w7_a_heart_and_a_bargain_stack(table):
    roll = table.event("wo roll grok smash --heart --price 'A tusk' --bonus -1")
    assert (len(roll["dice"]), table.sheet()["dark_hearts"]) == (4, 0)
    assert "no dark heart" in table.refused("wo roll grok smash --heart")


def test_w7_going_hard_trades_position_for_effect(table):
    roll = table.event("wo roll grok smash --go-hard --effect weak")
    assert (roll["position"], roll["effect"]) == ("dire", "default")
    assert table.event("wo roll grok smash --go-hard --effect strong")["effect"] == "strong"
    assert "deadly" in table.refused("wo roll grok smash --go-hard --position deadly")


def test_w7_an_assist_adds_effect_and_shares_the_risk(table):
    events = table.events("wo roll grok smash --assist vex --result 5")
    assert events[0]["effect"] == "strong"
    assert [e["character"] for e in events if e["type"] == "consequence"] == ["grok", "vex"]
    assert table.sheet("vex")["stress"] == 0
    table.refused("wo roll grok smash --assist vex --assist mora")
    table.refused("wo roll grok smash --assist grok")


def test_w7_in_a_team_up_the_best_counts_and_the_rest_take_stress(table):
    line = "wo roll grok skulk --team vex --team mora=scan --team-heart vex --clock gate"
    assert table.event(f"{line} --dice 4,6,1,1,2,3", "team_up")["outcome"] == "success"
    assert [table.sheet(who)["stress"] for who in ("grok", "vex", "mora")] == [1, 0, 1]
    assert (table.filled("gate"), table.sheet("vex")["dark_hearts"]) == (2, 0)
    told = table("wo roll grok skulk --team vex --result 2,6").out
    assert "[2] Failure.\n" in told
    assert "Success for the team: done." in told
    assert "Vex rolls 2d" in table.refused("wo roll grok skulk --team vex --result 5")


@pytest.mark.parametrize(
    ("effect", "row"),
    [
        ("strong", [0, 2, 3, 4]),
        ("default", [0, 1, 2, 3]),
        ("weak", [0, 0, 1, 2]),
        ("zero", [0] * 4),
    ],
)
def test_w8_ticks_follow_effect_and_outcome(table, effect, row):
    line = f"wo roll grok smash --effect {effect} --clock gate --dry-run --result"
    assert [table.event(f"{line} {r}", "tick")["amount"] for r in (3, 4, 6, "crit")] == row


def test_w8_a_danger_clock_ticks_by_position_unless_the_roll_succeeds(table):
    line = "wo roll grok smash --danger alarm --dry-run --result 5 --position"
    positions = ("dominant", "default", "dire", "deadly")
    assert [table.event(f"{line} {p}", "tick")["amount"] for p in positions] == [1, 2, 3, 3]
    table("wo roll grok smash --danger alarm --result 6")
    assert table.filled("alarm") == 0


def test_w8_a_blow_at_an_adventurer_marks_its_ticks_as_slashes(table):
    table("wo gen party --name Heroes --tier 2 --save")
    foe = list(table.data("parties/heroes.yaml")["members"])[2]
    assert table.event(f"wo roll grok smash --against {foe} --result 6", "slashed")["amount"] == 2
    assert table.event(f"wo cast mora --against {foe} --result 4", "slashed")["amount"] == 1
    table.refused("wo roll grok smash --defends", exit=2)


def test_w22_the_third_roll_with_no_dots_earns_one(table):
    table("wo roll grok banter --dice 6,6")
    table("wo roll grok tinker --dice 6,6")
    table("wo resist grok banter --dice 6,6")
    assert table.sheet()["practice_xp"] == {"banter": 2, "tinker": 1}
    table("wo roll grok banter --dice 1,1")
    assert (table.sheet()["actions"]["banter"], table.sheet()["practice_xp"]) == (1, {"tinker": 1})


def test_pool_says_what_to_pick_up_and_writes_nothing(table):
    table.edit(shock=["muscles"], abilities=["rage", "fury"])
    before = table.snapshot()
    assert table("wo roll grok smash --heart --pool").out.splitlines()[:5] == [
        "Grok picks up 3 dice for Smash.",
        "  +3d Smash",
        "  -1d shock to Muscles",
        "  +1d dark heart",
        "  Could add `--use fury`: striking straight back",
    ]
    assert table.json("wo roll grok banter --pool").items() >= {"count": 2, "pool": 0}.items()
    assert table.snapshot() == before


def test_odds_take_a_characters_roll_as_modified(table):
    table.edit(shock=["muscles"])
    table("wo clock tick gate 1")
    answer = table.json("wo odds grok smash --heart --bargain --go-hard --clock gate --rolls 1")
    assert (answer["pool"], answer["exact"]["critical"]) == (4, "19/144")
    assert answer["clock"]["chance_exact"] == "671/1296"
    table("wo clock tick gate 3")
    assert "Gate is full already." in table("wo odds grok smash --clock gate").out
    assert table.json("wo odds mora --tier 3")["pool"] == 1


def test_only_the_leader_of_a_team_can_resist_the_danger_clocks_ticks(table):
    table("wo roll grok smash --team vex --danger alarm --result 1,1")
    ticked = table.filled("alarm")
    table("wo resist vex trick --result 6")
    assert table.filled("alarm") == ticked > 0
    table("wo resist grok finesse --result 6")
    assert table.filled("alarm") == 0
