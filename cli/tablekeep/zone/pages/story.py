"""A game of Zone as a story: what mattered in each round, and the turn that was played last."""

from collections.abc import Sequence

from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.store.journal.lines import JournalLine
from tablekeep.views.pages.chapters import notes_of
from tablekeep.views.pages.document import Episode, Latest
from tablekeep.views.story import Story
from tablekeep.views.wording import describe
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.turns import TurnBegan

_MILESTONES = ("contract_accept", "contract_hand_in", "artifact", "trade", "death", "victory")
"""The tags of the events that a recap tells, each by its first line."""
_MOST_LINES = 8


def episodes(world: World, story: Story, lines: Sequence[JournalLine]) -> list[Episode]:
    """The latest round comes first."""
    rounds: dict[str, list[str]] = {}
    title = ""
    for line in lines:
        rounds.setdefault(title, []).extend(notes_of(story, line))
        for event in story.heard(line)[0]:
            if isinstance(event, TurnBegan):
                title = f"Round {event.round}"
            elif isinstance(event, FightEnded) and event.result == "won":
                rounds.setdefault(title, []).append(f"{event.name} beats {event.title}.")
            elif event.tag in _MILESTONES:
                rounds.setdefault(title, []).append(describe(event)[0].text)
    return [Episode(title, text) for title, text in reversed(rounds.items()) if text]


def last_turn(story: Story) -> Latest | None:
    """The turn so far or, if nothing has happened in it, the one before."""
    title, turn = "So far", list[Event]()  # no event opens the very first turn
    for event in (e for line in reversed(story.lines) for e in reversed(story.heard(line)[0])):
        if not isinstance(event, TurnBegan):
            turn += [event] * (event.public and event.tag != "bots_stop")
        elif turn:
            title = describe(event)[0].text
            break
    told = [row for each in reversed(turn) for row in describe(each) if row.role != "advice"]
    return Latest(title, told[-_MOST_LINES:]) if told else None
