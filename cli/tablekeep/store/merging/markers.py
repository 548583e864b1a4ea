"""What git leaves in a file that it cannot merge: conflict markers, or a key written twice."""

import re

from tablekeep.core.errors import Invalid
from tablekeep.store.yaml.encoding import decode

_LINES = r"(?:(?![<|=>]{7,}\s).*\n)*"  # as far as the next marker
_HUNK = re.compile(
    rf"^<{{7,}}(?=\s).*\n({_LINES})(?:\|{{7}}.*\n{_LINES})?={{7,}}\r?\n({_LINES})>{{7}}.*\n?",
    re.MULTILINE,
)
_ENTRY = re.compile(r"^(\w+):.*\n(?:[ -].*\n)*", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|\s)(#[^\r\n]*)", re.MULTILINE)


def readings(raw: bytes, file: str) -> list[bytes]:
    """The file with our lines and with theirs, or nothing if git has left no choice in it."""
    try:
        text, encoding = decode(raw, file)
    except Invalid:
        return []
    ours = _without_repeats(_HUNK.sub(r"\1", text), keep=0)
    theirs = _without_repeats(_HUNK.sub(r"\2", text), keep=-1)
    return [] if ours == text else [encoding.encode(ours), encoding.encode(theirs)]


def with_both_comments(raw: bytes, file: str, old: set[str]) -> bytes:
    """Our reading, with those of their lines that have a comment that is not among the `old`."""
    text, encoding = decode(raw, file)

    def choose(ours: str, theirs: str) -> str:
        return theirs if _comments(theirs) - old - _comments(ours) else ours

    def blended(hunk: re.Match[str]) -> str:
        ours, theirs = (hunk[side].splitlines(keepends=True) for side in (1, 2))
        return (
            "".join(map(choose, ours, theirs))
            if len(ours) == len(theirs)
            else choose(*hunk.groups())
        )

    return encoding.encode(_without_repeats(_HUNK.sub(blended, text), keep=0))


def comments(raw: bytes | None, file: str) -> set[str]:
    return _comments(decode(raw or b"", file)[0])


def _comments(text: str) -> set[str]:
    return set(_COMMENT.findall(text))


def _without_repeats(text: str, keep: int) -> str:
    """Git keeps both when two branches add one top-level key in different places."""
    starts: dict[str, list[int]] = {}
    for entry in _ENTRY.finditer(text):
        starts.setdefault(entry[1], []).append(entry.start())
    return _ENTRY.sub(lambda entry: entry[0] * (entry.start() == starts[entry[1]][keep]), text)
