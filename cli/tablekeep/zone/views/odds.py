"""The odds of one fight, and the result of a duel."""

from collections.abc import Iterator
from fractions import Fraction

from tablekeep.core.record import Record
from tablekeep.views.chances import as_fraction, is_readable, percent
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line, Tone, toned
from tablekeep.zone.rules.combat import Bout, Fighter, Result
from tablekeep.zone.rules.odds import odds
from tablekeep.zone.views.combat import fight_numbers
from tablekeep.zone.views.referee import Played

_BARS = 10
_BAR_WIDTH = 40
_STALEMATE = "Stalemate: neither side can hurt the other."


class Ending(Record):
    """One health that a fight can leave the stalker on."""

    health: int
    """The health; 0 is death."""
    chance: float
    """The ending's chance, from 0 to 1."""


class FightOdds(Report):
    """The exact odds of a fight that is fought to the end, with no grenade or medkit."""

    stalker: Fighter
    """The stalker."""
    foe: Fighter
    """The monster."""
    win: float
    """The chance to win, from 0 to 1."""
    win_exact: str
    """The same as a fraction, `n/d`."""
    stalemate: bool
    """Whether neither side can hurt the other."""
    health_mean: float
    """The health left on average, with death counted as 0."""
    health_mean_exact: str
    """The same as a fraction, `n/d`."""
    health_deviation: float
    """The standard deviation of the health left."""
    health_low: int
    """The 5th percentile of the health left."""
    health_high: int
    """The 95th percentile of the health left."""
    endings: tuple[Ending, ...]
    """Each health that the fight can end on, the highest first."""
    flee: float | None = None
    """The chance that one try to flee works, in a fight at hand that may be fled."""

    def summary(self) -> str:
        if self.stalemate:
            return _STALEMATE
        win = percent(Fraction(self.win_exact))
        return f"Odds: {win} to win, {self.health_mean:.1f} health left on average."

    def show(self) -> Iterator[str | Line]:
        yield from (describe_fighter(self.stalker), describe_fighter(self.foe), "")
        if self.stalemate:
            yield self.summary()
        else:
            win = percent(Fraction(self.win_exact))
            tone: Tone = "good" if self.win >= 0.9 else "mixed" if self.win >= 0.5 else "bad"
            yield toned(f"Win: {win}{_exactly(self.win_exact)}", tone)
            yield (
                f"Health left: {self.health_mean:.1f} on average{_exactly(self.health_mean_exact)},"
                f" standard deviation {self.health_deviation:.1f}"
            )
        if self.flee is not None:
            yield f"Fleeing: {percent(self.flee)} a try"
        if len(self.endings) > 1:
            yield ""
            yield from self._histogram()

    def _histogram(self) -> Iterator[str]:
        """Ranges of health, from the best down to where the chances become too small to see."""
        alive = [ending.health for ending in self.endings if ending.health]
        seen = [end.health for end in self.endings if end.health and end.chance >= 0.0005] or alive
        step = -(-(seen[0] - seen[-1] + 1) // _BARS)
        tops = [alive[0], *range(seen[0] - step, seen[-1] - 1, -step)]
        rows = []
        for top, below in zip(tops, [*tops[1:], alive[-1] - 1], strict=True):
            chance = sum(end.chance for end in self.endings if below < end.health <= top)
            rows.append((str(top) if top == below + 1 else f"{below + 1}-{top}", chance))
        rows += [("dead", ending.chance) for ending in self.endings if not ending.health]
        tallest = max(chance for _, chance in rows)
        for label, chance in rows:
            bar = "█" * round(_BAR_WIDTH * chance / tallest)
            yield f"{label:>8} {percent(min(chance, 0.9999)):>6} {bar}".rstrip()


class PlayedWithOdds(Played):
    """The opening of a fight against a physical card."""

    odds: FightOdds
    """The odds of fighting to the end, before any die was rolled."""

    def show(self) -> list[Line]:
        return [toned(self.odds.summary(), "aside"), *super().show()]


class Duel(Happened):
    """A fight that was played out apart from any game."""

    stalker: Fighter
    """The stalker, as the fight began."""
    foe: Fighter
    """The monster, as the fight began."""
    result: Result
    """How the fight ended for the stalker."""
    health: int
    """The health that the stalker has left."""
    foe_health: int
    """The health that the monster has left."""

    def show(self) -> list[Line]:
        name, foe = self.stalker.name, self.foe.name
        endings = {
            "won": toned(f"{name} wins, with {self.health} health left.", "good"),
            "lost": toned(f"{name} falls. {foe} has {self.foe_health} health left.", "bad"),
            "stalemate": toned(_STALEMATE, "mixed"),
        }
        sides = [Line(text=describe_fighter(fighter)) for fighter in (self.stalker, self.foe)]
        return [*sides, *super().show(), endings[self.result]]


def fight_odds(
    stalker: Fighter, foe: Fighter, flee: float | None = None, *, one_of: int = 1
) -> FightOdds:
    exact = odds(stalker, foe, one_of=one_of)
    win, mean, total = exact.win, exact.mean, sum(exact.ways.values())
    return FightOdds(
        stalker=stalker,
        foe=foe,
        win=float(win),
        win_exact=as_fraction(win),
        stalemate=exact.stalemate,
        health_mean=float(mean),
        health_mean_exact=as_fraction(mean),
        health_deviation=exact.deviation,
        health_low=exact.percentile(5),
        health_high=exact.percentile(95),
        endings=tuple(
            Ending(health=health, chance=ways / total)
            for health, ways in sorted(exact.ways.items(), reverse=True)
        ),
        flee=flee,
    )


def duel_of(bout: Bout) -> Duel:
    assert bout.result
    return Duel.copied_from(
        bout,
        events=tuple(bout.events),
        foe=bout.monster,
    )


def describe_fighter(fighter: Fighter) -> str:
    return f"{fighter.name}: health {fighter.health}, {fight_numbers(fighter)}"


def _exactly(fraction: str) -> str:
    return f" ({fraction})" if is_readable(fraction) else ""
