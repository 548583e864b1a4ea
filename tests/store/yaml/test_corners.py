"""Files with several mistakes, and edits to the less usual parts of a file."""

import pytest

from tablekeep.core.errors import Invalid
from tablekeep.store.yaml.align import align
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse


def problems(text):
    with pytest.raises(Invalid) as caught:
        parse(text if isinstance(text, bytes) else text.encode(), "f.yaml")
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("text: Hit: 2 # c", 'text that has `: ` in it must be in quotes, as in `text: "Hit: 2"`'),
        ("text: @home", 'text that starts with `@` must be in quotes, as in `text: "@home"`'),
        ("text: 1\t# c", "the line has a tab outside quotes; use spaces"),
        ("text:x", "a space is missing; put one after `text:`"),
        ("```", "this is a Markdown code fence; delete the line"),
        ("text: \a", "the line has the control character U+0007; delete it"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_reading_goes_on_past_a_mistake_with_a_plain_cure(mistake, advice, ending):
    text = ending.join(["a: 1", mistake, "b: 2", "c: 3", "a: 4", ""])
    assert problems(text) == [
        (2, advice),
        (5, "the key `a` is written twice, on lines 1 and 5; remove or rename one"),
    ]


@pytest.mark.parametrize(
    ("text", "lines", "advice"),
    [
        ("a:\n\tb: 1\n\tc: 2\nd: |\n  \tx\n", [2, 3], "indented with a tab"),
        ("name:Grok\n# c\n\nstress: 3\n", [1], "put one after `name:`"),
        ("- w\n-x\n- y\n", [2], "put one after `-`"),
        ('a: 1\nb: "\\x4"\n', [2], "backslash"),
        ("a: 1\nb: 'x\n\n\n", [2], "quote that opens here"),
        ("a: [1]\nb: {x: [1,\n  2]\nc: 3\n", [2], "bracket that opens here"),
        ("a: {x: 1, x: 2}\n", [1], "written twice, on line 1;"),
        (f"a: *{'x' * 50}\n", [1], f"`*{'x' * 50}` is read as an alias"),
        (f"a: *{'x' * 51}\n", [1], f"`*{'x' * 50}…` is read as an alias"),
        ("a: !!seq {}\n", [1], "does not fit its tag `!!seq`"),
        (b"a: 1\nb: \xff\0\n", [2], "not a text file"),
        ("a: 1\nb: 2".encode("utf-16")[:-1], [2], "UTF-16 text is damaged"),
    ],
)
def test_a_mistake_is_placed_where_it_was_made(text, lines, advice):
    found = problems(text)
    assert [line for line, _ in found] == lines
    assert all(advice in message for _, message in found)


@pytest.mark.parametrize(
    ("text", "value"),
    [("1٢", "1٢"), ("!!float 1", 1.0), ("!!str 1", "1"), ("!!int '1'", 1), ("0o8", "0o8")],
)
def test_a_number_is_written_in_ascii_or_tagged(text, value):
    read = parse(f"a: {text}\n".encode(), "f.yaml").data["a"]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "data", "result"),
    [
        ("# top\n{a: 1,  b: 2}  # end\n", {"a": 1, "b": 3}, "# top\n{a: 1,  b: 3}  # end\n"),
        ("# top\n--- 1\n", {"a": 1}, "# top\n---\na: 1\n"),
        ("# top\n  1\n", {"a": 1}, "# top\na: 1\n"),
        ("# top\n", {"a": 1}, "# top\na: 1\n"),
        ("a: 1\n# c\nb: 2\n# end\n", [1], "- 1\n# c\n# end\n"),
        ("a: 1", {"a": 1, "b": 2}, "a: 1\nb: 2"),
        ("a: 1\r\nb: 2", {"a": 1, "b": 2, "c": 3}, "a: 1\r\nb: 2\r\nc: 3"),
        ("a: >\n    x\n", {"a": "x\ny\n"}, "a: |\n    x\n    y\n"),
        ("a: {x: , y: 1}\n", {"a": {"x": None, "y": 2}}, "a: {x: , y: 2}\n"),
        ("a: {x: , y: }\n", {"a": {"x": 2, "y": None}}, "a: {x: 2, y: }\n"),
        ("a: {x, y: 1}\n", {"a": {"x": 2, "y": 1}}, "a: {x: 2, y: 1}\n"),
        ("a: {x: 1, y: 1}\n", {"a": {"x": "p, q", "y": 1}}, 'a: {x: "p, q", y: 1}\n'),
        ("a: [1 ,  2]\n", {"a": [1, 2, 3]}, "a: [1 ,  2 ,  3]\n"),
        ("a: [\n  1 , # c\n  2\n]\n", {"a": [1]}, "a: [\n  1 # c\n]\n"),
        ("a: [\n  1, # c\n  2 # d\n]\n", {"a": [1, 2, 3]}, "a: [\n  1, # c\n  2, # d\n  3\n]\n"),
        ("a: +1\n", {"a": 0}, "a: +0\n"),
        ("a:   1\nbb:  2\n", {"a": 1, "bb": 2, "c": 3}, "a:   1\nbb:  2\nc:   3\n"),
        ("a:   1\n", {"a": 1, "c": 3}, "a:   1\nc: 3\n"),
        (
            "a: &a {x: 1}\nb: &b {y: 1}\nc:\n  <<: [*a, *b]\n  z: 1\n",
            {"a": {"x": 2}, "b": {"y": 1}, "c": {"x": 2, "y": 1, "z": 2}},
            "a: &a {x: 2}\nb: &b {y: 1}\nc:\n  <<: [*a, *b]\n  z: 2\n",
        ),
        (
            "a: &a [{x: 1}]\nc:\n  <<: *a\n  z: 1\n",
            {"a": [{"x": 1}], "c": {"x": 1, "z": 2}},
            "a: &a [{x: 1}]\nc:\n  <<: *a\n  z: 2\n",
        ),
        (
            "a: &a [{x: 1}]\nc:\n  <<: *a\n  z: 1\n",
            {"a": 5, "c": {"x": 1, "z": 1}},
            "a: &a 5\nc:\n  x: 1\n  z: 1\n",
        ),
    ],
)
def test_an_edit_keeps_what_stands_around_it(text, data, result):
    document = parse(text.encode(), "f.yaml")
    assert edit(document, document.data, data).text == result


