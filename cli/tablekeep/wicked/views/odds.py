"""The chances of a roll, as numbers and bars."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from tablekeep.core.record import Record
from tablekeep.views.chances import BAR_WIDTH, as_fraction, bar, is_readable, percent
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, aside, counted, under
from tablekeep.wicked.rules.odds import Chances
from tablekeep.wicked.rules.pool import OUTCOMES, Pool
from tablekeep.wicked.views.pool import TONES, purpose, reasons


class ClockChance(Record):
    """The chance of filling a clock by making the same roll again and again."""

    name: str | None = None
    """The clock's name."""
    segments: int
    """The segments left to fill."""
    rolls: int
    """How many rolls are allowed."""
    chance: float
    """The chance that they fill it."""
    chance_exact: str
    """That chance, as `n/d`."""
    within: tuple[float, ...]
    """The chance of filling it within 1 roll, within 2, and so on."""

    @classmethod
    def of(cls, name: str | None, segments: int, within: Sequence[Fraction]) -> "ClockChance":
        return cls(
            name=name,
            segments=segments,
            rolls=len(within),
            chance=float(within[-1]),
            chance_exact=as_fraction(within[-1]),
            within=tuple(map(float, within)),
        )


class PoolOdds(Report):
    """The exact chances of a roll."""

    pool: int
    """The size of the pool; in a team-up, the leader's."""
    pools: tuple[Pool, ...]
    """Each roller's pool, with the reasons for its dice."""
    chances: Mapping[str, float]
    """The chance of `failure`, `mixed`, `success` and `critical`."""
    exact: Mapping[str, str]
    """Those chances, each as `n/d`."""
    clock: ClockChance | None = None
    """The chance of filling a clock, if that was asked."""
    uncounted: tuple[str, ...] = ()
    """The cards that may change the result once the dice have fallen, which these leave out."""

    @classmethod
    def of(cls, pools: tuple[Pool, ...], chances: Chances) -> "PoolOdds":
        return cls(
            pool=pools[0].size,
            pools=pools,
            chances={outcome: float(chance) for outcome, chance in chances.items()},
            exact={outcome: as_fraction(chance) for outcome, chance in chances.items()},
        )

    def show(self) -> Iterator[str | Line]:
        for pool in self.pools:
            who = f"{pool.who} rolls" if pool.who else "A pool of"
            yield f"{who} {max(0, pool.size)}d{purpose(pool)}:"
            if len(pool.parts) > 1:
                yield aside(reasons(pool.parts))
        for outcome in OUTCOMES:
            fraction = self.exact[outcome] if is_readable(self.exact[outcome]) else ""
            text = f"{_row(outcome.capitalize(), self.chances[outcome])} {fraction}"
            yield under(text.rstrip(), TONES[outcome])
        if self.uncounted:
            yield aside(f"Not counted, as it acts once the dice fall: {', '.join(self.uncounted)}.")
        if self.clock and not self.clock.segments:
            yield f"{self.clock.name} is full already."
        elif clock := self.clock:
            segments = counted(clock.segments, "segment")
            yield f"Filling {f'the {segments} left on {clock.name}' if clock.name else segments}:"
            for rolls, chance in enumerate(clock.within, 1):
                yield under(_row(counted(rolls, "roll"), chance).rstrip())


def _row(label: str, chance: float) -> str:
    return f"{label:9}{percent(chance):>7}  {bar(chance):{BAR_WIDTH}}"
