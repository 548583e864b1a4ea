"""What happens to a campaign outside any game's rules."""

from typing import Annotated, Literal

from tablekeep.core.events import Event
from tablekeep.core.record import SPARSE


class Started(Event, tag="init"):
    """A campaign was made."""

    game: str
    """Its game."""
    name: str
    """The campaign's name."""
    folder: str
    """The name of its folder."""


class Kept(Event, tag="kept"):
    """With `--if-missing`, what was to be made is there already."""

    reason: str
    """What is there."""


class Noted(Event, tag="note", public=True):
    """Something was written into the journal."""

    text: str
    """The note."""


class NoteHeld(Event, tag="note_held"):
    """The players will not see a note, though it was not marked secret."""

    names: tuple[str, ...]
    """The secrets whose names it spells; none if its command concerns a secret."""
    beyond_a_note: Annotated[bool, SPARSE] = False
    """Whether they were typed for something else, such as a title or an item, which may be open."""


class NoteReleased(Event, tag="note_released"):
    """The GM let the players see a note, whatever it names."""

    entry: str = ""
    """The id of the note's line in the journal, if that is an earlier one."""
    text: str = ""
    """That earlier note."""


class Linked(Event, tag="linked"):
    """A link did not spell the name of just one thing."""

    link: str
    """What stood between the brackets."""
    names: tuple[str, ...]
    """The names of what it leads to; none if nothing is called that yet."""


class Renamed(Event, tag="rename"):
    """A thing was given a new name. Its id stays."""

    thing: str
    """Its kind and id, such as `world/old-marta`."""
    old: str
    """What it was called."""
    new: str
    """What it is called now."""
    files: tuple[str, ...]
    """The files in which links to it were rewritten."""


class ValueSet(Event, tag="set"):
    """A value was changed directly."""

    file: str
    """The file that holds it."""
    key: str
    """Its key, with dots between levels."""
    old: object
    """What it was."""
    new: object
    """What it is."""


class Undone(Event, tag="undo"):
    """A command or a script was taken back."""

    command: str
    """The command, or a script's first."""
    commands: int
    """How many commands the step had."""
    files: tuple[str, ...]
    """The files that changed back."""
    of_undo: Annotated[bool, SPARSE] = False
    """Whether the step was an `undo --entry` of that command, and not the command itself."""
    passed_over: Annotated[tuple[str, ...], SPARSE] = ()
    """The later rolls that changed nothing, and still stand."""


class Redone(Undone, tag="redo"):
    """An undo was taken back."""


class Dropped(Event, tag="command_dropped"):
    """A command lost a conflict between branches, and what it did was taken out."""

    line: str
    """The id of its line in the journal."""
    command: str
    """The command as typed."""


class Reconciled(Event, tag="reconcile"):
    """A value that two branches changed was settled."""

    file: str
    """The file that holds it."""
    how: Literal["markers", "added", "kept"]
    """Git's conflict markers were cleared, the changes were added up, or a person chose."""
    key: str = ""
    """Its key; empty for the whole file."""
    old: object = None
    """What the merge left."""
    new: object = None
    """What it is now."""
    overflow: int = 0
    """By how much the sum would have passed the value's limit."""
