"""Seating the bots and letting them play, within limits that no pack can get round."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.bots.sensible import SensibleBot
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed, apply_first, legal_actions
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.styles import STYLES
from tablekeep.zone.rules.table import check_on_the_map
from tablekeep.zone.rules.turns import BotsStopped

MOST_ROUNDS = 300
MOST_ACTIONS_A_ROUND = 5000


class Bot(Protocol):
    def ranked_actions(self, view: PlayerView, dice: Dice) -> Iterable[Action]:
        """Actions, the best first, of which one is legal. `dice` are the bot's, not the game's."""


class RandomBot:
    """The baseline: any legal action is as good as any other."""

    def ranked_actions(self, view: PlayerView, dice: Dice) -> Iterable[Action]:
        return [dice.pick(legal_actions(view))]


class Bots(dict[str, Bot]):
    """One bot of each kind and style, which can play any number of seats and games."""

    def __init__(self, box: Box) -> None:
        super().__init__()
        self._box = box
        self._styled: dict[str, Bot] = {}

    def __missing__(self, kind: str) -> Bot:
        """Few games have an expert, so it is loaded only for those."""
        from tablekeep.zone.bots.expert.bot import ExpertBot

        self[kind] = bot = {"expert": ExpertBot}[kind](self._box)
        return bot

    def of(self, seat: Seat) -> Bot:
        """The bot that plays a seat: the sensible one, if a person has it."""
        kind, style = seat.bot or "sensible", seat.style
        if kind != "sensible" or not style:
            return self[kind]
        if style not in self._styled:
            self._styled[style] = SensibleBot(self._box, self._box.world[STYLES][style])
        return self._styled[style]


def make_bots(box: Box) -> Bots:
    bots = Bots(box)
    bots.update(sensible=SensibleBot(box), random=RandomBot())
    return bots


def choose(bot: Bot, view: PlayerView, dice: Dice) -> Action:
    """What `bot` would do now."""
    return next(action for action in bot.ranked_actions(view, dice) if allowed(view, action))


def play(
    game: ZoneGame, bots: Mapping[str, Bot], dice: Dice, rounds: int = MOST_ROUNDS
) -> Iterator[list[Event]]:
    """Each action's events, for as long as the seat that must decide is one of `bots`."""
    view, turn, thoughts = game.view, game.turn, dice.stream("bots")
    first = round = turn.round
    actions = 0
    while turn.phase != "over" and (seat := game.deciding) in bots:
        if turn.round != round:
            round, actions = turn.round, 0
        if round - first >= rounds or actions >= MOST_ACTIONS_A_ROUND:
            return
        actions += 1
        yield apply_first(game, bots[seat].ranked_actions(view, thoughts), dice)


def play_bots(
    game: ZoneGame, dice: Dice, *, everyone: bool = False, rounds: int = MOST_ROUNDS
) -> list[Event]:
    """Play until a person must decide or, with `everyone`, people's seats too."""
    check_on_the_map(game)
    turn = game.turn
    kinds, first = make_bots(game.box), turn.round
    bots = {seat.id: kinds.of(seat) for seat in game.seats if seat.bot or everyone}
    events = [event for step in play(game, bots, dice, rounds) for event in step]
    if not game.winner and game.deciding in bots:
        played = turn.round - first
        events.append(BotsStopped(rounds=min(played, rounds), stuck=played < rounds))
    return events
