"""The odds of a dice expression, as a histogram."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import Self

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.formulas.odds import distribution
from tablekeep.core.record import Record
from tablekeep.views.chances import as_fraction, bar, is_readable, percent
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, toned

MOST_TOTALS = 10_000
_MOST_BARS = 100


class TotalOdds(Record):
    """The chance of one total."""

    total: int
    """The total. At an end that has no limit, it stands for all those beyond it too."""
    chance: float
    """From 0 to 1."""
    fraction: str | None
    """The same, exactly; null if it depends on explosions too unlikely to follow."""


class DiceOdds(Report):
    """How a dice expression falls."""

    expression: Expr
    """The dice."""
    min: int | None
    """The lowest total; null if there is none."""
    max: int | None
    """The highest total; null if there is none."""
    mean: float
    """The average total."""
    mean_fraction: str | None
    """The same, exactly; null if it depends on explosions too unlikely to follow."""
    totals: tuple[TotalOdds, ...]
    """Each total that can come up, lowest first."""

    @classmethod
    def of(cls, expression: Expr) -> Self:
        odds = distribution(expression.formula)
        if len(odds.chances) > MOST_TOTALS:
            raise Refusal(
                f"{expression} has more than the limit of {MOST_TOTALS:,} totals to show.",
                "Use fewer or smaller dice.",
            )
        return cls(
            expression=expression,
            min=odds.lowest,
            max=odds.highest,
            mean=float(odds.mean),
            mean_fraction=as_fraction(odds.mean) if odds.exact_mean else None,
            totals=tuple(
                TotalOdds(total=t, chance=float(c), fraction=as_fraction(c) if odds.exact else None)
                for t, c in odds.chances.items()
            ),
        )

    def show(self) -> Iterator[str | Line]:
        yield f"{self.expression}: {self._reach()}, mean {self._mean()}"
        bands = self._bands()
        width = max(len("total"), *(len(label) for label, _ in bands))
        tallest = max(chance for _, chance in bands)
        yield toned(f"{'total':>{width}}   chance  at least", "aside")
        below = accumulate((chance for _, chance in bands), initial=Fraction())
        for (label, chance), less in zip(bands, below, strict=False):
            columns = f"{label:>{width}}  {percent(chance):>7}  {percent(1 - less):>8}"
            yield f"{columns}  {bar(chance / tallest)}".rstrip()

    def _reach(self) -> str:
        if self.min is None:
            return "any total" if self.max is None else f"{self.max} or less"
        return f"{self.min} or more" if self.max is None else f"{self.min} to {self.max}"

    def _mean(self) -> str:
        rounded, exact = f"{self.mean:.2f}".rstrip("0").rstrip("."), self.mean_fraction
        if exact is None:
            return f"about {rounded}"
        return f"{rounded} ({exact})" if is_readable(exact) else rounded

    def _bands(self) -> list[tuple[str, Fraction]]:
        """A bar for each total or, if there are too many, for each few."""
        size, bands = -(-len(self.totals) // _MOST_BARS), []
        for start in range(0, len(self.totals), size):
            band = self.totals[start : start + size]
            low, high = band[0].total, band[-1].total
            label = str(low) if low == high else f"{low} to {high}"
            if self.min is None and start == 0:
                label = f"{high} or less"
            elif self.max is None and band[-1] is self.totals[-1]:
                label = f"{low} or more"
            bands.append((label, sum((Fraction(t.fraction or t.chance) for t in band), Fraction())))
        return bands
