"""Which item of an old list each item of a new list used to be."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

from tablekeep.core.data import Data

_MOST_PAIRS = 25_000_000  # past this, the search for the fewest moves takes too much memory
_MOST_COMPARISONS = 250_000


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


def align(old: list[Data], new: list[Data]) -> tuple[list[int | None], set[int]]:
    """For each new item, its old position or None; and the old positions that have moved."""
    pairing = _Pairing(old, new)
    pairing.pair_moved()
    # Mappings that open with the same entry, a name as a rule, are one thing wherever they are.
    pairing.pair_mappings(range(len(old)), range(len(new)), lambda shared: shared[0])
    for olds, news in pairing.keep_ordered():
        pairing.pair_changed(olds, news)
    pairing.keep_ordered()
    moved = {index for place, index in pairing.sources.items() if place not in pairing.kept}
    return [pairing.sources.get(place) for place in range(len(new))], moved


class _Pairing:
    """`sources` holds old positions by new ones; `kept` is the part of it that has not moved."""

    def __init__(self, old: list[Data], new: list[Data]) -> None:
        self.old, self.new = old, new
        self.was, self.now = _fingerprints(old), _fingerprints(new)
        self.kept = _common(self.was, self.now)
        self.sources = dict(self.kept)
        self.free = set(range(len(old))).difference(self.kept.values())

    def pair(self, index: int, place: int) -> None:
        if index in self.free and place not in self.sources:
            self.sources[place] = index
            self.free.remove(index)

    def unpaired(self, olds: range, news: range) -> tuple[list[int], list[int]]:
        return [i for i in olds if i in self.free], [p for p in news if p not in self.sources]

    def pair_moved(self) -> None:
        spare: dict[Hashable, list[int]] = {}
        for index in sorted(self.free, reverse=True):
            spare.setdefault(self.was[index], []).append(index)
        for place, item in enumerate(self.now):
            if place not in self.sources and spare.get(item):
                self.pair(spare[item].pop(), place)

    def pair_changed(self, olds: range, news: range) -> None:
        gone, come = self.unpaired(olds, news)
        if len(gone) != len(come):
            self.pair_mappings(olds, news, lambda shared: 2 * sum(shared) >= len(shared))
            return
        for index, place in zip(gone, come, strict=True):
            self.pair(index, place)

    def pair_mappings(self, olds: range, news: range, alike: Callable[[list[bool]], bool]) -> None:
        """Pair the most similar first. `alike` gets, for each new entry, whether it is shared."""
        gone, come = self.unpaired(olds, news)
        if len(gone) * len(come) > _MOST_COMPARISONS:
            return
        pairs = []
        for index, place in product(gone, come):
            old, new = self.old[index], self.new[place]
            if isinstance(old, dict) and isinstance(new, dict):
                shared = [key in old and same(old[key], value) for key, value in new.items()]
                if shared and alike(shared):
                    pairs.append((-sum(shared), abs(index - place), index, place))
        for *_, index, place in sorted(pairs):
            self.pair(index, place)

    def keep_ordered(self) -> list[tuple[range, range]]:
        """Keep the pairs that are still in order, and return the ranges between them."""
        for olds, news in list(self.runs()):
            earliest = olds.start
            for place in news:
                if earliest <= (index := self.sources.get(place, -1)) < olds.stop:
                    self.kept[place], earliest = index, index + 1
        return list(self.runs()) if self.free else []

    def runs(self) -> Iterator[tuple[range, range]]:
        index = place = 0
        for next_place, next_index in [*sorted(self.kept.items()), (len(self.new), len(self.old))]:
            if index < next_index and place < next_place:
                yield range(index, next_index), range(place, next_place)
            index, place = next_index + 1, next_place + 1


def _fingerprints(items: list[Data]) -> list[Hashable]:
    return [item if isinstance(item, str) else (repr(item),) for item in items]


def _common(old: list[Hashable], new: list[Hashable]) -> dict[int, int]:
    """A longest common subsequence, as old positions by new ones.

    Of several equal items it drops the first, as drawing a card does, and adds the last.
    """
    if old != new and old[1:] + old[:1] == new:  # the top card has gone to the bottom
        return {place: place + 1 for place in range(len(new) - 1)}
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
