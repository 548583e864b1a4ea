"""What comes of a command's events: the moments that they announce, time passing, full clocks."""

from collections.abc import Callable, Mapping, Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.world import World

_ENDED_BEFORE = {"scene": ("scene",), "step": ("scene",)}
_ENDED_AFTER = {
    "scene_end": ("scene",),
    "session_end": ("scene", "session"),
    "raid_end": ("raid",),
    "raid_abandon": ("raid",),
    "invasion_end": ("invasion",),
}
"""The periods that each event ends: before its own moment's effects, or after them."""


def react(world: World, events: Sequence[Event], dice: Callable[[], Dice]) -> list[Event]:
    caused = _effects(world, events, dice)
    if not any(event.tag == "tick" for event in (*events, *caused)):
        return caused
    from tablekeep.wicked.rules.clocks import struck

    return [*caused, *struck(world, [*events, *caused])]


def _effects(world: World, events: Sequence[Event], dice: Callable[[], Dice]) -> list[Event]:
    tags = [event.tag for event in events if event.__module__.startswith("tablekeep.wicked.")]
    if not any(
        t in _ENDED_BEFORE or t in _ENDED_AFTER or f"event:{t}" in world.index for t in tags
    ):
        return []  # as for most commands, which then need not load the effects
    from tablekeep.core.effects.chain import Chain
    from tablekeep.core.effects.lasting import renew
    from tablekeep.wicked.rules.cycle.state import CYCLE
    from tablekeep.wicked.rules.dungeon import summoning
    from tablekeep.wicked.rules.effects import cast
    from tablekeep.wicked.rules.effects.situation import WickedSituation

    at = WickedSituation(world)
    if world.one(CYCLE).scene is not None:  # a scene outlasts the steps of its phase
        tags = [tag for tag in tags if tag != "step"]

    def ending(periods: Mapping[str, tuple[str, ...]]) -> list[Event]:
        ended = dict.fromkeys(period for tag in tags for period in periods.get(tag, ()))
        if periods is _ENDED_BEFORE and any(getattr(e, "step", "") == "calamity" for e in events):
            ended["downtime"] = None
        gone = summoning.dismiss_all(world) if "scene" in ended else []
        # An invasion's uses come back with the next one, and not as soon as it is over.
        return [
            e for p in ended for e in renew(at, p, cast.whole(world), uses=p != "invasion")
        ] + gone

    return [*ending(_ENDED_BEFORE), *Chain(at, dice()).react(events), *ending(_ENDED_AFTER)]
