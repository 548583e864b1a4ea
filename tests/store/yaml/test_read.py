"""Reading files as people save them, and saying how to mend those that cannot be read."""

import math
import subprocess
import sys

import pytest

from tablekeep.core.errors import Invalid
from tablekeep.store.yaml.read import parse, parse_value

SHEET = "name: Стрелок\nstress: 1\ngear:\n  - rope\n"
DATA = {"name": "Стрелок", "stress": 1, "gear": ["rope"]}


def read(text):
    return parse(text.encode(), "f.yaml")


def problems(content):
    with pytest.raises(Invalid) as caught:
        parse(content.encode() if isinstance(content, str) else content, "f.yaml")
    assert {problem.file for problem in caught.value.problems} == {"f.yaml"}
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    "raw",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("utf-16"),
        ("\ufeff" + SHEET).encode("utf-16-be"),
        SHEET.encode("utf-16-le"),
        SHEET.encode("utf-32"),
        SHEET.replace("\n", "\r\n").encode(),
        SHEET.replace("\n", "\r").encode(),
        SHEET.rstrip().encode(),
        f"%YAML 1.1\n---\n{SHEET}...\n".encode(),
        f"---\n{SHEET}---\n".encode(),
        "name:   'Стрелок'\nstress: +1\ngear:\n    - \"rope\"\n".encode(),
        "{name: Стрелок, stress: 1, gear: [rope,]}".encode(),
    ],
)
def test_every_way_of_saving_reads_the_same(raw):
    document = parse(raw, "f.yaml")
    assert (document.data, document.raw) == (DATA, raw)


@pytest.mark.parametrize("prefix", ["", "&forces-the-full-reader "])
@pytest.mark.parametrize(
    ("source", "value"),
    [
        *[(text, text) for text in ("no", "On", "2024-01-01", "1:30", "1_000", "4-5", "0b1", "٣")],
        *[("+1", 1), ("010", 10), ("0o10", 8), ("0x1F", 31), ("1984", 1984), ('"3"', "3")],
        *[("3.0", 3.0), ("1e3", 1000.0), (".5", 0.5), ("-.inf", -math.inf), (".nan", math.nan)],
        *[("", None), ("~", None), ("TRUE", True), ("1" * 200 + "x", "1" * 200 + "x")],
        *[("!!str 3", "3"), ("!!float 3", 3.0), ("!!int '3'", 3), ('"\\ud83c\\udfb2"', "🎲")],
    ],
)
def test_scalars_follow_the_core_schema(prefix, source, value):
    assert repr(read(f"a: {prefix}{source}\n").data["a"]) == repr(value)


def test_keys_are_text_as_written():
    assert list(read("1: a\n01: b\n4-5: c\ntrue: d\n~: e\n").data) == [
        "1",
        "01",
        "4-5",
        "true",
        "~",
    ]


@pytest.mark.parametrize("text", ["", "\n", "# only a comment", "---\n"])
def test_an_empty_file_is_none(text):
    assert (read(text).data, read(text).line(("a",))) == (None, 1)


def test_aliases_and_merges_are_expanded():
    document = read("a: &a {x: 01, y: 2}\nb: &b {x: 3, z: 4}\nc:\n  y: 5\n  <<: [*a, *b]\nd: *a\n")
    assert document.data["c"] == {"x": 1, "y": 5, "z": 4}
    assert document.data["d"] == document.data["a"]
    assert document.data["d"] is not document.data["a"]
    assert (document.line(("c", "z")), document.source(("c", "x"))) == (2, "01")


def test_lines_are_those_of_the_key_or_else_its_deepest_ancestor():
    document = read("# top\nname: x\ngear:\n  - rope\n  -\n    Defense: 1\n")
    paths = [("name",), ("gear",), ("gear", 0), ("gear", 1), ("gear", 1, "defence"), ("gear", 7)]
    assert [document.line(path) for path in paths] == [2, 3, 4, 5, 6, 3]


