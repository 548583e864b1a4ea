"""The commits of a campaign, and which of them a command has accepted."""

import re
from collections.abc import Sequence
from functools import cached_property

from tablekeep.core.data import lookup
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.git import repository
from tablekeep.store.git.objects import Commit
from tablekeep.store.journal.history import Ancestry
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import changes_of
from tablekeep.store.merging.versions import UNREADABLE, Reader, Version


class Commits:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._versions: dict[str, Version] = {}

    def git(self, *words: str) -> list[str]:
        return (repository.ask(self.reader.campaign.root, *words) or b"").decode().split()

    def commit(self, name: str) -> Commit | None:
        return self.reader.objects.commit(name)

    def parents(self, id: str) -> list[str]:
        """Those that a shallow clone lacks, or that are from before the campaign, are left out."""
        commit, settings = self.commit(id), self.reader.campaign.settings_path
        return [p for p in (commit.parents if commit else ()) if settings in self.stored(p).blobs]

    def stored(self, id: str) -> Version:
        """A commit, before anything is known of what it is owed."""
        if id not in self._versions:
            self._versions[id] = Version(self.reader, id, self.reader.objects.files(id))
        return self._versions[id]

    def is_accepted(self, version: Version, parents: Sequence[str]) -> bool:
        """Whether it has a line that was written on top of everything else in it."""
        olders = [self.stored(id) for id in parents]
        own = version.lines_beyond(*olders) if olders else []
        if not own or is_thrown_away(own, version):
            return False
        if not own[-1].commit:  # release 1.0 wrote it, or it is from outside git
            return version.has_one_head
        on_top = [n for n in own if parents[1:] or self._was_written_on(n, parents[0], version)]
        graph = Ancestry([line for older in olders for line in version.lines_beyond(older)])
        if any(all(graph.are_in_line(line, other) for other in graph.lines) for line in on_top):
            return True
        return bool(on_top) and version.has_one_head

    def _was_written_on(self, line: JournalLine, parent: str, version: Version) -> bool:
        """Directly, or on a commit that has since been amended to take the line in."""
        if line.commit == parent or self.parents(line.commit) != [parent]:
            return line.commit == parent
        amended = self.stored(line.commit)
        return bool(amended.lines_beyond(self.stored(parent))) and not amended.lines_beyond(version)

    @cached_property
    def copies(self) -> dict[str, str]:
        """The commits that this clone has copied, each with the tip that was rebased, if any."""
        checkout = self.reader.campaign.journal.checkout
        moves = checkout.read("logs/HEAD") if checkout else ""
        copies, rebased = {}, ""
        for old, new, how in re.findall(r"(?m)^(\w+) (\w+) .*\t([^:\n]*):", moves):
            if how.endswith("(start)"):
                rebased = old
            elif how.endswith(("pick", "(pick)", "(continue)")):
                copies[new] = rebased if how.endswith(")") else ""
        return copies

    def is_copy(self, commit: Commit) -> bool:
        """Whether a cherry-pick or a rebase may have made it."""
        return commit.is_rewritten or commit.id in self.copies

    def follows(self, one: str, other: str) -> bool:
        """Whether `other` is `one`, or among its ancestors."""
        beyond = ["rev-list", "-1", *other.split(), "--not", *one.split()]
        return bool(other) and all(map(self.commit, one.split() or [""])) and not self.git(*beyond)

    def descendants(self, version: Version, until: Commit | None = None) -> list[str]:
        """With `until`, only those that were there when that commit was made."""
        words = ["rev-list", "--all", "--reflog", "--ancestry-path", f"^{version.id}"]
        words += self.git("show", "-s", "--format=--min-age=%ct", until.id) if until else []
        return self.git(*words) if version.id else []

    def originals(self, copy: Version, ours: Version, line: JournalLine) -> list[Commit]:
        """The commits in which `line` was first committed: more than one, if that was amended."""
        own = copy.journal - ours.journal
        files = [p for p, b in copy.blobs.items() if b in own and line.id in self.reader.rows([b])]
        since = [f"--since={line.time[:10]} 00:00 +1400"] if JOURNAL in files else []
        search = ["rev-list", "--all", "--reflog", "--no-merges", "--full-history", *since]
        found = []
        for id in self.git(*search, "--", *files) if files else ():
            tip, parents, commit = self.stored(id), self.parents(id), self.commit(id)
            is_first = id != copy.id and self.is_accepted(tip, parents)
            if commit and is_first and line in tip.lines_beyond(self.stored(parents[0])):
                found.append(commit)
        rebased = self.copies.get(copy.id, "") if found[1:] else ""
        return [commit for commit in found if self.follows(rebased, commit.id)] or found


def is_thrown_away(lines: Sequence[JournalLine], version: Version) -> bool:
    """Whether `reconcile` is among `lines`, but a file is back as it was before that ran."""
    last = {place: (line, value) for line in lines for place, value in changes_of(line)}
    return any(
        version.stored(place.file) is UNREADABLE
        or lookup(version.stored(place.file), place.key) == value.old != value.new
        for place, (line, value) in last.items()
        if line.reconciles and version.reader.is_wanted(place.file)
    )
