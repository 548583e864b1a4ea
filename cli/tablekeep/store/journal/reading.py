"""Reading the journal's files from their ends, so that the cost does not grow with the past."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping

from tablekeep.core.codec import decode
from tablekeep.core.data import Data
from tablekeep.core.errors import Problem
from tablekeep.core.record import Record
from tablekeep.store.disk.cache import cached, digest
from tablekeep.store.disk.files import inside
from tablekeep.store.disk.resources import schema
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.journal import quick
from tablekeep.store.journal.history import in_order
from tablekeep.store.journal.lines import LONGEST_LINE, TOO_LONG, JournalLine
from tablekeep.store.schema.shape import Walk

_BOM = b"\xef\xbb\xbf"
_BLOCK = 1 << 16


class RawLine(Record):
    """A line of a journal file, as bytes."""

    file: str
    start: int
    size: int
    text: bytes
    """Empty if it is over the limit."""

    @property
    def time(self) -> bytes:
        start = self.text.find(b'"time":', 0, 1000)
        return self.text[start : start + 30]


class Stretch(Record):
    """Lines that follow all earlier ones: a single line, or two branches from where they parted."""

    lines: list[JournalLine]
    unreadable: list[RawLine]


def parse_line(text: bytes) -> JournalLine | None:
    try:
        data = json.loads(text.removeprefix(_BOM))
    except (ValueError, RecursionError):
        return None
    return quick.read(data) or as_meant(data)


def as_meant(data: Data) -> JournalLine | None:
    """The line, if it fits the journal's schema. A later release may have added keys."""
    if not isinstance(data, dict):
        return None
    shape = schema("journal")
    walk = Walk(shape, lambda _: None, None, defaults=False)
    data = walk.read({key: data[key] for key in data.keys() & shape["properties"]}, shape, ())
    return decode(JournalLine, data) if walk.fits else None


def line_ids(text: bytes) -> dict[str, bytes]:
    """The lines of a journal file by id, without the cost of parsing them."""
    found = re.finditer(rb'^(?:\xef\xbb\xbf)?\{ ?"id": ?"([\w-]+)".*', text, re.MULTILINE)
    return {match[1].decode(): match[0] for match in found}


def stretches(root: str, sizes: Mapping[str, int]) -> Iterator[Stretch]:
    """The journal, latest first. `sizes` has each file's."""
    left, earliest = sum(sizes.values()), 2**63
    lines: list[JournalLine] = []
    unreadable: list[RawLine] = []
    for row in latest_rows(root, sizes):
        left -= row.size
        if line := parse_line(row.text):
            lines.append(line)
            earliest = min(earliest, line.offset)
            # Each of these lines was added to a journal that had all that is still unread.
            if line.offset == left == earliest:
                yield Stretch(lines=in_order(lines), unreadable=unreadable)
                lines, unreadable = [], []
        elif row.text.strip() or row.size > LONGEST_LINE:
            unreadable.append(row)
    yield Stretch(lines=in_order(lines), unreadable=unreadable)


def latest_rows(root: str, sizes: Mapping[str, int], having: bytes = b"") -> Iterator[RawLine]:
    """The rows that have these bytes, latest first as far as names and times tell."""
    dated = sorted(sizes.keys() - {JOURNAL}, reverse=True)
    streams = [
        (row for file in files for row in _rows_backwards(root, file, sizes[file], having))
        for files in (dated, sizes.keys() & {JOURNAL})
    ]
    if not dated:
        return streams[1]
    from heapq import merge

    return merge(*streams, key=lambda row: row.time, reverse=True)


def are_whole(root: str, sizes: Mapping[str, int]) -> bool:
    """Whether every line can be read. Parsing them all is slow, so the answer is remembered."""
    inputs = [b"journal"]
    for file in sorted(sizes):
        with open(inside(root, file), "rb") as stream:
            while block := stream.read(16 * _BLOCK):
                inputs.append(digest(block).encode())
    return bool(cached(inputs, lambda: all(parse_line(r.text) for r in latest_rows(root, sizes))))


def damage(root: str, rows: Iterable[RawLine], lines: Iterable[JournalLine]) -> list[Problem]:
    """What is wrong with unreadable `rows`, unless one is a write that was cut short.

    Such a command never counted as done, so none of the `lines` follows it.
    """
    followed = {parent for line in lines for parent in line.parents}
    problems = []
    for row in rows:
        text = row.text.rstrip()
        opens = text.startswith(b'{"id":"') or b'{"id":"'.startswith(text or b"?")
        if opens and _is_cut_short(text) and followed.isdisjoint(line_ids(text)):
            continue
        message = "this line is damaged; restore it from git or a backup, or delete it"
        if row.size > LONGEST_LINE:
            message = f"{TOO_LONG}; delete it"
        elif text.startswith((b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")):
            message = (
                "this is a git conflict marker; delete it, and keep the lines of both branches"
            )
        problems.append(Problem(row.file, _line_number(root, row), message))
        if len(problems) == 20:
            break
    return problems


def _is_cut_short(text: bytes) -> bool:
    """Whether it is JSON as far as it goes."""
    try:
        json.loads(whole := text.decode(errors="ignore"))
    except json.JSONDecodeError as error:
        return error.msg.startswith("Unterminated") or error.pos >= len(whole) - 5
    except (ValueError, RecursionError):
        pass
    return False


def _rows_backwards(root: str, file: str, end: int, having: bytes) -> Iterator[RawLine]:
    with open(inside(root, file), "rb") as stream:
        start, text = end, b""  # what has been read and not yet given, which ends at `end`
        while end:
            step = min(start, max(_BLOCK, min(len(text), 16 * _BLOCK)))
            start = stream.seek(start - step)
            text = stream.read(step) + text[:LONGEST_LINE]
            first = text.find(b"\n", 0, min(len(text), end - start - 1)) + 1 if start else 0
            if start and not first:
                continue
            stop = len(text)
            while stop > first and having in text:
                begin = max(first, text.rfind(b"\n", 0, stop - 1) + 1)
                size = end - start - begin
                row = text[begin:stop] if size <= LONGEST_LINE else b""
                if having in row:
                    yield RawLine(file=file, start=start + begin, size=size, text=row)
                stop, end = begin, start + begin
            text, end = text[:first], start + first


def _line_number(root: str, row: RawLine) -> int:
    number = 1
    with open(inside(root, row.file), "rb") as stream:
        while block := stream.read(min(_BLOCK, row.start - stream.tell())):
            number += block.count(b"\n")
    return number


def ends_in_a_newline(root: str, file: str) -> bool:
    with open(inside(root, file), "rb") as stream:
        return stream.seek(max(0, stream.seek(0, os.SEEK_END) - 1)) == 0 or stream.read() == b"\n"
