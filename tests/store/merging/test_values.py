"""Two changes of one value, where `second` is the later."""

import pytest

from tablekeep.core.data import ABSENT
from tablekeep.store.merging.values import Clash, merge


@pytest.mark.parametrize(
    ("way", "base", "first", "second", "both"),
    [
        ("fleeting", "a", "b", "c", "c"),
        ("fleeting", "a", "b", ABSENT, "b"),
        ("fleeting", "a", ABSENT, "c", "c"),
        ("once", 1, 2, 2, Clash()),
        ("once", 1, 1, 2, 2),
        ("level", 1, 2, 2, 2),
        ("level", 1, 2, 3, Clash()),
        ("level", 1, ABSENT, ABSENT, ABSENT),
        ("count", 5, 7, 4, 6),
        ("count", ABSENT, 2, 2, 4),
        ("count", 2, 1, 1, 0),
        ("count", 2, ABSENT, 3, 1),
        ("count", 2, ABSENT, 1, ABSENT),
        ("count", "a", "b", "c", Clash()),
        ("count", ABSENT, {"a": 1, "b": 1}, {"a": 1, "c": 1}, {"a": 1, "b": 1, "c": 1}),
        ("count", ABSENT, {"a": 1}, {"a": 2}, Clash()),
        ("level", {"a": 1, "b": 1}, {"b": 1}, {"a": 1, "b": 2}, {"b": 2}),
        ("set", ["a", "b"], ["a", "c"], ["c", "b", "d"], ["c", "d"]),
        ("set", ["a", "b"], ["a"], ["b"], []),
        ("set", ["a", "b"], ["a"], ABSENT, ABSENT),
    ],
)
def test_each_way_of_merging(way, base, first, second, both):
    assert merge(way, base, first, second) == both


@pytest.mark.parametrize(
    ("base", "first", "second", "both"),
    [
        ("ab", "abx", "yab", "yabx"),  # what was put on top stays on top
        ("ab", "xab", "aby", "xaby"),
        ("", "x", "y", "xy"),
        ("abc", "bc", "ab", "b"),
        ("aab", "ab", "ba", "b"),  # each took a copy
        ("abc", "abcx", "cba", "cbax"),
        ("abc", "cba", "ac", "ca"),
        ("ab", "b", "bx", Clash(("a",))),
        ("a", "ax", "xa", Clash(("x",))),
        ("abc", "cba", "bac", Clash()),
    ],
)
def test_a_pile_gets_each_sides_additions_and_removals_in_place(base, first, second, both):
    merged = merge("count", list(base), list(first), list(second))
    assert merged == (both if isinstance(both, Clash) else list(both))
