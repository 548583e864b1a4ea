"""The pictures that cards name. Each is a file of the pack that names it, and of no other folder.

Play never reads them, so a missing one stops only `check` and printing.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeep.core.cards import DECK_LISTS, Card
from tablekeep.core.data import Data
from tablekeep.core.errors import FileError, Flaw, Invalid, KeyPath, Problem
from tablekeep.games import GAMES
from tablekeep.store.packs.finding import Pack
from tablekeep.store.packs.layers import MergedPacks, Stack, layered
from tablekeep.store.yaml.document import matching_key
from tablekeep.store.yaml.limits import MOST_BYTES

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


class Picture(NamedTuple):
    media_type: str
    raw: bytes


class NamedPicture(NamedTuple):
    """A card's `image`. `key` is the way to that key from the top of its entry."""

    pack: Pack
    path: str
    stack: Stack
    key: KeyPath

    def read(self) -> Picture:
        if re.match(r"\w\w+://|data:", self.path):
            raise self._invalid("is an address, and nothing is fetched; save it in the pack")
        try:
            is_named_so = self.path.lower().endswith(PICTURE_SUFFIXES)
            raw = self.pack.read(self.path) if is_named_so else b""
        except Invalid:
            raise self._invalid(
                f"leads outside {self.pack.label}; put a copy there, and write its path with /"
            ) from None
        except (FileError, OSError):
            raise self._invalid("cannot be read as a file") from None
        if raw is None:
            raise self._invalid(f"is not in {self.pack.label}; paths start at the pack's folder")
        if len(raw) > MOST_BYTES:
            limit = f"{MOST_BYTES >> 20} MiB"
            raise self._invalid(f"is over the limit of {limit}; 600 pixels across are enough")
        if not (media_type := _media_type(raw)):
            raise self._invalid("is not a PNG, JPEG, GIF, WebP or SVG picture")
        return Picture(media_type, raw)

    def _invalid(self, fault: str) -> Invalid:
        return Invalid.of([self.stack.locate(Flaw(self.key, f"the image {self.path} {fault}"))])


def named_pictures(merged: MergedPacks) -> dict[tuple[str, ...], NamedPicture]:
    """By the card's kind and id or, for one that is written in a deck, by `decks`, deck and id."""
    homes = {file: pack for pack, _ in merged.manifests for file in pack.files.values()}
    found = {}
    for card, stack, within, data in _cards(merged):
        if path := _value(data, "image"):
            key = (*within, "image")
            pack = homes[stack.origin(key).file]
            found[card] = NamedPicture(pack, str(path).removeprefix("./"), stack, key)
    return found


def picture_problems(game: str, packs: Sequence[Pack]) -> Iterator[Problem]:
    """What would spoil the look of a printed card."""
    if all(pack.built_in for pack in packs):
        return
    merged = layered(GAMES[game], packs, None)
    for picture in named_pictures(merged).values():
        try:
            picture.read()
        except Invalid as invalid:
            yield from invalid.problems
    for _, stack, within, data in _cards(merged):
        if isinstance(data, dict) and data.get("color", "") is None:
            message = 'the color is empty; a # starts a comment, so write "#aa3333" in quotes'
            yield stack.locate(Flaw((*within, "color"), message))


def _cards(merged: MergedPacks) -> Iterator[tuple[tuple[str, ...], Stack, KeyPath, Data]]:
    for kind in merged.game.kinds:
        for id, stack in merged.stacks.get(kind.name, {}).items() if kind.home == "pack" else ():
            if issubclass(kind.type, Card):
                yield (kind.name, id), stack, (), stack.data
            elif kind is DECK_LISTS and isinstance(cards := _value(stack.data, "cards"), dict):
                for card, data in cards.items():
                    yield (kind.name, id, card), stack, ("cards", card), data


def _value(data: Data, key: str) -> Data:
    written = matching_key(key, data) if isinstance(data, dict) else None
    return written and data[written]


def _media_type(raw: bytes) -> str:
    """By what is in the file: a browser draws nothing for one that only has a picture's name."""
    known = next((name for name, start in _SIGNATURES.items() if re.match(start, raw)), "")
    return known or "image/svg+xml" * _is_svg(raw)


def _is_svg(raw: bytes) -> bool:
    from xml.parsers import expat  # which loads no outside entity

    names: list[str] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = lambda name, _: names.append(name)
    try:
        parser.Parse(raw, True)
    except (expat.ExpatError, LookupError, ValueError):
        return False
    return names[0] == "http://www.w3.org/2000/svg svg"
