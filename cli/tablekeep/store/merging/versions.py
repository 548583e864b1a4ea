"""A campaign as a commit or the working tree has it."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cached_property

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.errors import Invalid
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import inside, is_yaml, read_bytes
from tablekeep.store.git.objects import Objects
from tablekeep.store.journal.history import in_order
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.journal.reading import line_ids, parse_line
from tablekeep.store.merging.changes import Place
from tablekeep.store.packs.finding import is_in_a_pack
from tablekeep.store.yaml.read import parse

ON_DISK = "disk:"
"""Stands before a path in place of a blob's id, for a file of the working tree."""


class _Unreadable(Enum):
    UNREADABLE = "unreadable"


UNREADABLE = _Unreadable.UNREADABLE


class Reader:
    """Turns blobs into data and journal lines, each once."""

    def __init__(self, campaign: Campaign, objects: Objects, *, packs_only: bool) -> None:
        self.campaign = campaign
        self.objects = objects
        self._packs_only = packs_only
        self._data: dict[tuple[str, str], Data] = {}
        self._rows: dict[str, dict[str, bytes]] = {}
        self._lines: dict[bytes, JournalLine | None] = {}

    def is_wanted(self, path: str) -> bool:
        """State cannot be read while the settings or a pack have conflict markers."""
        if path == self.campaign.settings_path or is_in_a_pack(path):
            return is_yaml(path)
        return not self._packs_only and is_yaml(path) and bool(self.campaign.schema_of(path))

    def raw(self, blob: str) -> bytes | None:
        path = blob.removeprefix(ON_DISK)
        if path == blob:
            return self.objects.read(blob)
        if is_yaml(path):
            return self.campaign.files.read(path)
        return read_bytes(inside(self.campaign.root, path))

    def data(self, blob: str, path: str) -> Data:
        if (blob, path) not in self._data:
            self._data[blob, path] = self.parse(self.raw(blob), path)
        return self._data[blob, path]

    def parse(self, raw: bytes | None, path: str) -> Data:
        try:
            if raw is None:
                return ABSENT
            document = parse(raw, path)
            return document.data if path.count("/") > 1 else self.campaign.read(document).data
        except Invalid:
            return UNREADABLE

    def rows(self, blobs: Iterable[str]) -> dict[str, bytes]:
        """The lines of these journal files by id, not yet parsed."""
        rows: dict[str, bytes] = {}
        for blob in blobs:
            if blob not in self._rows:
                self._rows[blob] = line_ids(self.raw(blob) or b"")
            rows |= self._rows[blob]
        return rows

    def lines(self, rows: Iterable[bytes]) -> list[JournalLine]:
        wanted = list(rows)
        self._lines |= {row: parse_line(row) for row in wanted if row not in self._lines}
        return in_order([line for row in wanted if (line := self._lines[row])])


class Version:
    """`blobs` has the id of each file. `owed` is what a file should hold, if git left it wrong."""

    def __init__(self, reader: Reader, id: str, blobs: Mapping[str, str]) -> None:
        self.reader = reader
        self.id = id
        self.blobs = blobs
        self.owed: dict[str, Data] = {}
        self.excess: dict[Place, int] = {}
        """How much of each sum did not fit, if `reconcile` has yet to say so."""

    @cached_property
    def journal(self) -> frozenset[str]:
        return frozenset(
            blob
            for path, blob in self.blobs.items()
            if path.startswith("journal/") and path.endswith(".jsonl")
        )

    @cached_property
    def has_one_head(self) -> bool:
        """Whether one line follows all the others. This reads the whole journal."""
        rows = self.reader.rows(self.journal)
        listed = b" ".join(re.findall(rb'"parents": ?(\[.*?\])', b"\n".join(rows.values())))
        return len(rows.keys() - set(re.findall(r"[\w-]+", listed.decode(errors="replace")))) == 1

    def raw(self, path: str) -> bytes | None:
        return self.reader.raw(self.blobs[path]) if path in self.blobs else None

    def stored(self, path: str) -> Data:
        """What the file holds."""
        return self.reader.data(self.blobs[path], path) if path in self.blobs else ABSENT

    def data(self, path: str) -> Data:
        """What the file should hold."""
        return self.owed[path] if path in self.owed else self.stored(path)

    def changed_from(self, other: "Version") -> set[str]:
        differing = {path for path, _ in self.blobs.items() ^ other.blobs.items()}
        return set(filter(self.reader.is_wanted, differing)) | self.owed.keys() | other.owed.keys()

    def lines_beyond(self, *others: "Version") -> list[JournalLine]:
        """The journal lines that none of `others` has."""
        theirs = frozenset[str]().union(*(other.journal for other in others))
        own = self.reader.rows(self.journal - theirs)
        known = self.reader.rows(theirs - self.journal) if own else {}
        return self.reader.lines(row for id, row in own.items() if id not in known)
