"""Each way for a value to miss its schema, and the words that say how to mend it."""

import pytest

from tablekeep.store.schema.shape import conform

TEXT, NUMBER = {"type": "string"}, {"type": "integer", "minimum": 1, "maximum": 6}
PAIR = {"type": "array", "items": TEXT, "minItems": 2, "maxItems": 2}
ROW = {
    "type": "object",
    "properties": {"max_size": NUMBER | {"description": "How large."}, "text": TEXT},
    "required": ["max_size"],
    "additionalProperties": False,
}


def read(value, schema):
    root = {"type": "object", "properties": {"a": schema}, "required": ["a"]}
    meant, flaws = conform({"a": value}, root, lambda path: None)
    return meant["a"], [flaw.message for flaw in flaws]


@pytest.mark.parametrize(
    ("schema", "value", "meant"),
    [
        (NUMBER, " +6.0", 6),
        (NUMBER, 1.0, 1),
        ({"type": "number"}, 2, 2),
        ({"type": "boolean"}, "Off", False),
        ({"type": "string", "enum": ["dark-blue"]}, "Dark Blue", "dark-blue"),
        (PAIR, ["x", 7], ["x", "7"]),
        ({"type": "array", "items": TEXT}, None, []),
        ({"anyOf": [TEXT, NUMBER]}, "3", 3),
        ({"anyOf": [TEXT, NUMBER]}, "three", "three"),
        ({"anyOf": [PAIR, TEXT]}, 3, "3"),
        (ROW, {"Max Size": 1, "text": None, "x-mine": [1]}, {"max_size": 1, "x-mine": [1]}),
    ],
)
def test_a_value_is_read_as_it_was_meant(schema, value, meant):
    assert read(value, schema) == (meant, [])


@pytest.mark.parametrize(
    ("schema", "value", "flaw"),
    [
        (NUMBER, 0, "a must be from 1 to 6, not 0"),
        (NUMBER, 7, "a must be from 1 to 6, not 7"),
        ({"type": "integer", "minimum": 0}, -1, "a must be at least 0, not -1"),
        (NUMBER, None, "a must be a whole number, not empty"),
        (NUMBER, [1], "a must be a whole number, not a list"),
        (NUMBER, {"b": 1}, "a must be a whole number, not keys with values"),
        (NUMBER, "я" * 38, f'a must be a whole number, not "{"я" * 38}"'),
        (NUMBER, "x" * 39, f'a must be a whole number, not "{"x" * 38}…'),
        (PAIR, ["x"], "a has 1 items, and must have from 2 to 2"),
        (PAIR, [], "a must not be empty"),
        (
            TEXT | {"minLength": 0, "maxLength": 2},
            "xyz",
            "a has 3 characters, and must have from 0 to 2",
        ),
        (TEXT | {"enum": ["red"]}, "rod", 'a cannot be "rod". Did you mean red?'),
        ({"anyOf": [TEXT, NUMBER]}, [], "a must be text, or a whole number, not a list"),
        ({"anyOf": [TEXT, ROW]}, {"max_size": []}, "a.max_size must be a whole number, not a list"),
        (ROW, {}, "a.max_size is missing. How large."),
        (ROW, {"max_size": 1, "x-mine": 1, "txet": ""}, "unknown key txet. Did you mean text?"),
        (ROW, {"max_size": 1, "max-size": 2}, "max_size is written twice; keep one"),
    ],
)
def test_a_flaw_says_what_is_needed_and_what_is_there(schema, value, flaw):
    assert read(value, schema)[1] == [flaw]
