"""Clocks, drawn so that they read at a glance."""

from collections.abc import Iterable, Iterator

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, counted, wording
from tablekeep.wicked.clocks import Clock, ClockMade, ClockRemoved, Ticked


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
            yield "There are no clocks. Make one with `wo clock new NAME --size 6`."
            return
        names = max(_width(clock.name) for clock in self.clocks)
        segments = max(clock.size for clock in self.clocks)
        for clock in self.clocks:
            full = clock.filled >= clock.size
            name = clock.name + " " * (names - _width(clock.name))
            text = (
                f"{name}  {pips(clock.filled, clock.size):{segments}} {clock.filled}/{clock.size}"
            )
            text += "  full" * full + "  (secret)" * clock.secret
            yield Line(text=text, tone="great" if full else "plain")


def clock_list(clocks: Iterable[Clock], *, players: bool = False) -> ClockList:
    return ClockList(
        clocks=tuple(
            ClockFace(id=c.id, name=c.name, size=c.size, filled=c.filled, secret=c.secret)
            for c in clocks
            if not (players and c.secret)
        )
    )


def pips(filled: int, size: int) -> str:
    return "●" * min(filled, size) + "○" * (size - filled)


def dial(filled: int, size: int) -> str:
    """A clock or any other track, such as `●●○○ 2/4`."""
    return f"{pips(filled, size)} {filled}/{size}"


def moved(filled: int, size: int, amount: int, why: str) -> str:
    """A track after a change, such as `●●○○ 2/4 (+1: resisting)`."""
    change = f"{amount:+}" if amount else "no change"
    return f"{dial(filled, size)} ({change}{why and ': '}{why})"


@wording
def made(event: ClockMade) -> str:
    return f"New {'secret ' * event.secret}clock {event.name} {dial(event.filled, event.size)}"


@wording
def removed(event: ClockRemoved) -> str:
    return f"Removed the clock {event.name}, at {event.filled}/{event.size}."


@wording
def ticked(event: Ticked) -> Iterator[str | Line]:
    yield f"{event.name} {moved(event.filled, event.size, event.amount, event.why)}"
    if event.filled == event.size and (event.amount or event.overflow):
        over = f", with {counted(event.overflow, 'tick')} of overflow" if event.overflow else ""
        yield Line(text=f"{event.name} is full{over}.", tone="great")
    elif event.overflow:
        yield Line(text=f"{event.name} is empty, and can go no lower.", tone="aside")


def _width(text: str) -> int:
    from unicodedata import east_asian_width

    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
