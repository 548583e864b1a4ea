"""Lists of clocks and projects."""

from collections.abc import Iterator
from typing import Annotated, Self

from tablekeep.core.links import unlinked
from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, aligned, aside, dial, pips, toned
from tablekeep.wicked.rules.clocks import CLOCKS, Clock, ClockReading


class ClockFace(ClockReading):
    """A clock as it stands."""

    id: str
    """The clock's id."""
    secret: bool
    """Whether it is hidden from the players."""
    follows: Annotated[str, SPARSE] = ""
    """What happens when it fills. Left out for players."""

    @classmethod
    def of(cls, clock: Clock, *, players: bool) -> Self:
        return cls.copied_from(clock, follows="" if players else clock.then)


class ClockList(Report):
    """The clocks of a campaign."""

    clocks: tuple[ClockFace, ...]
    """Each clock."""

    def show(self) -> Iterator[str | Line]:
        if not self.clocks:
            yield "No clocks yet."
            yield advice("Make one", "wo clock new NAME --size 6")
            return
        segments = max(len(pips(0, clock.size)) for clock in self.clocks)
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
            yield toned(text, "great" if clock.filled >= clock.size else "plain")
            yield aside(clock.follows and f"Then: {unlinked(clock.follows)}")


class ClockRow(ClockFace):
    """A clock or a project."""

    about: str = ""
    """What sort of project it is."""

    def __str__(self) -> str:
        marks = ", ".join(filter(None, [self.about, "secret" * self.secret]))
        return f"{dial(self.filled, self.size)} {self.name}{marks and f' ({marks})'}"


def clock_list(world: World, *, players: bool) -> ClockList:
    """For `players`, a hidden faction's clocks are hidden too."""
    from tablekeep.wicked.rules.cycle.factions import FACTIONS  # too slow for `clock tick`

    held = {id for each in world[FACTIONS] if each.secret for id in each.clocks} if players else ()
    shown = [each for each in world[CLOCKS] if not (players and (each.secret or each.id in held))]
    return ClockList(clocks=tuple(ClockFace.of(each, players=players) for each in shown))
