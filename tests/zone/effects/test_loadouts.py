"""What is kept about a fighter's cards is always what a fresh look at the game would find."""

import pytest

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.world import World
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.games import Simulator
from tests.zone.effects.oddities import oddities


def findings(game):
    return [
        (game.stats(who), [(card.ref, card.effects.data) for card in game.in_force(who)])
        for who in game.everyone()
    ]


@pytest.mark.parametrize("seed", range(2))
def test_nothing_kept_goes_stale_in_play(seed):
    players = [Player(bot="sensible"), Player(bot="sensible"), Player(bot="random")]
    simulator = Simulator(oddities(), players, rounds=30)
    game, _, steps = simulator.begin(World(simulator.box.world), seed)
    for _ in steps:
        assert findings(game) == findings(ZoneGame(game.world, game.box))
    assert game.turn.round > 5


def test_no_two_states_share_a_default():
    one, other = Bearer(), Bearer()
    one.counters["fury"] = 1
    assert (other.counters, Bearer.counters, Bearer().counters) == ({}, {}, {})
