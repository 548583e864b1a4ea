"""`wo session`."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import action, command, group, query
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.views.report import Happened, Report
from tablekeep.views.rows import plain
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character, active_characters
from tablekeep.wicked.rules.cycle import sessions
from tablekeep.wicked.views.cycle.due import CycleProgress, cycle_progress, due
from tablekeep.wicked.views.cycle.sessions import Questions, session_questions

EVERY = "all"


@action("wo session start", 'wo session start "The mill by night"')
@click.argument("title", default="")
def start(request: Request, title: str) -> CycleProgress:
    """Begin the next game session, where the last one left off."""
    return cycle_progress(request.world, [sessions.start(request.world, title)])


@command("wo session end grok=1,3 vex=all", "wo session end", writes=True)
@click.argument("answers", nargs=-1)
def end(runner: Runner, answers: Sequence[str]) -> Report:
    """End the session, with a wicked XP for each question that gets a yes.

    Each of the ANSWERS is WHO=NUMBERS, and either side may be `all`. With none, a terminal asks
    the questions one by one; elsewhere they are listed, to be answered with `wo session xp`.
    """
    asking = runner.interactive and not answers
    given = _ask(runner) if asking else answers

    def close(request: Request) -> Happened:
        world = request.world
        events = (*_award(world, given), sessions.end(world))
        asked = session_questions(world)
        if given or asking or not asked.characters:
            return Happened(events=events)
        give = due("Give XP", "wo session xp WHO=NUMBERS", *(line.text for line in asked.show()))
        return CycleProgress(events=events, due=(give,))

    return runner.act(close)


@query("wo session questions")
def questions(request: Request) -> Questions:
    """List the end-of-session questions, with their numbers."""
    return session_questions(request.world)


@action("wo session xp grok=1,3 vex=2", "wo session xp all=1")
@click.argument("answers", nargs=-1, required=True)
def xp(request: Request, answers: Sequence[str]) -> list[Event]:
    """Give wicked XP for the questions, without ending a session. Each answer is WHO=NUMBERS."""
    if events := _award(request.world, answers):
        return events
    raise Usage("No question was answered with a yes.", "Name some, such as grok=1,3.")


def _ask(runner: Runner) -> list[str]:
    def read(request: Request) -> Questions:
        sessions.must_be_playing(request.world)
        return session_questions(request.world)

    answers = []
    for asked in runner.look(read).characters:
        yes = [
            str(number)
            for number, question in enumerate(asked.questions, 1)
            if click.confirm(plain(f"{asked.name}: {question}"), err=True)
        ]
        answers.append(f"{asked.character}={','.join(yes)}")
    return answers


def _award(world: World, answers: Sequence[str]) -> list[Event]:
    """Gather each character's yeses first, so that no question counts twice."""
    yeses: dict[Character, set[int]] = {}
    for answer in answers:
        who, equals, numbers = answer.rpartition("=")
        picked = numbers.replace(",", " ").split()
        every = fold(numbers) == EVERY
        if not equals or not (every or all(n.isdecimal() and len(n) < 4 for n in picked)):
            raise Usage(
                f"{answer} does not say who answered yes to what.",
                "Write it as grok=1,3 or grok=all; `wo session questions` has the numbers.",
            )
        earners = (each for each in active_characters(world) if sessions.numbers(world, each))
        for each in earners if fold(who) == EVERY else [world[CHARACTERS].find(who)]:
            yes = sessions.numbers(world, each) if every else map(int, picked)
            yeses.setdefault(each, set()).update(yes)
    return [event for each, yes in yeses.items() for event in sessions.answer(world, each, yes)]


session = group("session", "Start a session, or end it and give XP.", start, end, questions, xp)
