import pytest

from tablekeep.core.data import ABSENT, changes, lookup, merged, replaced

DATA = {"a": [10, 20, 30], "b": {"c": None}}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("a", 0), 10),
        (("a", 2), 30),
        (("b", "c"), None),
        *((path, ABSENT) for path in [("a", 3), ("a", -1), ("a", "0"), ("a", 0, 0), ("b", "d")]),
    ],
)
def test_a_path_leads_to_its_value_or_to_nothing(path, value):
    assert lookup(DATA, path) == value


@pytest.mark.parametrize(
    ("path", "value", "changed"),
    [
        (("a", 1), 21, {"a": [10, 21, 30]}),
        (("a", 1), ABSENT, {"a": [10, 30]}),
        (("a", "x"), 1, {"a": {"x": 1}}),
        (("b", 0), 1, {"b": {"c": None, 0: 1}}),
        (("b", "c"), ABSENT, {"b": {}}),
        (("d", "e"), 1, {"d": {"e": 1}}),
    ],
)
def test_replacing_changes_one_place_in_a_copy(path, value, changed):
    assert replaced(DATA, path, value) == DATA | changed
    assert DATA == {"a": [10, 20, 30], "b": {"c": None}}


def test_mappings_change_key_by_key_and_anything_else_as_a_whole():
    before, after = {"a": {"x": 1, "y": 2}, "b": {"z": 1}}, {"a": {"y": 2}, "b": 1, "c": {}}
    assert list(changes(before, after)) == [
        (("a", "x"), 1, ABSENT),
        (("b",), {"z": 1}, 1),
        (("c",), ABSENT, {}),
    ]


def test_a_patch_merges_mappings_in_any_spelling_and_replaces_the_rest():
    base = {"max_health": {"a": 1, "b": 2}, "c": {"d": 1}, "e": 1}
    patch = {"Max-Health": {"a": None}, "c": 5, "e": {"f": 1}}
    assert merged(base, patch) == {"max_health": {"b": 2}, "c": 5, "e": {"f": 1}}
