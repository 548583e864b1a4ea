"""Names inside one file: the rooms of a dungeon, the members of a party."""

from collections.abc import Mapping

from tablekeep.core.world import Kind, Shelf


def find_id(things: Mapping[str, object], name: str, noun: str) -> str:
    """The id that a person means by `name`, matched as the names of files are."""
    shelf = Shelf(Kind("file", noun, object), things, things.__getitem__)
    shelf.find(name)
    return shelf.named.pop()
