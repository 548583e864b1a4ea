"""Noticing that git has moved, without the cost of starting it."""

import os
from contextlib import suppress

from tablekeep.core.record import Record
from tablekeep.store.disk.cache import digest

# Git writes to one of these whenever it commits, switches, resets, stashes or starts a merge.
_OWN = ("HEAD", "logs/HEAD", "MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "SQUASH_MSG")
_SHARED = ("refs/stash", "reftable/tables.list")


class Checkout(Record):
    """The git working tree that a campaign is in."""

    folder: str
    """Where git keeps its own files for it."""
    shared: str
    """Where it keeps those of the whole repository."""
    commit: str
    """The commit that is checked out."""
    stash: str
    """The latest stash, if there is one."""
    stamp: str
    """Differs from every other clone's and branch's, and after each thing that git does."""

    def read(self, name: str) -> str:
        return _read(self.folder, name)

    def branch_log(self) -> str:
        """The end of the reflog of the branch that is checked out."""
        return _read(self.shared, "logs/" + self.read("HEAD").removeprefix("ref: "))


def checkout_of(root: str) -> Checkout | None:
    """None outside a repository, and before its first commit."""
    folder = _git_folder(root)
    if folder is None:
        return None
    shared = os.path.join(folder, _read(folder, "commondir"))
    head = _read(folder, "HEAD")
    commit = _read(shared, head[5:]) if head.startswith("ref: ") else head
    if not commit:  # the branch is packed, or has no commit yet
        from tablekeep.store.git.repository import ask

        commit = (ask(root, "rev-parse", "--verify", "--quiet", "HEAD") or b"").decode().strip()
    if not commit:
        return None
    stats = [_stat(folder, name) for name in _OWN] + [_stat(shared, name) for name in _SHARED]
    stamp = digest(ascii([root, commit, stats]).encode())[:8]
    stash = _read(shared, "refs/stash")
    return Checkout(folder=folder, shared=shared, commit=commit, stash=stash, stamp=stamp)


def _git_folder(folder: str) -> str | None:
    while not os.path.exists(place := os.path.join(folder, ".git")):
        if folder == (folder := os.path.dirname(folder)):
            return None
    if os.path.isdir(place):
        return place
    return os.path.join(folder, _read(folder, ".git").removeprefix("gitdir: "))


def _read(folder: str, name: str) -> str:
    place = os.path.join(folder, name)
    with suppress(OSError, ValueError):
        if os.path.isfile(place):
            with open(place, "rb") as file:
                file.seek(max(0, os.path.getsize(place) - (1 << 22)))
                return file.read().decode(errors="replace").strip()
    return ""


def _stat(folder: str, name: str) -> tuple[int, ...]:
    with suppress(OSError):
        stat = os.stat(os.path.join(folder, name))
        return stat.st_ino, stat.st_size, stat.st_mtime_ns
    return ()
