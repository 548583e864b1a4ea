"""The words for making parties."""

from tablekeep.views.wording import Words, counted, wording
from tablekeep.wicked.dungeon.parties import Disbanded, Joined, Left, PartyFormed


@wording
def formed(event: PartyFormed) -> Words:
    return f"New party: {event.name}."


@wording
def joined(event: Joined) -> Words:
    rank = "hireling" if event.hireling else f"tier {event.tier}"
    hearts = counted(event.hearts, "heart")
    return f"{event.name} ({event.role}, {rank}, {hearts}) joins {event.party_name}."


@wording
def left(event: Left) -> Words:
    return f"{event.name} leaves the party."


@wording
def disbanded(event: Disbanded) -> Words:
    return f"Removed the party {event.name}."
