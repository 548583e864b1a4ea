"""What happens when homebrew is started, copied, imported or exported."""

from typing import Literal, TypeAlias

from tablekeep.core.events import Event

CopyMode: TypeAlias = Literal["patches", "replaces", "removes", "new"]
ImportOutcome: TypeAlias = Literal["added", "replaced", "unchanged"]


class PackStarted(Event, tag="pack_new"):
    """A pack was made."""

    pack: str
    """The pack's id."""
    game: str
    """The game that the pack is for."""
    folder: str
    """The pack's folder."""
    files: tuple[str, ...]
    """The files of example entries in it."""


class EntryCopied(Event, tag="pack_copy"):
    """An entry or a section of the rules was copied into a pack, to be edited there."""

    kind: str
    """The entry's kind, or `rules`."""
    source: str
    """The id of what was copied."""
    id: str
    """The id of the copy."""
    how: CopyMode
    """Whether the copy patches, replaces or removes the original, or is a new entry."""
    file: str
    """The file that holds the copy."""


class Imported(Event, tag="import"):
    """Something came in from another program's file."""

    kind: str
    """The kind of what was imported, such as `monsters` or `characters`."""
    id: str
    """The id of what was imported."""
    name: str
    """The name of what was imported."""
    file: str
    """The file that holds it."""
    how: ImportOutcome
    """Whether it is new, took the place of something, or was there already."""
    parts: int | None = None
    """How many cards a deck has, counting copies, or how many rows a table has."""


class Previewed(Event, tag="import_preview"):
    """A dry run of an import shows a table or a deck as it would be."""

    kind: str
    """`tables` or `decks`."""
    id: str
    """The id of the table or the deck."""
    columns: tuple[str, ...]
    """The headings. A table's first is its dice."""
    rows: tuple[tuple[str, ...], ...]
    """The cells of each row or card."""


class Unmapped(Event, tag="unmapped"):
    """Part of an imported file had no place here, or was not read as it stood."""

    file: str
    """The imported file."""
    line: int
    """The line that it is on, or on which its document starts."""
    message: str
    """What it is, and what became of it."""


class Exported(Event, tag="export_csv"):
    """Content was written out as a spreadsheet."""

    what: str
    """The kind, deck or table."""
    rows: int
    """How many rows it came to, besides the header."""
    file: str
    """The file that was written."""
