"""The words for the ways to push an action roll."""

from tablekeep.views.wording import Line, sentence, wording
from tablekeep.wicked.rules.characters.actions import Assisted, Bargained, TeamedUp, WentHard
from tablekeep.wicked.views.pool import MEANINGS, TONES


@wording
def bargained(event: Bargained) -> Line:
    return Line(text=sentence("The dark bargain falls due", event.price), tone="mixed")


@wording
def went_hard(event: WentHard) -> str:
    return "Going hard traded position for effect."


@wording
def assisted(event: Assisted) -> str:
    return f"{event.name} assists, adding effect and sharing the risk."


@wording
def teamed_up(event: TeamedUp) -> Line:
    text = f"{event.outcome.capitalize()} for the team: {MEANINGS[event.outcome]}."
    return Line(text=text, tone=TONES[event.outcome])
