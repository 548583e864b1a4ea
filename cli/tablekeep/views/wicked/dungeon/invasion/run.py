"""The words for an invasion's start and end."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.dungeon.invasion.run import InvasionBegan, InvasionEnded


@wording
def began(event: InvasionBegan) -> Iterator[str | Line]:
    yield Line(text=f"Invasion: {event.name}.", tone="bad")
    yield Line(text="The wicked ones wait in the sanctum, and may not leave it.", tone="aside")
    if event.secret:
        yield Line(text=f"Players see none of it until `wo reveal {event.party}`.", tone="aside")


@wording
def ended(event: InvasionEnded) -> Words:
    return f"The invasion is over. {event.name}: {event.down} out, {event.standing} standing."
