"""Two changes of one value, where `second` is the later."""

import pytest

from tablekeep.core.data import ABSENT
from tablekeep.core.world import Merging
from tablekeep.store.merging.values import Conflict, MergeRules, merge

CONFLICT = Conflict("both")


@pytest.mark.parametrize(
    ("way", "base", "first", "second", "both"),
    [
        ("fleeting", "a", "b", "c", "c"),
        ("fleeting", "a", "b", ABSENT, "b"),
        ("fleeting", "a", ABSENT, "c", "c"),
        ("once", 1, 2, 2, CONFLICT),
        ("once", 1, 1, 2, 2),
        ("level", 1, 2, 2, 2),
        ("level", 1, 2, 3, CONFLICT),
        ("level", 1, ABSENT, ABSENT, ABSENT),
        ("set", ["a", "b"], ["a", "c"], ["c", "b", "d"], ["c", "d"]),
        ("set", ["a", "b"], ["a"], ["b"], []),
        ("set", ["a"], ["a", "b"], ABSENT, ["b"]),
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
        ("ab", "abx", "aby", "abxy"),
        ("ab", "b", "aba", "ba"),  # a second copy of the top card went to the bottom
        ("abc", "bc", "ab", "b"),
        ("aab", "ab", "ba", "b"),  # each took a copy
        ("abc", "abcx", "cba", "cbax"),
        ("abc", "cba", "ac", "ca"),
        ("ab", "b", "bx", Conflict("both", ("a",))),
        ("a", "ax", "xa", Conflict("both", ("x",))),
        ("abc", "cba", "bac", CONFLICT),
    ],
)
def test_a_pile_gets_each_sides_additions_and_removals_in_place(base, first, second, both):
    merged = merge("count", list(base), list(first), list(second))
    assert merged == (both if isinstance(both, Conflict) else list(both))


@pytest.mark.parametrize(
    ("key", "way", "unit"),
    [
        ("gold", "count", "gold"),
        ("rooms.hall.tier", "level", "rooms.hall.tier"),
        ("tier.of.it", "level", "tier.of.it"),
        ("x-mine.gold", "level", "x-mine.gold"),
        ("rooms.hall.exits", "set", "rooms.hall.exits"),
        ("last.ticks", "fleeting", "last"),
        ("step.name", "once", "step"),
        ("rooms.step", "count", "rooms.step"),
    ],
)
def test_a_kind_says_how_each_key_merges(key, way, unit):
    merging = Merging(levels=("tier",), sets=("exits",), fleeting=("last",), once=("step",))
    rules, whole, key = MergeRules(merging), MergeRules(Merging(whole=True)), tuple(key.split("."))
    assert (rules.way(key), ".".join(rules.unit(key))) == (way, unit)
    assert (whole.way(("gold",)), whole.unit(key), MergeRules(None).way(key)) == (
        "once",
        (),
        "level",
    )
