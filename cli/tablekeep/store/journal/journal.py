"""The journal of one campaign: the lines on disk, and those that the open transaction adds.

Hosts merge without `merge=union`, so two branches must never add to one file. In git, the lines
written between one commit and the next therefore get a file of their own.
"""

import json
import os
import stat
import time
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from io import BytesIO

from tablekeep.core.codec import encode
from tablekeep.core.errors import FileError, Invalid, Problem, Refusal
from tablekeep.core.record import Record
from tablekeep.store.disk.copies import original_of
from tablekeep.store.disk.files import Files, inside
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.git.checkout import Checkout, checkout_of
from tablekeep.store.journal import reading
from tablekeep.store.journal.history import heads
from tablekeep.store.journal.lines import LONGEST_LINE, TOO_LONG, JournalLine


class Tip(Record):
    """Where the journal ends: the lines that nothing follows, and the next step's number."""

    heads: tuple[JournalLine, ...]
    step: int


class Journal:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._read: list[reading.Stretch] = []
        self._added = BytesIO()  # gives its bytes up without a copy, and they may be megabytes
        self._added_lines: list[JournalLine] = []
        self._added_secrets: dict[str, str] = {}
        self._tip: Tip | None = None

    @cached_property
    def checkout(self) -> Checkout | None:
        return checkout_of(self._files.root)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The size of each of its files."""
        names = [n for n in self._files.listing("journal") if n.endswith(".jsonl") and n[0] != "."]
        folder = inside(self._files.root, "journal")
        return {f"journal/{name}": _size_of(f"{folder}/{name}") for name in names}

    @cached_property
    def file(self) -> str:
        """The file that new lines go into."""
        if self.checkout is None:
            return JOURNAL
        ending = f"-{self.checkout.stamp}.jsonl"
        begun = [file for file in self.sizes if file.endswith(ending)]
        now = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
        return begun[0] if begun else f"journal/{now}{ending}"

    @property
    def has_pending(self) -> bool:
        return bool(self._added.tell())

    def pending(self) -> bytes:
        return self._added.getvalue()

    def tip(self) -> Tip:
        if self._tip is None:
            ends = heads(self.latest_stretch())
            self._tip = Tip(heads=tuple(ends), step=max((line.step for line in ends), default=0))
        return self._tip

    def latest_stretch(self) -> list[JournalLine]:
        """The last line on disk or, if branches have met since, the lines of both."""
        return next(self._stretches()).lines

    def add(self, line: JournalLine) -> None:
        """Put `line` after every head."""
        if not self._added.tell() and self.sizes.get(self.file):
            self._added.write(
                b"" if reading.ends_in_a_newline(self._files.root, self.file) else b"\n"
            )
        line = line.replace(
            parents=tuple(head.id for head in self.tip().heads),
            offset=self._size + self._added.tell(),
            time=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            commit=self.checkout.commit if self.checkout else "",
            stash=self.checkout.stash if self.checkout else "",
        )
        data = {key: value for key, value in encode(line).items() if value}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        raw = text.encode(errors="backslashreplace") + b"\n"
        if len(raw) > LONGEST_LINE:
            raise Refusal(f"Nothing was changed: {TOO_LONG}.", "Do it in smaller parts.")
        self._added.write(raw)
        self._added_secrets |= line.secrets
        self._tip = Tip(heads=(line,), step=line.step)

    def lines(
        self, enough: Callable[[list[JournalLine]], object] = lambda _: False
    ) -> list[JournalLine]:
        """Each line once, after its parents: all of them, or just `enough` of the latest."""
        added = self.pending().strip().splitlines()
        self._added_lines += filter(None, map(reading.parse_line, added[len(self._added_lines) :]))
        latest_first, wanted = {line.id: line for line in reversed(self._added_lines)}, 8
        for stretch in self._stretches():
            latest_first |= {line.id: line for line in reversed(stretch.lines)}
            if len(latest_first) >= wanted:
                if enough(list(reversed(latest_first.values()))):
                    break
                wanted = 2 * len(latest_first)
        return list(reversed(latest_first.values()))

    def having(self, text: bytes) -> Iterator[bytes]:
        """The lines in which `text` stands, latest first and not yet parsed."""
        return (row.text for row in reading.latest_rows(self._files.root, self.sizes, text))

    def secrets_seen(self) -> Mapping[str, str]:
        """The name of each thing that a command has found secret, whatever it is now."""
        return self._stored_secrets | self._added_secrets

    def damage(self) -> list[Problem]:
        """What is wrong with as much of the journal as has been read."""
        rows = [row for stretch in self._read for row in stretch.unreadable]
        lines = (line for stretch in self._read for line in stretch.lines)
        return reading.damage(self._files.root, rows, lines) if rows else []

    def require_whole(self) -> None:
        """For work that a missing line would make wrong."""
        if problems := self.damage():
            raise Invalid.of(problems)

    def problems(self) -> Iterator[Problem]:
        """All that is wrong with it: damaged lines, and copies that a sync service made."""
        if not reading.are_whole(self._files.root, self.sizes):
            self.lines()
            yield from self.damage()
        names = self._files.listing("journal")
        for name in names:
            if original := original_of(name, names):
                cure = f"add its last lines to {original} if that play counts, and delete it"
                yield Problem(f"journal/{name}", 1, f"this is a conflicted copy; {cure}")

    @cached_property
    def _stored_secrets(self) -> dict[str, str]:
        key = b'"secrets":{'  # the last in its line, so the rest need not be parsed
        ends = {key + text.rpartition(key)[2] for text in self.having(key)}
        lines = filter(None, (reading.parse_line(b'{"id":"",' + end) for end in ends))
        return {ref: name for line in lines for ref, name in line.secrets.items()}

    @cached_property
    def _size(self) -> int:
        return sum(self.sizes.values())

    @cached_property
    def _unread(self) -> Iterator[reading.Stretch]:
        return reading.stretches(self._files.root, self.sizes)

    def _stretches(self) -> Iterator[reading.Stretch]:
        yield from self._read
        for stretch in self._unread:
            self._read.append(stretch)
            yield stretch


def _size_of(place: str) -> int:
    found = os.stat(place)
    if not stat.S_ISREG(found.st_mode):
        raise FileError(f"{place} is not an ordinary file.", "Remove it or rename it.")
    return found.st_size
