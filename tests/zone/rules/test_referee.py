"""Properties of random play."""

from collections import Counter
from random import Random

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.codec import decode, encode
from tablekeep.core.world import World
from tablekeep.views.wording import describe
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.referee import VERBS, allowed, apply, legal_actions
from tablekeep.zone.rules.setup import Player, set_up
from tests.helpers import content
from tests.zone.scene import state

QUICK = {"express": {"enabled": True, "elements": 1}, "setup": {"money": 3000}}
CONTRARY = {
    **QUICK,
    "decks": {"shuffle_used": True, "artifact_money": 100},
    "bases": {"events": True, "sell_duplicates": False},
    "contracts": {
        "required": True,
        "draw_on_arrival": True,
        "any_order": False,
        "hand_in_on_arrival": False,
    },
    "travel": {"share_hexes": False, "being_moved_draws": True},
    "fights": {"flee_again": False, "flee_leaves_site": False, "stalemate_retreats": False},
    "death": {"loses_contract": False, "loses_trophies": False},
    "epicentre": {"may_flee": True, "may_walk_back": False},
}


def reloaded(game, packs):
    world = World(packs)
    for kind, things in state(game.world).items():
        for id, data in things.items():
            world[kind].put(id, decode(kind.type, data, id))
    return ZoneGame(world, game.box)


def cards(game):
    return {
        deck.id: Counter(c for pile in deck.piles().values() for c in pile) for deck in game.decks
    }


def choose(game, luck):
    """At random, but often enough to the purpose that games get far."""
    legal = legal_actions(game)
    assert legal
    keen = [Action(verb) for verb in ("hand-in", "accept", "draw", "fight", "move", "explore")]
    keen = [action for action in keen if allowed(game, action)]
    if keen and luck.random() < 0.6:
        return keen[0]
    verb = luck.choice(sorted({action.verb for action in legal}))
    return luck.choice([action for action in legal if action.verb == verb])


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_the_game_sound_and_reloading_changes_nothing(seed):
    packs, luck = content("zone", (None, QUICK, CONTRARY)[seed % 3]), Random(seed)
    game, _ = set_up(World(packs), [Player()] * (1, 2, 3, 6)[seed % 4], Dice(str(seed)))
    dealt = cards(game)
    for step in range(200):
        if game.winner:
            break
        action, saved = choose(game, luck), reloaded(game, packs)
        events = apply(game, action, Dice(f"{seed}:{step}"))
        assert apply(saved, action, Dice(f"{seed}:{step}")) == events
        assert state(saved.world) == state(game.world)
        assert all(describe(event) and encode(event) for event in events)
        assert cards(game) == dealt
        for seat in game.seats:
            assert seat.money >= 0
            assert 1 <= seat.health <= game.stats(seat).max_health
        if step % 10 == 0:
            for kind in state(game.world):
                assert not [f for thing in game.world[kind] for f in kind.check(thing, game.world)]


@pytest.mark.parametrize("seed", range(3))
def test_every_listed_action_is_accepted(seed):
    packs, luck = content("zone", CONTRARY if seed else QUICK), Random(seed)
    game, _ = set_up(World(packs), [Player()] * 2, Dice(str(seed)))
    tried = set()
    for step in range(100):
        if game.winner:
            break
        for action in (a for seat in game.turn.seats for a in legal_actions(game, seat)):
            if step % 10 == 0 or action.verb not in ("buy", "move"):
                assert apply(reloaded(game, packs), action, Dice(str(step)))
                tried.add(action.verb)
        apply(game, choose(game, luck), Dice(f"{seed}:{step}"))
    assert len(tried) > len(VERBS) / 2
