"""Tune the expert bot's weights by self-play, and print them for `content/zone/expert.yaml`.

Run it as `python -m tests.bench.tune [STEPS] [PACK...]`. In a match, two experts have every weight
nudged up or down at random, and two have the opposite nudges. All four play on until they reach
the centre, and each step moves the weights towards the nudges that got there sooner.
"""

import sys
from itertools import chain
from math import exp
from random import Random
from statistics import fmean

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.zone.bots.expert.bot import ExpertBot
from tablekeep.zone.bots.players import play
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.weights import EXPERT
from tests.helpers import content

MATCHES = 16
GAMES = 3
NUDGE = 0.25
RATE = 0.12
"""How far the first step goes, as a share of a weight, for each round that its nudge saved."""
LUCK = 1.5
"""The rounds that are forgiven for each artifact: how many it takes is the deck's doing."""
LAST_ROUND = 80
FOR_EFFECTS = ("card", "spite")
"""The weights that make no difference in the core game."""


def finishes(box, bots, seed):
    """For each bot, the round in which it reaches the centre and the artifacts that that took."""
    dice = Dice(f"tuning/{seed}")  # no simulation has these seeds
    game, _ = set_up(World(box.world), [Player(bot="expert")] * len(bots), dice, box=box)
    seated, turn = dict(zip(game.seats.ids(), bots, strict=True)), game.turn
    rounds, draws = dict.fromkeys(seated, LAST_ROUND), dict.fromkeys(seated, 0)
    while turn.seats:
        for event in chain.from_iterable(play(game, seated, dice, LAST_ROUND - turn.round)):
            if event.tag == "artifact" and event.elements < event.needed:
                draws[event.seat] += 1
        if not game.winner:
            break
        rounds[turn.seat], place = turn.round, turn.seats.index(turn.seat)
        turn.seats.remove(turn.seat)
        if turn.seats:
            turn.round += place == len(turn.seats)
            turn.seat, turn.phase = turn.seats[place % len(turn.seats)], "start"
    return [(rounds[seat], draws[seat]) for seat in seated]


def nudged(box, weights, nudges, sign):
    changed = {name: weight * exp(sign * nudges[name]) for name, weight in weights.items()}
    return ExpertBot(box, box.world.one(EXPERT).replace(**whole(changed)))


def whole(weights):
    most = {"caught": 100}
    return {name: max(1, min(round(w), most.get(name, 10_000))) for name, w in weights.items()}


def step(box, weights, rate, random):
    """Better weights, and the mean round in which the nudged ones finished."""
    saved, lengths = dict.fromkeys(weights, 0), []
    for _ in range(MATCHES):
        nudges = {name: random.choice((NUDGE, -NUDGE)) for name in weights}
        bots = [nudged(box, weights, nudges, sign) for sign in (1, -1)] * 2
        results = [each for _ in range(GAMES) for each in finishes(box, bots, random.random())]
        scores = [rounds - LUCK * draws for rounds, draws in results]
        lead = (fmean(scores[1::2]) - fmean(scores[::2])) / 2
        saved = {name: total + lead * nudges[name] / NUDGE for name, total in saved.items()}
        lengths += [rounds for rounds, _ in results]
    better = {name: weight * exp(rate * saved[name] / MATCHES) for name, weight in weights.items()}
    return better, fmean(lengths)


def main(steps=60, *packs):
    box, random, steps = Box(content("zone", more=packs)), Random(1), int(steps)
    weights = vars(box.world.one(EXPERT))
    weights = {name: w for name, w in weights.items() if packs or name not in FOR_EFFECTS}
    for count in range(steps):
        weights, rounds = step(box, weights, RATE * (1 - count / steps), random)
        print(f"# step {count + 1}: finishing in round {rounds:.1f}", flush=True)
    for name, weight in whole(weights).items():
        print(f"    {name}: {weight}")


if __name__ == "__main__":
    main(*sys.argv[1:])
