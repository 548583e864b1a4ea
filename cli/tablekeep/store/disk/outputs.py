"""Writing files that are no part of a campaign: atomically, and never over a person's work.

A page ends in a comment with a checksum, by which a later export knows that it may replace it.
"""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from tablekeep.core.errors import AlreadyExists, FileError
from tablekeep.store.disk.files import read_bytes

_STAMP = re.compile(rb"<!-- Made by Tablekeep \(([0-9a-f]{8})\) -->")


def stamped(text: str) -> bytes:
    body = f"{text.rstrip()}\n\n".encode()
    return b"%s<!-- Made by Tablekeep (%s) -->\n" % (body, _checksum(body))


def write_outputs(contents: Mapping[str, bytes | None], *, force: bool, dry_run: bool) -> list[str]:
    """Write each file. None removes an earlier export, and those paths are returned."""
    found = {path: read_bytes(path) or b"" for path in contents}
    wanted = {
        path: new for path, new in contents.items() if new is not None or _STAMP.search(found[path])
    }
    for path, new in () if force else wanted.items():
        if found[path] not in (b"", new):
            _check_replaceable(path, found[path])
    if not dry_run:
        replace_files(wanted)
    return [path for path, new in wanted.items() if new is None]


def replace_files(contents: Mapping[str, bytes | None]) -> None:
    """None deletes a file. Nothing is touched until every new file is safely on the disk."""
    drafts: dict[str, str] = {}
    path = ""
    try:
        for path, content in contents.items():
            if content is not None:
                folder = os.path.dirname(path)
                os.makedirs(folder or os.curdir, exist_ok=True)
                drafts[path] = os.path.join(folder, f".tablekeep-{os.urandom(6).hex()}")
                with open(drafts[path], "xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
        for path in contents:
            if path in drafts:
                os.replace(drafts[path], path)
            else:
                os.remove(path)
    except OSError as error:
        raise FileError(
            f"Cannot write {path}: {error.strerror}.", "Name another place, or make room there."
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


def _check_replaceable(path: str, content: bytes) -> None:
    stamp = _STAMP.search(content)
    if stamp and stamp[1] == _checksum(content[: stamp.start()] + content[stamp.end() :]):
        return
    cause = "has been edited since it was made" if stamp else "is there already"
    raise AlreadyExists(f"{path} {cause}.", "Name another place, or add --force to replace it.")


def _checksum(content: bytes) -> bytes:
    """Blind to line endings, which git and editors change without being asked."""
    return b"%08x" % crc32(content.replace(b"\r\n", b"\n").rstrip())
