from pathlib import Path

import pytest

CLOCK = "\ufeff# The bell\r\nname:   'Alarm'\r\nsize:   6\r\nfilled: +1   # so far"


@pytest.fixture
def lair(lair):
    lair.write("clocks/alarm.yaml", CLOCK)
    return lair


def test_any_number_of_commands_go_back_and_forth_byte_for_byte(lair):
    commands = [
        "wo character new Grok --calling brute",
        "wo clock tick alarm 2",
        "deck new fate --from standard-52",
        "deck draw fate -n 3 --to grok",
        "wo roll grok smash --clock alarm",
        "wo note Hello",
        "wo set campaign rules.stress.max 8",
        "wo clock remove alarm",
    ]
    states = [lair.snapshot(journal=False)]
    for command in commands:
        lair(command)
        states.append(lair.snapshot(journal=False))
    for state in reversed(states[:-1]):
        lair("wo undo")
        assert lair.snapshot(journal=False) == state
    assert "nothing to undo" in lair("wo undo", exit=1).err
    for state in states[1:]:
        lair("wo redo")
        assert lair.snapshot(journal=False) == state
    lair(f"wo undo {len(commands)}")
    assert lair.snapshot(journal=False) == states[0]


def test_an_unrelated_edit_by_hand_stays(lair):
    lair("wo clock tick alarm")
    lair.write("clocks/alarm.yaml", lair.read("clocks/alarm.yaml").replace("Alarm", "Bell"))
    lair("wo undo")
    assert lair.read("clocks/alarm.yaml") == CLOCK.replace("Alarm", "Bell")


def test_a_value_edited_since_is_never_overwritten(lair):
    lair("wo clock tick alarm")
    lair.write("clocks/alarm.yaml", CLOCK.replace("+1", "5"))
    before = lair.snapshot()
    assert "filled in clocks/alarm.yaml has been edited since" in lair("wo undo", exit=1).err
    assert lair.snapshot() == before


@pytest.mark.parametrize("addition", ["notes: Mine\n", "# Mine\n"])
def test_a_new_file_that_has_been_added_to_is_not_deleted(lair, addition):
    lair("wo clock new Gate")
    lair.write("clocks/gate.yaml", lair.read("clocks/gate.yaml") + addition)
    lair("wo undo", exit=1)
    assert Path("clocks/gate.yaml").exists()


def test_a_new_command_ends_what_can_be_redone(lair):
    for command in ("clock tick alarm", "undo", "note Other"):
        lair(f"wo {command}")
    lair("wo redo", exit=1)


def test_seeded_dice_rewind_with_undo_and_ignore_what_writes_nothing(lair):
    first = lair("wo dice 20d6").out
    second = lair("wo dice 20d6").out
    lair("wo undo 2")
    lair("wo dice 20d6 --dry-run")
    lair("wo status")
    lair("wo clock tick nothing", exit=1)
    assert [lair("wo dice 20d6").out for _ in range(2)] == [first, second]
    assert first != second


def test_too_high_a_count_says_how_far_one_can_go(lair):
    lair("wo clock tick alarm")
    assert "only 1 step" in lair("wo undo 999999999999", exit=1).err


def test_the_first_command_of_a_campaign_with_no_journal_can_be_undone(lair):
    Path("journal/log.jsonl").unlink()
    lair("wo clock tick alarm")
    lair("wo undo")
    assert lair.read("clocks/alarm.yaml") == CLOCK


def test_a_damaged_line_is_named(lair):
    lair("wo clock tick alarm")
    journal = lair.read("journal/log.jsonl")
    lair.write("journal/log.jsonl", journal.replace('"replaced":"fil', '"replaced":"\\ud800'))
    assert "damaged" in lair("wo undo", exit=3).err
