"""Clocks, drawn so that they read at a glance."""

from collections.abc import Iterable, Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, aligned, counted, dial, pips, wording
from tablekeep.wicked.rules.clocks import Clock, ClockMade, ClockRemoved, Ticked
from tablekeep.wicked.rules.cycle.factions import hidden_clocks


class ClockFace(Record):
    """A clock as it stands."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    size: int
    """How many segments it has."""
    filled: int
    """How many of them are filled."""
    secret: bool
    """Whether it is hidden from the players."""


class ClockList(Report):
    """The clocks of a campaign."""

    clocks: tuple[ClockFace, ...]
    """Each clock."""

    def show(self) -> Iterator[str | Line]:
        if not self.clocks:
            yield "No clocks yet."
            yield advice("Make one", "wo clock new NAME --size 6")
            return
        segments = max(clock.size for clock in self.clocks)
        rows = [
            (
                clock.name,
                f"{pips(clock.filled, clock.size):{segments}} {clock.filled}/{clock.size}"
                + "  full" * (clock.filled >= clock.size)
                + "  (secret)" * clock.secret,
            )
            for clock in self.clocks
        ]
        for clock, text in zip(self.clocks, aligned(rows), strict=True):
            yield Line(text=text, tone="great" if clock.filled >= clock.size else "plain")


def clock_list(world: World, clocks: Iterable[Clock], *, players: bool) -> ClockList:
    held = hidden_clocks(world) if players else ()
    return ClockList(
        clocks=tuple(
            ClockFace(id=c.id, name=c.name, size=c.size, filled=c.filled, secret=c.secret)
            for c in clocks
            if not (players and (c.secret or c.id in held))
        )
    )


def track_change(filled: int, size: int, amount: int, why: str) -> str:
    """A track after a change, such as `●●○○ 2/4 (+1: resisting)`."""
    change = f"{amount:+}" if amount else "no change"
    return f"{dial(filled, size)} ({change}{why and ': '}{why})"


@wording
def made(event: ClockMade) -> str:
    return f"New {'secret ' * event.secret}clock: {event.name} {dial(event.filled, event.size)}"


@wording
def removed(event: ClockRemoved) -> str:
    return f"Removed the clock {event.name}, at {event.filled}/{event.size}."


@wording
def ticked(event: Ticked) -> Iterator[str | Line]:
    yield f"{event.name} {track_change(event.filled, event.size, event.amount, event.why)}"
    if event.filled == event.size and (event.amount or event.overflow):
        over = f", with {counted(event.overflow, 'tick')} of overflow" if event.overflow else ""
        yield Line(text=f"{event.name} is full{over}.", tone="great")
    elif event.overflow:
        yield Line(text=f"{event.name} is empty, and can go no lower.", tone="aside")
