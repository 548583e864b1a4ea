"""The words for compels, flashbacks and the death knell."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside, sentence
from tablekeep.views.wording import Line, wording
from tablekeep.wicked.characters.drives import Compelled, FlashedBack, Knelled


@wording
def compelled(event: Compelled) -> Iterator[str | Line]:
    impulse = f"their dark impulse{f' ({event.impulse})' if event.impulse else ''}"
    if event.answer:
        yield f"{event.name} {'follows' if event.answer == 'follow' else 'holds back'} {impulse}."
        return
    yield f"{event.name} feels the pull of {impulse}."
    yield from aside(event.text)
    yield from aside(f"For a dark heart: wo compel {event.character} follow")
    yield from aside(f"For stress:       wo compel {event.character} resist")


@wording
def flashed_back(event: FlashedBack) -> Iterator[str | Line]:
    yield sentence(f"{event.name} flashes back", event.text)
    if event.suits:
        yield from aside(f"It must suit the calling: {event.suits}.")
    yield from aside("It reaches no further back than the last recovery.")
    if event.downtime:
        yield Line(text=f"It is a downtime action, so {event.name} also pays a cost.", tone="mixed")
        yield from aside(f"Roll it with: wo downtime {event.character} ACTIVITY NAME --extra")
    else:
        yield from aside(f"Roll once or twice: wo roll {event.character} ACTION --flashback")


@wording
def knelled(event: Knelled) -> str:
    return f"{event.name} spends their last breath on a death knell."
