"""What git leaves in a file that it cannot merge: conflict markers, or a key written twice."""

import re
from collections.abc import Container
from typing import NamedTuple

from tablekeep.store.yaml.encoding import decode

_LINES = r"(?:(?![<|=>]{7}\s).*\n)*+"  # as far as the next marker
_HUNK = re.compile(
    rf"^<{{7}}(?=\s).*\n({_LINES})(?:\|{{7}}.*\n{_LINES})?={{7}}\r?\n({_LINES})>{{7}}.*\n?",
    re.MULTILINE,
)
_ENTRY = re.compile(rb"^(\w+):.*\n(?:[ -].*\n)*+", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|\s)(#[^\r\n]*)", re.MULTILINE)


class Sides(NamedTuple):
    ours: bytes
    theirs: bytes
    blend: bytes
    """The text to edit into the result: ours, with those lines that only they changed."""
    comments: frozenset[str]
    """The comments that either side wrote since they parted, which the result must keep."""


def has_markers(raw: bytes) -> bool:
    return b"<<<<<<<" in raw and bool(_HUNK.search(raw.decode(errors="replace")))


def without_repeats(raw: bytes, disputed: Container[str]) -> bytes:
    """Less each second copy of a top-level key, if that loses nothing or its value is `disputed`.

    Git keeps both when two branches add one key in different places.
    """
    first: dict[bytes, re.Match[bytes]] = {}

    def once(entry: re.Match[bytes]) -> bytes:
        text, earlier = entry[0], first.setdefault(entry[1], entry)
        is_spare = text == earlier[0] or (entry[1].decode() in disputed and b"#" not in text)
        return b"" if earlier is not entry and is_spare else text

    return _ENTRY.sub(once, raw)


def sides(raw: bytes, file: str, base: bytes | None) -> Sides:
    text, encoding = decode(raw, file)
    old = decode(base, file)[0] if base else ""

    def blended(hunk: re.Match[str]) -> str:
        ours, theirs = (hunk[side].splitlines(keepends=True) for side in (1, 2))
        if len(ours) != len(theirs):
            return hunk[2] if comments(hunk[2]) - comments(old + hunk[1]) else hunk[1]
        pairs = zip(ours, theirs, strict=True)
        return "".join(b if comments(b) - comments(old + a) else a for a, b in pairs)

    written = comments("".join(hunk[1] + hunk[2] for hunk in _HUNK.finditer(text)))
    return Sides(
        encoding.encode(_HUNK.sub(r"\1", text)),
        encoding.encode(_HUNK.sub(r"\2", text)),
        encoding.encode(_HUNK.sub(blended, text)),
        frozenset(written - comments(old)),
    )


def comments(text: str) -> set[str]:
    return set(_COMMENT.findall(text))
