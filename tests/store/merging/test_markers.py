"""The two readings of a file that git could not merge, and the comments that each side wrote."""

import pytest

from tablekeep.store.merging.markers import readings, with_both_comments


def marked(ours, theirs, base=""):
    return f"top: 1\n<<<<<<< HEAD\n{ours}{base}=======\n{theirs}>>>>>>> other\nend: 1\n".encode()


def file(middle):
    return f"top: 1\n{middle}end: 1\n".encode()


@pytest.mark.parametrize("base", ["", "||||||| base\na: 0\n"])
def test_markers_give_a_reading_for_each_side(base):
    assert readings(marked("a: 1\n", "", base), "f.yaml") == [file("a: 1\n"), file("")]


def test_a_key_that_git_wrote_twice_is_read_both_ways():
    raw = file("a:\n  - x\nb: 1\na: 2\n")
    assert readings(raw, "f.yaml") == [file("a:\n  - x\nb: 1\n"), file("b: 1\na: 2\n")]


@pytest.mark.parametrize("raw", [file("a: 1\n"), b"\xff"])
def test_any_other_file_has_no_readings(raw):
    assert readings(raw, "f.yaml") == []


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        ("a: 1 # ours\nb: 1\n", "a: 2\nb: 2 # new\n", "a: 1 # ours\nb: 2 # new\n"),
        ("a: 1\n", "a: 2 # old\n", "a: 1\n"),
        ("a: 1 # both\n", "a: 2 # both\n", "a: 1 # both\n"),
        ("a: 1\n", "# new\na: 2\n", "# new\na: 2\n"),
        ("a: 1\n", "a: 2\nb: 2\n", "a: 1\n"),
    ],
)
def test_their_lines_are_taken_only_for_a_new_comment(ours, theirs, kept):
    assert with_both_comments(marked(ours, theirs), "f.yaml", {"# old"}) == file(kept)
