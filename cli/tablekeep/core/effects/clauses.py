"""An effect's `if`, with its words looked up and its values read once rather than at each test."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from tablekeep.core.codec import decoder
from tablekeep.core.data import Data
from tablekeep.core.effects.amounts import Bounds
from tablekeep.core.effects.words import Language

read_test = decoder(int | Bounds)


class Clause(NamedTuple):
    """One key of an `if`. `any` and `not` have no `word`."""

    kind: Literal["any", "not", "condition", "count", "target"]
    word: Any
    value: Any


class Clauses(dict[str, Data]):
    """What is written after `if`. Like the rest of an effect, it never changes."""

    _read_once: list[Clause] | None = None

    def read(self, language: Language) -> list[Clause]:
        if self._read_once is None:
            self._read_once = list(self._each(language))
        return self._read_once

    def _each(self, language: Language) -> Iterator[Clause]:
        """A key that is no word is the user's own note."""
        for name, value in self.items():
            if name == "any":
                yield Clause("any", None, list(map(Clauses, value)))
            elif name == "not":
                yield Clause("not", None, Clauses(value))
            elif word := language.find("condition", name):
                yield Clause("condition", word, word.read(value))
            elif word := language.find("count", name):
                yield Clause("count", word, read_test(value))
            elif word := language.find("target", name):
                yield Clause("target", word, Clauses(value))
