"""The words of a game's effects, as `pack words` and the reference list them."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from tablekeep.core.effects.keys import CONDITION_KEYS, KEYS
from tablekeep.core.effects.words import ROLES, Language, Role, Word
from tablekeep.core.game import Game
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, aside, heading, listed, under

HEADINGS = {
    "key": "Keys of every effect",
    "moment": "Moments, for `trigger` and `until`",
    "period": "Periods, for `lasts` and `per`",
    "target": "Targets, for `to`, `whose` and `of`, and as keys under `if`",
    "condition": "Conditions, under `if`",
    "count": "Counts, under `if` and for `each`",
    "cost": "Costs, under `cost`",
    "verb": "Verbs",
    "modifier": "Modifiers",
}


class WordRow(Record):
    """A word of the effect language."""

    game: str
    """The game that has it."""
    role: Role | Literal["key"]
    """What sort of word it is."""
    name: str
    """The word."""
    text: str
    """What it means."""
    example: str
    """An effect that uses it, as YAML."""


class WordList(Report):
    """The words that effects are written in."""

    words: tuple[WordRow, ...]
    """Game by game, and role by role."""

    def show(self) -> Iterator[str | Line]:
        for (game, role), words in groupby(self.words, lambda word: (word.game, word.role)):
            yield heading(f"{HEADINGS[role]} ({game})", "great")
            for word in words:
                yield under(f"{word.name}: {word.text}")
                yield aside(word.example).replace(depth=2)
            yield ""


def words_of(game: Game) -> Iterator[WordRow]:
    language: Language = game.load(game.language)
    for name, key in KEYS.items():
        yield WordRow(game=game.id, role="key", name=name, text=key.doc, example="")
    for role in ROLES:
        for name, key in CONDITION_KEYS.items() if role == "condition" else ():
            yield WordRow(game=game.id, role=role, name=name, text=key.doc, example="")
        for word in language.all(role).values():
            text = " ".join(filter(None, (word.doc, _limits(word))))
            yield WordRow(game=game.id, role=role, name=word.name, text=text, example=word.example)


def _limits(word: Word) -> str:
    reads = word.reads and f"It reads {listed([f'`{name}`' for name in word.reads])}."
    whom = len(word.on) == 1 and f"Only for: {', '.join(word.on)}."
    return " ".join(part for part in (reads, whom) if isinstance(part, str))
