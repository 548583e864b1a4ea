"""Merging two versions of one value, given the version that both came from."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from tablekeep.core.data import ABSENT, Data, is_users_key
from tablekeep.core.world import Merging
from tablekeep.store.journal.lines import JournalLine

Key: TypeAlias = tuple[str, ...]
Way: TypeAlias = Literal["count", "level", "set", "fleeting", "once"]
Cause: TypeAlias = Literal[
    "both", "step", "spent", "set", "hand", "shared", "edited", "unknown", "unreadable"
]


class Conflict(NamedTuple):
    """Stands in place of a value that only a person can give."""

    cause: Cause
    items: tuple[str, ...] = ()
    """The items of a list that both branches moved."""
    total: int | None = None
    """What a counter would be if both changes counted."""
    lines: tuple[tuple[JournalLine, ...], ...] = ()
    """Each branch's commands that changed the value."""

    @property
    def is_between_hand_edits(self) -> bool:
        """Then it is like any conflict in git, and ends when a person removes the markers."""
        return self.cause == "both" and not all(self.lines)


def conflicts_in(data: Data, key: Key = ()) -> Iterator[tuple[Key, Conflict]]:
    if isinstance(data, Conflict):
        yield key, data
    elif isinstance(data, dict):
        for inner, value in data.items():
            yield from conflicts_in(value, (*key, inner))


class MergeRules(NamedTuple):
    """How the values of one file merge. Settings and packs have no `merging`: nothing counts."""

    merging: Merging | None

    def way(self, key: Key) -> Way:
        merging = self.merging
        if merging is None or any(map(is_users_key, key)):
            return "level"
        if merging.whole or (key and key[0] in merging.once):
            return "once"
        if key and key[0] in merging.fleeting:
            return "fleeting"
        if key and not set(merging.sets).isdisjoint(key):
            return "set"
        return "count" if set(merging.levels).isdisjoint(key) else "level"

    def unit(self, key: Key) -> Key:
        """The key of the smallest value around `key` that merges by itself."""
        if self.merging and self.merging.whole:
            return ()
        return key[:1] if self.way(key) in ("fleeting", "once") else key


def merge(way: Way, base: Data, first: Data, second: Data) -> Data | Conflict:
    """Both changes together, for what is no counter and no mapping. `second` is the later."""
    if first == base or second == base:
        return second if first == base else first
    if clash := next((value for value in (first, second) if isinstance(value, Conflict)), None):
        return clash
    if first is ABSENT and second is ABSENT and not isinstance(base, list):
        return ABSENT
    if way == "fleeting":
        return first if second is ABSENT else second
    if way == "once":
        return Conflict("both")
    present = [value for value in (base, first, second) if value is not ABSENT]
    if all(map(is_plain_list, present)):
        lists: list[Data] = [[] if value is ABSENT else value for value in (base, first, second)]
        items = _merge_sets(*lists) if way == "set" else _merge_lists(*lists)
        return ABSENT if items == [] and ABSENT in (first, second) else items
    return first if first == second else Conflict("both")


def _merge_sets(base: list[Data], first: list[Data], second: list[Data]) -> list[Data]:
    either = dict.fromkeys([*first, *second])
    return [item for item in either if item not in base or (item in first and item in second)]


def _merge_lists(base: list[Data], first: list[Data], second: list[Data]) -> list[Data] | Conflict:
    """Each side's additions and removals. No item may be moved by both, and only one may sort."""
    had, one, two = Counter(base), Counter(first), Counter(second)
    if twice := [*((had - one) + (had - two) - had), *((one - had) & (two - had))]:
        return Conflict("both", tuple(map(str, twice)))
    if _is_reordered(base, second):
        if _is_reordered(base, first):
            return Conflict("both")
        first, second, two = second, first, one
    kept, added = _without(first, had - two), _without(second, had)
    on_top = bool(base and added) and second[: len(base)] != base and second[0] == added[0]
    return [*added, *kept] if on_top else [*kept, *added]


def _is_reordered(old: list[Data], new: list[Data]) -> bool:
    """Whether the change is more than additions and removals. Copies of a card are alike."""
    before, after = Counter(old), Counter(new)
    steady = {item for item, count in before.items() if after[item] == count}
    return [item for item in old if item in steady] != [item for item in new if item in steady]


def _without(items: list[Data], counts: Counter[Data]) -> list[Data]:
    left = counts.copy()
    kept = []
    for item in items:
        left[item] -= 1
        if left[item] < 0:
            kept.append(item)
    return kept


def is_plain_list(value: Data) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)
