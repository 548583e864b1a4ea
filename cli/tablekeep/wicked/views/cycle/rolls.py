"""The words for the steps of the cycle and the GM's rolls."""

from collections.abc import Iterator

from tablekeep.views.wording import (
    Line,
    Words,
    advice,
    aside,
    heading,
    sentence,
    toned,
    worded,
    wording,
)
from tablekeep.wicked.rules.cycle import fortune, state, trouble
from tablekeep.wicked.views.cycle.due import STEP_NAMES

worded(fortune.Verdict, lambda e: e.text)
worded(fortune.Idea, lambda e: aside(f"Idea: {e.text}"))
worded(trouble.TroubleNoteShown, lambda e: aside(f"You had in mind: {e.text}"))
worded(fortune.DiscoveryNamed, lambda e: f"The {e.kind} discovery: {e.name}.")


@wording
def step_reached(event: state.StepReached) -> Words:
    return heading(f"Cycle {event.cycle}, {event.phase}: {STEP_NAMES[event.step]}", "great")


@wording
def discovered(event: fortune.Discovered) -> Words:
    return [f"A {event.kind} discovery.", advice("Name it", "wo discovery place NAME")]


@wording
def trouble_looms(event: trouble.TroubleLooms) -> Iterator[str | Line]:
    if event.types:
        yield advice("Or invent your own from a prompt", f"wo table {event.types}")
    yield advice("Play it now, or save it", f"wo {event.kind} pocket")


@wording
def pocketed(event: trouble.Pocketed) -> Iterator[str | Line]:
    yield sentence(f"The {event.severity} {event.kind} is pocketed", event.text)
    yield advice("Spring it", f"wo {event.kind} play")


@wording
def trouble_played(event: trouble.TroublePlayed) -> Words:
    return toned(sentence(f"{event.severity.title()} {event.kind} strikes", event.text), "bad")
