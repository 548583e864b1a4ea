"""A line of the journal: one command, with its events and all that it changed."""

import os
from collections.abc import Iterable, Mapping
from typing import Annotated

from tablekeep.core.data import ABSENT, Change
from tablekeep.core.names import slug
from tablekeep.core.record import EMPTY, Between, Count, Record
from tablekeep.store.disk.cache import digest

KEPT = "journal/files"
LONGEST_LINE = 8 * 1024 * 1024
TOO_LONG = "the journal line is over the limit of 8 MiB"


class ValueChange(Record):
    """One value that a command changed."""

    key: tuple[str, ...]
    """The keys that lead to it; none for a whole file."""
    old: object = ABSENT
    """What it was; left out if it was not there."""
    new: object = ABSENT
    """What it became; left out if it was removed."""
    excess: object = ABSENT
    """How much of a sum did not fit within the value's limit."""


class Edit(Record):
    """What a command did to one file."""

    file: str
    """Its path in the campaign."""
    values: tuple[ValueChange, ...] = ()
    """The values that changed."""
    digest: str | None = None
    """A digest of the bytes that the command left; null if it deleted the file."""
    start: Count = 0
    """The byte at which the new text starts."""
    end: Count = 0
    """The byte before which it ends."""
    replaced: str | None = None
    """The text that stood there; null if the command made the file. For a file that is not YAML,
    the name of the old version's copy in `journal/files`."""

    @classmethod
    def of(
        cls, file: str, old: bytes | None, new: bytes | None, changes: Iterable[Change]
    ) -> "Edit":
        start, old_end, new_end = _difference(old or b"", new or b"")
        return cls(
            file=file,
            values=tuple(ValueChange(key=tuple(map(str, p)), old=a, new=b) for p, a, b in changes),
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


class JournalLine(Record):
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
    subjects: tuple[tuple[str, ...], ...] = ()
    """For each event, the things that it is about, such as `dungeon/rooms/cellar`."""
    commit: str = ""
    """The git commit that was checked out."""
    stash: str = ""
    """The latest git stash at the time."""
    batch: str = ""
    """Shared by the lines of one script, which are one step for undo."""
    aside: bool = False
    """Whether the command is no move in the game, as a roll on a table is none."""
    undoes: str = ""
    """The step that this line takes back."""
    redoes: str = ""
    """The undo that this line takes back."""
    picked: bool = False
    """Whether it takes back a step that was named by its id, and so is a new step itself."""
    reversal: str = ""
    """For a redo, or a later undo: the command's step and which reversal of it this is, as `ID/2`.
    Two branches with the same text here made one change."""
    reconciles: bool = False
    """Whether this line settles branches that have met."""
    secrets: Mapping[str, str] = EMPTY
    """The names of those of its things that were secret."""

    def concerns(self, thing: str) -> bool:
        """Whether it named or changed a thing such as `clocks/alarm`, or its events tell of it."""
        refs = (*self.about, *(ref for listed in self.subjects for ref in listed))
        return any(f"{ref}/".startswith(f"{thing}/") for ref in refs)

    def typed_texts(self, index: int) -> list[str]:
        """What the GM typed into an event in their own words, other than its subjects' names."""
        event = self.events[index]
        if event.get("type") == "note":
            return [str(event.get("text"))]
        ids = {ref.rpartition("/")[2] for refs in self.subjects[index : index + 1] for ref in refs}
        return [
            text
            for text in event.values()
            if isinstance(text, str) and (" " in text or "-" in text or text[:1].isupper())
            if any(f" {form} " in f"{self.command} " for form in _as_typed(text))
            if slug(text, "") not in ids
        ]


def _as_typed(text: str) -> tuple[str, ...]:
    """Bare, or in the quotes of a Unix shell or of Windows: a journal has lines from both."""
    return text, "'" + text.replace("'", "'\\''") + "'", f'"{text}"'


def new_id() -> str:
    return os.urandom(8).hex()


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
