"""Which values were changed by lines of the journal that did not know of each other."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tablekeep.core.data import Data, lookup
from tablekeep.store.history import ancestry, heads
from tablekeep.store.journal import Line


class Place(NamedTuple):
    """A value in a campaign. With no key it is the whole file."""

    file: str
    key: tuple[str, ...]


class Touch(NamedTuple):
    """What one line did to the value at a place."""

    line: Line
    old: Data
    new: Data
    direct: bool
    """False if the line changed something that holds the value, or a part of it."""


class Branches:
    """`whole` says of a file whether every change to it counts as a change to one value."""

    def __init__(self, lines: Sequence[Line], whole: Callable[[str], bool]) -> None:
        self.lines = lines
        self.heads = heads(lines)
        self._whole = whole
        self._bits = {line.id: 1 << index for index, line in enumerate(lines)}
        self._ancestry = ancestry(lines)
        self._by_file: dict[str, list[Line]] = {}
        for line in lines:
            for file in dict.fromkeys(edit.file for edit in line.changes):
                self._by_file.setdefault(file, []).append(line)

    def knew(self, line: Line, other: Line) -> bool:
        """Whether `other` is `line` or came before it on its branch."""
        return bool(self._ancestry[line.id] & self._bits[other.id])

    def is_shared(self, line: Line) -> bool:
        return all(self.knew(head, line) for head in self.heads)

    def lost_its_past(self, line: Line) -> bool:
        """Whether a line before it is gone, as when a rebase drops a merge commit."""
        gone = (o for o in self.lines if any(parent not in self._bits for parent in o.parents))
        return any(self.knew(line, other) for other in gone)

    def touches(self, place: Place) -> list[Touch]:
        return [touch for line in self._by_file.get(place.file, ()) for touch in _of(line, place)]

    def latest(self, touches: Sequence[Touch]) -> list[Touch]:
        """Those of `touches` that no later one knew of."""
        last: list[Touch] = []
        for touch in touches:
            last = [other for other in last if not self.knew(touch.line, other.line)] + [touch]
        return last

    def since_fork(self, touches: Sequence[Touch]) -> tuple[Touch | None, Sequence[Touch]]:
        """The last touch that all the branches share, and those that followed it."""
        for index in reversed(range(len(touches) - 1)):
            fork, later = touches[index], touches[index + 1 :]
            if all(self.knew(touch.line, fork.line) for touch in later) and all(
                self.knew(fork.line, touch.line) for touch in touches[:index]
            ):
                return fork, later
        return None, touches

    def contested(self) -> list[Place]:
        """The places where more than one branch had the last word."""
        places = {
            Place(edit.file, () if self._whole(edit.file) else value.key)
            for line in self.lines
            if not self.is_shared(line)
            for edit in line.changes
            for value in edit.values
        }
        return [place for place in sorted(places) if self._is_contested(place)]

    def reconciled(self) -> list[Place]:
        edits = [edit for line in self.lines if line.reconciles for edit in line.changes]
        return sorted({Place(edit.file, value.key) for edit in edits for value in edit.values})

    def _is_contested(self, place: Place) -> bool:
        last = self.latest(self.touches(place))
        return len(last) > 1 and (self._whole(place.file) or any(touch.direct for touch in last))


def _of(line: Line, place: Place) -> Iterator[Touch]:
    values = [value for edit in line.changes if edit.file == place.file for value in edit.values]
    for value in values:
        if place.key[: len(value.key)] == value.key:
            rest = place.key[len(value.key) :]
            yield Touch(line, lookup(value.old, rest), lookup(value.new, rest), not rest)
            return
    if any(value.key[: len(place.key)] == place.key for value in values):
        yield Touch(line, PARTLY, PARTLY, direct=False)


PARTLY = object()
"""Stands for a value of which a line changed only a part."""
