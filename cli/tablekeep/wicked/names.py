"""Names inside one file: the rooms of a dungeon, the members of a party."""

from collections.abc import Container, Mapping
from itertools import count

from tablekeep.core.names import slug
from tablekeep.core.world import Kind, Shelf


def find_id(things: Mapping[str, object], name: str, noun: str) -> str:
    """The id that a person means by `name`, matched as the names of files are."""
    shelf = Shelf(Kind("file", noun, object), things, things.__getitem__)
    shelf.find(name)
    return shelf.named.pop()


def fresh_id(name: str, noun: str, taken: Container[str]) -> str:
    """An id for `name`, numbered if another thing has it."""
    base = slug(name, noun)
    numbered = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(id for id in numbered if id not in taken)