@pytest.mark.parametrize(("style", "text"), [(">", "x y\n"), ("|", "x\ny\n"), (">-", "x y")])
def test_a_block_of_text_is_folded_or_kept_by_its_mark(style, text):
    assert parse(f"a: {style}\n  x\n  y\n".encode(), "f.yaml").data == {"a": text}


ANN, BOB = {"name": "Ann", "x": 1, "y": 1}, {"name": "Bob", "x": 2, "y": 2}


@pytest.mark.parametrize(
    ("old", "new", "sources", "moved"),
    [
        ("abc", "aXc", [0, 1, 2], set()),
        ("abcd", "XbYd", [0, 1, 2, 3], set()),
        ("abc", "bca", [1, 2, 0], {0}),
        ("abcde", "aedXbc", [0, 4, 3, None, 1, 2], {3, 4}),
        ("aab", "ab", [1, 2], set()),
        ("ab", "abb", [0, 1, None], set()),
        ([1, "1"], ["1"], [1], set()),
        ([ANN, BOB, "z"], ["z", BOB | {"x": 9}], [2, 1], {1}),
        ([ANN, BOB], [BOB | {"name": "Cy"}], [1], set()),
        ([ANN, BOB], [BOB | {"name": "Cy", "x": 9}], [None], set()),
    ],
)
def test_each_item_of_a_list_is_traced_to_the_one_that_it_was(old, new, sources, moved):
    assert align(list(old), list(new)) == (sources, moved)
