"""Which item of an old list each item of a new list used to be."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from tablekeep.core.data import Data

_MOST_PAIRS = 25_000_000  # past this, the search for the fewest moves takes too much memory
_MOST_COMPARISONS = 250_000


class Alignment(NamedTuple):
    """For each new item, its old position or None; and the old positions that have moved."""

    sources: list[int | None]
    moved: set[int]


def same(one: Data, other: Data) -> bool:
    """Equality as a file shows it: `1`, `1.0` and `true` differ, and `.nan` equals itself."""
    if one is other:
        return True
    if isinstance(one, str):
        return bool(one == other)
    if isinstance(one, dict):
        alike = isinstance(other, dict) and one.keys() == other.keys()
        return alike and all(same(value, other[key]) for key, value in one.items())
    if isinstance(one, list):
        return isinstance(other, list) and len(one) == len(other) and all(map(same, one, other))
    return type(one) is type(other) and (one == other or (one != one and other != other))


def align(old: list[Data], new: list[Data]) -> Alignment:
    """Pairs equal items in order, then equal items that moved, then items that changed."""
    was, now = _fingerprints(old), _fingerprints(new)
    kept = _common(was, now)
    sources = [kept.get(place) for place in range(len(new))]
    runs = list(_runs(kept, len(old), len(new)))
    spare: dict[Hashable, list[int]] = {}
    for olds, _ in reversed(runs):
        for index in reversed(olds):
            spare.setdefault(was[index], []).append(index)
    for place in (place for _, news in runs for place in news):
        if equal := spare.get(now[place]):
            sources[place] = equal.pop()
    free = {index for indexes in spare.values() for index in indexes}
    _pair_mappings(old, new, runs, sources, free)
    moved = set()
    for olds, news in runs:
        gone = [index for index in olds if index in free]
        come = [place for place in news if sources[place] is None]
        if len(gone) == len(come):
            for index, place in zip(gone, come, strict=True):
                sources[place] = index
        moved.update(_out_of_order(olds, sources[news.start : news.stop]))
    return Alignment(sources, moved)


def _fingerprints(items: list[Data]) -> list[Hashable]:
    return [item if isinstance(item, str) else (repr(item),) for item in items]


def _common(old: list[Hashable], new: list[Hashable]) -> dict[int, int]:
    """A longest common subsequence, as old positions by new ones.

    Of several equal items it drops the first, as drawing a card does, and adds the last.
    """
    start, shorter = 0, min(len(old), len(new))
    while len(new) >= len(old) and start < shorter and old[start] == new[start]:
        start += 1
    kept = {place: place for place in range(start)}
    index, place = len(old), len(new)
    while min(index, place) > start and old[index - 1] == new[place - 1]:
        index, place = index - 1, place - 1
        kept[place] = index
    if 0 < (index - start) * (place - start) <= _MOST_PAIRS:
        for left, right in _subsequence(old[start:index], new[start:place]):
            kept[start + right] = start + left
    return kept


def _subsequence(old: list[Hashable], new: list[Hashable]) -> Iterator[tuple[int, int]]:
    """The usual table of lengths, with a row in one integer: a clear bit is a step up."""
    masks: dict[Hashable, int] = {}
    for index, item in enumerate(old):
        masks[item] = masks.get(item, 0) | 1 << index
    rows = [(1 << len(old)) - 1]
    for item in new:
        matches = rows[-1] & masks.get(item, 0)
        rows.append((rows[-1] + matches) | (rows[-1] - matches))
    index, place = len(old), len(new)
    while index and place:
        if old[index - 1] == new[place - 1]:
            index, place = index - 1, place - 1
            yield index, place
        elif rows[place] >> (index - 1) & 1:
            index -= 1
        else:
            place -= 1


def _runs(kept: dict[int, int], olds: int, news: int) -> Iterator[tuple[range, range]]:
    """The old and new positions between each kept item and the next."""
    index = place = 0
    for next_place, next_index in [*sorted(kept.items()), (news, olds)]:
        if index < next_index or place < next_place:
            yield range(index, next_index), range(place, next_place)
        index, place = next_index + 1, next_place + 1


def _pair_mappings(
    old: list[Data],
    new: list[Data],
    runs: list[tuple[range, range]],
    sources: list[int | None],
    free: set[int],
) -> None:
    """Pairs mappings that open with the same entry (a name, as a rule) or are alike and near."""
    gone = [index for index in free if isinstance(old[index], dict)]
    come = [
        (place, olds)
        for olds, news in runs
        for place in news
        if sources[place] is None and isinstance(new[place], dict)
    ]
    if len(gone) * len(come) > _MOST_COMPARISONS:
        return
    pairs = []
    for place, near in come:
        for index in gone:
            shared = [
                key in old[index] and same(old[index][key], v) for key, v in new[place].items()
            ]
            if any(shared) and (shared[0] or (index in near and 2 * sum(shared) >= len(shared))):
                pairs.append((not shared[0], -sum(shared), abs(index - place), index, place))
    for *_, index, place in sorted(pairs):
        if index in free and sources[place] is None:
            sources[place] = index
            free.remove(index)


def _out_of_order(olds: range, sources: list[int | None]) -> Iterator[int]:
    earliest = olds.start
    for index in sources:
        if index is not None and earliest <= index < olds.stop:
            earliest = index + 1
        elif index is not None:
            yield index
