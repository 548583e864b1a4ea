"""The words for moving and winning."""

from tablekeep.views.wording import Line, counted, wording
from tablekeep.zone.rules.travel import GameWon, StalkerMoved, Stayed


@wording
def moved(event: StalkerMoved) -> str:
    if event.depth:
        text = f"{event.name} moves to {event.to}, hex {event.depth} of the Epicentre."
    else:
        lost = f", {event.unused} lost" if event.unused else ""
        text = f"{event.name} moves to {event.to} ({counted(event.steps, 'step')}{lost})."
    return f"{text} {event.target} is {counted(event.turns, 'turn')} away." if event.turns else text


@wording
def stayed(event: Stayed) -> str:
    return f"{event.name} stays put."


@wording
def won(event: GameWon) -> Line:
    text = f"{event.name} reaches {event.place} in round {event.round}, and wins the game!"
    return Line(text=text, tone="great")
