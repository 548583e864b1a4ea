"""The journal: a line for each command, written so that git can merge it by union."""

import json
import os
import time
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Annotated, NamedTuple

from tablekeep.core.data import ABSENT, Change, Data
from tablekeep.core.record import Between, Count, Record
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.files import Files, inside, read_bytes
from tablekeep.store.disk.resources import schema
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.schema.codec import decode, encode
from tablekeep.store.schema.shape import Walk


class Value(Record):
    """One value that a command changed."""

    key: tuple[str, ...]
    """The keys that lead to it; none for a whole file."""
    old: object = ABSENT
    """What it was; left out if it was not there."""
    new: object = ABSENT
    """What it became; left out if it was removed."""


class Edit(Record):
    """What a command did to one file."""

    file: str
    """Its path in the campaign."""
    values: tuple[Value, ...] = ()
    """The values that changed."""
    digest: str | None = None
    """A digest of the bytes that the command left; null if it deleted the file."""
    start: Count = 0
    """The byte at which the new text starts."""
    end: Count = 0
    """The byte before which it ends."""
    replaced: str | None = None
    """The text that stood there; null if the command made the file."""

    @classmethod
    def of(
        cls, file: str, old: bytes | None, new: bytes | None, changes: Iterable[Change]
    ) -> "Edit":
        start, old_end, new_end = _difference(old or b"", new or b"")
        return cls(
            file=file,
            values=tuple(Value(key=tuple(map(str, p)), old=a, new=b) for p, a, b in changes),
            digest=None if new is None else digest(new),
            start=start,
            end=new_end,
            replaced=None if old is None else old[start:old_end].decode(errors="surrogateescape"),
        )

    def left(self, content: bytes | None) -> bool:
        """Whether `content` is just what this edit left."""
        return self.digest == (None if content is None else digest(content))

    def reversed(self, content: bytes) -> bytes | None:
        if self.replaced is None:
            return None
        replaced = self.replaced.encode(errors="surrogateescape")
        return content[: self.start] + replaced + content[self.end :]


class Line(Record):
    """One command in the journal."""

    id: str
    """Random, so that git never takes two lines for one."""
    parents: tuple[str, ...] = ()
    """The lines that came just before; several where branches met."""
    offset: Count = 0
    """The journal's size when the line was added. If it still fits, git has moved nothing."""
    time: str = ""
    """When the command ran, in UTC."""
    step: Annotated[int, Between(0, 2**53)] = 0
    """The number from which the next command's dice derive, in a campaign with a seed."""
    command: str = ""
    """The command as typed."""
    note: str = ""
    """What happened in the fiction."""
    dice: tuple[int, ...] = ()
    """Every die that was rolled."""
    events: tuple[Mapping[str, object], ...] = ()
    """What happened, as `--json` gives it."""
    about: tuple[str, ...] = ()
    """The things that the command named or changed, such as `clocks/alarm`."""
    secret: bool = False
    """Whether one of those things was secret."""
    changes: tuple[Edit, ...] = ()
    """What it did to each file."""
    batch: str = ""
    """Shared by the lines of one script, which are one step for undo."""
    undoes: str = ""
    """The step that this line takes back."""
    redoes: str = ""
    """The undo that this line takes back."""
    reconciles: bool = False
    """Whether this line settles branches that have met."""


class Tip(NamedTuple):
    """Where the journal ends: its heads, and the step number that comes next."""

    heads: tuple[str, ...]
    step: int


def new_id() -> str:
    return os.urandom(8).hex()


class Journal:
    """The lines on disk, and those that the open transaction will add."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._lines: list[Line] | None = None
        self._parsed = 0
        self._text = BytesIO()  # gives its bytes up without a copy, and they may be megabytes
        self._tip: Tip | None = None
        self._size = 0
        self._torn = False

    def pending(self) -> bytes:
        return self._text.getvalue()

    def tip(self) -> Tip:
        if self._tip is None:
            self._tip = self._read_tip()
        return self._tip

    def add(self, line: Line) -> Line:
        """Put `line` after every head."""
        heads = self.tip().heads
        if self._torn and not self._text.tell():
            self._text.write(b"\n")
        line = line.replace(
            parents=heads,
            offset=self._size + self._text.tell(),
            time=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        )
        data = {key: value for key, value in encode(line).items() if value}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        self._text.write(text.encode(errors="backslashreplace") + b"\n")
        self._tip = Tip((line.id,), line.step)
        return line

    def lines(self) -> list[Line]:
        """Every line once, each after its parents."""
        from tablekeep.store.journal.history import in_order

        if self._lines is None:
            self._lines = in_order(line for text in self._texts() for line in read_lines(text))
        self._lines += read_lines(self.pending()[self._parsed :])
        self._parsed = self._text.tell()
        return list(self._lines)

    def has_reconciled(self) -> bool:
        """Whether any line may be a `reconcile`, found without parsing them all."""
        return any(b'"reconciles"' in text for text in self._texts())

    def _texts(self) -> list[bytes]:
        return [read_bytes(inside(self._files.root, path)) or b"" for path in self.paths()]

    def paths(self) -> list[str]:
        names = sorted(self._files.listing("journal"))
        return [f"journal/{name}" for name in names if name.endswith(".jsonl") and name[0] != "."]

    def _read_tip(self) -> Tip:
        root = self._files.root
        self._size = sum(os.path.getsize(inside(root, path)) for path in self.paths())
        text = _last_line(inside(root, JOURNAL))
        self._torn = bool(text) and not text.endswith(b"\n")
        for last in read_lines(text):
            if last.offset + len(text) == self._size:
                return Tip((last.id,), last.step)
        from tablekeep.store.journal.history import heads

        ends = heads(self.lines())
        return Tip(tuple(line.id for line in ends), max((line.step for line in ends), default=0))


def read_lines(text: bytes) -> Iterable[Line]:
    """The whole lines of `text`. One that is torn, or is git's conflict marker, is passed over."""
    shape = schema("journal")
    for raw in text.removeprefix(b"\xef\xbb\xbf").splitlines():
        try:
            data: Data = json.loads(raw)
        except (ValueError, RecursionError):
            continue
        if isinstance(data, dict):
            walk = Walk(shape, lambda _: None, None, defaults=False)
            known = {key: value for key, value in data.items() if key in shape["properties"]}
            data = walk.read(known, shape, ())
            if walk.fits:
                yield decode(Line, data)


def _last_line(place: str) -> bytes:
    if not os.path.isfile(place):
        return b""
    with open(place, "rb") as file:
        size, reach = file.seek(0, os.SEEK_END), 16_384
        while True:
            file.seek(max(0, size - reach))
            tail = file.read()
            start = tail.rfind(b"\n", 0, len(tail) - 1)
            if start >= 0 or reach >= size:
                return tail[start + 1 :]
            reach *= 8


def _difference(old: bytes, new: bytes) -> tuple[int, int, int]:
    """The whole lines in which two texts differ: where they start, and where each ends."""
    old_lines, new_lines = old.splitlines(keepends=True), new.splitlines(keepends=True)
    start = same = 0
    for old_line, new_line in zip(old_lines, new_lines, strict=False):
        if old_line != new_line:
            break
        start, same = start + len(old_line), same + 1
    end = 0
    for old_line, new_line in zip(old_lines[same:][::-1], new_lines[same:][::-1], strict=False):
        if old_line != new_line:
            break
        end += len(old_line)
    return start, len(old) - end, len(new) - end
