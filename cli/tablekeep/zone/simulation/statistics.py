"""How far a simulation's figures can be trusted: intervals, and differences beyond noise."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import ceil, inf, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
FEWEST = 30
"""With fewer observations the normal approximation fails, so no difference counts as real."""


class Sample(NamedTuple):
    """Observations of one figure, summed up."""

    size: int
    mean: float
    variance: float


def sample(counts: Mapping[int, int]) -> Sample:
    """`counts` says how often each value was seen."""
    size = sum(counts.values())
    if not size:
        return Sample(0, 0, 0)
    total = sum(value * count for value, count in counts.items())
    squares = sum(value**2 * count for value, count in counts.items())
    return Sample(size, total / size, (size * squares - total**2) / (size * max(1, size - 1)))


def share(successes: int, trials: int) -> Sample:
    return sample({1: successes, 0: trials - successes})


def percentile(counts: Counter[int], percent: int) -> float:
    """Halfway between two observations where it falls between them, as a median does."""
    wanted, seen = percent * counts.total(), 0
    values = sorted(counts)
    for value, following in pairwise(values):
        seen += 100 * counts[value]
        if seen >= wanted:
            return value if seen > wanted else (value + following) / 2
    return values[-1]


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest for rates near 0 and for few trials."""
    z = _critical(1)
    centre = (successes + z**2 / 2) / (trials + z**2)
    half = z * sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def noise(first: Sample, second: Sample, comparisons: int) -> float:
    """The difference of means that chance alone stays within, over all `comparisons` at once."""
    if min(first.size, second.size) < FEWEST:
        return inf
    # If nothing changed, both come from one distribution; its variance is that of them together.
    size = first.size + second.size
    within = (first.size - 1) * first.variance + (second.size - 1) * second.variance
    between = first.size * second.size / size * (first.mean - second.mean) ** 2
    variance = (within + between) / (size - 1)
    return _critical(comparisons) * sqrt(variance / first.size + variance / second.size)


def paired_margin(differences: Sample, span: int, comparisons: int) -> float:
    """How far the mean of paired `differences` may be from the truth, in all `comparisons` at once.

    Each difference is of `span` games with as many others.
    """
    if differences.size < FEWEST:
        return inf
    z, freedom = _critical(comparisons), differences.size - 1
    # Student's t, by its series: far out in the tail, thirty observations are not yet normal.
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    # Pairs that all came out alike have no variance, but do not prove that every pair would.
    unseen = log(2 * comparisons / (1 - CONFIDENCE)) / differences.size
    # Wins are lopsided: an unlucky run also looks steady. Half a clean sweep makes up for that.
    variance = differences.variance + (span - 1) ** 2 / 2 / differences.size
    return max(t * sqrt(variance / differences.size), unseen) / span


def trials_to_rule_out(rate: float, comparisons: int) -> int:
    """How often something must fail to happen before it is known to be rarer than `rate`."""
    return ceil(log((1 - CONFIDENCE) / comparisons) / log(1 - rate))


def _critical(comparisons: int) -> float:
    """Bonferroni's correction: among twenty comparisons, one would pass the plain test by luck."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * comparisons))
