from pathlib import Path

import pytest

from tests.git import commit, diverge, git

BOTH_WAYS = pytest.mark.parametrize("how", ["merge", "rebase"])


def filled(cli, clock="alarm"):
    return cli.data(f"clocks/{clock}.yaml")["filled"]


def rewrite(path, old, new):
    def step():
        text = Path(path).read_text()
        assert old in text
        Path(path).write_text(text.replace(old, new))

    return step


@BOTH_WAYS
def test_branches_that_changed_different_things_need_no_further_step(lair, how):
    assert diverge(lair, ["wo clock tick alarm"], ["wo clock tick gate 2"], how)
    lair("wo check")
    lair("wo clock tick alarm")
    assert (filled(lair), filled(lair, "gate")) == (2, 2)
    commands = [entry["command"] for entry in lair.json("wo log")["entries"]]
    assert commands.count("wo clock tick alarm") == 2
    assert "wo clock tick gate 2" in commands


@BOTH_WAYS
def test_two_equal_ticks_both_count(lair, how):
    assert diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm"], how)
    assert filled(lair) == 1
    error = lair.json("wo check", exit=3)["error"]
    assert error["code"] == "unreconciled"
    assert "which should be 2" in error["problems"][0]["message"]
    before = lair.snapshot()
    lair("wo clock tick gate", exit=3)
    assert lair.snapshot() == before
    lair("wo reconcile")
    assert filled(lair) == 2
    assert lair("wo reconcile").out == "Nothing to reconcile.\n"
    lair("wo check")


def test_undo_after_a_merge_takes_back_one_branchs_tick_at_a_time(lair):
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm"])
    lair("wo reconcile")
    seen = []
    for command in ("undo", "redo", "undo", "undo"):
        lair(f"wo {command}")
        seen.append(filled(lair))
    assert seen == [1, 2, 1, 0]


@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_unequal_ticks_leave_markers_that_reconcile_clears(lair, style):
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm 2"])
    git("checkout", f"--conflict={style}", "clocks/alarm.yaml")
    assert "conflict marker" in lair("wo check", exit=3).err
    lair("wo reconcile")
    assert filled(lair) == 3


@BOTH_WAYS
def test_neighbouring_lines_are_settled_key_by_key(lair, how):
    by_hand = rewrite("clocks/alarm.yaml", "size: 6", "size: 8  # a sleepy garrison")
    assert not diverge(lair, ["wo clock tick alarm"], [by_hand], how)
    lair("wo reconcile")
    assert "size: 8  # a sleepy garrison\nfilled: 1\n" in lair.read("clocks/alarm.yaml")


def test_markers_are_settled_from_the_journal_once_git_has_forgotten_the_fork(lair):
    assert not diverge(lair, ["wo adjust grok actions.scan 1"], ["wo adjust grok actions.tinker 1"])
    commit("With the markers in")
    lair("wo reconcile")
    actions = lair.data("characters/grok.yaml")["actions"]
    assert (actions["scan"], actions["tinker"]) == (2, 1)


def test_a_sum_stops_at_the_clocks_size_and_says_so(lair):
    diverge(lair, ["wo clock tick gate 3"], ["wo clock tick gate 3"])
    assert "2 more did not fit" in lair("wo reconcile").out
    assert filled(lair, "gate") == 4


def test_an_edit_by_hand_counts_once_whichever_side_of_the_fork_it_is_on(lair):
    rewrite("clocks/alarm.yaml", "filled: 0", "filled: 1")()
    by_hand = rewrite("clocks/alarm.yaml", "filled: 2", "filled: 3")
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm", by_hand, "wo clock tick alarm"])
    lair("wo reconcile")
    assert filled(lair) == 5


def test_a_size_is_set_and_not_counted(lair):
    assert diverge(lair, ["wo set alarm size 8"], ["wo set alarm size 8"])
    lair("wo check")
    assert lair.data("clocks/alarm.yaml")["size"] == 8


def test_two_branches_that_undo_one_step_undo_it_once(lair):
    lair("wo clock tick alarm 2")
    lair("wo clock tick alarm")
    diverge(lair, ["wo undo"], ["wo undo"])
    lair("wo reconcile")
    assert filled(lair) == 2


def test_two_names_for_one_clock_are_left_to_a_person(lair):
    diverge(lair, ["wo set alarm name Bell", "wo clock tick gate"], ["wo set alarm name Horn"])
    before = lair.snapshot()
    assert "both branches changed name" in lair("wo reconcile", exit=3).err
    assert lair.snapshot() == before
    lair("wo reconcile --take theirs")
    assert (lair.data("clocks/alarm.yaml")["name"], filled(lair, "gate")) == ("Horn", 1)
    lair("wo check")


@BOTH_WAYS
@pytest.mark.parametrize("other", ["ann", "bob"])
def test_one_card_drawn_on_two_branches_is_a_conflict(lair, how, other):
    top = lair.json("deck peek fate")["cards"][0]
    diverge(lair, ["deck draw fate --to ann"], [f"deck draw fate --to {other}"], how)
    lair("wo check", exit=3)
    assert f"both branches drew {top} from the deck fate" in lair("wo reconcile", exit=3).err
    lair("wo reconcile --take theirs")
    assert lair.data("decks/fate.yaml")["hands"] == {other: [top]}
    assert lair.read("decks/fate.yaml").count(top) == 1


def test_different_cards_of_one_deck_merge(lair):
    first, second, *_ = lair.events("deck draw fate -n 3 --to ann")[0]["cards"]
    diverge(lair, [f"deck discard fate {first}"], [f"deck discard fate {second}"])
    lair("wo reconcile")
    deck = lair.data("decks/fate.yaml")
    assert sorted(deck["discard"]) == sorted([first, second])
    assert len(deck["hands"]["ann"]) == 1


@BOTH_WAYS
def test_one_zone_turn_played_on_two_branches_is_a_conflict(trip, how):
    diverge(trip, ["zone move tower"], ["zone move tower"], how)
    assert "both branches played the same turn" in trip("zone check", exit=3).err
    assert "both branches played the same turn" in trip("zone reconcile", exit=3).err
    before = trip.snapshot(journal=False)
    trip("zone reconcile --keep")
    assert trip.snapshot(journal=False) == before
    trip("zone check")


def test_a_clock_removed_here_and_ticked_there_is_a_conflict(lair):
    diverge(lair, ["wo clock remove alarm"], ["wo clock tick alarm"])
    lair("wo reconcile", exit=3)
    lair("wo reconcile --take HEAD")
    assert not Path("clocks/alarm.yaml").exists()


def test_two_clones_may_both_reconcile(lair):
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm"])
    git("branch", "other")
    for branch in ("other", "main"):
        git("checkout", "-q", branch)
        lair("wo reconcile")
        commit()
    git("merge", "other")
    lair("wo check")
    assert filled(lair) == 2


def test_a_reconcile_that_a_rebase_dropped_is_made_again(lair):
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm"])
    lair("wo reconcile")
    git("commit", "-qa", "--amend", "--no-edit")
    lair("wo clock tick gate")
    commit()
    git("rebase", "theirs", "--force-rebase")
    lair("wo check", exit=3)
    lair("wo reconcile")
    assert (filled(lair), filled(lair, "gate")) == (2, 1)


def test_a_file_that_merely_differs_from_the_journal_is_an_edit(lair):
    lair("wo clock tick alarm")
    rewrite("clocks/alarm.yaml", "filled: 1", "filled: 5")()
    lair("wo check")
    lair("wo reconcile")
    assert filled(lair) == 5
