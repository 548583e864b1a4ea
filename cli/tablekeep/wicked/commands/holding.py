"""A roll that waits for a card's question, and is then made again with the same dice.

Nothing that the roll would do is kept until the question is answered, so no rule has to know how
to stop half way.
"""

from collections.abc import Callable, Sequence

from tablekeep.commands.running.request import Request
from tablekeep.core.effects.choices import question
from tablekeep.core.errors import Refusal
from tablekeep.games import PROGRAMS
from tablekeep.store.saved_world import SavedWorld
from tablekeep.views.report import Happened
from tablekeep.views.wording import quoted
from tablekeep.wicked.rules.effects.outcomes import RecordedDice, RollHeld
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.effects.waiting import CHOICES, GivenAnswer, HeldRoll

Rolling = Callable[[Request], Happened]


def begin(request: Request, act: Rolling, words: Sequence[str]) -> Happened:
    if held := request.world.one(CHOICES).roll:
        asked = question(WickedSituation(request.world), held.choice)
        raise Refusal(
            f"The last roll does not count until {asked.name} has answered {asked.title}.",
            f"Run {quoted(*(f'wo choose {option}' for option in asked.options))}.",
        )
    command = list(words[2:] if words[1] in PROGRAMS else words[1:])
    return attempt(request, act, command, [], [])


def attempt(
    request: Request,
    act: Rolling,
    command: list[str],
    dice: list[list[int]],
    answers: list[GivenAnswer],
) -> Happened:
    """Make the roll, beginning with these `dice`, and giving these `answers` in order."""
    world, recorded = request.world, RecordedDice(request.dice, dice)
    assert isinstance(world, SavedWorld)
    if held := world.one(CHOICES).roll:
        held.answers = list(answers)
    try:
        happened = act(request.with_dice(recorded))
    except RollHeld as waiting:
        world.forget()
        world.one(CHOICES).roll = HeldRoll(
            command=command, dice=recorded.rolls, answers=answers, choice=waiting.choice
        )
        return Happened(events=tuple(waiting.events))
    world.one(CHOICES).roll = None
    return happened
