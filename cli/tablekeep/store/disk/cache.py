"""Results that are slow to work out, kept in the user's cache folder under their inputs' digest.

Losing or corrupting an entry changes only the speed.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache

from tablekeep.core.data import Data
from tablekeep.store.disk.resources import PACKAGE, resource

try:
    from _blake2 import blake2b  # hashlib would load OpenSSL, which takes longer than a roll
except ImportError:
    from hashlib import blake2b

MOST_ENTRIES = 1000
_DIGEST_LENGTH = 24
_UNSTAMPED = {
    *("commands", "foundry", "imports", "pages", "scaffold", "views", "bots", "simulation"),
    *("__pycache__", "content", "sandbox", "schemas"),
}
"""Folders that no cached result depends on, or that are stamped by themselves."""


def digest(*parts: bytes) -> str:
    summed = blake2b(digest_size=_DIGEST_LENGTH // 2)
    for part in parts:
        summed.update(b"%d:" % len(part))
        summed.update(part)
    return summed.hexdigest()


def cached(inputs: Iterable[bytes], compute: Callable[[], Data]) -> Data:
    """What `compute` returns, which may depend only on `inputs` and on Tablekeep itself."""
    key = digest(_fingerprint(), *inputs)
    path = os.path.join(cache_folder(), key)
    with suppress(OSError, ValueError, EOFError):
        with open(path, "rb") as file:
            check, body = file.read(_DIGEST_LENGTH), file.read()
        if check == digest(key.encode(), body).encode():
            return marshal.loads(body)
    value = compute()
    with suppress(OSError):
        body = marshal.dumps(value)
        _keep(path, digest(key.encode(), body).encode() + body)
    return value


def _keep(path: str, content: bytes) -> None:
    folder = os.path.dirname(path)
    os.makedirs(folder, mode=0o700, exist_ok=True)
    with open(path, "wb") as file:  # a torn entry fails its digest, so no rename is needed
        file.write(content)
    with os.scandir(folder) as listing:
        entries = list(listing)
    if len(entries) > MOST_ENTRIES:
        for old in sorted(entries, key=lambda entry: entry.stat().st_mtime)[: MOST_ENTRIES // 2]:
            os.unlink(old.path)


def cache_folder() -> str:
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual
    return os.path.join(os.path.expanduser(base), "tablekeep")


@cache
def _fingerprint() -> bytes:
    """Changes whenever a file of the rules, the store, the schemas or the built-in packs does.

    Unlike a modification time, a change time cannot be kept or set back, by git or anyone else.
    """
    folders = PACKAGE, resource("schemas"), resource("content")
    # Later versions of the format may write equal values differently.
    return marshal.dumps([sys.version, *map(_stamps, folders)], 2)


def _stamps(folder: str) -> list[Data]:
    stamps: list[Data] = []
    with os.scandir(folder) as listing:
        for entry in listing:
            if entry.name.endswith((".py", ".json", ".yaml")):
                stat = entry.stat()
                stamps.append((entry.name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
            elif entry.name not in _UNSTAMPED and entry.is_dir():
                stamps += _stamps(entry.path)
    return stamps
