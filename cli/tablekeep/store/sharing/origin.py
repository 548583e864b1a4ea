"""The note in a pack's folder of where it came from, and of what its files were then.

It is an ordinary file of the pack with one `x-` key, which every release passes over.
"""

import os
from collections.abc import Mapping

from tablekeep.core.codec import decode, encode, fields, fits
from tablekeep.core.data import lookup
from tablekeep.core.errors import Invalid
from tablekeep.core.record import EMPTY, Record
from tablekeep.store.disk.cache import digest
from tablekeep.store.packs.finding import Pack
from tablekeep.store.sharing.address import Address
from tablekeep.store.yaml.write import dump

ORIGIN = "pack-source.yaml"
_KEY = "x-source"
_HEADER = "# Written by `tablekeep pack add`. `pack update` tells your edits by these digests.\n"


class Origin(Record):
    """Where a pack was copied from."""

    source: str
    """A URL, or a path from the campaign's folder."""
    tag: str = ""
    commit: str = ""
    path: str = ""
    files: Mapping[str, str] = EMPTY

    def address(self, root: str) -> Address:
        address = Address(place=self.source, tag=self.tag, folder=self.path)
        if address.is_url or os.path.isabs(self.source):
            return address
        return address.replace(place=_shortest(os.path.join(root, self.source), os.curdir))

    def text(self) -> bytes:
        given = {key: value for key, value in encode(self).items() if value}
        return (_HEADER + dump({_KEY: given})).encode()


def source_from(root: str, address: Address) -> str:
    """What to note as the source, so that it is found from any folder and in a clone beside it."""
    if address.is_url or os.path.isabs(address.place):
        return address.public
    return _shortest(address.place, root).replace(os.sep, "/")


def origin_of(pack: Pack) -> Origin | None:
    if (file := pack.files.get(ORIGIN)) is None:
        return None
    data = lookup(file.data, (_KEY,))
    hints = fields(Origin)
    if isinstance(lookup(data, ("source",)), str) and all(
        fits(data[key], hints[key]) for key in data.keys() & hints
    ):
        return decode(Origin, data)
    message = "this note is damaged; restore it from git, or delete the file"
    raise Invalid.of([file.document.problem((_KEY,), message)])


def fingerprints(files: Mapping[str, bytes]) -> dict[str, str]:
    """Line ends do not count, since git changes them from one system to another."""
    return {path: digest(raw.replace(b"\r\n", b"\n")) for path, raw in files.items()}


def _shortest(place: str, start: str) -> str:
    try:
        return os.path.relpath(place, start)
    except ValueError:  # it is on another drive
        return os.path.abspath(place)
