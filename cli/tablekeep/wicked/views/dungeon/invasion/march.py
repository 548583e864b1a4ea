"""The words for the invaders' way and the minions' places."""

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.rules.dungeon.invasion.march import (
    Marched,
    MinionsAlerted,
    MinionsPlaced,
    MinionsStarted,
    PathChosen,
)
from tablekeep.wicked.rules.pool import Outcome

SITUATIONS: dict[Outcome, str] = {
    "failure": "terrible",
    "mixed": "poor",
    "success": "good",
    "critical": "good",
}


@wording
def started(event: MinionsStarted) -> Words:
    where = f", at {event.room_name}" if event.room_name else ""
    return f"{event.name}: a {SITUATIONS[event.outcome]} start{where}."


@wording
def placed(event: MinionsPlaced) -> Words:
    return f"{event.name}: now at {event.room_name}."


@wording
def alerted(event: MinionsAlerted) -> Words:
    return Line(text=f"{event.name}: aware of the invaders, and free to act.", tone="good")


@wording
def marched(event: Marched) -> Words:
    return f"The invaders {'go back to' if event.back else 'enter'} {event.name}."


@wording
def path(event: PathChosen) -> Words:
    if event.followed:
        return Line(text=f"They head for {event.name}, as the players hoped.", tone="good")
    return Line(text=f"They turn away from {event.name}.", tone="bad")
