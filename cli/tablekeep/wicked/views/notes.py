"""The GM's notes, which files may hold in any shape, as text."""

from collections.abc import Mapping


def notes_text(notes: object, *, players: bool = False) -> str | None:
    """None for `players`, who never see notes."""
    if players or notes is None:
        return None
    if isinstance(notes, Mapping):
        return "\n".join(f"{key}: {notes_text(value) or ''}" for key, value in notes.items())
    if isinstance(notes, list | tuple):
        return "\n".join(notes_text(note) or "" for note in notes)
    return str(notes).strip()
