"""Edits, byte for byte."""

import pytest

from tablekeep.core.data import ABSENT, replaced
from tablekeep.core.errors import FileError, Refusal
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse


def edited(text, before, after):
    return edit(parse(text.encode(), "f.yaml"), before, after).text


def with_value(text, key, value):
    data = parse(text.encode(), "f.yaml").data
    path = tuple(int(step) if step.isdigit() else step for step in key.split("."))
    return edited(text, data, replaced(data, path, value))


SCALARS = [
    ("a: +1\n", "a", 2, "a: +2\n"),
    ("a: +1\n", "a", -1, "a: -1\n"),
    ("a: 1\n", "a", True, "a: true\n"),
    ("a: 'x'\n", "a", "it's", "a: 'it''s'\n"),
    ('a: "x"\n', "a", "z", 'a: "z"\n'),
    ('a: "no"\n', "a", "z", "a: z\n"),
    ("a: x\n", "a", "no", 'a: "no"\n'),
    ("a:    9    # c\n", "a", 10, "a:    10   # c\n"),
    ("a: 9  # c\n", "a", 10, "a: 10  # c\n"),
    ("a: 10 # c\nb: 11 # d\n", "a", 9, "a: 9  # c\nb: 11 # d\n"),
    ("a:  # c\nb: 1\n", "a", 1, "a: 1  # c\nb: 1\n"),
    ("a:\n  # c\n  x\n", "a", "z", "a:\n  # c\n  z\n"),
    ("a: !!str 1\n", "a", 2, "a: 2\n"),
    ("a: > # c\n    x\n    y\n", "a", "z\n", "a: > # c\n    z\n"),
    ("a: x  # c\n", "a", "x\nz", "a: |-  # c\n  x\n  z\n"),
    ("a: x\n  # c\n", "a", "x\nz", 'a: "x\\nz"\n  # c\n'),
]
BLOCKS = [
    ("a:\n  - x  # 1\n  # 2\n  - z  # 3\n", "a", ["z"], "a:\n  # 2\n  - z  # 3\n"),
    ("- x # 1\n- x # 2\n- z\n", "0", ABSENT, "- x # 2\n- z\n"),
    ("a:\n- x # 1\n- z\n- x # 2\n", "a", ["z", "x", "x"], "a:\n- z\n- x # 2\n- x # 1\n"),
    ("a:\n- x\n- w\n# of z\n- z\n", "a", ["z", "x", "w"], "a:\n# of z\n- z\n- x\n- w\n"),
    (
        "a:\n# of x\n- x\n# of w\n- w\n- z\n",
        "a",
        list("wzx"),
        "a:\n# of w\n- w\n- z\n# of x\n- x\n",
    ),
    ("a:\n# top first\n- x\n- w\n- z\n", "a", list("wzx"), "a:\n# top first\n- w\n- z\n- x\n"),
    ("a:  # pile\n  - x\nb: 1\n", "a", [], "a: []  # pile\nb: 1\n"),
    ("a: []  # pile\n", "a", ["x"], "a:  # pile\n  - x\n"),
    ("a:\n    b: 1\nc: {}\n", "c.d", ["x"], "a:\n    b: 1\nc:\n    d:\n        - x\n"),
    ("a:\n- x\nb: []\n", "b", ["z"], "a:\n- x\nb:\n- z\n"),
    ("a:    1\nlong: 2\n", "b", 3, "a:    1\nlong: 2\nb:    3\n"),
    ("- a: 1\n  b: 2  # c\n", "0.a", ABSENT, "- b: 2  # c\n"),
    ("- a: 1\n  # c\n  b: 2\n", "0.a", ABSENT, "-\n  # c\n  b: 2\n"),
    ("-   []\n", "0", [1, 2], "- - 1\n  - 2\n"),
    ("# only a comment", "a", 1, "# only a comment\na: 1"),
    ("a: |\n  x", "b", 1, "a: x\nb: 1"),
    ("a: 1\r\nb: 2\nc: 3\r\n", "d", 4, "a: 1\r\nb: 2\nc: 3\r\nd: 4\r\n"),
]
FLOWS = [
    ("a: { x: 1,  z: 2 }\n", "a.z", "p, q", 'a: { x: 1,  z: "p, q" }\n'),
    ("a: {x: 1}\n", "a.z", [1], "a: {x: 1, z: [1]}\n"),
    ("a: [x, 'w', z]  # c\n", "a", ["w", "z", "x"], "a: ['w', z, x]  # c\n"),
    ("a: [p, q,\n    r, s]\n", "a.2", ABSENT, "a: [p, q,\n    s]\n"),
    ("a: [p,\n    q]\n", "a", [], "a: []\n"),
    ("a: [\n  p, # 1\n  q  # 2\n]\n", "a", ["q", "r"], "a: [\n  q, # 2\n  r\n]\n"),
    ("a: [x: 1]\n", "a.0.z", 2, "a: [{x: 1, z: 2}]\n"),
]
ALIASES = [
    ("a: &a 1\nb: *a\nc: *a\n", "b", 2, "a: &a 1\nb: 2\nc: *a\n"),
    ("a: &a 1\nb: *a # c\n", "a", 2, "a: &a 2\nb: 1 # c\n"),
    ("a: &a [1]\nb: [*a]\n", "a", ABSENT, "b: [[1]]\n"),
    ("a: &a {x: 1}\nb:\n  <<: *a\n", "b.x", 2, "a: &a {x: 1}\nb:\n  <<: *a\n  x: 2\n"),
    ("a: &a {x: 1}\nb:\n  <<: *a\n", "a.x", 2, "a: &a {x: 2}\nb:\n  <<: *a\n  x: 1\n"),
    ("a: &a {x: 1}\nb:\n  <<: *a\n", "a.z", 2, "a: &a {x: 1, z: 2}\nb:\n  x: 1\n"),
    ("a: &a {x: 1, z: 2}\nb: {<<: *a}\n", "b.x", ABSENT, "a: &a {x: 1, z: 2}\nb: {z: 2}\n"),
    ("a: &a {x: 1}\nb: {<<: [*a]}\nc: 1\n", "c", 2, "a: &a {x: 1}\nb: {<<: [*a]}\nc: 2\n"),
    (
        "a: &a {name: 007, x: 1}\nb: *a\n",
        "b.x",
        2,
        "a: &a {name: 007, x: 1}\nb:\n  name: 007\n  x: 2\n",
    ),
]


