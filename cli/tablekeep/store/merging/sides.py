"""What one branch did since it parted from another, by its files and by its journal."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from tablekeep.core.data import Data, lookup
from tablekeep.store.journal.history import stacks, step_id
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import Place, amount, as_number, identity, taking_back, touches
from tablekeep.store.merging.versions import Version

Read: TypeAlias = Callable[[Version], Data]
"""Gives one file's data in a version, whatever it is called there."""


class Revision(NamedTuple):
    """The change from one version to another: one commit, or all that a branch did."""

    before: Version
    after: Version
    added: Sequence[JournalLine]
    removed: Sequence[JournalLine]
    """The lines that went, as they do with `git revert`."""
    signature: bytes = b""
    """A commit's author, date and subject."""
    is_copy: bool = False
    """Whether a cherry-pick or a rebase may have made the commit."""

    @classmethod
    def between(cls, before: Version, after: Version) -> "Revision":
        return cls(before, after, after.lines_beyond(before), before.lines_beyond(after))

    def signed(self) -> dict[Hashable, tuple[int, JournalLine]]:
        """Each change by what tells it from others, with 1 if it was added and -1 if it went."""
        changes: dict[Hashable, tuple[int, JournalLine]] = {identity(n): (1, n) for n in self.added}
        for lines in stacks(self.removed).steps.values():
            edits = tuple(edit for line in lines for edit in line.changes)
            changes[taking_back(lines[0])] = -1, lines[0].replace(changes=edits)
        return changes


class Side:
    """One of two branches that meet. `revisions` are its commits."""

    def __init__(self, base: Version, tip: Version, revisions: Sequence[Revision]) -> None:
        self.tip = tip
        self.whole = Revision.between(base, tip)
        self.changes = self.whole.signed()
        self.revisions = revisions or [self.whole]
        self.shared: Collection[Hashable] = ()
        """Those of its `changes` that the other side holds too."""
        self.dropped: set[str] = set()
        """The ids of its lines that lost a conflict."""

    @cached_property
    def files(self) -> set[str]:
        """Every file that it changed, even if it changed it back within one commit."""
        steps = (self.whole, *self.revisions)
        changed = {path for step in steps for path in step.after.changed_from(step.before)}
        lines = (*self.whole.removed, *(n for n in self.whole.added if identity(n) in self.shared))
        return changed | ({edit.file for n in lines for edit in n.changes} & self.tip.blobs.keys())

    @property
    def never_held(self) -> set[Hashable]:
        """The steps that it lacks but did not revert: a cherry-pick starts from another branch."""
        commits = (step for step in self.revisions if step is not self.whole)
        reverted = {change for step in commits if step.removed for change in step.signed()}
        return {change for change, (sign, _) in self.changes.items() if sign < 0} - reverted

    @property
    def commands(self) -> list[JournalLine]:
        """Its own lines that still stand."""
        return [line for line in self._commands if line.id not in self.dropped]

    @cached_property
    def _commands(self) -> list[JournalLine]:
        history = stacks(self.whole.added)
        return [
            line
            for line in self.whole.added
            if not (line.reconciles or identity(line) in self.shared)
            if step_id(line) not in history.cancelled
            if not (line.undoes or line.redoes)
            or history.origins[step_id(line)] not in history.steps
        ]

    def commands_at(self, places: Collection[Place]) -> list[JournalLine]:
        return [line for line in self.commands if any(touches(line, place) for place in places)]

    def by_hand(self, places: Sequence[Place], read: Read) -> Iterator[tuple[Revision, int, int]]:
        """For each commit that changed a counter: by how much, and how much of that no line did.

        `places` are the counter's under each name that its file has had.
        """
        key = places[0].key
        for step in self.revisions:
            before, after = read(step.before), read(step.after)
            told = sum(amount(step.added, p) - amount(step.removed, p) for p in places)
            if isinstance(before, dict) and isinstance(after, dict):
                net = as_number(lookup(after, key)) - as_number(lookup(before, key))
                if net or told:
                    yield step, net, net - told
