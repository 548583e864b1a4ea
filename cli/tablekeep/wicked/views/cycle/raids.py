"""The words for raids."""

from collections.abc import Iterator, Mapping

from tablekeep.views.wording import Line, Words, aside, wording
from tablekeep.wicked.rules.cycle.raids import MinionsJoined, RaidBegun, RaidEnded
from tablekeep.wicked.rules.cycle.state import Purpose

PURPOSES: Mapping[Purpose, str] = {
    "plunder": "Raid",
    "setup": "Setup raid",
    "pillage": "Pillaging raid",
}


@wording
def begun(event: RaidBegun) -> Iterator[str | Line]:
    yield f"{PURPOSES[event.purpose]}: {event.goal}"
    yield f"Target: {', '.join(filter(None, [event.target, event.faction, f'tier {event.tier}']))}"
    yield f"{event.plan}: {event.text}"
    yield from map(aside, event.questions)


@wording
def joined(event: MinionsJoined) -> Words:
    return f"On the raid{', unpaid' if event.free else ''}: {event.name}."


@wording
def ended(event: RaidEnded) -> Iterator[str | Line]:
    text = f"{PURPOSES[event.purpose]} {'won' if event.won else 'lost'}: {event.goal}"
    yield Line(text=text, tone="good" if event.won else "bad")
    if event.won and event.purpose == "setup":
        yield "The way is open to pillage a faction of a higher tier."
