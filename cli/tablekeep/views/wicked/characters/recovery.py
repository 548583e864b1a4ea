"""The words for a character's recovery."""

from tablekeep.views.wording import listed, wording
from tablekeep.wicked.characters.recovery import Recovered

_CLEARED = {"supply_used": "supply", "defences_used": "defences", "used": "abilities"}


@wording
def recovered(event: Recovered) -> str:
    cleared = [f"{event.stress} stress"] if event.stress else []
    cleared += [_CLEARED.get(key, key) for key in event.cleared]
    return f"{event.name} recovers: {listed(cleared)}." if cleared else f"{event.name} is rested."
