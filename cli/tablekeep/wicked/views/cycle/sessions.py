"""The words for sessions and scenes, and the questions that end a session."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Words, listed, under, wording
from tablekeep.wicked.rules.characters import xp
from tablekeep.wicked.rules.characters.character import active_characters
from tablekeep.wicked.rules.cycle.sessions import (
    SceneEnded,
    SceneStarted,
    SessionEnded,
    SessionStarted,
)


class PlayerQuestions(Record):
    """The questions for one character's player."""

    character: str
    """The character's id."""
    name: str
    """The character's name."""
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
            character=each.id, name=each.name, questions=tuple(xp.questions(world, each))
        )
        for each in active_characters(world)
    ]
    return Questions(characters=tuple(asked))


@wording
def started(event: SessionStarted) -> Words:
    title = f": {event.title}" if event.title else "."
    return Line(text=f"Session {event.session} begins{title}", tone="great")


@wording
def ended(event: SessionEnded) -> Words:
    return f"Session {event.session} is over."


@wording
def scene(event: SceneStarted) -> Words:
    return f"Scene: {event.title}"


@wording
def scene_ended(event: SceneEnded) -> Words:
    return f"End of the scene: {event.title}"
