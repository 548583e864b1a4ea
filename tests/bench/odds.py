"""Prints the milliseconds that we and icepool take over the same fight, 35 against 60 health."""

import statistics
import time

import icepool

from tablekeep.core.dice import Expr
from tablekeep.zone.combat import Fighter
from tablekeep.zone.odds import odds


def by_us():
    stalker = Fighter(name="", health=35, attack=Expr.parse("2d6+2"), defence=3)
    return odds(stalker, Fighter(name="", health=60, attack=Expr.parse("2d6"), defence=2)).win


def by_icepool():
    dealt, taken = 2 @ icepool.d6, (2 @ icepool.d6 - 3).clip(0, None)

    def exchange(health, foe):
        if not (health and foe):
            return health, foe
        answered = taken.map(lambda hurt: max(health - hurt, 0))
        return dealt.map(
            lambda hit: (health, 0) if hit >= foe else answered.map(lambda left: (left, foe - hit))
        )

    ends = icepool.Die([(35, 60)]).map(exchange, repeat="inf", star=True)
    return ends.marginals[1].probability(0)


if __name__ == "__main__":
    times, answers = {by_us: [], by_icepool: []}, set()
    for _ in range(3):
        for function, taken in times.items():
            start = time.perf_counter()
            answers.add(function())
            taken.append(time.perf_counter() - start)
    assert len(answers) == 1
    print(*(statistics.median(taken) * 1000 for taken in times.values()))
