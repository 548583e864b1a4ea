"""The files say what a branch did, whatever its journal says."""

import re
import shutil
from pathlib import Path

import pytest

from tests.git import commit, diverge, git, start

ALARM, GROK = "clocks/alarm.yaml", "characters/grok.yaml"
BOTH_WAYS = pytest.mark.parametrize("how", ["merge", "rebase"])


def tick(count, clock="alarm"):
    return f"wo clock tick {clock} {count}"


def by_hand(value, path=ALARM, key="filled"):
    return lambda: Path(path).write_text(
        re.sub(f"(?m)^{key}: .*", f"{key}: {value}", Path(path).read_text())
    )


def on(cli, branch, *steps):
    git("checkout", "-q", branch)
    for step in steps:
        step() if callable(step) else cli(step)
        commit()


def reconciled(cli, flags="", path=ALARM, key="filled"):
    cli(f"wo reconcile {flags}")
    while Path(".git/rebase-merge").exists():
        git("add", "-A")
        git("rebase", "--continue", check=False)
        cli("wo reconcile")
    cli("wo check")
    commit()
    cli("wo check")
    return cli.data(path)[key]


def refusal(cli):
    before = cli.snapshot()
    cli("wo check", exit=3)
    text = cli("wo reconcile", exit=3).err
    assert cli.snapshot() == before
    assert len(text.splitlines()) <= 6
    return text


@pytest.fixture
def forked(lair):
    lair(tick(2))
    start()
    git("branch", "side")
    return lair


@BOTH_WAYS
@pytest.mark.parametrize(("value", "right"), [(0, 1), (5, 6)])
def test_an_edit_by_hand_is_a_net_change(lair, how, value, right):
    lair(tick(2))
    diverge(lair, [tick(1)], [by_hand(value)], how)
    assert reconciled(lair) == right


def test_an_edit_by_hand_that_equals_the_other_sides_tick_is_noticed(lair):
    assert diverge(lair, [tick(1)], [by_hand(1)])
    lair(tick(1, "gate"), exit=3)
    assert reconciled(lair) == 2


def test_an_edit_by_hand_that_a_rebase_dropped_is_put_back(lair):
    assert diverge(lair, [by_hand(1)], [tick(1)], "rebase")
    lair("wo check", exit=3)
    assert reconciled(lair) == 2


def test_equal_edits_by_hand_are_left_to_a_person(lair):
    diverge(lair, ["wo note Mine", by_hand(3)], [by_hand(3)])
    assert "by hand" in refusal(lair)
    assert reconciled(lair, "--keep") == 3


@BOTH_WAYS
def test_a_tick_that_was_thrown_away_does_not_count(lair, how):
    diverge(lair, [lambda: (lair(tick(1)), git("checkout", "--", ALARM))], [tick(1)], how)
    assert reconciled(lair) == 1


def test_a_revert_is_a_net_change(forked):
    on(forked, "side", tick(1), tick(1, "gate"))
    on(forked, "main", tick(2))
    on(forked, "side", lambda: git("revert", "--no-edit", "HEAD~1"))
    on(forked, "main")
    git("merge", "side")
    assert reconciled(forked) == 4


def test_a_revert_that_git_takes_for_done_already_still_counts(forked):
    on(forked, "main", tick(1), tick(-1))
    git("revert", "--no-edit", "HEAD~1")
    assert reconciled(forked) == 1


@pytest.mark.parametrize("step", [tick(1), by_hand(3)], ids=["a tick", "an edit by hand"])
def test_a_picked_change_counts_once_when_its_branch_follows(forked, step):
    on(forked, "side", step, tick(2))
    on(forked, "main", "wo note Meanwhile")
    git("cherry-pick", "side~1")
    on(forked, "main", tick(-1))
    git("merge", "side", check=False)
    assert reconciled(forked) == 4


def test_a_rebase_does_not_apply_again_what_the_upstream_picked(forked):
    on(forked, "main", tick(1))
    on(forked, "side", tick(-1))
    git("cherry-pick", "main", check=False)
    assert reconciled(forked) == 2
    on(forked, "main")
    git("rebase", "side", check=False)
    assert reconciled(forked) == 2


def test_a_branch_may_be_squashed_twice(forked):
    for step, right in ((tick(1), 3), (tick(-1), 2)):
        on(forked, "side", step)
        on(forked, "main")
        git("merge", "--squash", "side", check=False)
        assert reconciled(forked) == right


