"""The GM's notes, which files may hold in any shape, as text."""

from tablekeep.core.data import as_text


def notes_text(notes: object, *, players: bool = False) -> str | None:
    """None for `players`, who never see notes."""
    return None if players or notes is None else as_text(notes)
