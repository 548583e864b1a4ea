"""What the working tree is owed, after whatever git has done or is in the middle of."""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from tablekeep.core.data import Data, lookup, replaced
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.git import repository
from tablekeep.store.git.checkout import Checkout
from tablekeep.store.git.objects import Objects
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import Place, changes_of
from tablekeep.store.merging.commits import is_thrown_away
from tablekeep.store.merging.doubts import journal_doubts, value_now
from tablekeep.store.merging.history import History
from tablekeep.store.merging.kinds import rules_of
from tablekeep.store.merging.rebases import check_rebase
from tablekeep.store.merging.values import Conflict
from tablekeep.store.merging.versions import ON_DISK, Reader, Version


class Pending(NamedTuple):
    owed: dict[str, Data]
    """What each file should hold, if that is not what it does. A value may be a `Conflict`."""
    texts: dict[str, list[bytes | None]]
    excess: dict[Place, int]
    dropped: list[JournalLine]
    decided: set[Place]
    """The conflicts that ended for the side that was taken."""
    depends_on_files: bool = False
    """Whether only an edit that is not committed keeps something from being owed."""


def pending(campaign: Campaign, take: str | None = None, *, packs_only: bool = False) -> Pending:
    """With `take`, a commit, conflicts are decided for its side."""
    found = Pending({}, {}, {}, [], set())
    checkout = campaign.journal.checkout
    doubts: list[tuple[Place, Conflict]] | None = [] if packs_only else None
    if checkout and (objects := Objects.of(campaign.root)):
        with closing(objects):
            history = History(Reader(campaign, objects, packs_only=packs_only), take)
            if campaign.settings_path in history.stored(checkout.commit).blobs:
                found = _by_git(history, checkout)
                doubts = [] if packs_only else list(journal_doubts(campaign, history.is_unsourced))
    for place, conflict in journal_doubts(campaign) if doubts is None else doubts:
        _doubt(found.owed, campaign, place, conflict)
    return found


def _by_git(history: History, checkout: Checkout) -> Pending:
    campaign = history.reader.campaign
    head = history.stored(checkout.commit)
    work = _working_tree(history, head)
    own = work.lines_beyond(head)
    meeting = _under_way(history, checkout, head)
    depends_on_files = bool(meeting) or any(line.reconciles for line in own)
    if meeting:
        since = history.reader.rows([ON_DISK + campaign.journal.file])
        if not any(n.reconciles and n.id in since for n in own) or is_thrown_away(own, work):
            work.owed = history.owed(work, *meeting)
    elif not history.is_accepted(work, [head.id]):
        history.examine(work, [head.id])
        depends_on_files |= bool(head.owed)
        check_rebase(history, checkout, work)
    for place, conflict in _absorbed_stash(history, checkout):
        _doubt(work.owed, campaign, place, conflict)
    unchanged = (path for path, _ in (*work.excess, *history.decided))
    owed = {path: work.data(path) for path in unchanged} | work.owed
    return Pending(
        owed, history.texts, work.excess, history.dropped, history.decided, depends_on_files
    )


def _working_tree(history: History, head: Version) -> Version:
    campaign = history.reader.campaign
    folders = ["", *campaign.files.folders("")]
    paths = [path for folder in folders for path in campaign.files.yaml_files(folder)]
    blobs = {path: ON_DISK + path for path in [*paths, *campaign.files.yaml_tree("packs")]}
    for path, size in campaign.journal.sizes.items():
        # Nothing is added to a dated file once it is committed.
        is_same = path in head.blobs and (
            path != JOURNAL or history.git("cat-file", "-s", head.blobs[path]) == [str(size)]
        )
        blobs[path] = head.blobs[path] if is_same else ON_DISK + path
    return Version(history.reader, "", blobs)


def _under_way(
    history: History, checkout: Checkout, head: Version
) -> tuple[Version, Version, Version] | None:
    """The base, our side and theirs of a merge that git has not committed."""
    squashed = re.findall(r"^commit (\w+)$", checkout.read("SQUASH_MSG"), re.MULTILINE)[:1]
    if others := checkout.read("MERGE_HEAD").split() or squashed:
        ours = history.version(head.id)
        for id in others[:-1]:
            ours = history.joined(ours, history.version(id))
        theirs = history.version(others[-1])
        return history.fork(ours, theirs), ours, theirs
    stopped_at = "".join(
        map(checkout.read, ("rebase-merge/stopped-sha", "rebase-apply/original-commit"))
    )
    rebasing = "" if checkout.read("rebase-merge/amend") else stopped_at
    reverted = checkout.read("REVERT_HEAD")
    commit = history.commit(checkout.read("CHERRY_PICK_HEAD") or rebasing or reverted)
    if commit and (parents := history.parents(commit.id)):
        before, after = history.version(parents[0]), history.version(commit.id)
        base, theirs = (after, before) if reverted else (before, after)
        return base, history.version(head.id), theirs
    return _from_the_index(history, head)


def _from_the_index(history: History, head: Version) -> tuple[Version, Version, Version] | None:
    """Of a conflict in `git stash pop` and the like, git keeps only each file's three versions."""
    listed = repository.ask(history.reader.campaign.root, "ls-files", "--unmerged", "-z") or b""
    entries = re.findall(r"\d+ (\w+) (\d)\t([^\0]*)\0", listed.decode(errors="replace"))
    if not entries:
        return None
    rest = {p: blob for p, blob in head.blobs.items() if p not in {path for *_, path in entries}}
    base, ours, theirs = (
        Version(history.reader, "", rest | {path: blob for blob, n, path in entries if n == stage})
        for stage in "123"
    )
    work = _working_tree(history, head)
    theirs.journal = work.journal
    history.unsourced |= {line.id for line in work.lines_beyond(head)}
    return base, ours, theirs


def _absorbed_stash(history: History, checkout: Checkout) -> Iterator[tuple[Place, Conflict]]:
    """A stash that is gone, whose change a command made again meanwhile: popped, or dropped?"""
    journal = history.reader.campaign.journal
    for stash in {line.stash for line in journal.tip().heads} - {"", checkout.stash}:
        parents = history.parents(stash)
        if not parents or stash in history.git("rev-list", "--walk-reflogs", "refs/stash"):
            continue
        lines = journal.lines(lambda latest: not latest[0].stash)
        meanwhile = [line for line in lines if line.stash == stash]
        before, after = history.stored(parents[0]), history.stored(stash)
        for place, value in {p: v for line in meanwhile for p, v in changes_of(line)}.items():
            old, new = (
                lookup(version.stored(place.file), place.key) for version in (before, after)
            )
            way = rules_of(history.reader.campaign, place.file).way(place.key)
            if way == "count" and type(old) is type(new) is int and old != new == value.new:
                yield place, Conflict("unknown", total=new + new - old)


def _doubt(owed: dict[str, Data], campaign: Campaign, place: Place, conflict: Conflict) -> None:
    """Put `conflict` at `place`, unless git has had something to say about the value."""
    now = value_now(campaign, Place(place.file, ()))
    data = owed.get(place.file, now)
    has_a_home = isinstance(lookup(data, place.key[:-1]), dict)
    if has_a_home and lookup(data, place.key) == lookup(now, place.key):
        owed[place.file] = replaced(data, place.key, conflict)
