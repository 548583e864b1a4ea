"""What journal lines did to single values."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.store.journal.history import reversal_of, step_id
from tablekeep.store.journal.lines import JournalLine, ValueChange
from tablekeep.store.merging.values import Key, conflicts_in


class Place(NamedTuple):
    """A value in a campaign. With no key it is the whole file."""

    file: str
    key: Key

    def overlaps(self, other: "Place") -> bool:
        """Whether they are the same value, or one holds the other."""
        depth = min(len(self.key), len(other.key))
        return self.file == other.file and self.key[:depth] == other.key[:depth]


def changes_of(line: JournalLine) -> Iterator[tuple[Place, ValueChange]]:
    for edit in line.changes:
        yield from ((Place(edit.file, value.key), value) for value in edit.values)


def conflict_places(files: Mapping[str, Data]) -> list[Place]:
    return [Place(path, key) for path, data in files.items() for key, _ in conflicts_in(data)]


def touches(line: JournalLine, place: Place) -> bool:
    return any(place.overlaps(changed) for changed, _ in changes_of(line))


def is_number(*values: Data) -> bool:
    """Whether these can be one counter's values. One that is left out stands at 0."""
    return all(type(v) is int or v is ABSENT for v in values) and any(
        v is not ABSENT for v in values
    )


def as_number(value: Data) -> int:
    return value if type(value) is int else 0


def amount(lines: Iterable[JournalLine], place: Place) -> int:
    """What the commands added to a counter. `reconcile` adds nothing of its own."""
    return sum(
        as_number(value.new) - as_number(value.old)
        for line in lines
        for changed, value in changes_of(line)
        if changed == place and not line.reconciles
    )


def is_set_command(line: JournalLine) -> bool:
    """Whether it gave a value outright, where every other command adds to what is there."""
    return line.command.lower().split()[1:2] == ["set"]


def made_by(lines: Iterable[JournalLine], place: Place) -> Data:
    """The file or mapping at `place` as one of `lines` first made it, or ABSENT."""
    made = (
        lookup(value.new, place.key[len(changed.key) :])
        for line in lines
        for changed, value in changes_of(line)
        if value.old is ABSENT and changed.overlaps(place) and len(changed.key) <= len(place.key)
    )
    return next(made, ABSENT)


def identity(line: JournalLine) -> Hashable:
    """Equal for lines that are one change: a step is taken back once, however many undo it."""
    return reversal_of(line) or line.id


def taking_back(line: JournalLine) -> Hashable:
    """The identity of the undoing of a line's step, whether by `undo` or by `git revert`."""
    step, _, count = reversal_of(line).rpartition("/")
    return f"{step}/{int(count) + 1}" if count.isdecimal() else f"{step_id(line)}/1"
