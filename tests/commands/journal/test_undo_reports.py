"""What undo and redo say that they did, and what stops them after a merge."""

from tests.git import diverge


def test_each_says_which_it_was_and_what_it_touched(lair):
    lair("wo run -", stdin="clock new Alarm\nclock tick alarm")
    for verb in ("undo", "redo"):
        (event,) = lair.events(f"wo {verb}")
        assert (event["type"], event["commands"]) == (verb, 2)
        assert event["files"] == ["clocks/alarm.yaml"]


def test_a_merged_counter_that_was_then_edited_is_not_taken_apart(lair):
    lair("wo clock new Alarm --size 6")
    diverge(lair, ["wo clock tick alarm"], ["wo clock tick alarm 2"])
    lair("wo reconcile")
    edited = lair.read("clocks/alarm.yaml").replace("filled: 3", "filled: 5")
    lair.write("clocks/alarm.yaml", edited)
    assert "edited since, from 3 to 5" in lair("wo undo", exit=1).err
    assert lair.read("clocks/alarm.yaml") == edited
