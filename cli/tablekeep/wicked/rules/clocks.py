"""Clocks, which count progress and mounting danger (W8)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Protocol, TypeAlias

from tablekeep.core.errors import Flaw, Refusal, Usage
from tablekeep.core.events import Event, Subject
from tablekeep.core.names import slug
from tablekeep.core.record import SPARSE, Between, Count, Record
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.wicked.rules.labels import UNSAID, Why
from tablekeep.wicked.rules.pool import LEVELS, POSITIONS, ByOutcome, Level, Position

LARGEST = 1000
Size: TypeAlias = Annotated[int, Between(1, LARGEST)]


class ByEffect(Record):
    """Ticks for each level of effect."""

    strong: ByOutcome
    """With strong effect."""
    default: ByOutcome
    """With default effect."""
    weak: ByOutcome
    """With weak effect."""
    zero: ByOutcome
    """With zero effect."""

    def __getitem__(self, effect: Level) -> ByOutcome:
        return (self.strong, self.default, self.weak, self.zero)[LEVELS.index(effect)]


class ByPosition(Record):
    """Ticks for each position."""

    dominant: Count
    """In a dominant position."""
    default: Count
    """In the default position."""
    dire: Count
    """In a dire position."""
    deadly: Count
    """In a deadly position."""

    def __getitem__(self, position: Position) -> int:
        return (self.dominant, self.default, self.dire, self.deadly)[POSITIONS.index(position)]


class ClockRules(Record):
    """How large clocks are and how fast they fill (W8)."""

    sizes: Annotated[tuple[Size, ...], Between(1)]
    """The usual sizes of a clock. The first is the default; any other may be asked for."""
    ticks: ByEffect
    """The ticks, or the slashes on an adventurer's hearts, that an action is worth."""
    danger: ByPosition
    """The ticks that a danger clock takes on a failure or a mixed result."""


class Clock(Thing):
    """A clock."""

    size: Size
    """How many segments it has."""
    filled: Count = 0
    """How many of them are filled."""
    secret: bool = False
    """Whether it is hidden from the players."""
    then: Annotated[str, SPARSE] = ""
    """What happens when it fills. Never shown to players."""

    @property
    def is_full(self) -> bool:
        return self.filled >= self.size


class Tickable(Protocol):
    """A clock or a project."""

    id: str
    name: str
    size: int
    filled: int
    secret: bool

    @property
    def subjects(self) -> tuple[Subject, ...]: ...


class ClockReading(Record):
    """How far a clock has come."""

    name: str
    """The clock's name."""
    size: int
    """How many segments it has."""
    filled: int
    """How many of them are filled."""


class ClockEvent(ClockReading):
    """What every event about a clock says."""

    clock: str
    """The clock's id."""


class ClockMade(ClockEvent, Event, tag="clock_new", public=True):
    """A clock was made."""


class ClockRemoved(ClockEvent, Event, tag="clock_remove", public=True):
    """A clock was removed."""


class Ticked(ClockEvent, Event, tag="tick", public=True):
    """Segments of a clock were filled or cleared."""

    amount: int
    """The change in filled segments."""
    overflow: int
    """The ticks that did not fit; negative if the clock ran empty."""
    why: Why = UNSAID
    """The cause."""

    @property
    def fills(self) -> bool:
        return self.amount > 0 and self.filled == self.size


class ClockStruck(Event, tag="clock_then"):
    """A clock filled that says what happens next."""

    clock: str
    """The clock's id."""
    then: str
    """What happens."""


def check_filled(clock: Tickable, world: World) -> Iterator[Flaw]:
    if clock.filled > clock.size:
        yield Flaw(("filled",), f"filled must be from 0 to {clock.size}, the clock's size")


CLOCK_RULES = Kind("rules", "clock", ClockRules)
_MERGING = Merging(levels=("size",), sums={"filled": "clock"})
CLOCKS = Kind("folder", "clocks", Clock, "clock", check_filled, _MERGING)


def usual_size(world: World) -> int:
    return world.one(CLOCK_RULES).sizes[0]


def make(
    world: World,
    name: str,
    size: int | None = None,
    filled: int = 0,
    *,
    secret: bool = False,
    then: str = "",
    id: str = "",
) -> ClockMade:
    if not (name := " ".join(name.split())):
        raise Usage("A clock needs a name.", "Name it for what happens when it fills.")
    size = usual_size(world) if size is None else size
    if not 1 <= size <= LARGEST:
        raise Refusal(f"A clock cannot have {size} segments (W8).", f"Give from 1 to {LARGEST}.")
    if not 0 <= filled <= size:
        raise Refusal(f"A clock of {size} cannot start at {filled}.", f"Give from 0 to {size}.")
    id = id or slug(name, "clock")
    clock = Clock(id=id, name=name, size=size, filled=filled, secret=secret, then=then)
    world[CLOCKS].add(clock)
    return ClockMade.copied_from(clock, clock=clock.id)


def tick(clock: Tickable, amount: int, why: Why = UNSAID) -> Ticked:
    before = clock.filled
    clock.filled = max(0, min(clock.size, before + amount))
    moved = clock.filled - before
    return Ticked.copied_from(clock, clock=clock.id, amount=moved, overflow=amount - moved, why=why)


def filled_by(world: World, event: Event) -> Clock | None:
    """The clock that an event has just filled. A project is ticked too, and may share its id."""
    if not (isinstance(event, Ticked) and event.fills):
        return None
    is_a_clock = any(each.ref == f"{CLOCKS.name}/{event.clock}" for each in event.subjects)
    return world[CLOCKS].get(event.clock) if is_a_clock else None


def struck(world: World, events: Iterable[Event]) -> Iterator[ClockStruck]:
    """What comes of the clocks that `events` filled, whichever rule ticked them."""
    for event in events:
        if (clock := filled_by(world, event)) and clock.then:
            yield ClockStruck(clock=clock.id, then=clock.then)


def remove(world: World, clock: Clock) -> ClockRemoved:
    world[CLOCKS].remove(clock.id)
    return ClockRemoved.copied_from(clock, clock=clock.id)
