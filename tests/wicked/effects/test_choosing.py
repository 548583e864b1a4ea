"""`wo choose`, and the roll that waits for it."""

import shutil

from tests.git import diverge


def of_type(events, type):
    return next(event for event in events if event["type"] == type)


def test_a_held_roll_keeps_its_digital_dice_and_counts_only_once_answered(table):
    table.give("vex", "meddler")
    before = table.snapshot(journal=False)
    held = of_type(table.events("wo roll grok smash --heart"), "roll_held")
    assert table.snapshot(journal=False).keys() - before.keys() == {"choices.yaml"}
    assert table.sheet()["dark_hearts"] == 1
    assert "Vex must choose for Meddler" in table("wo status").out
    assert "does not count until Vex" in table("wo roll vex smash", exit=1).err
    events = table.events("wo choose yes")
    assert of_type(events, "roll")["dice"] == held["dice"]
    assert len(of_type(events, "outcome")["dice"]) == 1
    assert (table.sheet()["dark_hearts"], table.sheet("vex")["stress"]) == (0, 1)
    assert not table.is_waiting
    assert "which does not count yet" in table("wo log --players").out


def test_real_dice_are_given_for_the_roll_and_for_what_the_answer_adds(table):
    table.give("vex", "meddler")
    table("wo roll grok smash --dice 1,2,6")
    assert of_type(table.events("wo choose yes --dice 6"), "outcome")["outcome"] == "critical"
    table("wo roll grok smash --result 2")
    assert of_type(table.events("wo choose yes --dice 5"), "outcome")["outcome"] == "mixed"


def test_undo_takes_back_the_answer_and_then_the_roll_and_drop_makes_none(table):
    table.give("grok", "sheer-spite")
    start = table.snapshot(journal=False)
    table("wo roll grok smash --result 4")
    waiting = table.snapshot(journal=False)
    table("wo choose yes")
    table("wo undo")
    assert table.snapshot(journal=False) == waiting
    assert of_type(table.events("wo choose --drop"), "answered")["option"] == "nothing"
    assert table.snapshot(journal=False) == start
    table("wo undo 2")
    assert table.snapshot(journal=False) == start


def test_an_answer_is_for_the_card_that_asked_even_if_that_can_no_longer_be_paid(table):
    table.play(
        "set characters/grok abilities [sheer-spite]",
        "set characters/vex abilities [meddler]",
        "roll grok smash --result 4",
        "set characters/grok dark_hearts 0",
    )
    assert "Meddler: Vex must choose" in table("wo choose no").out
    assert table.is_waiting


def test_a_held_roll_is_made_in_a_campaign_that_has_moved(table):
    table.give("grok", "sheer-spite")
    table.cd("..")
    table("wo roll grok smash --result 4 -C lair --json -m Crash")
    table.cd(shutil.move("lair", "moved"))
    assert "the result is success" in table("wo choose yes").out


def test_open_questions_are_told_apart_by_whom_and_what_they_are_for(table):
    table.play(*(f"set characters/{who} abilities [fork]" for who in ("grok", "vex")), "scene Dusk")
    due = [each["command"] for each in table.json("wo status")["due"][:2]]
    assert due == [f"wo choose OPTION --for {who} --for fork" for who in ("grok", "vex")]
    assert "--for grok --for fork" in table("wo choose coin", exit=1).err
    table.play("choose coin --for vex --for fork", "choose calm")
    assert (table.sheet()["gold"], table.sheet("vex")["gold"]) == (1, 2)
    assert "No card is waiting" in table("wo choose coin", exit=1).err


def test_counters_add_up_and_states_join_when_branches_meet(table):
    table.give("grok", "war-cries")

    def cries(*options):
        return lambda: table.play(
            *(s for o in options for s in ("use grok war-cries", f"choose {o}"))
        )

    diverge(table, [cries("steel", "gloat", "raid")], [cries("steel", "steel", "gloat")])
    table("wo reconcile")
    assert table.sheet()["counters"] == {"nerve": 3}
    assert table.sheet()["states"].keys() == {"gloating", "war-cries"}
    assert table.dice_from() == {"states/war-cries": 1}
