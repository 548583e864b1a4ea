"""The words for placing a discovery."""

from tablekeep.views.wording import Words, wording
from tablekeep.wicked.rules.cycle.discoveries import DiscoveryNamed


@wording
def named(event: DiscoveryNamed) -> Words:
    return f"The {event.kind} discovery: {event.name}."
