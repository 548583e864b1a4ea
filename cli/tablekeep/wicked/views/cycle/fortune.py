"""The words for the GM's rolls."""

from tablekeep.views.wording import Words, advice, aside, wording
from tablekeep.wicked.rules.cycle.fortune import Discovered, Idea, Verdict


@wording
def verdict(event: Verdict) -> Words:
    return event.text


@wording
def idea(event: Idea) -> Words:
    return aside(f"Idea: {event.text}")


@wording
def discovered(event: Discovered) -> Words:
    return [f"A {event.kind} discovery.", advice("Name it", "wo discovery place NAME")]
