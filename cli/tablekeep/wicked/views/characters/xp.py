"""The words for experience."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, counted, wording
from tablekeep.wicked.rules.characters.xp import DotGained, XpGained
from tablekeep.wicked.views.clocks import track_change


@wording
def gained(event: XpGained) -> Iterator[str | Line]:
    track = track_change(event.total, event.needed, event.amount, event.why)
    yield f"{event.name}'s {event.track} XP {track}"
    if event.total >= event.needed:
        advance = "ABILITY" if event.track == "wicked" else "ACTION"
        yield advice("An advance is due", f"wo character advance {event.character} {advance}")


@wording
def dot(event: DotGained) -> Line:
    dots = counted(event.dots, "dot")
    return Line(text=f"{event.name} has {dots} in {event.action_name} ({event.why}).", tone="good")
