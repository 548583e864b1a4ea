"""The words for what goes into the dungeon's rooms."""

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.rules.dungeon.stocking import (
    DefenceAdded,
    Imprisoned,
    RemovedFromDungeon,
    TierRaised,
)


@wording
def defence(event: DefenceAdded) -> Words:
    if event.empty:
        return f"{event.room_name} has an empty tier {event.tier} lair."
    text = f" ({event.text})" if event.text else ""
    return Line(
        text=f"New tier {event.tier} {event.kind} at {event.room_name}: {event.name}{text}.",
        tone="good",
    )


@wording
def imprisoned(event: Imprisoned) -> Words:
    return f"{event.name} is locked up in {event.room_name}."


@wording
def removed(event: RemovedFromDungeon) -> Words:
    return f"Removed the {event.kind} {event.name}."


@wording
def tier(event: TierRaised) -> Words:
    return Line(text=f"{event.name} is now tier {event.tier}.", tone="great")
