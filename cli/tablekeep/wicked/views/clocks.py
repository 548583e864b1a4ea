"""The words for clocks, and for any track that has moved."""

from collections.abc import Iterator

from tablekeep.core.links import unlinked
from tablekeep.views.wording import Line, counted, dial, prose, toned, worded, wording
from tablekeep.wicked.rules.clocks import ClockMade, ClockRemoved, ClockStruck, Ticked


def track_change(filled: int, size: int, amount: int, why: str) -> str:
    """A track after a change, such as `●●○○ 2/4 (+1: resisting)`."""
    change = f"{amount:+}" if amount else "no change"
    return f"{dial(filled, size)} ({change}{why and ': '}{why})"


worded(ClockMade, lambda e: f"New {'secret ' * e.secret}clock: {e.name} {dial(e.filled, e.size)}")
worded(ClockRemoved, lambda e: f"Removed the clock {e.name}, at {e.filled}/{e.size}.")


@wording
def ticked(event: Ticked) -> Iterator[str | Line]:
    yield f"{event.name} {track_change(event.filled, event.size, event.amount, str(event.why))}"
    if event.filled == event.size and (event.amount or event.overflow):
        over = f", with {counted(event.overflow, 'tick')} of overflow" if event.overflow else ""
        yield toned(f"{event.name} is full{over}.", "great")
    elif event.overflow:
        yield toned(f"{event.name} is empty, and can go no lower.", "aside")


worded(ClockStruck, lambda e: prose(f"Then: {unlinked(e.then)}", "mixed", 0))
