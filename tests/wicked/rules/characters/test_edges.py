"""Floors, ceilings and refusals for a character, and what each roll reports."""

import pytest


def play(table, script):
    table("wo run -", stdin=script.replace("; ", "\n"))


def types(table, line):
    return [event["type"] for event in table.events(line)]


def with_room(table, effect):
    table.homebrew(f"rooms:\n  shrine: {{name: Shrine, tier: 1, effects: [{effect}]}}\n")
    table("wo dungeon add room shrine")


@pytest.mark.parametrize(
    "line",
    [
        "roll vex scan",
        "roll grok smash --assist vex",
        "roll grok smash --team vex",
        "resist vex scan",
        "resist grok smash --for vex",
        "suffer vex bloodied",
        "compel vex follow",
        "flashback vex",
        "feral vex",
        "struggle grok smash vex scan",
        "use vex rope --supply",
        "use vex anything",
        "character advance vex finesse --force",
        "character knell mora invoke --watching vex",
        "downtime work vex craft Axe",
        "loot take vex gold",
        "loot take vex --powerful Crown",
        "session xp vex=1",
    ],
)
def test_the_dead_take_no_part(table, line):
    table.edit("vex", dead=True)
    table.edit("mora", dead=True)
    assert "Vex is dead" in table.refused(f"wo {line}")


@pytest.mark.parametrize("hearts", [0, 1])
def test_only_those_who_died_with_a_heart_are_told_of_the_knell(table, hearts):
    table.edit(dead=True, dark_hearts=hearts)
    assert ("knell" in table.refused("wo roll grok smash")) == bool(hearts)


@pytest.mark.parametrize(
    ("script", "line", "reason"),
    [
        ("", "roll grok smash --assist grok", "only one part"),
        ("", "roll grok smash --assist vex --assist mora", "At most 1 can assist"),
        ("", "spend grok --to grok", "cannot pay themself"),
        ("", "spend grok 2", "has 1 gold, and needs 2"),
        ("", "cast mora --tier 4", "no tier 4 spells"),
        ("", "cast mora necromancy --tier 2", "has not mastered"),
        ("", "character advance mora pyromancy", "already mastered"),
        ("", "character advance grok pyromancy", "No ability gives Grok another path"),
        ("", "character advance grok smash --force", "has all 3 dots"),
        ("", "character knell grok smash", "is alive"),
        ("", "feral grok smash", "is not feral"),
        ("", "struggle grok smash grok scan", "different characters"),
        ("", "resist grok luck --defence", "no defence called luck"),
        ("", "clock new Late --size 4 --filled 5", "cannot start at 5"),
        ("character xp grok 2 --reckless", "character advance grok scan", "has 2 of the 3"),
        ("resist grok --defence", "resist grok --defence", "every defence"),
        ("feral grok; feral grok smash --result 6", "feral grok", "already acted out"),
        ("feral grok", "flashback grok", "stress is full"),
        ("feral mora; feral mora scan --result 6", "cast mora --tier 2", "stress is full"),
    ],
)
def test_a_refusal_gives_its_own_reason(table, script, line, reason):
    if script:
        play(table, script)
    assert reason in table.refused(f"wo {line}")


@pytest.mark.parametrize(
    ("line", "events"),
    [
        ("roll grok smash --result 6", ["roll"]),
        ("roll grok smash --result 6 --bargain", ["roll", "bargain"]),
        ("roll grok smash --result 6 --go-hard --assist vex", ["roll", "go_hard", "assist"]),
        ("roll grok smash --result 6,6 --team vex", ["roll", "roll", "team_up"]),
    ],
)
def test_a_roll_reports_what_went_into_it_and_nothing_else(table, line, events):
    assert types(table, f"wo {line}") == events


