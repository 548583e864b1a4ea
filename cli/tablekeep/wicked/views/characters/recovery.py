"""The words for a character's recovery."""

from tablekeep.views.wording import listed, wording
from tablekeep.wicked.rules.characters.recovery import Recovered

_REGAINED = {"supply_used": "supply", "defences_used": "defences", "used": "abilities"}
_ILLS = {"bloodied": "being bloodied"}


@wording
def recovered(event: Recovered) -> str:
    ills = [f"{event.stress} stress"] if event.stress else []
    ills += [_ILLS.get(key, key) for key in event.cleared if key not in _REGAINED]
    regained = [_REGAINED[key] for key in event.cleared if key in _REGAINED]
    deeds = [f"recovers from {listed(ills)}"] * bool(ills)
    deeds += [f"regains {listed(regained)}"] * bool(regained)
    return f"{event.name} {', and '.join(deeds) or 'is rested'}."
