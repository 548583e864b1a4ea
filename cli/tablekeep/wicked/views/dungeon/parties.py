"""The words for making parties."""

from tablekeep.views.wording import Words, counted, wording
from tablekeep.wicked.rules.dungeon.parties import Disbanded, MemberJoined, MemberLeft, PartyFormed


def rank(hireling: bool, tier: int) -> str:
    return "hireling" if hireling else f"tier {tier}"


@wording
def formed(event: PartyFormed) -> Words:
    return f"New party: {event.name}."


@wording
def joined(event: MemberJoined) -> Words:
    hearts = counted(event.hearts, "heart")
    about = f"{event.role}, {rank(event.hireling, event.tier)}, {hearts}"
    return f"{event.name} ({about}) joins {event.party_name}."


@wording
def left(event: MemberLeft) -> Words:
    return f"{event.name} leaves the party."


@wording
def disbanded(event: Disbanded) -> Words:
    return f"Removed the party {event.name}."
