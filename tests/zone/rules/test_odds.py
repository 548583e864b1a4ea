"""Exact odds, against the tutorial, icepool and a table over both healths."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import icepool
import pytest

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.odds import odds


def fighter(health, attack, defence=0, poison=0):
    return Fighter(
        name="", health=health, attack=Expr.parse(attack), defence=defence, poison=poison
    )


def chances(result):
    return {health: result.chance(health) for health in result.ways}


def brute_force(stalker, foe, foe_first):
    """Follow every pair of rolls from every pair of healths."""
    mine = [max(r - foe.defence, 0) for r in Counter(stalker.attack.ways()).elements()]
    theirs = [
        max(r - stalker.defence, 0) + foe.poison for r in Counter(foe.attack.ways()).elements()
    ]

    def average(outcomes):
        total = Counter()
        for outcome in outcomes:
            total.update(outcome)
        return {health: Fraction(chance, len(outcomes)) for health, chance in total.items()}

    @cache
    def ending(health, foe_health):
        if health <= 0:
            return {0: 1}
        pairs = [(dealt, taken) for dealt in mine for taken in theirs if dealt or taken]
        return average(
            [
                {health: 1} if d >= foe_health else ending(health - t, foe_health - d)
                for d, t in pairs
            ]
        )

    return average([ending(stalker.health - t, foe.health) for t in (theirs if foe_first else [0])])


def test_rhino_always_beats_the_chick():
    result = odds(fighter(30, "1d6", 3), fighter(4, "1d6-2", poison=1))
    assert (result.win, result.mean) == (1, Fraction(37991, 1296))


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_brute_force(seed):
    lot = Random(seed)
    attacks = ["1d6-2", "1d6", "1d4+1", "2d3", "2d3kh1+2", "4"]
    stalker = fighter(lot.randint(1, 9), lot.choice(attacks), lot.randint(0, 4))
    foe = fighter(lot.randint(1, 9), lot.choice(attacks), lot.randint(0, 3), lot.choice([0, 0, 2]))
    first = lot.random() < 0.5
    assert chances(odds(stalker, foe.replace(first=first))) == brute_force(stalker, foe, first)


@pytest.mark.parametrize("poison", [0, 1])
def test_agrees_with_icepool(poison):
    def exchange(health, foe_health, dealt, taken):
        if health == 0 or foe_health == 0:
            return health, foe_health
        if dealt >= foe_health:
            return health, 0
        return max(health - taken, 0), foe_health - dealt

    dealt = (2 @ icepool.d6 - 3).clip(0, None)
    taken = (icepool.d6 + 1 - 3).clip(0, None) + poison
    ends = icepool.Die([(7, 9)]).map(
        lambda state: icepool.map(exchange, *state, dealt, taken), repeat="inf"
    )
    health = ends.marginals[0]
    result = odds(fighter(7, "2d6", 3), fighter(9, "1d6+1", 3, poison))
    assert chances(result) == {left: health.probability(left) for left in health}
    assert result.mean == health.mean()
    assert result.deviation == pytest.approx(health.standard_deviation())
    assert result.percentile(50) == health.quantile_low(50)


def test_a_stalemate_is_no_win_and_costs_nothing():
    result = odds(fighter(9, "1d6", 6), fighter(5, "1d6", 6))
    assert (result.stalemate, result.win, result.mean) == (True, 0, 9)


def test_poison_breaks_a_stalemate():
    result = odds(fighter(9, "1d6", 6), fighter(5, "1d6", 6, poison=1))
    assert (result.stalemate, result.win, result.mean) == (False, 0, 0)


def test_a_harmless_foe_loses_in_the_end():
    result = odds(fighter(9, "1d6", 6), fighter(50, "1d6", 5))
    assert (result.win, result.mean, result.deviation) == (1, 9, 0)


@pytest.mark.parametrize(
    ("health", "attack", "defence"),
    [(10**9, "1d6", 0), (1000, "2d6", 6), (200, "60d6", 200), (30, "1000d1000", 0)],
)
def test_a_huge_fight_is_refused_naming_the_limit(health, attack, defence):
    side = fighter(health, attack, defence)
    with pytest.raises(Refusal, match=r"limit \w+ [\d,]+"):
        odds(side, side)
