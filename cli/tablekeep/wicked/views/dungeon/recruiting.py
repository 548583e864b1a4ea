"""The words for recruiting and upgrading minions."""

from tablekeep.views.wording import Line, Words, aside, wording
from tablekeep.wicked.rules.dungeon.recruiting import Assigned, Dismissed, Recruited, Upgraded


@wording
def recruited(event: Recruited) -> Words:
    dots = ", ".join(f"{name} {dots}" for name, dots in event.actions.items())
    master = event.master or "the dungeon"
    return Line(text=f"New minions for {master}: {event.name} ({dots}).", tone="good")


@wording
def upgraded(event: Upgraded) -> Words:
    choice = f" ({event.choice})" if event.choice else ""
    headline = Line(text=f"{event.name}: now {event.upgrade_name}{choice}.", tone="good")
    return [headline, aside(event.text)]


@wording
def assigned(event: Assigned) -> Words:
    return f"{event.name}: assigned to {event.room_name}."


@wording
def dismissed(event: Dismissed) -> Words:
    return f"Removed the minion pack {event.name}."
