"""Prints the actions a CPU second of Zone, Zone with its expansion, and Catanatron.

The three take short turns in one process, so that a busy moment slows them alike.
"""

import time

from catanatron import Color, Game, RandomPlayer

from tablekeep.commands.running import garbage
from tablekeep.store.packs.finding import built_in, default_packs
from tablekeep.store.packs.load import load_content
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.games import Simulator

TURNS = 60


def zone(*packs):
    content = load_content("zone", [*default_packs("zone"), *map(built_in, packs)])
    simulator = Simulator(content, [Player(f"bot-{n}", None, "sensible") for n in range(4)])
    return lambda seed: simulator.run([seed]).actions


def catanatron(seed):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


if __name__ == "__main__":
    garbage.collect_often()
    games_a_turn = {zone(): 10, zone("zone-expansion"): 2, catanatron: 2}
    actions, seconds = dict.fromkeys(games_a_turn, 0), dict.fromkeys(games_a_turn, 0.0)
    for turn in range(TURNS):
        for play, games in games_a_turn.items():
            start = time.process_time()
            actions[play] += sum(map(play, range(turn * games, (turn + 1) * games)))
            seconds[play] += time.process_time() - start
    print(*(actions[play] / seconds[play] for play in games_a_turn))
