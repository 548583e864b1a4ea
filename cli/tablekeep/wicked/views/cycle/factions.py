"""The words for factions, and the list of them."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.links import unlinked
from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.views.report import Named, Report
from tablekeep.views.wording import Line, advice, aside, toned, under, worded, wording
from tablekeep.wicked.rules.cycle.factions import (
    FACTIONS,
    Alignment,
    FactionAdded,
    FactionRemoved,
    FactionWeakened,
    clocks_of,
)
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.effects.carried import effects_on
from tablekeep.wicked.views.notes import notes_text


class FactionRow(Named):
    """A faction."""

    tier: int
    """The faction's tier."""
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
    effects: Annotated[tuple[str, ...], SPARSE] = ()
    """Its traits, states and counters, in words."""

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
            yield aside(unlinked(row.text))
            yield aside(", ".join(row.effects))
            for clock in row.clocks:
                yield under(str(clock))
                yield Line(
                    text=clock.follows and f"Then: {unlinked(clock.follows)}", tone="aside", depth=2
                )
            yield aside(f"GM's notes: {unlinked(row.notes)}" if row.notes else "")


def faction_list(world: World, *, players: bool) -> FactionList:
    shown = [faction for faction in world[FACTIONS] if not (players and faction.secret)]
    rows = []
    for faction in sorted(shown, key=lambda faction: -faction.tier):
        goals = [clock for clock in clocks_of(world, faction) if not (players and clock.secret)]
        clocks = tuple(ClockRow.of(clock, players=players) for clock in goals)
        notes = notes_text(faction.notes, players=players)
        rows.append(
            FactionRow.copied_from(
                faction,
                text=_open_text(world, faction.text) if players else faction.text,
                clocks=clocks,
                notes=notes,
                effects=effects_on(world, faction, players=players),
            )
        )
    return FactionList(factions=tuple(rows))


def _open_text(world: World, text: str) -> str:
    if "[[" not in text:
        return text
    from tablekeep.wicked.rules.lore.index import Index  # which reads the whole campaign

    return Index(world, players=True).fit_to_read(text)


worded(FactionWeakened, lambda e: toned(f"{e.name}: pillaged, and down to tier {e.tier}.", "good"))
worded(FactionRemoved, lambda e: f"Removed the faction {e.name}.")


@wording
def added(event: FactionAdded) -> Iterator[str | Line]:
    hidden = ", secret" * event.secret
    yield f"New faction: {event.name} (tier {event.tier}, {event.alignment}{hidden})."
    yield aside(event.text)
