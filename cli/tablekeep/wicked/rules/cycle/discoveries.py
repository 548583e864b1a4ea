"""Giving a discovery its place in the dungeon (W9, W28)."""

from collections.abc import Sequence

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.building import add_room, find_room


class DiscoveryNamed(Event, tag="discovery_named", public=True):
    """The GM said what a discovery is."""

    name: str
    """What was found."""
    kind: str
    """What sort of discovery it is, such as `helpful`."""


def place(
    world: World,
    name: str,
    *,
    off: Sequence[str] = (),
    text: str = "",
    room: bool = True,
    secret: bool = False,
) -> list[Event]:
    """Name the oldest discovery that is waiting, and with `room` dig it into the dungeon."""
    waiting = world.one(CYCLE).discoveries
    if not waiting:
        raise Refusal("No discovery is waiting to be placed.", "Roll one with `wo discovery`.")
    neighbours = [find_room(world, each) for each in off]
    named = DiscoveryNamed(name=name, kind=waiting.pop(0), secret=secret)
    if not room:
        return [named]
    added = add_room(world, None, name, off=neighbours, text=text, secret=secret)
    return [named.concerning(added.subjects[0]), added]
