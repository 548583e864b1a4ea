"""What the lines of the journal did to each value, and which of them knew of each other."""

from collections.abc import Container, Sequence
from functools import cached_property
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Change, Data, lookup, replaced
from tablekeep.store.journal.history import Ancestry, heads
from tablekeep.store.journal.lines import Line
from tablekeep.store.merging.values import Key


class Place(NamedTuple):
    """A value in a campaign. With no key it is the whole file."""

    file: str
    key: Key

    def is_within(self, places: Container["Place"]) -> bool:
        """Whether it is a part of the value at one of `places`."""
        return any(Place(self.file, self.key[:depth]) in places for depth in range(len(self.key)))


class Touch(NamedTuple):
    """What one line did to the value at a place."""

    line: Line
    changes: Sequence[Change]
    """In order, with paths that start at the place. An empty path is the value as a whole."""
    creates: bool
    """Whether the line made the file or the mapping that the value is, or is in."""

    def before(self, rest: Data = ABSENT) -> Data:
        """The value that the line found. `rest` supplies the parts that it did not change."""
        for change in reversed(self.changes):
            rest = replaced(rest, change.path, change.old)
        return rest

    def after(self, rest: Data = ABSENT) -> Data:
        for change in self.changes:
            rest = replaced(rest, change.path, change.new)
        return rest


class Branches(Ancestry):
    """The journal's graph, asked about values."""

    def touches(self, place: Place) -> list[Touch]:
        found = (_touch(line, place) for line in self._by_file.get(place.file, ()))
        return [touch for touch in found if touch.changes]

    def unshared(self) -> list[Line]:
        """The lines that some branch does not have."""
        shared = self.common(heads(self.lines))
        return [line for line in self.lines if not shared & self.bit(line)]

    def latest(self, touches: Sequence[Touch]) -> list[Touch]:
        """Those of `touches` that no later one knew of: each branch's last word."""
        last: list[Touch] = []
        for touch in touches:
            last = [other for other in last if not self.knew(touch.line, other.line)] + [touch]
        return last

    def fork(self, touches: Sequence[Touch], before: int | None = None) -> int:
        """How many of `touches` came before the branches parted that hold the one at `before`."""
        for index in reversed(range(len(touches) - 1 if before is None else before)):
            last = touches[index].line
            if all(self.knew(touch.line, last) for touch in touches[index:]) and all(
                self.knew(last, touch.line) for touch in touches[:index]
            ):
                return index + 1
        return 0

    def may_know_more(self, line: Line) -> bool:
        """Whether `line` may have seen changes that the graph does not put before it.

        A rebase drops a merge commit, and with it the line that joined two branches.
        """
        known = self.known(line)
        return any(known & orphan and earlier & ~known for orphan, earlier in self._orphans)

    @cached_property
    def _by_file(self) -> dict[str, list[Line]]:
        lines: dict[str, list[Line]] = {}
        for line in self.lines:
            for file in dict.fromkeys(edit.file for edit in line.changes):
                lines.setdefault(file, []).append(line)
        return lines

    @cached_property
    def _orphans(self) -> list[tuple[int, int]]:
        """Each line that has lost a parent, with the lines that the parent could have known."""
        ids = {line.id for line in self.lines}
        orphans = [line for line in self.lines if not ids.issuperset(line.parents)]
        return [
            (self.bit(orphan), sum(map(self.bit, self._no_later_than(orphan))))
            for orphan in orphans
        ]

    def _no_later_than(self, orphan: Line) -> list[Line]:
        return [
            line for line in self.lines if line.time <= orphan.time and not self.knew(line, orphan)
        ]


def _touch(line: Line, place: Place) -> Touch:
    changes, creates, depth = [], False, len(place.key)
    for value in (v for edit in line.changes if edit.file == place.file for v in edit.values):
        if place.key[: len(value.key)] == value.key:
            rest = place.key[len(value.key) :]
            changes.append(Change((), lookup(value.old, rest), lookup(value.new, rest)))
            creates |= value.old is ABSENT and isinstance(value.new, dict)
        elif value.key[:depth] == place.key:
            changes.append(Change(value.key[depth:], value.old, value.new))
    return Touch(line, changes, creates)
