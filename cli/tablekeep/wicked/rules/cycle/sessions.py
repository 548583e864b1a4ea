"""Game sessions, and the questions that end them (W20)."""

from collections.abc import Set

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.labels import Why


class SessionStarted(Event, tag="session_start", public=True):
    """A game session began."""

    session: int
    """The session's number."""
    title: str = ""
    """What the GM called it."""


class SessionEnded(Event, tag="session_end", public=True):
    """A game session is over."""

    session: int
    """The session's number."""


def start(world: World, title: str = "") -> SessionStarted:
    cycle = world.one(CYCLE)
    if cycle.in_session:
        raise Refusal(f"Session {cycle.session} has not ended.", "End it with `wo session end`.")
    cycle.session += 1
    cycle.in_session = True
    return SessionStarted(session=cycle.session, title=title)


def must_be_playing(world: World) -> None:
    if not world.one(CYCLE).in_session:
        raise Refusal("No session is being played.", "Start one with `wo session start`.")


def end(world: World) -> SessionEnded:
    must_be_playing(world)
    cycle = world.one(CYCLE)
    cycle.in_session = False
    cycle.leave_scene()
    for character in world[CHARACTERS]:
        character.reckless_this_session = False
    return SessionEnded(session=cycle.session)


def numbers(world: World, character: Character) -> range:
    """The numbers of the questions that the character's player is asked."""
    return range(1, len(tracks.xp_questions(world, character)) + 1)


def answer(world: World, character: Character, yes: Set[int]) -> list[Event]:
    """Give a wicked XP for each of the questions numbered in `yes`."""
    character.must_be_alive()
    if unknown := yes - set(numbers(world, character)):
        raise Refusal(
            f"{character.name} has no question {min(unknown)}.",
            "`wo session questions` lists them with their numbers.",
        )
    why = Why("questions" if len(yes) > 1 else "question", n=", ".join(map(str, sorted(yes))))
    once = f"session-{world.one(CYCLE).session}/{character.id}"
    return [tracks.give_xp(world, character, len(yes), why).replace(once=once)] if yes else []
