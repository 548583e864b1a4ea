"""Keeping the text that a user edited in Foundry, where a pack has words of its own."""

import os
from functools import cache
from zlib import crc32

from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.source import quoted

_TEXTS = ("description", "special_feature", "flashbacks")


def notes_of(doc: Doc) -> list[str] | None:
    """`doc.finish()`, with each text of its items that nothing kept and Foundry did not ship."""
    for item in doc.taken:
        for text in (item.unread_text(key) for key in _TEXTS):
            if text and checksum(text) not in _shipped():
                doc.notes.append(f"{item.name}: {text}")
                doc.remark(f"{item.name} has a text of its own, {quoted(text)}; kept in notes")
    return doc.finish()


def checksum(text: str) -> str:
    """Of the letters and digits alone, since Foundry's editor changes spaces and quotes."""
    return f"{crc32(''.join(filter(str.isalnum, text.lower())).encode()):08x}"


@cache
def _shipped() -> frozenset[str]:
    """The `checksum` of texts that Foundry's Wicked Ones system ships. Any other is kept."""
    with open(os.path.join(os.path.dirname(__file__), "shipped.txt"), encoding="ascii") as file:
        return frozenset(file.read().split())
