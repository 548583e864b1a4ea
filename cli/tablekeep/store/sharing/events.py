"""What happens when a pack is added, updated or removed."""

from typing import Literal, TypeAlias

from tablekeep.core.events import Event
from tablekeep.core.record import Record

PackFate: TypeAlias = Literal["added", "updated", "unchanged", "removed"]


class PackMoved(Event, tag="pack"):
    """A pack came into the campaign, was brought up to date, or left."""

    pack: str
    """The pack's id."""
    how: PackFate
    """What became of it."""
    version: str
    """Its version."""
    was: str = ""
    """Its version before an update."""
    folder: str = ""
    """Its folder in the campaign; empty for a built-in pack."""
    source: str = ""
    """The URL, folder or zip file that it came from."""
    path: str = ""
    """The pack's folder in the source."""
    ref: str = ""
    """The tag, branch or commit that was asked for."""
    commit: str = ""
    """The commit that its files are from, if they are from git."""
    kept: tuple[str, ...] = ()
    """The files that were edited here, and stay so."""
    dropped: tuple[str, ...] = ()
    """The files whose edits were given up."""
    left_out: tuple[str, ...] = ()
    """The files of the source that are neither YAML, pictures nor text."""


class KeyChange(Record):
    """A value of an entry, before and after."""

    key: str
    """Its key, with dots between levels."""
    old: object
    """What it was; null if it was not there."""
    new: object
    """What it is; null if it is gone."""


class EntryChange(Record):
    """How one entry, card or section of the rules differs."""

    entry: str
    """It, as KIND/ID or decks/DECK/CARD."""
    how: Literal["added", "changed", "renamed", "removed"]
    """What became of it."""
    was: str = ""
    """What it was called, if it was renamed."""
    values: tuple[KeyChange, ...] = ()
    """The values that changed."""
    used_by: tuple[str, ...] = ()
    """The things in play that have it, such as `stalkers/ann` or `decks/omens/hands/ann`."""


class EntriesChanged(Event, tag="pack_entries"):
    """The campaign's content changed with its packs."""

    entries: tuple[EntryChange, ...]
    """Each difference."""


class CardsLost(Event, tag="cards_lost"):
    """A hand lost cards that their pack no longer has."""

    deck: str
    """The deck's id."""
    holder: str
    """Who held them."""
    cards: tuple[str, ...]
    """The cards' ids."""
