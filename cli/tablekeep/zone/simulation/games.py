"""Playing seeded games and counting what happens in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.zone.bots.players import MOST_ROUNDS, make_bots, play
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.trade import Bought
from tablekeep.zone.rules.turns import StalkerDied

MOST_GAMES = 1_000_000
MOST_SEEDS_KEPT = 100
_COUNTED = frozenset((Bought, FightEnded, StalkerDied))


def game_seeds(seed: int, games: int) -> range:
    """The seeds of a run's games. No two runs with different seeds share a game."""
    return range(seed * MOST_GAMES, seed * MOST_GAMES + games)


@dataclass
class GameTally:
    """Counts that add up in any order, and take no more room as the games go on."""

    games: int = 0
    actions: int = 0
    unfinished: list[int] = field(default_factory=list)
    """The lowest seeds of the games that nobody won."""
    rounds: Counter[int] = field(default_factory=Counter)
    """Finished games by their length."""
    deaths: Counter[int] = field(default_factory=Counter)
    """Games by their number of deaths."""
    played: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Seats taken, by ("stalker", id), ("seat", place in the order) and ("bot", style or kind)."""
    won: Counter[tuple[str, str]] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    killed_by: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)

    def add(self, other: "GameTally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)
        self.unfinished = sorted(self.unfinished)[:MOST_SEEDS_KEPT]


class Simulator:
    """Plays games of one line-up over one set of packs."""

    def __init__(
        self, content: World, players: Sequence[Player], rounds: int = MOST_ROUNDS
    ) -> None:
        self.box = Box(content)
        self.bots = make_bots(self.box)
        self._players = players
        self._rounds = rounds

    def begin(self, world: World, seed: int) -> tuple[ZoneGame, list[Event], Iterator[list[Event]]]:
        """The game of `seed` in `world`, its setting up, and its actions, played on demand."""
        dice = Dice(f"simulation/{seed}")
        game, opening = set_up(world, self._players, dice, box=self.box)
        bots = {seat.id: self.bots.of(seat) for seat in game.seats}
        return game, opening, play(game, bots, dice, self._rounds)

    def run(self, seeds: Iterable[int]) -> GameTally:
        tally = GameTally()
        for seed in seeds:
            game, _, steps = self.begin(World(self.box.world), seed)
            _count_play(tally, steps)
            _count_result(tally, game, seed)
        return tally


def _count_play(tally: GameTally, steps: Iterable[list[Event]]) -> None:
    deaths = 0
    for events in steps:
        tally.actions += 1
        for event in events:
            if type(event) not in _COUNTED:
                continue
            if isinstance(event, Bought):
                tally.bought[event.item] += 1
            elif isinstance(event, FightEnded) and event.monster:
                tally.met[event.monster] += 1
                tally.killed_by[event.monster] += event.result == "lost"
            else:
                deaths += 1
    tally.deaths[deaths] += 1


def _count_result(tally: GameTally, game: ZoneGame, seed: int) -> None:
    tally.games += 1
    if game.winner:
        tally.rounds[game.turn.round] += 1
    elif len(tally.unfinished) < MOST_SEEDS_KEPT:
        tally.unfinished.append(seed)
    for place, id in enumerate(game.turn.seats, 1):
        seat = game.seats[id]
        bot = seat.style or seat.bot or "sensible"
        roles = ("stalker", seat.stalker), ("seat", str(place)), ("bot", bot)
        tally.played.update(roles)
        if id == game.winner:
            tally.won.update(roles)
