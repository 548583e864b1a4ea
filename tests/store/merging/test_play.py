"""Real play on two branches, and git's other ways of moving it about."""

from pathlib import Path

import pytest

from tests.git import commit, diverge, git, start

BOTH_WAYS = pytest.mark.parametrize("how", ["merge", "rebase"])


def value(cli, what):
    return cli.json(f"wo get {what}")["value"]


def settle(cli, ours, theirs, how="merge", choice=""):
    diverge(cli, ours, theirs, how)
    out = cli(f"tablekeep reconcile {choice}").out
    while Path(".git/rebase-merge").exists():
        git("add", "-A")
        stopped = git("rebase", "--continue", check=False).returncode
        out += cli(f"tablekeep reconcile {choice if stopped else ''}").out
    cli("tablekeep check")
    return out


@BOTH_WAYS
def test_two_open_consequences_leave_one_of_them_whole(lair, how):
    lair("wo roll grok skulk --position dominant --result 2")
    ours = ["wo roll grok smash --position dire --result 2 --danger alarm"]
    settle(lair, ours, ["wo roll grok scan --position deadly --result 2"], how)
    left = value(lair, "grok consequence")
    whole = [("smash", "dire", "alarm"), ("scan", "deadly", None)]
    assert (left["action"], left["position"], left.get("clock")) in whole


def test_a_consequence_stays_open_when_the_other_branch_resisted_an_earlier_one(lair):
    lair("wo roll grok skulk --result 2")
    settle(lair, ["wo resist grok smash --result 4"], ["wo roll grok scan --result 2"])
    assert (value(lair, "grok consequence.action"), value(lair, "grok stress")) == ("scan", 2)


@BOTH_WAYS
def test_shocks_of_both_branches_stand_once_each(lair, how):
    shock = "wo suffer grok shock"
    settle(lair, [f"{shock} muscles"], [f"{shock} guts", f"{shock} muscles"], how)
    assert sorted(value(lair, "grok shock")) == ["guts", "muscles"]


@BOTH_WAYS
def test_rooms_dug_on_both_branches_are_all_there(lair, how):
    dig = "wo dungeon add room minor-room --off sanctum --name"
    settle(lair, [f"{dig} Pit", f"{dig} Well"], [f"{dig} Larder"], how)
    assert {"pit", "well", "larder"} < value(lair, "dungeon rooms").keys()


@BOTH_WAYS
def test_a_thing_made_alike_on_both_branches_is_one_thing(lair, how):
    steps = ["wo character new Vex --calling shadow --seed 1", "wo adjust vex gold +1"]
    lair("wo set campaign rules.gold.max 9")
    settle(lair, steps, steps, how)
    assert value(lair, "vex gold") == value(lair, "grok gold") + 2


def test_two_things_of_one_name_are_left_to_a_person(lair):
    ours, theirs = (["wo clock new Fire --size " + size, "wo clock tick fire"] for size in "46")
    diverge(lair, ours, theirs)
    lair("wo reconcile", exit=3)
    lair("wo reconcile --take theirs")
    assert (value(lair, "fire size"), value(lair, "fire filled")) == (6, 1)


def test_both_moving_the_cycle_on_is_a_conflict_even_to_the_same_step(lair):
    diverge(lair, ["wo next"], ["wo next"])
    assert "both branches played the same part of the cycle" in lair("wo reconcile", exit=3).err


@pytest.mark.parametrize("command", ["deck draw fate --to {}", "wo set alarm name {}"])
def test_a_step_that_was_undone_conflicts_with_nothing(lair, command):
    assert diverge(lair, [command.format("ann"), "wo undo"], [command.format("bob")])
    lair("wo check")


def test_a_zone_turn_that_was_undone_conflicts_with_nothing(trip):
    assert diverge(trip, ["zone move tower", "zone undo"], ["zone move tower"])
    trip("zone check")


def test_two_branches_that_undo_one_draw_put_the_card_back_once(lair):
    lair("deck draw fate --to ann")
    settle(lair, ["wo undo"], ["wo undo"])
    assert len(value(lair, "fate draw")) == 52


def test_taking_a_side_drops_only_the_commands_in_conflict(lair):
    ours = ["wo set alarm name Bell", "wo clock tick alarm"]
    theirs = ["wo set alarm name Horn", "wo clock tick alarm 2"]
    out = settle(lair, ours, theirs, choice="--take theirs")
    assert "Dropped `wo set alarm name Bell`" in out
    assert (value(lair, "alarm name"), value(lair, "alarm filled")) == ("Horn", 3)


