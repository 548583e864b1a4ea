"""Random cards in whole games. `SEEDS=0:500 pytest` tries more of them."""

import os
from collections import Counter

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.codec import decode
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.views.wording import describe
from tablekeep.zone.bots.players import make_bots
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.referee import apply_first, legal_actions
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import SEATS, TURN
from tablekeep.zone.views.referee import next_decision
from tests.zone.effects.inventing import Inventor
from tests.zone.effects.oddities import brewed, oddities, write_pack
from tests.zone.scene import state

SEEDS = range(*map(int, os.environ.get("SEEDS", "0:1").split(":")))
ACTIONS = 500 if "SEEDS" in os.environ else 125
ENDLESS = "A chain of effects does not end"
PLAYERS = [
    Player("ann", "stalkers-10-0", "sensible"),
    Player("bob", "stalkers-10-1", "random"),
    Player("cy", "stalkers-10-2", "expert"),
]


def reloaded(saved, box):
    """The game that some files hold, once `check` has passed them."""
    world = World(box.world)
    for kind, things in saved.items():
        for id, data in things.items():
            world[kind].put(id, decode(kind.type, data, id))
    for kind in (SEATS, TURN):
        assert [flaw for thing in world[kind] for flaw in kind.check(thing, world)] == []
    return ZoneGame(world, box)


def cards(game):
    piles = {d.id: [d.draw, d.discard, *d.hands.values()] for d in game.world[DECKS]}
    return Counter((id, card) for id in piles for pile in piles[id] for card in pile)


def held_for_no_reason(game):
    for seat in game.seats:
        fight = game.opponent(seat)
        due = Counter([*(id for id, _ in game.trophies(seat)), fight and fight.monster])
        yield from Counter(game.decks["monsters"].hands.get(seat.id, ())) - due


@pytest.mark.parametrize("seed", SEEDS)
def test_bots_play_any_cards_that_check_accepts(tmp_path, seed):
    rules = {"victory": {"elements": 2}}
    world = World(brewed(tmp_path / "brew", Inventor(oddities(), seed).pack(), rules))
    dice, thoughts = Dice(str(seed)), Dice("bots")
    try:
        game, _ = set_up(world, PLAYERS, dice)
    except Refusal as refusal:
        assert ENDLESS in refusal.message  # noqa: PT017
        return
    bots, dealt, turn, waited = make_bots(game.box), cards(game), None, 0
    for _ in range(ACTIONS):
        if game.winner:
            break
        assert legal_actions(game)
        kind = game.seats[game.deciding].bot
        try:
            events = apply_first(game, bots[kind].ranked_actions(game.view, thoughts), dice)
        except Refusal as refusal:
            assert ENDLESS in refusal.message  # noqa: PT017
            return
        assert not any("{" in line.text for event in events for line in describe(event))
        assert next_decision(game).commands or game.winner
        saved = state(game.world)
        game = reloaded(saved, game.box)
        assert state(game.world) == saved
        assert cards(game) == dealt
        assert not list(held_for_no_reason(game))
        now = game.turn.round, game.turn.seat
        turn, waited = now, (waited + 1) * (now == turn)
        assert waited < 120, f"the {kind} bot has stalled"


@pytest.mark.parametrize("seed", SEEDS[: max(1, len(SEEDS) // 10)])
def test_such_a_game_is_saved_checked_and_undone(cli, seed):
    write_pack(cli.cwd / "brew", Inventor(oddities(), seed).pack())
    seats = " ".join(f"--player {one.name}={one.stalker}" for one in PLAYERS)
    started = cli(f"zone init trip --seed {seed} --pack brew {seats}", exit=None)
    if started.code:
        assert ENDLESS in started.err
        return
    cli.cd("trip")
    for _ in range(ACTIONS // 125):
        before = cli.snapshot(journal=False)
        played = cli("zone auto --to-end --rounds 3", exit=None)
        if played.code:
            assert ENDLESS in played.err
            assert cli.snapshot(journal=False) == before
            return
        after = cli.snapshot(journal=False)
        cli("zone check")
        cli("zone status")
        cli("zone undo")
        assert cli.snapshot(journal=False) == before
        cli("zone auto --to-end --rounds 3")
        if "over" in after["turn.yaml"].decode().split():
            return