def test_a_revert_against_a_copy_of_what_it_reverts_is_left_to_a_person(forked):
    on(forked, "side", tick(1))
    on(forked, "main", "wo note Meanwhile", lambda: git("cherry-pick", "side"))
    on(forked, "side", lambda: git("revert", "--no-edit", "HEAD"))
    on(forked, "main")
    git("merge", "side")
    assert "the same change" in refusal(forked)


@BOTH_WAYS
def test_a_renamed_file_gets_the_other_sides_ticks(lair, how):
    rename = lambda: git("mv", ALARM, "clocks/bell.yaml")  # noqa: E731
    diverge(lair, [rename, tick(1, "bell")], [tick(1)], how)
    assert reconciled(lair, path="clocks/bell.yaml") == 2
    assert not Path(ALARM).exists()


def test_a_new_clock_does_not_get_the_ticks_of_one_that_was_removed(lair):
    swap = lambda: lair("wo run -", stdin="clock remove alarm\nclock new Alarms --size 6")  # noqa: E731
    assert diverge(lair, [swap], [tick(2)])
    assert lair.data("clocks/alarms.yaml")["filled"] == 2, "git takes it for a rename"
    refusal(lair)
    assert reconciled(lair, "--take HEAD^1", "clocks/alarms.yaml") == 0


@pytest.mark.parametrize("committed", [False, True])
def test_a_file_in_utf_16_keeps_the_play_of_both(lair, committed):
    lair.write(GROK, lair.read(GROK).encode("utf-16"))
    diverge(lair, ["wo adjust grok stress +1"], ["wo adjust grok gold +1"])
    if committed:
        commit()
    lair("wo check", exit=3)
    assert (reconciled(lair, "", GROK, "stress"), lair.data(GROK)["gold"]) == (1, 2)
    assert Path(GROK).read_bytes().startswith(b"\xff\xfe")


@pytest.mark.parametrize("size", [8, 32])
def test_conflict_markers_may_have_any_length(lair, size):
    lair.write(".gitattributes", f"* conflict-marker-size={size}\n")
    diverge(lair, [tick(2)], [tick(1)])
    assert "conflict marker" in lair("wo check", exit=3).err
    assert reconciled(lair) == 3


@pytest.mark.parametrize(
    ("ours", "theirs", "right"),
    [
        (["wo set alarm filled 3"], ["wo set alarm filled 3"], 3),
        (["wo set alarm filled 3", tick(1)], ["wo set alarm filled 3", tick(1)], 5),
        (["wo set alarm filled 3"], [tick(1)], 4),
    ],
)
def test_setting_is_not_adding(lair, ours, theirs, right):
    diverge(lair, ours, theirs)
    assert reconciled(lair) == right


def test_two_values_for_one_counter_are_left_to_a_person(lair):
    diverge(lair, ["wo set alarm filled 3"], ["wo set alarm filled 2"])
    assert "outright" in refusal(lair)
    assert reconciled(lair, "--take theirs") == 2


@pytest.mark.parametrize(
    ("prep", "step", "right"),
    [
        ("session start", "wo session end grok=1,3", 2),
        (
            "character advance grok menace\ncharacter xp grok 18",
            "wo character advance grok fury",
            9,
        ),
    ],
)
def test_a_step_that_happens_once_is_not_counted_twice(lair, prep, step, right):
    lair("wo run -", stdin=prep)
    diverge(lair, [step], [step])
    assert refusal(lair).count("only once") == 1
    assert reconciled(lair, "--keep", GROK, "wicked_xp") == right


def test_the_same_xp_cannot_buy_an_advance_on_each_branch(lair):
    lair("wo run -", stdin="character advance grok menace\ncharacter xp grok 9")
    diverge(lair, ["wo character advance grok fury"], ["wo character advance grok taskmaster"])
    assert "not enough for both" in refusal(lair)
    assert reconciled(lair, "--take HEAD", GROK, "wicked_xp") == 0
    assert len({"fury", "taskmaster"} & set(lair.data(GROK)["abilities"])) == 1


@pytest.mark.parametrize("other", [["end grok=1,3"], ["end", "xp grok=1,3"]])
def test_a_sessions_questions_count_once_whichever_command_answers_them(lair, other):
    lair("wo session start")
    diverge(lair, ["wo session end", "wo session xp grok=1,3"], [f"wo session {x}" for x in other])
    assert refusal(lair).count("only once") == 1
    assert reconciled(lair, "--keep", GROK, "wicked_xp") == 2


