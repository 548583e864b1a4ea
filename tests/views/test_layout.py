"""Text in rows, columns and boxes."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text as RichText

from tablekeep.views import terminal
from tablekeep.views.layout.blocks import Framed
from tablekeep.views.layout.columns import headed
from tablekeep.views.layout.escapes import escaped
from tablekeep.views.layout.text import TRUE_COLOUR, Canvas, Text
from tablekeep.views.widths import cells

TEXTS = st.text("ab ёЖ龍●…\u0301\n\t", max_size=60)


def plain_rows(drawing, width):
    return [row.plain.rstrip() for row in drawing.rows(Canvas(width=width))]


def test_characters_are_as_wide_as_rich_has_them():
    letters = filter(str.isprintable, map(chr, range(0x3100)))
    assert [letter for letter in letters if cells(letter) != cell_len(letter)] == []


@settings(max_examples=60, derandomize=True)
@given(st.text("ab ёЖ龍●…\n", max_size=60), st.integers(2, 20))
def test_text_wraps_as_rich_wraps_it(text, width):
    theirs = RichText(text).wrap(Console(), width, overflow="fold")
    assert plain_rows(Text(text), width) == [row.plain.rstrip() for row in theirs]


@settings(max_examples=60, derandomize=True)
@given(TEXTS, TEXTS, st.integers(12, 80))
def test_a_table_in_a_box_keeps_its_edges_and_every_letter(one, other, width):
    table = headed("A", "N", numbers=["N"])
    table.add_row(one, other)
    rows = plain_rows(Framed(table, Text(one), Text(other)), width)
    assert set(map(cell_len, rows)) == {width}
    assert "".join(rows[1:-1]).count("b") == (one + other).count("b")


def test_the_widest_column_gives_way():
    table = headed("Item", "Price", "What it does", numbers=["Price"])
    table.add_row("rope", "5", "holds a goblin of any usual weight")
    assert plain_rows(table, 30) == [
        "Item  Price  What it does",
        "rope      5  holds a goblin of",
        "             any usual weight",
    ]


@pytest.mark.parametrize(
    ("colours", "codes"),
    [(TRUE_COLOUR, "1;31;48;2;0;0;255"), (256, "1;31;48;5;21"), (16, "1;31;44")],
)
def test_a_style_is_sent_in_the_colours_that_the_terminal_has(colours, codes):
    row = Text.assemble(Text("a\x1b", "red on #0000ff").styled("bold green"), "b ")
    assert escaped(row, colours) == f"\x1b[{codes}ma\x1b[0mb"
    assert escaped(row, 0) == "ab"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked, not the environment")
@pytest.mark.parametrize(
    ("variables", "width", "colours"),
    [
        ({"TERM": "xterm"}, 100, 16),
        ({"TERM": "xterm-256color"}, 100, 256),
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, 100, TRUE_COLOUR),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, 100, 0),
        ({"TERM": "dumb"}, 80, 0),
    ],
)
def test_the_canvas_is_what_the_terminal_says_of_itself(monkeypatch, variables, width, colours):
    monkeypatch.setattr(terminal, "is_terminal", lambda stream: True)
    for name, value in ({"COLUMNS": "100", "COLORTERM": "", "NO_COLOR": ""} | variables).items():
        monkeypatch.setenv(name, value)
    assert (terminal.canvas().width, terminal.canvas().colours) == (width, colours)
