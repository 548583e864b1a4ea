"""Finding things by name: inside one file, or among those that the players may see."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from tablekeep.core.world import Kind, Shelf


def find_id(things: Mapping[str, object], name: str, noun: str) -> str:
    """The id that a person means by `name`, matched as the names of files are."""
    shelf = Shelf(Kind("file", noun, object), things, things.__getitem__)
    shelf.find(name)
    return shelf.named.pop()


class _Secretive(Protocol):
    id: str
    secret: bool


T = TypeVar("T", bound=_Secretive)


def find_shown(shelf: Shelf[T], name: str, *, players: bool) -> T:
    """Find something by name. For `players`, not even an error gives a hidden one away."""
    if players:
        shelf = Shelf(shelf.kind, [each.id for each in shelf if not each.secret], shelf.__getitem__)
    return shelf.find(name)
