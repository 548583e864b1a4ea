"""Histories other than one fork and one merge, and sums and reports at their limits."""

import os

import pytest

from tests.git import commit, diverge, git, start


def on(cli, branch, *lines):
    git("checkout", "-q", branch)
    for line in lines:
        cli(f"wo {line}")
    commit()


def merge(cli, *words):
    git("merge", "--no-edit", *words, check=False)
    cli("wo reconcile")
    commit()
    cli("wo check")


def value(cli, what):
    return cli.json(f"wo get {what}")["value"]


@pytest.fixture
def forked(lair):
    start()
    for branch in ("one", "two"):
        git("branch", branch)
    return lair


def test_three_branches_merged_at_once_all_count(forked):
    on(forked, "one", "clock tick alarm", "clock new Bell")
    on(forked, "two", "clock tick alarm")
    on(forked, "main", "clock tick alarm", "clock remove gate")
    merge(forked, "one", "two")
    assert value(forked, "alarm filled") == 3
    assert sorted(os.listdir("clocks")) == ["alarm.yaml", "bell.yaml"]


def test_branches_that_merged_each_other_count_each_tick_once(forked):
    on(forked, "one", "clock tick alarm", "clock new Bell")
    on(forked, "two", "clock tick alarm 2", "clock remove gate")
    git("tag", "earlier")
    merge(forked, "one")
    on(forked, "two", "clock tick alarm", "clock tick bell")
    git("checkout", "-q", "one")
    merge(forked, "earlier")
    on(forked, "one", "clock tick alarm", "clock tick bell")
    assert len(git("merge-base", "--all", "one", "two").stdout.split()) == 2
    merge(forked, "two")
    assert (value(forked, "alarm filled"), value(forked, "bell filled")) == (5, 2)
    assert sorted(os.listdir("clocks")) == ["alarm.yaml", "bell.yaml"]


def test_a_merge_that_takes_nothing_owes_nothing(forked):
    on(forked, "one", "clock tick alarm 2")
    on(forked, "main", "clock tick alarm")
    merge(forked, "-s", "ours", "one")
    assert value(forked, "alarm filled") == 1


@pytest.mark.parametrize(("ticks", "filled"), [(-1, 1), (-2, 0), (-3, 0)])
def test_a_sum_stops_at_nothing_and_keeps_its_key(lair, ticks, filled):
    lair("wo clock tick alarm 3")
    diverge(lair, ["wo clock tick alarm -1"], [f"wo adjust alarm filled {ticks}"])
    lair("wo reconcile")
    assert lair.data("clocks/alarm.yaml")["filled"] == filled


@pytest.mark.parametrize(("count", "ending"), [(4, "name B`"), (6, "(and 2 more)")])
def test_only_the_first_few_conflicts_are_spelt_out(lair, count, ending):
    lair("wo run -", stdin="".join(f"clock new c{n}\n" for n in range(count)))
    start()
    git("branch", "one")
    for branch, name in (("main", "A"), ("one", "B")):
        on(lair, branch, *(f"set c{n} name {name}" for n in range(count)))
    git("checkout", "-q", "main")
    git("merge", "one", check=False)
    problems = lair.json("wo reconcile", exit=3)["error"]["problems"]
    assert [problem["file"] for problem in problems] == [f"clocks/c{n}.yaml" for n in range(4)]
    assert problems[-1]["message"].endswith(ending)


def test_two_edits_that_add_up_to_the_other_sides_may_be_its_squash(forked):
    text = forked.read("clocks/alarm.yaml")
    for branch, values in (("one", (1, 3)), ("main", (3,))):
        git("checkout", "-q", branch)
        for filled in values:
            forked.write("clocks/alarm.yaml", text.replace("filled: 0", f"filled: {filled}"))
            commit(f"{branch} {filled}")
    git("merge", "--no-edit", "one")
    assert "if both changes count it is 6" in forked("wo reconcile", exit=3).err


def test_adding_two_values_that_were_set_reports_what_did_not_fit(lair):
    diverge(lair, ["wo set alarm filled 4"], ["wo set alarm filled 5"])
    added = lair.events("wo reconcile --add")[-1]
    assert (added["key"], added["new"], added["overflow"]) == ("filled", 6, 3)


def test_keeping_one_value_still_adds_up_the_others(lair):
    ours, theirs = ([f"wo set gate name {name}", "wo clock tick alarm"] for name in "AB")
    diverge(lair, ours, theirs)
    git("checkout", "--ours", "clocks/gate.yaml")
    lair("wo reconcile --keep")
    assert (value(lair, "gate name"), value(lair, "alarm filled")) == ("A", 2)


def test_a_merge_that_the_game_cannot_have_changes_nothing(lair):
    theirs = ["wo minions new Gang --job grunts --in stairway", "wo clock tick alarm"]
    diverge(lair, ["wo dungeon remove stairway", "wo clock tick alarm"], theirs)
    before = lair.snapshot()
    assert "there is no room stairway" in lair("wo reconcile", exit=3).err
    assert lair.snapshot() == before
