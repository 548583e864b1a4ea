"""Finding where branches have met in git's history, and what the files are owed for it.

A command refuses to run while anything is owed. So a version to which a command has added its
line is right as it stands, and the search goes back no further than that.
"""

from collections.abc import Sequence
from typing import TypeAlias

from tablekeep.core.data import Data, changes, lookup, replaced
from tablekeep.core.errors import Usage
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import Place, changes_of, conflict_places
from tablekeep.store.merging.commits import Commits
from tablekeep.store.merging.meeting import Meeting
from tablekeep.store.merging.outcome import owed_after, still_owed
from tablekeep.store.merging.sides import Revision, Side
from tablekeep.store.merging.values import Conflict
from tablekeep.store.merging.versions import Reader, Version

VersionRange: TypeAlias = tuple[Version, Version]
"""Where some changes start, and where they end."""


class History(Commits):
    """With `take`, conflicts are decided for the side that this commit is on."""

    def __init__(self, reader: Reader, take: str | None) -> None:
        super().__init__(reader)
        self.take = take
        self.unsourced: set[str] = set()
        """The lines that arrived from a branch that git no longer has."""
        self.dropped: list[JournalLine] = []
        self.decided: set[Place] = set()
        self.texts: dict[str, list[bytes | None]] = {}
        """The bytes of each merged file at the fork, in our branch and in theirs."""
        self._roots: list[Version] = []
        self._examined: set[str] = set()

    def is_unsourced(self, line: JournalLine) -> bool:
        """Whether git lacks the branch on which a line was written."""
        rows = (self.reader.rows(root.journal) for root in self._roots)
        return line.id in self.unsourced or any(line.id in each for each in rows)

    def version(self, id: str) -> Version:
        chain = []  # a loop, since there may be thousands of commits that leave the campaign alone
        waiting = [id]
        while waiting and (last := waiting[0]) not in self._examined:
            self._examined.add(last)
            waiting = self.parents(last)
            if self.is_accepted(self.stored(last), waiting):
                break
            chain.append((self.stored(last), waiting))
        for version, parents in reversed(chain):
            self.examine(version, parents)
        return self.stored(id)

    def examine(self, version: Version, parents: Sequence[str]) -> None:
        """Work out what `version` is owed, given the commits that it follows."""
        if not parents:
            self._roots.append(version)
            return
        ours = self.version(parents[0])
        if others := [id for id in parents[1:] if not self._is_passed_over(id, version)]:
            for id in others[:-1]:
                ours = self.joined(ours, self.version(id))
            theirs = self.version(others[-1])
            version.owed = self.owed(version, self.fork(ours, theirs), ours, theirs)
            return
        added = version.lines_beyond(ours)
        results: list[dict[str, Data]] = []
        for spans in self._sources(version, ours, added):
            if all(results):  # else a likelier source explains the commit as it stands
                results += [self.owed(version, base, ours, tip) for base, tip in spans]
        version.excess = ours.excess | version.excess
        version.owed = _agreed(results, version) if results else still_owed(version, ours)
        if added and not results:
            self.unsourced |= _started_elsewhere(added, ours)

    def _is_passed_over(self, id: str, merge: Version) -> bool:
        """As by `git merge -s ours`, which takes nothing of the other branch."""
        is_unchanged = merge.blobs == self.stored(self.parents(merge.id)[0]).blobs
        return is_unchanged and bool(self.stored(id).lines_beyond(merge))

    def fork(self, ours: Version, theirs: Version) -> Version:
        """Where two branches parted. If that is several commits, they are merged, as git does."""
        # With more than two commits, git takes all but the first as merged already.
        ids = self.git("merge-base", "--all", *theirs.id.split()[:1], *ours.id.split())
        base = self.version(ids[0]) if ids else Version(self.reader, "", {})
        for id in ids[1:]:
            base = self.joined(base, self.version(id))
        return base

    def joined(self, ours: Version, theirs: Version) -> Version:
        """A merge that is no commit."""
        base = self.fork(ours, theirs)
        blobs = {p: b for p, b in ours.blobs.items() if p in theirs.blobs or p not in base.blobs}
        blobs |= {path: blob for path, blob in theirs.blobs.items() if base.blobs.get(path) != blob}
        both = Version(self.reader, f"{ours.id} {theirs.id}", blobs)
        both.journal |= ours.journal - base.journal
        both.owed = self.meeting(base, ours, theirs).merged()
        return both

    def meeting(self, base: Version, ours: Version, theirs: Version) -> Meeting:
        return Meeting(
            base, *(Side(base, tip, self._revisions(base, tip)) for tip in (ours, theirs))
        )

    def _revisions(self, base: Version, tip: Version) -> list[Revision]:
        if not (tip.id and base.id):
            return []
        words = ["rev-list", "--no-merges", "--topo-order", "--reverse", "--full-history"]
        ids = self.git(*words, *tip.id.split(), "--not", *base.id.split(), "--", ".")
        return [
            Revision.between(self.version(parent), self.version(id))._replace(
                signature=commit.signature, is_copy=self.is_copy(commit)
            )
            for id in ids
            if (commit := self.commit(id))
            for parent in self.parents(id)
        ]

    def owed(
        self, result: Version, base: Version, ours: Version, theirs: Version
    ) -> dict[str, Data]:
        """What the files of `result` should hold, where git made it from the other three."""
        meeting = self.meeting(base, ours, theirs)
        merged = meeting.merged()
        owed = owed_after(result, meeting, merged, is_decided=False)
        if self.take and (places := conflict_places(owed)):
            decided = meeting.decided_for(self._winner(meeting))
            owed = {path: data for path, data in owed.items() if path not in decided}
            owed |= owed_after(result, meeting, decided, is_decided=True)
            self.decided |= set(places)
            self.dropped += [
                n for side in meeting.sides for n in side.whole.added if n.id in side.dropped
            ]
        for each in (ours.excess, theirs.excess, meeting.excess):
            result.excess |= {place: over for place, over in each.items() if over}
        self.texts |= {path: meeting.texts(path) for path in owed}
        return owed

    def _winner(self, meeting: Meeting) -> Side:
        take = self.take or ""
        after = [side for side in meeting.sides if self.follows(take, side.tip.id)]
        before = [side for side in meeting.sides if self.follows(side.tip.id, take)]
        for sides in (after, before):
            if len(sides) == 1:
                return sides[0]
        raise Usage(
            "That revision has the commands of both branches or of neither, so it is not one side.",
            "After a merge take HEAD^1 or HEAD^2; after a rebase, ORIG_HEAD or the upstream.",
        )

    def _sources(
        self, copy: Version, ours: Version, added: Sequence[JournalLine]
    ) -> list[list[VersionRange]]:
        """What a revert, cherry-pick, rebase or squash may have been made from, likeliest first."""
        commit = self.commit(copy.id)
        if commit and (parents := self.parents(commit.reverts)):
            return [[(self.version(commit.reverts), self.version(parents[0]))]]
        ids, likely, reworded_picks = {line.id for line in added}, [], []
        found = (self.originals(copy, ours, line) for line in reversed(added[-3:]))
        for original in next(filter(None, found), ()):  # the last line may be a merge's own
            tip, parent = self.stored(original.id), self.parents(original.id)[0]
            if ids == {line.id for line in tip.lines_beyond(self.stored(parent))}:
                if commit and commit.signature == original.signature and self.is_copy(commit):
                    likely.append((self.version(parent), tip))
                    continue
                reworded_picks.append((self.version(parent), tip))
            # A squash may also hold commits with no line, after the last one that has.
            later = set(self.descendants(tip, until=commit)) - {copy.id, *self.descendants(copy)}
            for end in (tip, *map(self.stored, sorted(later))):
                holds_all = ids.isdisjoint(line.id for line in copy.lines_beyond(end))
                if holds_all and not end.lines_beyond(copy):
                    likely.append((self.fork(ours, end), self.version(end.id)))
        return [likely, reworded_picks]


def _started_elsewhere(lines: Sequence[JournalLine], parent: Version) -> set[str]:
    """The ids of those `lines` that found some value otherwise than `parent` has it."""
    first = {place: value for line in reversed(lines) for place, value in changes_of(line)}
    values = ((p, value.old) for p, value in first.items() if parent.reader.is_wanted(p.file))
    moved = {place for place, old in values if old != lookup(parent.data(place.file), place.key)}
    return {line.id for line in lines if any(place in moved for place, _ in changes_of(line))}


def _agreed(results: Sequence[dict[str, Data]], version: Version) -> dict[str, Data]:
    """Several commits may be a copy's original, as after `git commit --amend`."""
    owed = {}
    for path in {path for result in results for path in result}:
        first, *others = (result.get(path, version.stored(path)) for result in results)
        owed[path] = first
        for change in (change for other in others for change in changes(first, other)):
            if not isinstance(change.old, Conflict):
                is_as_found = change.old == lookup(version.stored(path), change.path)
                total = change.new if is_as_found else change.old
                conflict = Conflict("unknown", total=total if type(total) is int else None)
                owed[path] = replaced(owed[path], change.path, conflict)
    return owed
