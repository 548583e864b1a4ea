"""The words for compels, flashbacks and the death knell."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, aside, sentence, wording
from tablekeep.wicked.rules.characters.drives import Compelled, FlashedBack, KnellRolled


@wording
def compelled(event: Compelled) -> Iterator[str | Line]:
    impulse = f"their dark impulse{f' ({event.impulse})' if event.impulse else ''}"
    if event.answer:
        yield f"{event.name} {'follows' if event.answer == 'follow' else 'holds back'} {impulse}."
        return
    yield f"{event.name} feels the pull of {impulse}."
    yield aside(event.text)
    yield advice("Follow it, for a dark heart", f"wo compel {event.character} follow")
    yield advice("Hold it back, for stress", f"wo compel {event.character} resist")


@wording
def flashed_back(event: FlashedBack) -> Iterator[str | Line]:
    yield sentence(f"{event.name} flashes back", event.text)
    if event.suits:
        yield aside(f"It must suit the calling: {event.suits}.")
    yield aside("It reaches no further back than the last recovery.")
    if event.downtime:
        yield Line(text=f"It is a downtime action, so {event.name} also pays a cost.", tone="mixed")
        yield advice("Roll it", f"wo downtime {event.character} ACTIVITY NAME --extra")
    else:
        yield advice("Roll once or twice", f"wo roll {event.character} ACTION --flashback")


@wording
def knelled(event: KnellRolled) -> str:
    return f"{event.name} spends their last breath on a death knell."
