"""Fetching one commit into a repository of our own, and reading its files from git's store.

Nothing is checked out, so no hook, filter or submodule of the source's has a moment to run.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO

from tablekeep.core.errors import NotFound, Refusal
from tablekeep.store.sharing.address import PROTOCOLS, Address, without_secrets
from tablekeep.store.sharing.contents import MOST_LISTED, SourceFile

MOST_FETCHED = 128 << 20
MOST_SECONDS = 600

_LONGEST_LISTING = 400 * MOST_LISTED
_ODDITIES = {"120000": "a link", "160000": "a submodule"}
# In a hook, these point git at the campaign's repository.
_OF_A_REPOSITORY = (
    "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_SHALLOW_FILE", "GIT_QUARANTINE_PATH",
)  # fmt: skip


class _Scratch:
    """An empty, bare repository in `folder`."""

    def __init__(self, folder: str, *, may_ask: bool) -> None:
        self.folder = folder
        inherited = {k: v for k, v in os.environ.items() if k not in _OF_A_REPOSITORY}
        self._environment = inherited | {
            "GIT_ALLOW_PROTOCOL": ":".join(PROTOCOLS),
            "GIT_NO_LAZY_FETCH": "1",
            "GIT_TERMINAL_PROMPT": str(int(may_ask)),
            "LC_ALL": "C",
        }
        self.ask("init", "--bare", "--quiet", "--template=")

    def start(self, *words: str, errors: IO[bytes] | None = None) -> "subprocess.Popen[bytes]":
        settings = (f"core.hooksPath={os.devnull}", "gc.auto=0", "maintenance.auto=false")
        options = [word for setting in settings for word in ("-c", setting)]
        try:
            return subprocess.Popen(
                ["git", f"--git-dir={self.folder}", *options, *words],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors or subprocess.DEVNULL,
                env=self._environment,
            )
        except FileNotFoundError:
            raise NotFound(
                "git is not installed.", "Install it, or add the pack from a folder or a zip file."
            ) from None

    def ask(self, *words: str) -> bytes:
        """What git prints. A small repository can list without end, so there is a limit."""
        with self.start(*words) as git:
            assert git.stdout
            answer = git.stdout.read(_LONGEST_LISTING + 1)
            if len(answer) > _LONGEST_LISTING:
                git.kill()
                raise _too_large(f"{MOST_LISTED:,} files")
        return answer

    def fetch(self, address: Address) -> str:
        """The id of the commit, which is then here without its history."""
        place = address.place if address.is_url else os.path.abspath(address.place)
        words = ["--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules"]
        with tempfile.TemporaryFile() as errors:
            wanted = address.tag or "HEAD"
            with self.start("fetch", *words, "--", place, wanted, errors=errors) as git:
                try:
                    self._wait_for(git)
                finally:
                    git.terminate()
            errors.seek(0)
            said = errors.read(2000).decode(errors="replace")
        commit = self.ask("rev-parse", "--verify", "--quiet", "FETCH_HEAD^{commit}")
        if git.returncode or not commit:
            raise _failure(address, said)
        return commit.decode().strip()

    def _wait_for(self, git: "subprocess.Popen[bytes]") -> None:
        deadline = time.monotonic() + MOST_SECONDS
        while git.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                git.wait(0.1)
            if self._size() > MOST_FETCHED:
                raise _too_large(f"{MOST_FETCHED >> 20} MiB")
            if time.monotonic() > deadline:
                raise Refusal(
                    f"git was still fetching after {MOST_SECONDS // 60} minutes.",
                    "Try again, or clone the repository yourself and name that folder.",
                )

    def _size(self) -> int:
        size = 0
        for folder, _, names in os.walk(self.folder):
            for name in names:
                with suppress(OSError):  # git renames files as it goes
                    size += os.path.getsize(os.path.join(folder, name))
        return size


@contextmanager
def fetched(address: Address, *, may_ask: bool) -> Iterator[tuple[str, Iterator[SourceFile]]]:
    """The commit that `address` names, and its files."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = _Scratch(folder, may_ask=may_ask)
        commit = scratch.fetch(address)
        rows = scratch.ask("ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]
        with scratch.start("cat-file", "--batch") as git:
            yield commit, (_file(row, git) for row in rows)


def _file(row: bytes, git: "subprocess.Popen[bytes]") -> SourceFile:
    about, _, path = row.decode(errors="surrogateescape").partition("\t")
    mode, _, id, size = about.split()
    length = int(size) if size.isdecimal() else 0
    return SourceFile(path, length, partial(_blob, git, id, length), _ODDITIES.get(mode, ""))


def _blob(git: "subprocess.Popen[bytes]", id: str, size: int) -> bytes:
    assert git.stdin
    assert git.stdout
    git.stdin.write(f"{id}\n".encode())
    git.stdin.flush()
    if git.stdout.readline() != f"{id} blob {size}\n".encode():
        raise Refusal("The repository is damaged.", "`git fsck` in a clone of it says how.")
    return git.stdout.read(size + 1)[:-1]


def _failure(address: Address, said: str) -> NotFound:
    if address.tag and ("find remote ref" in said or "not our ref" in said):
        return NotFound(
            f"{address.public} has no tag, branch or commit {address.tag}.",
            f"`git ls-remote {address.public}` lists them. Give a commit in full.",
        )
    cause = without_secrets(said.strip().partition("\n")[0]).removeprefix("fatal: ").rstrip(".")
    hint = "Check the URL, and that `git clone` can reach it."
    if not address.is_url:
        hint = "For a tag, name the top of a repository, and the pack's folder in it with --path."
    return NotFound(f"git could not fetch {address}: {cause or 'that is no commit'}.", hint)


def _too_large(limit: str) -> Refusal:
    return Refusal(
        f"The repository is over the limit of {limit}.",
        "Clone it yourself, and name the pack's folder.",
    )