@pytest.mark.parametrize(
    ("script", "sheet"),
    [
        ("suffer grok stress", {"stress": 1}),
        ("suffer grok stress 999", {"stress": 6, "feral": "due", "reckless_xp": 1}),
        ("suffer grok shock smash", {"shock": ["muscles"]}),
        ("roll grok scan --result 1; suffer grok shock", {"shock": ["brains"]}),
        ("feral grok; suffer grok death", {"dead": True, "feral": None}),
        ("feral grok; suffer grok stress", {"stress": 6, "reckless_xp": 1}),
        ("resist grok smash --result crit", {"stress": 0}),
        ("character xp grok 2; character xp grok -5", {"wicked_xp": 0}),
        ("spend vex --to grok", {"gold": 2}),
        ("spend grok --item '  Gold   tooth '", {"gold": 0, "valuables": ["Gold tooth"]}),
        ("character advance grok scan --force", {"reckless_xp": 0}),
        (
            "character gear grok Axe 'Big axe'; character gear grok --drop axe",
            {"gear": ["Big axe"]},
        ),
    ],
)
def test_what_play_leaves_on_the_sheet(table, script, sheet):
    play(table, script)
    assert {key: table.sheet().get(key) for key in sheet} == sheet


def test_reckless_xp_once_a_session_comes_again_in_the_next(table):
    table.house(xp={"reckless_once_a_session": True})
    play(table, "session start; feral grok; session end; suffer grok bloodied")
    assert table.sheet()["reckless_xp"] == 2


def test_the_house_may_charge_for_an_assist(table):
    table.house(action={"assist_stress": 2})
    play(table, "roll grok smash --assist vex --result 6; feral mora")
    assert table.sheet("vex")["stress"] == 2
    assert "cannot assist" in table.refused("wo roll grok smash --assist mora --pool")


def test_a_room_rewards_everyone_in_play_for_the_dungeons_own_roll(table):
    with_room(table, "{rolls: fortune, on_success: [{gold: 1}, {clock: {size: 2, full: Rung}}]}")
    table.edit("mora", secret=True)
    table("wo fortune --result 6")
    assert [table.sheet(who)["gold"] for who in ("grok", "vex", "mora")] == [2, 2, 1]
    assert table.filled("shrine") == 1
    assert "Rung" in table("wo fortune --result 6").out
    assert not (table.cwd / "clocks/shrine.yaml").exists()


def test_a_curse_leaves_no_slots_and_no_gold_rather_than_fewer(table):
    table("wo spend grok")
    table.edit("vex", gold=0)
    table.edit("mora", gold=0)
    with_room(table, "{gear_slots: -9, supply_slots: -9, gold_cap: -9}")
    assert "room for 0 items" in table.refused("wo character gear grok Axe")
    assert "every supply slot" in table.refused("wo use grok Rope --supply")
    play(table, "loot roll 1 --dice 4; loot take grok gold")
    assert (table.sheet()["gold"], table.data("dungeon.yaml")["hoard"]) == (0, 1)


@pytest.mark.parametrize(
    ("key", "most", "over", "problem"),
    [
        ("stress", 6, 7, "stress must be from 0 to 6, not 7"),
        ("dark_hearts", 2, 3, "dark_hearts must be from 0 to 2, not 3"),
        ("gold", 3, 4, "gold must be from 0 to 3, not 4"),
        ("actions", {"scan": 3}, {"scan": 4}, "scan must be from 0 to 3, not 4"),
    ],
)
def test_a_sheet_may_be_edited_up_to_each_limit(table, key, most, over, problem):
    table.edit(**{key: most})
    table("wo check")
    table.edit(**{key: over})
    assert problem in table.refused("wo roll grok smash", exit=3)


def test_uses_for_each_cycle_are_not_renewed_by_an_invasion(table):
    with_room(table, "{uses: 1, gold: 1}")
    play(table, "use grok shrine; party new Foes; party add foes Ann --class bard")
    table("wo invasion start foes")
    assert "no uses left this cycle" in table.refused("wo use grok shrine")


def test_the_odds_count_a_second_chance(table):
    with_room(table, "{second_chance: true}")
    exact = table.json("wo odds grok scan")["exact"]
    assert exact == {"failure": "1/4", "mixed": "1/2", "success": "1/6", "critical": "1/12"}


@pytest.mark.parametrize(("result", "exit"), [("success", 0), ("crit", 1)])
def test_one_die_can_be_called_anything_but_a_critical(table, result, exit):
    table(f"wo roll grok scan --result {result}", exit=exit)
