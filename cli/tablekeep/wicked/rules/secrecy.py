"""Keeping hidden things, and what happens to them, from the players (W2)."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from tablekeep.core.events import Event
from tablekeep.core.world import Shelf


class _Secretive(Protocol):
    id: str
    secret: bool


T = TypeVar("T", bound=_Secretive)


def veiled(events: Iterable[Event], secret: bool | None) -> list[Event]:
    """`events`, all hidden from the players if they concern something `secret`."""
    return [event.replace(secret=True) if secret else event for event in events]


def find_shown(shelf: Shelf[T], name: str, *, players: bool) -> T:
    """Find something by name. For `players`, not even an error gives a hidden one away."""
    if players:
        shelf = Shelf(shelf.kind, [each.id for each in shelf if not each.secret], shelf.__getitem__)
    return shelf.find(name)
