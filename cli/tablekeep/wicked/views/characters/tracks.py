"""The words for stress, dark hearts and gold."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, aside, wording
from tablekeep.wicked.rules.characters.tracks import (
    GoldChanged,
    HeartsChanged,
    StressChanged,
    WentFeral,
)
from tablekeep.wicked.views.clocks import track_change


def _track(event: StressChanged | HeartsChanged | GoldChanged, track: str, spill: str = "") -> str:
    why = "; ".join(filter(None, (event.why, spill)))
    return f"{event.name}'s {track} {track_change(event.total, event.max, event.amount, why)}"


@wording
def stress(event: StressChanged) -> str:
    stuck = event.overflow < 0 and event.total == event.max
    return _track(event, "stress", "full until recovery" if stuck else "")


@wording
def hearts(event: HeartsChanged) -> str:
    return _track(event, "dark hearts", f"{event.overflow} too many" * (event.overflow > 0))


@wording
def gold(event: GoldChanged) -> str:
    return _track(event, "gold", f"{event.overflow} to the hoard" * (event.overflow > 0))


@wording
def went_feral(event: WentFeral) -> Iterator[Line]:
    yield Line(text=f"{event.name} goes feral!", tone="bad")
    impulse = f" ({event.impulse})" if event.impulse else ""
    yield aside(f"Everyone suggests what the impulse{impulse} demands; the player picks.")
    yield advice("Then", f"wo feral {event.character} ACTION")