def test_a_host_merges_branches_that_touched_different_things(forked):
    on(forked, "side", "wo clock new Fire", tick(1, "gate"))
    on(forked, "main", tick(1))
    git("clone", "-q", "--bare", ".", "../host.git")
    Path("../host.git/info/attributes").write_text("* merge=text\n")
    git("-C", "../host.git", "merge-tree", "--write-tree", "main", "side")


def test_a_merge_is_still_found_under_later_commits(lair):
    diverge(lair, [tick(1)], [tick(1)])
    on(lair, "main", by_hand(8, key="size"), lambda: lair.write("README.md", "Ours"))
    assert reconciled(lair) == 2


@pytest.mark.parametrize(("value", "is_clear"), [(2, True), (4, False)])
def test_an_edit_of_a_value_that_is_owed_stands_only_if_it_is_right(lair, value, is_clear):
    diverge(lair, [tick(1)], [tick(1)])
    by_hand(value)()
    assert is_clear or "edited since" in refusal(lair)
    assert reconciled(lair, "" if is_clear else "--keep") == value


def test_a_reconcile_that_was_thrown_away_is_due_again(lair):
    diverge(lair, [tick(1)], [tick(1)])
    lair("wo reconcile")
    git("checkout", "--", ALARM)
    lair(tick(1, "gate"), exit=3)
    assert reconciled(lair) == 2


def test_a_merge_can_be_given_up_after_reconcile_and_made_again(lair):
    diverge(lair, [tick(2)], [tick(1)])
    lair("wo reconcile")
    git("reset", "--hard")
    git("merge", "theirs", check=False)
    assert reconciled(lair) == 3


@pytest.mark.parametrize("loss", ["no repository", "a shallow clone", "a squash on the host"])
def test_where_git_lacks_the_branches_a_person_is_asked(lair, loss):
    diverge(lair, [tick(1)], [tick(1)])
    if loss == "no repository":
        shutil.rmtree(".git")
    else:
        if "squash" in loss:
            git("reset", "--soft", "HEAD^1")
            commit()
        depth = ["--depth", "1"] * ("shallow" in loss)
        git("clone", "-q", "--no-local", "--single-branch", *depth, ".", "../clone")
        lair.cd("../clone")
    assert "if both changes count it is 2" in refusal(lair)
    lair("wo reconcile --add")
    lair("wo check")
    assert lair.data(ALARM)["filled"] == 2


@pytest.mark.parametrize(
    "view", ["status", "status --players", "clock list", "get alarm filled", "log -n 1"]
)
def test_no_view_is_silent_about_a_merge_that_is_not_reconciled(lair, view):
    diverge(lair, [tick(1)], [tick(1)])
    assert "reconcile" in lair(f"wo {view}").err
    assert "reconcile" in lair.json(f"wo {view}")["warning"]
    lair("wo export html ../page", exit=3)
    lair("wo reconcile")
    assert lair(f"wo {view}").err == ""


def test_a_round_played_twice_is_explained_in_one_line(cli):
    cli("zone init trip --seed 7 --player Ann=doctor --bots 3 --first ann")
    cli.cd("trip")
    diverge(cli, *(["zone end", f"zone auto --seed {seed}"] for seed in (1, 2)))
    problems = cli.json("zone reconcile", exit=3)["error"]["problems"]
    assert [problem["message"].split(":")[0] for problem in problems] == [
        "both branches played the same turn"
    ]


def test_a_repositorys_own_settings_start_no_program(lair):
    diverge(lair, [tick(1)], [tick(1, "gate")])
    git("config", "core.fsmonitor", "touch started")
    lair("wo check")
    assert not Path("started").exists()


def test_a_journal_file_may_be_committed_late(forked):
    forked(tick(1))
    git("commit", "-qam", "Without the journal")
    commit()
    assert reconciled(forked) == 3


def test_equal_ticks_whose_lines_were_never_committed_survive_a_rebase(forked):
    for branch in ("side", "main"):
        git("checkout", "-q", branch)
        forked(tick(1))
        git("commit", "-qam", f"On {branch}")
    git("rebase", "side")
    assert "it is 4" in refusal(forked)


