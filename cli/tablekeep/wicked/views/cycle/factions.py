"""The words for factions, and the list of them."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Words, advice, aside, under, wording
from tablekeep.wicked.rules.cycle.factions import (
    FACTIONS,
    Alignment,
    FactionAdded,
    FactionRemoved,
    FactionWeakened,
    clocks_of,
)
from tablekeep.wicked.views.cycle.gauges import ClockRow, clock_row
from tablekeep.wicked.views.notes import notes_text


class FactionRow(Record):
    """A faction."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    tier: int
    """Its tier."""
    alignment: Alignment
    """Whether it sides with the light, the dark or neither."""
    text: str
    """What the locals know of it."""
    clocks: tuple[ClockRow, ...]
    """The clocks of its goals."""
    secret: bool = False
    """Whether it is hidden from the players."""
    notes: str | None = None
    """The GM's notes. Left out for players."""

    def __str__(self) -> str:
        return f"{self.name} (tier {self.tier}, {self.alignment}{', secret' * self.secret})"


class FactionList(Report):
    """The factions of the sandbox, strongest first."""

    factions: tuple[FactionRow, ...]
    """Each faction."""

    def show(self) -> Iterator[str | Line]:
        if not self.factions:
            yield "No factions yet."
            yield advice("Make one", "wo faction new NAME")
        for row in self.factions:
            yield f"{row} [{row.id}]"
            yield aside(row.text)
            yield from (under(str(clock)) for clock in row.clocks)
            yield aside(f"GM's notes: {row.notes}" if row.notes else "")


def faction_list(world: World, *, players: bool) -> FactionList:
    rows = [
        FactionRow(
            id=faction.id,
            name=faction.name,
            tier=faction.tier,
            alignment=faction.alignment,
            text=faction.text,
            clocks=tuple(
                clock_row(c) for c in clocks_of(world, faction) if not (players and c.secret)
            ),
            secret=faction.secret,
            notes=notes_text(faction.notes, players=players),
        )
        for faction in world[FACTIONS]
        if not (players and faction.secret)
    ]
    return FactionList(factions=tuple(sorted(rows, key=lambda row: -row.tier)))


@wording
def added(event: FactionAdded) -> Iterator[str | Line]:
    hidden = ", secret" * event.secret
    yield f"New faction: {event.name} (tier {event.tier}, {event.alignment}{hidden})."
    yield aside(event.text)


@wording
def weakened(event: FactionWeakened) -> Words:
    return Line(text=f"{event.name}: pillaged, and down to tier {event.tier}.", tone="good")


@wording
def removed(event: FactionRemoved) -> Words:
    return f"Removed the faction {event.name}."