def test_a_dropped_draw_takes_with_it_what_was_done_with_the_card(lair):
    top = value(lair, "fate draw.0")
    ours = ["deck draw fate --to ann", f"deck discard fate {top}"]
    settle(lair, ours, ["deck draw fate --to bob"], choice="--take theirs")
    assert (value(lair, "fate hands"), value(lair, "fate discard")) == ({"bob": [top]}, [])


@pytest.mark.parametrize(
    ("how", "side", "branch"),
    [
        ("merge", "HEAD", "main"),
        ("merge", "MERGE_HEAD", "theirs"),
        ("rebase", "HEAD", "theirs"),
        ("rebase", "REBASE_HEAD", "ours"),
    ],
)
def test_a_zone_game_goes_on_from_the_side_that_is_taken(trip, how, side, branch):
    ours, theirs = ([f"zone auto --to-end --rounds {n} --seed {s}" for n in (2, 4)] for s in (1, 2))
    settle(trip, [*ours, lambda: git("branch", "ours")], theirs, how, f"--take {side}")
    assert not git("diff", branch, "--", "*.yaml").stdout


def test_a_revision_that_has_both_sides_cannot_be_taken(trip):
    assert diverge(trip, ["zone move tower"], ["zone move tower"])
    assert "HEAD^1" in trip("zone reconcile --take HEAD", exit=2).err
    trip("zone reconcile --take HEAD^1")
    trip("zone check")


def test_undo_keeps_the_other_branchs_ticks_on_a_clock_that_overflowed(lair):
    settle(lair, ["wo clock tick gate 3"], ["wo clock tick gate 3"])
    seen = []
    for command in ("undo", "redo", "undo", "undo"):
        lair(f"wo {command}")
        seen.append(value(lair, "gate filled"))
    assert seen == [3, 4, 3, 0]


def test_undo_keeps_the_other_branchs_part_of_a_list(lair):
    first, second, _ = lair.events("deck draw fate -n 3 --to ann")[0]["cards"]
    settle(lair, [f"deck discard fate {first}"], [f"deck discard fate {second}"])
    lair("wo undo")
    assert value(lair, "fate discard") in ([first], [second])
    lair("wo undo 2")
    assert len(value(lair, "fate draw")) == 52


def test_undo_keeps_a_value_that_the_other_branch_set_too(lair):
    settle(lair, ["wo set alarm size 8"], ["wo set alarm size 8"])
    sizes = [lair("wo undo") and value(lair, "alarm size") for _ in range(2)]
    assert sizes == [8, 6]


def test_undo_does_not_go_behind_a_persons_choice(lair):
    settle(lair, ["wo set alarm name Bell"], ["wo set alarm name Horn"], choice="--take theirs")
    assert "was settled since" in lair("wo undo", exit=1).err


def test_two_clones_that_each_stopped_a_sum_at_the_limit_lose_no_tick(lair):
    diverge(lair, ["wo clock tick gate 3"], ["wo clock tick gate 3"])
    git("branch", "unsettled")
    lair("wo reconcile")
    commit()
    git("checkout", "-q", "-b", "third", "theirs^")
    lair("wo clock tick gate")
    commit()
    for other in ("unsettled", "main"):
        git("merge", other, check=False)
        lair("wo reconcile")
        commit()
    assert value(lair, "gate filled") == 4


@pytest.mark.parametrize("flags", [[], ["--include-untracked"]])
def test_an_equal_tick_in_a_stash_is_left_to_a_person(lair, flags):
    start()
    lair("wo clock tick alarm")
    git("stash", *flags)
    lair("wo clock tick alarm")
    commit()
    git("stash", "pop")
    assert "if both changes count it is 2" in lair("wo reconcile", exit=3).err
    lair("wo reconcile --add")
    assert value(lair, "alarm filled") == 2
    lair("wo check")


def test_a_stash_that_git_cannot_merge_adds_up_with_play_since(lair):
    start()
    lair("wo clock tick alarm 2")
    git("stash", "--include-untracked")
    lair("wo clock tick alarm")
    commit()
    git("stash", "pop", check=False)
    lair("wo reconcile")
    assert value(lair, "alarm filled") == 3
    lair("wo check")


