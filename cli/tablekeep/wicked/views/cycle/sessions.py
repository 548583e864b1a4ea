"""The words for sessions, and the questions that end one."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Words, listed, toned, under, worded, wording
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import OfCharacter, active_characters
from tablekeep.wicked.rules.cycle import sessions


class PlayerQuestions(OfCharacter):
    """The questions for one character's player."""

    questions: tuple[str, ...]
    """The questions, which answers count from 1."""


class Questions(Report):
    """The questions that earn wicked XP at the end of a session."""

    characters: tuple[PlayerQuestions, ...]
    """What to ask each player."""

    def show(self) -> Iterator[Line]:
        alike: dict[tuple[str, ...], list[str]] = {}
        for asked in self.characters:
            alike.setdefault(asked.questions, []).append(asked.name)
        for questions, names in alike.items():
            yield Line(text=f"1 wicked XP for each yes from {listed(names)}:")
            yield from (under(f"{number}. {text}") for number, text in enumerate(questions, 1))
        if not alike:
            yield Line(text="There are no characters to ask.")


def session_questions(world: World) -> Questions:
    asked = [
        PlayerQuestions(
            character=each.id, name=each.name, questions=tuple(tracks.xp_questions(world, each))
        )
        for each in active_characters(world)
        if not each.lacks(world, "wicked_xp")
    ]
    return Questions(characters=tuple(asked))


worded(sessions.SessionEnded, lambda e: f"Session {e.session} is over.")


@wording
def started(event: sessions.SessionStarted) -> Words:
    title = f": {event.title}" if event.title else "."
    return toned(f"Session {event.session} begins{title}", "great")


def session_label(number: int) -> str:
    return f"Session {number}" if number else "Prep"
