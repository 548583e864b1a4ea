"""Fights apart from any real game, for when effects make them too tangled to count."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.chance import Dice
from tablekeep.core.decks import new_deck
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.core.world import World
from tablekeep.zone.rules import fights
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.odds import Odds
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import apply, carry_on
from tablekeep.zone.rules.state import DECK_IDS, SEATS, TURN, Fight, Seat, Turn

Answers = Callable[[PlayerView], Iterable[Action]]

USUAL_EVENTS = 30
"""More events than most fights come to."""


def bare_game(box: Box, names: Sequence[str], stalker: str = "") -> ZoneGame:
    """Stalkers with nothing, on plain ground, in a game that lives in memory."""
    world, dice = World(box.world), Dice("sample")
    for id in DECK_IDS:
        new_deck(world, id, world[DECK_LISTS][id], dice, len(names))
    open = (h for h in box.board.costs if h not in box.place_at and h not in box.board.depth)
    hex = min(open, key=lambda hex: len(box.ground[hex].effects), default=box.start.hex)
    for name in names:
        health, money = box.stats(stalker).max_health, box.setup.money
        seat = Seat(
            id=slug(name, "seat"), name=name, stalker=stalker, health=health, money=money, hex=hex
        )
        world[SEATS].put(seat.id, seat)
    ids = [slug(name, "seat") for name in names]
    world.put(TURN, Turn(seats=ids, seat=ids[0], phase="start"))
    return ZoneGame(world, box)


def stage(game: ZoneGame, seat: Seat, fight: Fight) -> None:
    """Put a copy of a game at the start of this fight, whatever it was waiting for."""
    turn = game.turn
    turn.seat, turn.phase, turn.fight, turn.offer, turn.roll = seat.id, "fight", fight, None, None
    turn.agenda, turn.choices = [], []
    for deck in game.decks:  # an effect may draw, and must not show what the real game will
        deck.draw = Dice("sample").shuffled(sorted(deck.draw))


def fight_out(game: ZoneGame, dice: Dice, answers: Answers, *, fresh: bool) -> list[Event]:
    """Play the fight at hand to its end, which is the last event. A `fresh` one has to start."""
    fight = game.turn.fight
    assert fight
    fight.then, game.stop_before = (), ("finish", "next")
    game.begin_action()
    events = carry_on(game, fights.start(game, fight, dice) if fresh else [], dice)
    while game.turn.fight:
        action = next(iter(answers(game))) if game.turn.choices else Action("fight")
        events += apply(game, action, dice)
    end = next(index for index, event in enumerate(events) if isinstance(event, FightEnded))
    return events[: end + 1]


def sampled_odds(game: ZoneGame, answers: Answers, wanted: int, *, fresh: bool) -> Odds:
    """The odds of the fight at hand over so many tries, with dice that are always the same.

    A very long fight gets fewer tries, so that the answer takes no longer.
    """
    dice, ends, drawn, work = Dice("odds"), Counter[int](), 0, 0
    while ends.total() < wanted and work < wanted * USUAL_EVENTS:
        events = fight_out(game.copy(), dice, answers, fresh=fresh)
        ended, work = events[-1], work + len(events)
        assert isinstance(ended, FightEnded)
        ends[ended.health] += 1
        drawn += bool(ended.health) and ended.result != "won"
    return Odds(ways=ends, drawn=drawn, samples=ends.total())
