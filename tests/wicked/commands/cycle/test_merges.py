"""Two git branches of one session."""

import pytest

from tests.git import diverge


@pytest.fixture
def merged(game):
    for line in (
        "session start",
        "plan new Rule --step One --step Two",
        "downtime new build prison",
        "minions new Lads --job grunts",
        "party new Heroes",
        "party add heroes Ann --class knight --tier 2",
    ):
        game(f"wo {line}")

    def merge(ours, theirs, exit=0):
        diverge(game, [f"wo {line}" for line in ours], [f"wo {line}" for line in theirs])
        told = game("wo reconcile", exit=exit)
        game("wo check", exit=3 if exit else 0)
        return told.out + told.err

    return merge


def test_two_players_downtime_adds_up(game, merged):
    merged(["downtime grok build prison --result 5"], ["downtime vex build prison --result 6"])
    now = game.json("wo downtime")
    assert now["projects"][0]["filled"] == 3
    assert [each["worker"] for each in now["workers"]] == ["lads", "imps"]


def test_both_branches_stock_one_room_and_dig_from_it(game, merged):
    merged(
        ["dungeon add trap Darts --in entrance", "dungeon add room --name A --off entrance"],
        ["dungeon add trick Echo --in entrance", "dungeon add room --name B --off entrance"],
    )
    rooms = {room["id"]: room for room in game.json("wo dungeon")["rooms"]}
    assert {each["id"] for each in rooms["entrance"]["defences"]} == {"darts", "echo"}
    assert rooms["a"]["parent"] == rooms["b"]["parent"] == "entrance"


def test_counts_add_up_and_what_is_set_does_not(game, merged):
    both = ["party slash ann", "loot add Chest", "set dungeon tier 1", "session end"]
    merged([*both, "plan done 1", "session start"], [*both, "plan done 2", "session start"])
    status = game.json("wo status")
    assert (status["session"], status["tier"], status["loot"]) == (2, 1, 2)
    assert [step["done"] for step in status["plan"]["steps"]] == [True, True]
    assert game.json("wo party show heroes")["members"][0]["slashes"] == 2


@pytest.mark.parametrize("line", ["next lurking", "calamity --result 6"])
def test_a_step_that_both_played_is_left_to_a_person(merged, line):
    assert "both branches played the same part of the cycle" in merged([line], [line], exit=3)


def test_so_is_an_invasion(merged):
    ours, theirs = (["invasion start heroes", f"invasion next --result {n}"] for n in (1, 6))
    assert "both branches played the invasion" in merged(ours, theirs, exit=3)
