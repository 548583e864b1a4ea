"""Reading a pack out of a folder, a zip file or a git repository. Nothing is unpacked to disk."""

import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tablekeep.core.errors import Error, FileError, Usage
from tablekeep.store.disk.files import joined, read_bytes
from tablekeep.store.sharing.address import Address
from tablekeep.store.sharing.contents import Contents, SourceFile, contents, is_hidden
from tablekeep.store.sharing.fetching import MOST_FETCHED, fetched
from tablekeep.store.sharing.origin import fingerprints


def read_source(address: Address, *, may_ask: bool = False) -> Contents:
    """With `may_ask`, git may ask at the terminal for a password."""
    place = address.checked().place
    if os.path.isfile(place):
        if address.tag:
            raise Usage(f"{place} is a file, and has no tags.", f"Leave out @{address.tag}.")
        return _from_zip(address)
    if address.is_url or address.tag or _is_bare(place):
        return _from_git(address, may_ask)
    found = contents(_in_folder(place), address.folder, address.public)
    if os.path.lexists(os.path.join(place, ".git")):
        with suppress(Error):  # the folder counts as it is; its commit only if that is the same
            head = _from_git(address.replace(folder=found.folder), may_ask)
            if fingerprints(head.files) == fingerprints(found.files):
                return found.replace(commit=head.commit)
    return found


def _is_bare(folder: str) -> bool:
    return all(os.path.exists(os.path.join(folder, name)) for name in ("HEAD", "objects", "refs"))


def _from_git(address: Address, may_ask: bool) -> Contents:
    with fetched(address, may_ask=may_ask) as (commit, listing):
        return contents(listing, address.folder, str(address)).replace(commit=commit)


def _in_folder(root: str) -> Iterator[SourceFile]:
    waiting = [""]
    for folder in waiting:
        with os.scandir(os.path.join(root, folder)) as listing:
            entries = [entry for entry in listing if not is_hidden(entry.name)]
        for entry in entries:
            path, about = joined(folder, entry.name), entry.stat(follow_symlinks=False)
            # A junction is how Windows links to a folder.
            is_junction = getattr(about, "st_reparse_tag", 0) == 0xA0000003
            if stat.S_ISDIR(about.st_mode) and not is_junction:
                waiting.append(path)
            else:
                read = partial(_read, entry.path, about.st_size)
                yield SourceFile(path, about.st_size, read, _oddity(about.st_mode))


def _read(place: str, size: int) -> bytes:
    raw = read_bytes(place, size + 1)
    if raw is None or len(raw) != size:
        raise FileError(f"{place} changed while it was read.", "Run the command again.")
    return raw


def _oddity(mode: int) -> str:
    if stat.S_IFMT(mode) in (0, stat.S_IFREG):  # a zip file from Windows gives no mode
        return ""
    return "a link" if stat.S_ISLNK(mode) or stat.S_ISDIR(mode) else "a pipe or a device"


def _from_zip(address: Address) -> Contents:
    if os.path.getsize(address.place) > MOST_FETCHED:
        raise FileError(
            f"{address.place} is over the limit of {MOST_FETCHED >> 20} MiB.",
            "Unpack it yourself, and name the pack's folder.",
        )
    if not zipfile.is_zipfile(address.place):
        raise Usage(
            f"{address.place} is not a zip file.",
            "Name the pack's folder. For a spreadsheet or notes, use `tablekeep import`.",
        )
    try:
        with zipfile.ZipFile(address.place) as archive:
            return contents(_in_zip(archive), address.folder, address.public)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise FileError(
            f"{address.place} is damaged, has a password or is packed in a rare way.",
            "Unpack it yourself, and name the pack's folder.",
        ) from None


def _in_zip(archive: zipfile.ZipFile) -> Iterator[SourceFile]:
    def read(member: zipfile.ZipInfo) -> bytes:
        # Only these two are unpacked no further than is asked, whatever size the file claims.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with archive.open(member) as file:
            return file.read(member.file_size + 1)

    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        with suppress(UnicodeError):  # macOS writes names in UTF-8, and does not say so
            name = name if member.flag_bits & 0x800 else name.encode("cp437").decode()
        if not name.endswith("/"):
            oddity = _oddity(member.external_attr >> 16)
            yield SourceFile(name, member.file_size, partial(read, member), oddity)
