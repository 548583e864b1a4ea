"""Noticing that a campaign's files have changed, without its lock and without reading them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeAlias

from tablekeep.store.disk.files import MOST_FILES, is_yaml

PAUSE = 0.25
"""The seconds to wait between two looks."""

_Stamp: TypeAlias = tuple[str, int, int, int]


class Watcher:
    """Compares sizes and times, which works alike on every system and on network drives."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._seen: set[_Stamp] | None = None

    def has_news(self) -> bool:
        """Whether a file was changed, added or removed since the last call. At first, yes.

        Ask before reading the files, so that a change made meanwhile is news the next time.
        """
        before, self._seen = self._seen, set(_stamps(self._root))
        return before != self._seen


def _stamps(root: str) -> Iterator[_Stamp]:
    folders = [root]
    for folder in islice(folders, MOST_FILES):
        with suppress(OSError), os.scandir(folder) as entries:  # it may go while it is listed
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders += [entry.path] * (not entry.name.startswith("."))
                elif is_yaml(entry.name) or entry.name.endswith(".jsonl"):
                    with suppress(OSError):
                        stat = entry.stat()
                        yield entry.path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