@pytest.mark.parametrize(("text", "key", "value", "result"), SCALARS + BLOCKS + FLOWS + ALIASES)
def test_only_what_must_change_does(text, key, value, result):
    assert with_value(text, key, value) == result


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_way_a_file_was_saved_is_kept(codec, ending):
    def saved(text):
        return ("\ufeff" + text).replace("\n", ending).encode(codec)

    document = parse(saved("---\nимя: 1\nb:\n    - x"), "f.yaml")
    result = edit(document, document.data, {"имя": 2, "b": ["x", "z"]})
    assert result.raw == saved("---\nимя: 2\nb:\n    - x\n    - z")
    assert result.line(("b", 1)) == 5


def test_what_the_program_read_differently_is_left_alone():
    text = 'calling: Brute\nstress: "3"\nnotes: mine\ngear:\nDefense: 1.0\n'
    before = {"calling": "brute", "stress": 3, "gold": 0, "xp": 0, "gear": [], "defence": 1}
    assert edited(text, before, before) == text
    assert edited(text, before, before | {"xp": 1, "gear": ["rope"], "defence": 2}) == (
        'calling: Brute\nstress: "3"\nxp: 1\nnotes: mine\ngear:\n  - rope\nDefense: 2\n'
    )


def test_a_missing_parent_is_written_whole():
    before = {"name": "x", "actions": {"smash": 0, "scan": 0}}
    after = replaced(before, ("actions", "scan"), 1)
    assert edited("name: x\n", before, after) == "name: x\nactions:\n  smash: 0\n  scan: 1\n"


def test_keys_that_differ_only_in_case_stay_apart():
    assert edited("Ann: 1\n", {"Ann": 1}, {"Ann": 1, "ann": 2}) == "Ann: 1\nann: 2\n"


def test_a_changed_item_keeps_its_notes_and_a_new_one_inherits_none():
    text = "- id: a\n  notes: of a\n- id: b  # c\n  notes: of b\n  uses: 1\n"
    before = [{"id": "a", "uses": 0}, {"id": "b", "uses": 1}]
    after = [{"id": "b", "uses": 0}, {"id": "c", "uses": 0}]
    assert edited(text, before, after) == (
        "- id: b  # c\n  notes: of b\n  uses: 0\n- id: c\n  uses: 0\n"
    )


def test_what_cannot_be_spliced_is_rewritten_within_the_smallest_value():
    text = "a: 1  # c\nb:\n  ? x\n  z: 2\n"
    assert edited(text, {"a": 1, "b": {"x": None}}, {"a": 2, "b": {"x": 1}}) == (
        "a: 2  # c\nb:\n  x: 1\n  z: 2\n"
    )


def test_a_whole_file_is_not_rewritten_at_the_cost_of_its_comments():
    with pytest.raises(FileError, match=r"f\.yaml:2: this cannot be edited"):
        with_value("a: 1  # c\n? b\n", "b", 1)


@pytest.mark.parametrize(
    ("key", "value", "limit"),
    [
        ("a", 10**200, "100 digits"),
        ("a", 10**5000, "100 digits"),
        ("a", "x" * 2**21, "2 MiB"),
        ("a" + ".b" * 64, 1, "64 levels"),
        ("a" + ".b" * 600, 1, "64 levels"),
    ],
    ids=["digits", "more digits", "size", "depth", "more depth"],
)
def test_an_edit_may_not_pass_a_limit(key, value, limit):
    with pytest.raises(Refusal, match=limit):
        with_value("a: 1\n", key, value)