def test_source_is_a_scalar_as_written():
    document = read("name: 007\nversion: 1.10\nb: true\nc: 'x'\nd: [1]\n")
    keys = ["Name", "version", "b", "c", "d", "missing"]
    assert [document.source((key,)) for key in keys] == ["007", "1.10", "true", "x", None, None]


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a: 1\ntext: Hit: 2 damage\n", 2, 'text: "Hit: 2 damage"'),
        ("a: 1\ntext: *bold*\n", 2, "put it in quotes"),
        ("a: 1\ntext: *bold* move\n", 2, 'text: "*bold* move"'),
        ("- text: [Action] run\n", 1, '- text: "[Action] run"'),
        ("a:\n\tb: 1\n", 2, "indented with a tab"),
        ("a: 1\t# c\n", 1, "tab outside quotes"),
        ("a:\n\xa0\xa0b: 1\n", 2, "no-break spaces"),
        ("a:\n    b: 1\n  c: 2\n", 3, "indent does not fit"),
        ("a: 1\n  b: 2\n", 2, "indent does not fit"),
        ("name:Grok\nstress: 3\n", 1, "put one after `name:`"),
        ("a: 1\nhello\n", 2, "no key"),
        ("a: [x, y\nb: 2\n", 1, "never closed"),
        ('a: "x\nb: "y"\n', 1, "never closed"),
        ("a: {text: Hit: 2}\n", 1, "quotes around text"),
        ('a: 1\nb: "C:\\dir"\n', 2, "backslash"),
        ('a: "\\U99999999"\n', 1, "backslash"),
        ('a: "\\ud83c"\n', 1, "half of a character"),
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ("%YAML 1.3\n---\na: 1\n", 1, "version"),
        ("a: 1\nb: \x1b[0m\n", 2, "U+001B"),
        ("a: !!python/name:len x\n", 1, "`!!python/name:len` is not supported"),
        ("a: !!int x\n", 1, "does not fit its tag"),
        ("a: {{name}}\n", 1, "a key must be text"),
        ("a: &a [*a]\n", 1, "no complete value above"),
        ("a: |\n \n    x\n", 3, "line of spaces"),
        ("```yaml\na: 1\n", 1, "Markdown code fence"),
        ("<<: 3\n", 1, "takes a mapping"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cure(text, line, advice):
    [(found, message)] = problems(text)
    assert found == line
    assert advice in message


def test_problems_are_reported_together():
    found = problems("a: 1\ntext: Hit: 2\nb: {x: 1, x: 2}\nc: @home\n'a': 3\n")
    assert [line for line, _ in found] == [2, 3, 4, 5]
    assert "`a` is written twice, on lines 1 and 5" in found[-1][1]


def test_conflict_markers_are_called_that():
    found = problems("a: 1\r\n<<<<<<< HEAD\r\nb: 1\r\n=======\r\nb: 2\r\n>>>>>>> theirs\r\n")
    assert [line for line, _ in found] == [2, 4, 6]
    assert all("git conflict marker; run `tablekeep reconcile`" in text for _, text in found)
    assert read("a: |\n  Title\n  =======\n").data == {"a": "Title\n=======\n"}


@pytest.mark.parametrize(
    ("name", "codec", "called"),
    [
        ("Стрелок", "cp1251", "Windows-1251"),
        ("Стрелок", "koi8-r", "KOI8-R"),
        ("Стрелок", "cp866", "866"),
        ("Zoë Müller", "cp1252", "Windows-1252"),
    ],
)
def test_a_legacy_encoding_is_named(name, codec, called):
    [(line, message)] = problems(f"a: 1\nname: {name}\n".encode(codec))
    assert line == 2
    assert called in message


def alias_bomb(item):
    levels = (f"a{n + 1}: &a{n + 1} {item(','.join([f'*a{n}'] * 9))}\n" for n in range(9))
    return "a0: &a0 {x: 1}\n" + "".join(levels)


OVER_LIMITS = {
    "aliases": (alias_bomb("[{}]".format), "aliases expand past the limit"),
    "merges": (alias_bomb("{{<<: [{}]}}".format), "aliases expand past the limit"),
    "aliased text": (f"a: &a {'x' * 9000}\nb: [{'*a,' * 300}]", "2 MiB of text"),
    "brackets": ("[" * 500 + "]" * 500, "64 levels"),
    "anchored brackets": ("&a " + "[" * 500 + "]" * 500, "64 levels"),
    "dashes": ("- " * 65 + "x", "64 levels"),
    "aliased depth": (f"a: &a {'[' * 40}{']' * 40}\nb: {'[' * 40}*a{']' * 40}", "64 levels"),
    "digits": ("a: " + "9" * 5000, "100 digits"),
    "size": ("#" * (2 * 1024 * 1024 + 1), "2 MiB"),
    "values": ("- a\n" * 100_001, "100,000 values"),
    "anchored values": ("- &a a\n" + "- a: [b, c]\n" * 2_501, "10,000 values"),
}


@pytest.mark.parametrize("rare", ["b: &b 1", "b: x\ty", "b: Hit: 2"])
def test_a_file_too_long_for_the_full_reader_names_the_line_that_needs_it(rare):
    [(line, message)] = problems(f"a: {'x' * 250_000}\n{rare}\nc: 1\n")
    assert (line, "250,000 characters" in message) == (2, True)


@pytest.mark.parametrize("case", OVER_LIMITS)
def test_past_a_limit_the_limit_is_named(case):
    text, limit = OVER_LIMITS[case]
    [(_, message)] = problems(text)
    assert limit in message


@pytest.mark.parametrize("prefix", ["", "&a\n"])
def test_the_deepest_file_allowed_is_read(prefix):
    assert str(read(prefix + "- " * 64 + "x").data).count("[") == 64


@pytest.mark.parametrize(
    ("text", "value"),
    [("3", 3), ("-2", -2), ("true", True), ("null", None), ("'3'", "3"), ("[a, b]", ["a", "b"])],
)
def test_a_typed_value_is_read(text, value):
    assert repr(parse_value(text)) == repr(value)


@pytest.mark.parametrize(
    "text",
    ["", "no", "Hit: 2", "- x", "3 # x", "[bold]x", "[a] # b", "[a", "*x", "!!int 3", "9" * 200],
)
def test_any_other_typed_value_is_text(text):
    assert parse_value(text) == text


def test_everyday_reading_and_editing_do_not_import_ruamel():
    script = (
        "import sys\n"
        "from tablekeep.store.yaml import edit, read\n"
        "old = read.parse(b'a: [1]  # c\\nb:\\n  - x: \"y\"\\n', 'f')\n"
        "edit.edit(old, old.data, {'a': [], 'c': 'one\\ntwo'})\n"
        "sys.exit('ruamel.yaml' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
