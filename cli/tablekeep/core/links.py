"""Links in people's text, written as in Obsidian: `[[Name]]` or `[[Name|shown words]]`."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from tablekeep.core.names import as_words, fold, slug

Names: TypeAlias = Mapping[str, Sequence[str]]
"""What each thing is called, by its reference."""

_LINK = r"\[\[([^][|#\n]+)((?:#[^][|\n]*)?(?:\|([^][\n]*))?)\]\]"


def links_in(text: str) -> list[str]:
    """The names that `text` links to."""
    return [found[1].strip() for found in re.finditer(_LINK, text)] if "[[" in text else []


def unlinked(text: str) -> str:
    """`text` as it is read aloud."""
    return re.sub(_LINK, lambda found: found[3] or found[1], text) if "[[" in text else text


def relinked(text: str, target: Callable[[str], str | None], shown: str = "") -> str:
    """`text` with each link pointed at the name that `target` gives for it, if it gives one.

    Such a link reads as `shown`, if that is given and it has no words of its own.
    """

    def pointed(found: re.Match[str]) -> str:
        new = target(found[1].strip())
        words = f"|{shown}" if new and shown and found[3] is None else ""
        return f"[[{new or found[1]}{found[2]}{words}]]"

    return re.sub(_LINK, pointed, text)


def can_link(name: str) -> bool:
    return links_in(f"[[{name}]]") == [name]


def called(name: str, things: Names) -> list[str]:
    """The things that have `name` as their reference or name, or else as their id.

    An id is made from a thing's first name and never changes, so that name goes on working.
    """
    wanted, id = fold(name), fold(slug(name, ""))
    named = [ref for ref, names in things.items() if wanted in map(fold, (ref, *names))]
    return named or [ref for ref in things if id and fold(ref.rpartition("/")[2]) == id]


def meant(name: str, things: Names) -> list[str]:
    """What a link leads to. Failing a full name, the shortest names that have its words do.

    The shortest, so that `[[Hob]]` is Hob Tanner and not the rumour "Hob waters his flour".
    """
    if exact := called(name, things):
        return exact
    words = as_words(name)
    lengths = {
        ref: len(as_words(each).split())
        for ref, names in things.items()
        for each in names
        if words in as_words(each)
    }
    return [ref for ref, length in lengths.items() if length == min(lengths.values())]
