"""What comes after a roll and belongs to it, and plans that change."""

import pytest

DEADLY = "wo roll grok smash --position deadly --result 1"
RAID = "faction new Abbey --tier 2; raid start Bell --faction abbey --plan stealth"
KNIGHT = "party new Round; party add round Edda --class knight --tier 1"


def play(table, commands):
    return table("wo run -", stdin=commands.replace("; ", "\n")).out


def due(table):
    return [each["command"] for each in table.json("wo status")["due"]]


@pytest.mark.parametrize(
    "command",
    ["next recovery", "roll vex trick --assist grok --result 4", "roll grok scan --result 4"],
)
def test_a_death_stays_due_until_it_is_settled(table, command):
    table(DEADLY)
    assert "never settled" in table(f"wo {command}").out
    assert "wo resist grok ACTION --death" in due(table)
    open = table.sheet().get("consequence")
    assert table.event("wo resist grok finesse --death --result 6", "resisted")["death"]
    assert not table.sheet().get("death_due")
    assert table.sheet().get("consequence") == open


def test_a_knell_is_due_until_it_is_rolled(table):
    play(table, f"{DEADLY}; next recovery; suffer grok")
    assert "wo character knell grok ACTION" in due(table)
    table("wo character knell grok smash")
    assert not [command for command in due(table) if "grok" in command]


def test_a_reroll_has_the_same_pool_and_pays_only_for_strings(table):
    table.house(action={"assist_stress": 1})
    table("wo suffer grok shock brains")
    roll = "wo roll grok tinker --heart --assist mora --price Ouch"
    first = table.event(f"{roll} --result 1")
    again = table.events(f"{roll} --use strings --result 6")
    assert again[0]["parts"] == first["parts"]
    assert "bargain" not in [event["type"] for event in again]
    assert (table.sheet()["dark_hearts"], table.sheet()["practice_xp"]) == (0, {"tinker": 1})
    assert [table.sheet(who)["stress"] for who in ("vex", "mora")] == [1, 1]
    assert "consequence" not in table.sheet("mora")


@pytest.mark.parametrize(
    ("before", "command", "stress"),
    [
        ("note Hello", "cast mora --tier 2", 1),
        ("roll mora scan --danger alarm --result 1", "resist mora invoke", 1),
        ("note Hello", "downtime mora build prison --action scan", 0),
    ],
)
def test_a_spell_a_resistance_and_a_downtime_action_are_paid_once(table, before, command, stress):
    play(table, f"{before}; {command} --result 1; {command} --use strings --result 6")
    assert (table.sheet("mora")["stress"], table.filled("alarm")) == (stress, 0)
    spent = table.data("cycle.yaml")["downtime"]
    assert spent == ({"mora": ["build"]} if "downtime" in command else {})


def test_strings_after_a_success_is_a_new_action(table):
    play(table, "cast mora --tier 2 --result 6; cast mora --tier 2 --use strings --result 6")
    assert table.sheet("mora")["stress"] == 2


def test_a_late_defence_avoids_what_is_left_or_says_that_it_cannot(table):
    play(table, "roll grok smash --danger alarm --result 1; resist grok finesse --result 4")
    table("wo resist grok --defence")
    assert table.filled("alarm") == 0
    play(table, "roll vex trick --result 1; suffer vex bloodied")
    assert "settled already" in table("wo resist vex --defence").out


def test_a_late_defensive_move_answers_the_blow_and_status_shows_the_hearts(table):
    play(table, f"{KNIGHT}; roll grok smash --against edda --result 6")
    table("wo party defend edda --result 4")
    (foe,) = table.json("wo status")["foes"]
    assert (foe["hearts"], foe["slashes"], foe["moves"]) == (2, 1, 2)
    assert "Edda  ♥/  3 to go, 2 moves" in table("wo status --players").out
    table("wo party defend edda --result 6")
    assert table.json("wo status")["foes"][0]["slashes"] == 1
    table("wo hide round")
    assert "Edda" not in table("wo status --players").out


def test_a_raid_is_in_its_factions_log_to_the_end(table):
    play(table, f"{RAID}; engagement; raid end won; blowback --result 1; blowback play Hounds")
    entries = table.json("wo log --about abbey")["entries"]
    assert [entry["command"].split()[1] for entry in entries] == [
        "faction", "raid", "engagement", "raid", "blowback", "blowback",
    ]  # fmt: skip


def test_a_raid_can_be_changed_and_abandoned(table):
    play(table, f"faction new Barony --tier 3; {RAID}; engagement")
    table("wo raid change Gold --faction barony --plan assault")
    cycle = table.data("cycle.yaml")
    terms = [cycle["raid"][key] for key in ("goal", "faction", "tier", "plan")]
    assert (terms, cycle["step"]) == (["Gold", "barony", 3, "assault"], "raid")
    assert "needs a setup raid" in table.refused("wo raid change --pillage")
    table.refused("wo raid change", exit=2)
    assert "Choose a raid" in table("wo raid abandon").out
    cycle = table.data("cycle.yaml")
    assert (cycle["step"], cycle["rolled"], cycle["loot"]) == ("target", [], {})
    assert "No raid" in table.refused("wo raid abandon")


def test_who_sits_out_is_left_out_of_everyone_but_recovers(table):
    play(table, "session start; suffer vex stress 2; character away vex")
    status = table("wo status").out
    assert "sitting out" in status
    assert "Yet to act: Grok, Mora." in status
    play(table, "blowback --result 6; session end all=1; next recovery")
    keys = ("dark_hearts", "wicked_xp", "stress")
    assert [[table.sheet(who)[key] for key in keys] for who in ("grok", "vex")] == [
        [2, 1, 0],
        [1, 0, 0],
    ]
    table("wo character back vex")
    assert "Vex" in table("wo session questions").out


@pytest.mark.parametrize(
    "roll",
    ["roll vex trick -r 6", "resist vex trick -r 6", "roll grok smash --team vex -r 6,6"],
)
def test_a_roll_by_one_who_sits_out_stands_with_a_warning(table, roll):
    assert "Warning" not in table(f"wo {roll}").out
    table("wo character away vex")
    assert table(f"wo {roll}").out.count("Warning: Vex is sitting out.") == 1
