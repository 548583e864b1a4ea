"""What happens to a campaign outside any game's rules."""

from tablekeep.core.events import Event


class Started(Event, tag="init"):
    """A campaign was made."""

    game: str
    """Its game."""
    name: str
    """Its name."""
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


class Redone(Undone, tag="redo"):
    """An undo was taken back."""


class Reconciled(Event, tag="reconcile"):
    """A value that two branches changed was settled."""

    file: str
    """The file that holds it."""
    key: str
    """Its key; empty where git's conflict markers were settled."""
    old: object
    """What the merge left."""
    new: object
    """What it is now."""
