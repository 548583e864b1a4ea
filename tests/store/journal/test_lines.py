"""What a line keeps of a file, the order of lines, and telling a torn line from a damaged one."""

import pytest

from tablekeep.store.journal.history import Ancestry, in_order
from tablekeep.store.journal.lines import Edit, JournalLine


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (b"a\nb\nc\nd\n", b"a\nXX\nc\nd\n", (2, 5, "b\n")),
        (b"a\na\n", b"a\na\na\n", (4, 6, "")),
        (b"a\nb\n", b"b\n", (0, 0, "a\n")),
        (None, b"a\n", (0, 2, None)),
    ],
)
def test_an_edit_keeps_only_the_lines_that_changed(old, new, kept):
    edit = Edit.of("f.yaml", old, new, ())
    assert (edit.start, edit.end, edit.replaced) == kept
    assert (edit.left(new), edit.left(old), edit.reversed(new)) == (True, False, old)


ROOT = JournalLine(id="root", time="1")
EARLY, LATE = (
    JournalLine(id=id, parents=("root",), time=time) for id, time in (("e", "2"), ("l", "5"))
)
JOIN = JournalLine(id="join", parents=("e", "l"), time="0")  # written where the clock was wrong


def test_lines_come_after_all_their_parents_and_otherwise_by_time():
    assert in_order([JOIN, LATE, EARLY, ROOT, LATE]) == [ROOT, EARLY, LATE, JOIN]
    assert in_order([LATE, ROOT]) == [ROOT, LATE]


def test_a_line_knows_its_own_branch_and_not_the_other():
    lines = [ROOT, EARLY, LATE, JOIN]
    known = [[other for other in lines if Ancestry(lines).knew(line, other)] for line in lines]
    assert known == [[ROOT], [ROOT, EARLY], [ROOT, LATE], lines]


@pytest.mark.parametrize(
    ("ending", "reports"),
    [
        ('{"i', 0),
        ('{"id":"a","secret":fal', 0),
        ('{"x":', 1),
        ('{"id":"a",,"b":1}', 1),
        ("?\n" * 30, 20),
    ],
)
def test_only_the_start_of_a_line_passes_for_a_write_that_was_cut_short(lair, ending, reports):
    lair.write("journal/log.jsonl", lair.read("journal/log.jsonl") + ending)
    result = lair("wo check", exit=3 if reports else 0)
    assert (result.out + result.err).count("this line is damaged") == reports


@pytest.mark.parametrize("quote", ["'", '"'])
def test_typed_text_is_found_in_the_quotes_of_any_system(quote):
    event = {"type": "scene", "title": "The traitor acts"}
    line = JournalLine(id="a", command=f"wo scene {quote}The traitor acts{quote}", events=(event,))
    assert line.typed_texts(0) == ["The traitor acts"]
