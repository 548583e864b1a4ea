"""Keeping hidden things, and what happens to them, from the players (W2)."""

from typing import Protocol, TypeVar

from tablekeep.core.world import Shelf


class _Secretive(Protocol):
    id: str
    secret: bool


T = TypeVar("T", bound=_Secretive)


def find_shown(shelf: Shelf[T], name: str, *, players: bool) -> T:
    """Find something by name. For `players`, not even an error gives a hidden one away."""
    if players:
        shelf = Shelf(shelf.kind, [each.id for each in shelf if not each.secret], shelf.__getitem__)
    return shelf.find(name)
