"""The text of new files."""

import math

import pytest

from tablekeep.store.yaml.read import parse
from tablekeep.store.yaml.write import dump
from tests.store.yaml.layouts import AWKWARD, by_ruamel


def test_a_new_file_is_in_block_style():
    data = {"name": "Стрелок", "gear": [{"id": "rope", "uses": [1]}, []], "hands": {}, "x": "a\nb"}
    assert dump(data, "# one\ntwo\n") == (
        "# one\n# two\nname: Стрелок\ngear:\n  - id: rope\n    uses:\n      - 1\n  - []\n"
        "hands: {}\nx: |-\n  a\n  b\n"
    )


@pytest.mark.parametrize(
    "text", ["no", "Y", "off", "007", "1_000", "1:30", "0b1", "1e3", "2024-01-01", "=", "a: b"]
)
def test_text_that_either_version_of_yaml_would_misread_is_quoted(text):
    assert dump({text: text}) == f'"{text}": "{text}"\n'


@pytest.mark.parametrize("text", ["1d6+2", "4-5", "it's", "影", "<script>", "word " * 60 + "end"])
def test_other_text_is_bare_and_never_wrapped(text):
    assert dump([text]) == f"- {text}\n"


def test_control_characters_are_escaped():
    assert dump("\x1b[0m\t\u202e\n") == '"\\u001B[0m\\t\\u202E\\n"\n'


def test_floats_are_floats_in_either_version():
    assert dump([1e22, -math.inf, math.nan, 2.0]) == "- 1.0e+22\n- -.inf\n- .nan\n- 2.0\n"


def test_awkward_text_comes_back_as_a_key_and_as_a_value():
    data = {text: [text] for text in [*AWKWARD, "k" * 2000]}
    text = dump(data)
    assert parse(text.encode(), "f").data == by_ruamel(text) == data
    assert by_ruamel(f"%YAML 1.1\n---\n{text}") == data
