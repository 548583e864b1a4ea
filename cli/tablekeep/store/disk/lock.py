"""One command at a time in a campaign. The system frees the lock if its holder is killed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tablekeep.store.disk.files import inside

WORK = ".tablekeep"


@contextmanager
def locked(root: str, *, create: bool) -> Iterator[None]:
    """Hold the campaign's lock. Unless `create`, a campaign that has none is left untouched."""
    place = inside(root, f"{WORK}/lock")
    if create:
        os.makedirs(os.path.dirname(place), exist_ok=True)
    try:
        handle = os.open(place, os.O_RDWR | (os.O_CREAT if create else 0), 0o666)
    except OSError:
        if create:
            raise
        handle = None
    try:
        if handle is not None:
            _wait_for(handle)
        yield
    finally:
        if handle is not None:
            os.close(handle)


def _wait_for(handle: int) -> None:
    if sys.platform == "win32":
        import errno
        import msvcrt

        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                return
            except OSError as error:  # it gives up every ten seconds
                if error.errno != errno.EDEADLOCK:
                    raise
    else:
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX)
