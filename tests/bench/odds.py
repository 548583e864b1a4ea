"""Prints the milliseconds that we and icepool take over the same fight, 35 against 60 health."""

import statistics
import time
from functools import cache

import icepool

from tablekeep.core.dice import Expr
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.odds import odds


def by_us():
    stalker = Fighter(name="", health=35, attack=Expr.parse("2d6+2"), defence=3)
    return odds(stalker, Fighter(name="", health=60, attack=Expr.parse("2d6"), defence=2)).win


def by_icepool():
    """By recursion, which is faster in icepool than mapping one die over both healths."""
    dealt, taken = 2 @ icepool.d6, (2 @ icepool.d6 - 3).clip(0, None)

    @cache
    def strike(health, foe):
        return dealt.map(lambda hit: health if hit >= foe else answer(health, foe - hit))

    @cache
    def answer(health, foe):
        return taken.map(lambda hurt: 0 if hurt >= health else strike(health - hurt, foe))

    return 1 - strike(35, 60).probability(0)


if __name__ == "__main__":
    times, answers = {by_us: [], by_icepool: []}, set()
    for _ in range(3):
        for function, taken in times.items():
            start = time.perf_counter()
            answers.add(function())
            taken.append(time.perf_counter() - start)
    assert len(answers) == 1
    print(*(statistics.median(taken) * 1000 for taken in times.values()))
