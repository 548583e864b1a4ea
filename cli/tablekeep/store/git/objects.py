"""Reading commits and files from git's store, all through one process."""

import re
import subprocess
from contextlib import suppress
from typing import NamedTuple

from tablekeep.store.git import repository


class Commit(NamedTuple):
    id: str
    parents: tuple[str, ...]
    signature: bytes
    """Its author, date and message, which a cherry-pick or a rebase keeps."""
    is_rewritten: bool
    """Whether it was committed later than it was first written."""
    reverts: str
    """The commit that its message says it reverts, if any."""


class Objects:
    """The objects of the repository around `folder`. One that git lacks reads as None."""

    def __init__(self, folder: str) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._git = subprocess.Popen(
            repository.command(folder, "cat-file", "--batch"),
            stdin=pipe,
            stdout=pipe,
            stderr=nowhere,
            bufsize=1 << 16,
        )
        self._trees: dict[str, dict[str, str]] = {}

    @classmethod
    def of(cls, folder: str) -> "Objects | None":
        """None if git is not installed."""
        try:
            return cls(folder)
        except FileNotFoundError:
            return None

    def close(self) -> None:
        with suppress(OSError):
            self._git.communicate()

    def read(self, name: str) -> bytes | None:
        found = self._ask(name)
        return found[2] if found else None

    def commit(self, name: str) -> Commit | None:
        found = self._ask(name)
        if not found or found[1] != "commit":
            return None
        head, _, message = found[2].partition(b"\n\n")
        rows = head.split(b"\n")
        parents = tuple(row[7:].decode() for row in rows if row.startswith(b"parent "))
        author = b"".join(row for row in rows if row.startswith(b"author "))
        dates = re.findall(rb"(?m)^(?:author|committer) .*> (\d+)", head)
        reverts = b"".join(re.findall(rb"This reverts commit (\w+)[.,]", message)[:1]).decode()
        return Commit(
            found[0], parents, author + message.partition(b"\n")[0], len(set(dates)) > 1, reverts
        )

    def files(self, commit: str) -> dict[str, str]:
        """The id of each ordinary file in and below the folder, as a commit has it."""
        return self._tree(f"{commit}:./")

    def _tree(self, name: str) -> dict[str, str]:
        if name not in self._trees:
            files = self._trees[name] = {}
            id, kind, body = self._ask(name) or ("", "", b"")
            start, length = 0, len(id) // 2
            while kind == "tree" and start < len(body):
                end = body.index(b"\0", start)
                mode, _, entry = body[start:end].decode(errors="replace").partition(" ")
                start = end + 1 + length
                inner = body[end + 1 : start].hex()
                if mode == "40000":
                    files |= {f"{entry}/{path}": blob for path, blob in self._tree(inner).items()}
                elif mode.startswith("100"):
                    files[entry] = inner
        return self._trees[name]

    def _ask(self, name: str) -> tuple[str, str, bytes] | None:
        assert self._git.stdin
        assert self._git.stdout
        if not name or not name.isprintable() or " " in name:  # it may come from a journal line
            return None
        try:
            self._git.stdin.write(name.encode() + b"\n")
            self._git.stdin.flush()
        except OSError:  # git refused the repository
            return None
        match self._git.stdout.readline().decode(errors="replace").split():
            case [id, kind, size]:
                return id, kind, self._git.stdout.read(int(size) + 1)[:-1]
        return None
