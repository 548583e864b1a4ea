"""How lines are indented and wrapped for a terminal."""

from tablekeep.views.terminal import WIDTH, rows
from tablekeep.views.wording import Line, advice, aligned, aside, field, heading, lines, under

LONG = " ".join(["goblins"] * 30)


def test_an_aside_is_wrapped_and_loses_no_word():
    shown = rows(aside(LONG))
    assert all(row.startswith("  goblins") and len(row) <= WIDTH for row in shown)
    assert " ".join(shown).split() == LONG.split()


def test_a_statement_keeps_to_one_row():
    assert rows(Line(text=LONG)) == [LONG]
    assert rows(under(LONG)) == [f"  {LONG}"]


def test_a_command_is_never_broken():
    commands = ["zone contract accept", "zone contract decline", "zone buy ITEM", "zone sell ITEM"]
    assert rows(advice("Now", *commands)) == [
        "  Now: `zone contract accept`, `zone contract decline`, `zone buy ITEM` or",
        "  `zone sell ITEM`",
    ]


def test_a_stray_backtick_does_not_stop_the_wrapping():
    assert max(map(len, rows(aside(f"`{LONG}")))) <= WIDTH


def test_a_field_hangs_under_its_label_and_keeps_its_own_line_breaks():
    assert rows(field("Kit", "rope\nlamp")) == ["  Kit        rope", "             lamp"]


def test_a_heading_gets_its_bars_only_here():
    line = heading("Round 2", "aside")
    assert (line.text, rows(line)) == ("Round 2", ["== Round 2 =="])


def test_an_empty_aside_is_left_out_but_an_empty_row_is_not():
    assert lines([aside(""), field("Kit", None), ""]) == [Line(text="")]


def test_columns_allow_for_wide_letters():
    assert aligned([("城門", "", "1"), ("Alarm", "", "2")]) == ["城門   1", "Alarm  2"]
