"""Intervals and noise, against published values and the standard library."""

import statistics
from collections import Counter
from math import inf
from random import Random

import pytest

from tablekeep.zone.simulation.games import MOST_SEEDS_KEPT, GameTally, game_seeds
from tablekeep.zone.simulation.statistics import interval, noise, percentile, sample, share


@pytest.mark.parametrize(
    ("wins", "games", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662))],
)
def test_wilsons_interval(wins, games, ends):
    assert interval(wins, games) == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize("size", [2, 3, 10, 51])
def test_counts_give_the_figures_of_the_values(size):
    values = Random(size).choices(range(20, 60), k=size)
    expected = (size, statistics.mean(values), statistics.variance(values))
    assert sample(Counter(values)) == pytest.approx(expected)
    assert percentile(Counter(values), 50) == statistics.median(values)


def test_noise_grows_with_the_comparisons_and_is_endless_for_few_games():
    even = share(500, 1000)
    assert noise(even, even, 1) == pytest.approx(0.0438, abs=1e-4)
    assert noise(even, even, 10) == pytest.approx(0.0628, abs=1e-4)
    assert noise(even, share(5, 10), 1) == inf


def test_chance_alone_seldom_exceeds_the_noise():
    lot = Random(1)

    def false_alarm():
        first, second = (share(sum(lot.random() < 0.25 for _ in range(40)), 40) for _ in "ab")
        return abs(first.mean - second.mean) > noise(first, second, 15)

    assert sum(any(false_alarm() for _ in range(15)) for _ in range(400)) <= 20


def test_a_tally_keeps_only_the_lowest_unfinished_seeds():
    total = GameTally()
    for start in (200, 0, 100):
        total.add(GameTally(games=100, unfinished=list(range(start, start + 100))))
    assert (total.games, total.unfinished) == (300, list(range(MOST_SEEDS_KEPT)))


def test_runs_share_no_game():
    assert game_seeds(1, 1_000_000)[-1] < game_seeds(2, 1)[0]
