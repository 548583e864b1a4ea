"""The words for an invasion's start and end."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, aside, wording
from tablekeep.wicked.rules.dungeon.invasion.run import InvasionBegan, InvasionEnded


@wording
def began(event: InvasionBegan) -> Iterator[str | Line]:
    yield Line(text=f"Invasion: {event.name}.", tone="bad")
    yield aside("The wicked ones wait in the sanctum, and may not leave it.")
    if event.secret:
        yield advice("It is hidden from the players. Show it", f"wo reveal {event.party}")


@wording
def ended(event: InvasionEnded) -> Words:
    return f"The invasion is over. {event.name}: {event.down} out, {event.standing} standing."
