"""The words for stress, dark hearts and gold."""

from collections.abc import Iterator

from tablekeep.views.wicked.clocks import dial
from tablekeep.views.wording import Line, wording
from tablekeep.wicked.characters.tracks import (
    GoldChanged,
    HeartsChanged,
    StressChanged,
    WentFeral,
)


def _track(event: StressChanged | HeartsChanged | GoldChanged, track: str, spill: str = "") -> str:
    change = f"{event.amount:+}" if event.amount else "no change"
    why = event.why and f": {event.why}"
    return f"{event.name}'s {track} {dial(event.total, event.max)} ({change}{why}{spill})"


@wording
def stress(event: StressChanged) -> str:
    stuck = event.overflow < 0 and event.total == event.max
    return _track(event, "stress", "; full until recovery" if stuck else "")


@wording
def hearts(event: HeartsChanged) -> str:
    return _track(event, "dark hearts", f"; {event.overflow} too many" * (event.overflow > 0))


@wording
def gold(event: GoldChanged) -> str:
    return _track(event, "gold", f"; {event.overflow} to the hoard" * (event.overflow > 0))


@wording
def went_feral(event: WentFeral) -> Iterator[Line]:
    yield Line(text=f"{event.name} goes feral!", tone="bad")
    impulse = f"a {event.impulse.lower()} monster" if event.impulse else "their dark impulse"
    if event.impulse and event.impulse[0].lower() in "aeiou":
        impulse = f"an{impulse[1:]}"
    yield Line(text=f"  Everyone says what {impulse} would do; the player chooses.", tone="aside")
    yield Line(text=f"  Then: wo feral {event.character} ACTION", tone="aside")
