"""A cursor over dice as they were typed. It uses no pattern, since compiling one is slow."""

from typing import TypeVar

Word = TypeVar("Word", bound=str)

_LETTERS = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVXYZ" + "кКдДwW" + "−–—" + "×·хХ",
    "abcdefghijklmnopqrstuvxyz" + "dddddd" + "---" + "****",
)
_SIGNS = {"≥": ">=", "≤": "<="}


class Scanner:
    def __init__(self, text: str) -> None:
        for sign, spelling in _SIGNS.items():
            text = text.replace(sign, spelling)
        self.text = text.strip()
        self.at = 0
        self._plain = self.text.translate(_LETTERS)

    @property
    def is_done(self) -> bool:
        return self.at == len(self.text)

    @property
    def rest(self) -> str:
        return self._plain[self.at :]

    def take(self, *words: Word) -> Word | None:
        """The first of `words` that comes next, if any does."""
        for word in words:
            if self._plain.startswith(word, self.at):
                self.at += len(word)
                return word
        return None

    def sign(self, *words: Word) -> Word | None:
        """As `take`, for what may have spaces on either side."""
        start = self.at
        self.skip_spaces()
        word = self.take(*words)
        self.skip_spaces()
        if word is None:
            self.at = start
        return word

    def skip_spaces(self) -> None:
        self.at = len(self.text) - len(self.rest.lstrip())

    def number(self, *, signed: bool = False) -> int | None:
        start = self.at
        if signed:
            self.take("-")
        digits = len(self.rest) - len(self.rest.lstrip("0123456789"))
        self.at = self.at + digits if digits else start
        return int(self._plain[start : self.at]) if digits else None

    def until(self, end: str) -> str:
        """The text up to `end`, as it was typed."""
        words, found, _ = self.text[self.at :].partition(end)
        if not found:
            raise self.not_dice()
        self.at += len(words) + len(end)
        return words.strip()

    def expect(self, sign: str) -> None:
        if not self.sign(sign):
            raise self.not_dice()

    def rewritten(self, start: int, words: str) -> str:
        """The whole text, with `words` in place of what has been read since `start`."""
        return self.text[:start] + words + self.text[self.at :]

    def not_dice(self) -> ValueError:
        return ValueError(f'"{self.text}" is not dice; write them like 2d6+3, 4d6kh3 or d66')

    def unclear(self, one: str, other: str) -> ValueError:
        return ValueError(f'"{self.text}" is ambiguous, as dice rollers differ: {one}, or {other}')
