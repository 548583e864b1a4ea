"""Copies of the game for the expert to try things on, made only from what the players see."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tablekeep.core.cards import DECK_LISTS, cards_of, full_deck
from tablekeep.core.chance import Dice
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import apply, apply_first
from tablekeep.zone.rules.sampling import bare_game
from tablekeep.zone.rules.state import DECK_IDS, SEATS, TURN

MOST_TRIES = 8
EFFORT = 160
"""The events that the tries for one decision may come to. A clock would differ between machines."""
DECIDING, JUDGING = 2, 6
"""How many events take as long as one of these."""
MOST_ACTIONS = 25
"""Where a try is cut short."""
LONGEST_WAIT = 20
_END_OF_TURN = frozenset({"encounter", "second-encounter", "pass", "next"})

Policy = Callable[[PlayerView], Iterable[Action]]


class Advantage(NamedTuple):
    """How an action did on copies, against the first one that was tried."""

    gain: float
    error: float
    """The standard error of that gain."""
    tries: int


def face_down(view: PlayerView, deck: str) -> list[str]:
    """The cards of a deck that nobody holds, in the pack's order."""
    cards = full_deck(cards_of(view.content, view.content[DECK_LISTS][deck]), len(view.seats))
    return list((Counter(cards) - Counter(chain(*view.hands(deck).values()))).elements())


def imagined(view: PlayerView) -> ZoneGame:
    """A game that looks the same to the players. Its decks are yet to be shuffled."""
    world = World(view.content)
    world.put(TURN, view.turn.copy())
    for seat in view.seats:
        world[SEATS].put(seat.id, seat.copy())
    for id in DECK_IDS:
        hands = {holder: list(cards) for holder, cards in view.hands(id).items()}
        world[DECKS].put(id, Deck(id=id, source=id, draw=face_down(view, id), hands=hands))
    return ZoneGame(world, view.box)


class Rehearsal:
    """The tries for one decision.

    Its shuffles and dice are seeded by the position, so the game's own seed plays no part, and
    the same position always gets the same answer.
    """

    def __init__(self, policy: Policy, judge: Callable[[PlayerView], float]) -> None:
        self._policy = policy
        self._judge = judge
        self._effort = 0

    def compare(self, view: PlayerView, actions: Sequence[Action]) -> list[Advantage]:
        """Try each action on the same shuffles and dice, for as long as the effort lasts."""
        start, seat = imagined(view), view.seats[view.deciding]
        position = f"{view.turn.round}/{seat.id}/{seat.hex}/{seat.health}/{seat.money}"
        rows: list[list[float]] = []
        for number in range(MOST_TRIES):
            lots, seed = Dice(f"decks/{position}/{number}"), f"dice/{position}/{number}"
            for deck in start.decks:
                deck.draw = lots.shuffled(deck.draw)
            worths, lucky = zip(*(self._try(start, it, Dice(seed)) for it in actions), strict=True)
            rows.append([worth - worths[0] for worth in worths])
            is_spent = self._effort * (len(rows) + 1) > EFFORT * len(rows) and len(rows) > 1
            if is_spent or not (number or any(lucky)):
                break
        return [
            Advantage(fmean(gains), stdev(gains) / sqrt(len(rows)) if rows[1:] else 0, len(rows))
            for gains in zip(*rows, strict=True)
        ]

    def _try(self, start: ZoneGame, first: Action, dice: Dice) -> tuple[float, bool]:
        """How the turn ends, short of its event, and whether dice or decks had a part in that."""
        game = start.copy()
        game.stop_before, turn, own = _END_OF_TURN, game.turn, game.deciding
        try:
            self._effort += JUDGING + len(apply(game, first, dice))
            for _ in range(MOST_ACTIONS):
                if game.winner or not (turn.choices or (turn.seat == own and not turn.agenda)):
                    break
                events = apply_first(game, self._policy(game.view), dice)
                self._effort += DECIDING + len(events)
        except Refusal:  # such as cards that set each other off without end
            return self._judge(start.view) - LONGEST_WAIT, False
        drew = any(deck.draw[:1] != start.decks[deck.id].draw[:1] for deck in game.decks)
        return self._judge(game.view), drew or bool(dice.rolled)


def deadline(box: Box, contract: str, counters: Mapping[str, int]) -> float:
    """The turns until a contract is lost by itself, found by holding it and waiting."""
    effects = box.contracts[contract].effects
    if not any("discard" in effect.verbs for effect in effects.walk()):
        return inf
    game, dice = bare_game(box, ["courier"]), Dice("deadline")
    seat, turn = game.seat, game.turn
    seat.hex, seat.reputation = box.start.hex, box.reputation_needed.get(box.start.id, 0)
    turn.phase, turn.offer = "offer", game.draw("contracts", seat, dice, contract)
    try:
        apply(game, Action("accept"), dice)
        seat.counters |= counters
        for turns in range(LONGEST_WAIT):
            if not seat.contract:  # one that was handed in stays in the hand
                return inf if game.hands("contracts") else turns
            apply(game, Action("end"), dice)
    except Refusal:  # something asks a question, and there is no telling
        pass
    return inf