def test_a_revert_takes_back_its_own_ticks(lair):
    start()
    for ticks in "13":
        lair(f"wo clock tick alarm {ticks}")
        commit()
    git("revert", "HEAD^", check=False)
    lair("wo reconcile")
    assert value(lair, "alarm filled") == 3
    lair("wo check")


def test_a_cherry_pick_brings_its_own_ticks(lair):
    start()
    git("checkout", "-q", "-b", "theirs")
    for ticks in "13":
        lair(f"wo clock tick alarm {ticks}")
        commit()
    git("checkout", "-q", "main")
    git("cherry-pick", "theirs", check=False)
    lair("wo reconcile")
    assert value(lair, "alarm filled") == 3


def test_a_clone_with_windows_line_ends_merges_and_keeps_them(lair):
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm 2"])
    git("merge", "--abort")
    git("clone", "-q", "-c", "core.autocrlf=true", ".", "../windows")
    lair.cd("../windows")
    git("merge", "origin/theirs", check=False)
    lair("wo reconcile")
    assert "filled: 3\r\n" in lair.read("clocks/alarm.yaml")
    lair("wo undo 2")
    assert "filled: 0\r\n" in lair.read("clocks/alarm.yaml")


def test_two_campaigns_in_one_repository_are_settled_apart(lair):
    lair.cd("..")
    lair("wo init other")
    lair("wo clock new Alarm -C other")
    ours = ["wo set alarm name Bell -C other", "wo clock tick alarm -C lair"]
    diverge(lair, ours, ["wo set alarm name Horn -C other", "wo clock tick alarm 2 -C lair"])
    lair("wo reconcile -C lair")
    lair("wo reconcile -C other --take theirs")
    assert (value(lair, "alarm filled -C lair"), value(lair, "alarm name -C other")) == (3, "Horn")


def test_house_rules_of_both_branches_are_kept(lair):
    rule = "wo set campaign rules."
    settle(lair, [rule + "stress.max 8", "wo clock tick gate"], [rule + "gold.max 9"])
    assert lair.data("campaign.yaml")["rules"] == {"stress": {"max": 8}, "gold": {"max": 9}}


def test_a_list_keeps_what_was_added_and_removed_by_hand(lair):
    def by_hand():
        text = lair.read("characters/grok.yaml")
        lair.write("characters/grok.yaml", text.replace("  - E\n", "  - Rope\n"))

    lair("wo set grok gear [A,B,C,D,E,F,G,H,I]")
    ours = ["wo set grok gear.0 --remove", by_hand]
    assert diverge(lair, ours, ["wo set grok gear.8 --remove"])
    lair("wo reconcile")
    assert value(lair, "grok gear") == ["B", "C", "D", "Rope", "F", "G", "H"]


def test_a_list_that_git_merged_only_in_part_is_settled(lair):
    lair("wo set grok gear [A,B,C,D,E,F]")
    settle(lair, ["wo set grok gear [B,C,D,E,F,X]"], ["wo set grok gear [A,B,C,E,F,Y]"])
    assert sorted(value(lair, "grok gear")) == [*"BCEFXY"]


def test_prep_that_was_run_on_both_branches_counts_once(lair):
    prep = ["wo plan new Rule --step Dig --step Raid", "wo faction new Abbey --goal Pray"]
    settle(lair, prep, prep)
    assert (value(lair, "plan steps"), value(lair, "abbey clocks")) == (["Dig", "Raid"], ["pray"])


def test_markers_that_never_close_are_named(lair):
    lair.write("clocks/alarm.yaml", "<<<<<<< HEAD\n=======\n" * 20_000)
    lair("wo reconcile", exit=None)
    assert "conflict marker" in lair("wo check", exit=3).err


def test_a_key_that_git_wrote_twice_is_left_once(lair):
    theirs = ["wo set grok consequence '{position: dire}'"]
    assert diverge(lair, ["wo roll grok scan --result 2"], theirs)
    assert "written twice" in lair("wo check", exit=3).err
    lair("wo reconcile")
    lair("wo check")


def test_a_key_that_a_person_wrote_twice_is_left_to_them(lair):
    lair.write("clocks/alarm.yaml", lair.read("clocks/alarm.yaml") + "filled: 3\n")
    before = lair.snapshot()
    lair("wo reconcile", exit=None)
    assert lair.snapshot() == before
