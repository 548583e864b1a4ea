"""Two git branches that each played one character come together without a person."""

import pytest

from tests.git import diverge


@pytest.mark.parametrize("how", ["merge", "rebase"])
def test_two_open_consequences_leave_one_and_both_ticks(table, how):
    table.edit(shock=["muscles"])
    table("wo note Ready")
    diverge(
        table,
        ["wo roll grok smash --position dire --danger alarm --result 2"],
        ["wo roll grok finesse --danger alarm --result 4"],
        how,
    )
    table("wo reconcile")
    table("wo check")
    risk = table.sheet()["consequence"]
    assert (risk["action"], risk["ticks"]) in [("smash", 3), ("finesse", 2)]
    assert (table.filled("alarm"), table.sheet().get("shock", [])) == (5, [])


def test_a_first_dot_earned_on_both_branches_is_one_dot(table):
    roll = "wo roll grok banter --result 6"
    table(roll)
    table(roll)
    diverge(table, [roll], [roll])
    table("wo reconcile")
    table("wo check")
    assert table.sheet()["actions"]["banter"] == 1