@pytest.mark.parametrize("step", [tick(1), "wo run ../script"])
@pytest.mark.parametrize("undone_on", ["main", "side"])
def test_undo_and_revert_take_one_step_back_once(forked, step, undone_on):
    forked.write("../script", "clock tick alarm 2\nclock tick alarm -1")
    on(forked, "main", step)
    git("branch", "-f", "side")
    git("tag", "step")
    on(forked, undone_on, "wo undo")
    git("checkout", "-q", "main")
    git("revert", "--no-edit", "step")
    git("merge", "side")
    assert reconciled(forked) == 2


def test_a_squash_whose_changes_cancel_out_still_shares_them(forked):
    on(forked, "side", tick(1))
    git("branch", "early")
    on(forked, "side", tick(-1))
    git("checkout", "-q", "main")
    git("merge", "--squash", "side")
    assert reconciled(forked) == 2
    git("merge", "--no-edit", "early")
    assert reconciled(forked) == 2


def test_a_squash_of_an_edit_and_a_tick_is_not_taken_for_a_pick_of_the_tick(forked):
    on(forked, "side", by_hand(4), tick(1))
    git("checkout", "-q", "main")
    git("merge", "--squash", "side")
    commit()
    forked(tick(1))
    assert reconciled(forked) == 6


@pytest.mark.parametrize(("typed", "right"), [(3, 6), (5, None)])
def test_an_edit_by_hand_goes_on_top_of_a_set_unless_it_gives_that_value(forked, typed, right):
    on(forked, "side", by_hand(typed))
    on(forked, "main", "wo set clocks/alarm filled 5")
    git("merge", "--no-edit", "side", check=False)
    assert reconciled(forked) == right if right else "outright" in refusal(forked)


def test_a_rebase_is_known_to_copy_the_amended_commit(forked):
    on(forked, "main", tick(1))
    on(forked, "side", tick(1))
    git("checkout", "HEAD~1", "--", ALARM)
    git("commit", "-q", "--amend", "--no-edit")
    git("rebase", "main")
    assert reconciled(forked) == 3


def test_an_undo_that_is_picked_without_its_step_brings_its_change(forked):
    on(forked, "side", "wo clock tick alarm 1", "wo undo")
    git("checkout", "-q", "main")
    git("cherry-pick", "side", check=False)
    assert reconciled(forked) == 1


def test_a_revert_of_what_is_undone_does_not_pass_for_a_copy_of_an_edit_by_hand(forked):
    on(forked, "side", "wo clock tick alarm 1", "wo undo")
    git("tag", "undo")
    git("revert", "--no-edit", "undo~1", check=False)
    assert reconciled(forked) == 2
    git("checkout", "-q", "main")
    git("cherry-pick", "undo", check=False)
    assert reconciled(forked) == 1
    on(forked, "main", by_hand(2))
    git("merge", "side", check=False)
    assert reconciled(forked) == 3


def test_reverting_the_undo_of_a_reverted_step_asks(forked):
    on(forked, "main", "wo clock tick alarm 1", "wo undo")
    git("tag", "undo")
    git("revert", "--no-edit", "undo~1", check=False)
    assert reconciled(forked) == 2
    git("revert", "--no-edit", "undo", check=False)
    assert "the same change" in forked("wo reconcile", exit=3).err


def test_reverting_a_merge_takes_out_what_reconcile_added_for_it(lair):
    diverge(lair, [tick(1)], [tick(1)])
    assert reconciled(lair) == 2
    git("revert", "-m1", "--no-edit", "HEAD~1")
    assert reconciled(lair) == 1


@pytest.mark.parametrize(("ours", "theirs"), [(2, 1), (1, 2), (2, 2)])
def test_undo_remembers_what_did_not_fit(lair, ours, theirs):
    lair(tick(4))
    diverge(lair, [tick(ours)], [tick(theirs)])
    assert f"{ours + theirs - 2} more did not fit" in lair("wo reconcile").out
    for command, right in (("undo 2", 4), ("redo 2", 6), ("undo 3", 0)):
        lair(f"wo {command}")
        assert lair.data(ALARM)["filled"] == right


def test_taking_a_side_ends_a_doubt_even_if_no_file_changes(forked):
    forked(tick(1))
    git("stash")
    on(forked, "main", tick(1))
    git("stash", "pop")
    assert reconciled(forked, "--take HEAD") == 3


def test_a_clock_made_anew_does_not_get_the_old_ones_ticks(lair):
    lair(tick(3))
    diverge(lair, [tick(2)], ["wo clock remove alarm", "wo clock new Alarm --size 6"])
    refusal(lair)
    assert reconciled(lair, "--take theirs") == 0
