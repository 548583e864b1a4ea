"""How names are matched, turned into ids, and suggested after a typo."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import TypeVar

T = TypeVar("T")

LONGEST_ID = 60
_AS_EMOJI = "\ufe0f"  # follows a sign such as ❤, or not, depending on the keyboard
WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)[0-9¹²³]"


def respelled(text: str) -> str:
    return text.replace("defense", "defence").replace("color", "colour")


def fold(name: str) -> str:
    """A key for comparing names, which ignores letter case, spacing and variant spellings."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFKC", name.replace(_AS_EMOJI, "") or name)
    words = name.casefold().replace("_", " ").replace("-", " ").split()
    return respelled("-".join(words) or name).replace("ё", "е")


def composed(text: str) -> str:
    """`text` with `й` as one character, where some file systems list it as two."""
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFC", text)


class ById(dict[str, T]):
    """Values by id, whose ids are quickly found in any spelling. Add to it with `put`."""

    _folded: dict[str, set[str]] | None = None

    def put(self, id: str, value: T) -> None:
        self[id] = value
        if self._folded is not None:
            self._folded.setdefault(fold(id), set()).add(id)

    def spelled_like(self, name: str) -> set[str]:
        if self._folded is None:
            self._folded = {}
            for id, value in self.items():
                self.put(id, value)
        return {id for id in self._folded.get(fold(name), ()) if id in self}


def as_words(text: str) -> str:
    """Folded, with one space around each word, so that `in` finds whole words only."""
    words = re.findall(r"[^\W_]+", fold(text))
    return f" {' '.join(words) or text.strip()} "


def word_starts(text: str) -> list[str]:
    """Each word of `text`, such that `in` finds it at the start of a word in `as_words`."""
    return [f" {word}" for word in as_words(text).split()]


def slug(name: str, noun: str) -> str:
    """An id for `name` that keeps its script and is a legal file name on every system."""
    from unicodedata import category, normalize

    letters = normalize("NFKC", name).lower().replace("'", "").replace("’", "")
    words = "".join(c if category(c)[0] in "LNM" else " " for c in letters).split()
    text = "-".join(emoji_in(name) or words)[:LONGEST_ID].rstrip("-")
    if not text or text.isdigit() or re.fullmatch(WINDOWS_DEVICES, text):
        return "-".join([*noun.split(), text]).rstrip("-")
    return text


def emoji_in(name: str) -> list[str]:
    """The words of a name that has only emoji and other signs; none, if it has a letter."""
    if name.isascii():
        return []
    from unicodedata import category, normalize

    def is_sign(c: str) -> bool:  # an emoji that is newer than this Python has no category
        return not c.isascii() and (category(c)[0] in "SP" or "\U0001f000" <= c <= "\U0001faff")

    def is_part(c: str) -> bool:  # what joins a family, or spells out a region's flag
        return c == "\u200d" or "\U000e0020" <= c <= "\U000e007f"

    if any(map(str.isalnum, normalize("NFKC", name))):
        return []
    # The keycap * cannot be in a file's name, but its wide form can.
    name = composed(name).replace(_AS_EMOJI, "").replace("#\u20e3", "＃").replace("*\u20e3", "＊")
    kept = "".join(c if is_sign(c) or is_part(c) else " " for c in name)
    return kept.split() if any(map(is_sign, kept)) else []


def numbered(base: str) -> Iterator[str]:
    return (base if number == 1 else f"{base}-{number}" for number in count(1))


def fresh_id(name: str, noun: str, taken: Container[str]) -> str:
    """An id for `name`, numbered if another thing has it."""
    return next(id for id in numbered(slug(name, noun)) if id not in taken)


def nearest(word: str, options: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {fold(option): option for option in options}
    folded = fold(word)[: 2 * LONGEST_ID]
    close = get_close_matches(folded, spellings, n=1, cutoff=0.6)
    close = close or [known for known in spellings if folded and folded in known]
    return spellings[close[0]] if close else None


def suggestion(word: str, options: Iterable[str], most: int = 12) -> str:
    """A sentence that offers the nearest option, or else lists the first few."""
    known = list(options)
    if guess := nearest(word, known):
        return f"Did you mean {guess}?"
    if not known:
        return "There are none yet."
    return f"Choose from: {', '.join(known[:most])}{', …' if len(known) > most else '.'}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]
