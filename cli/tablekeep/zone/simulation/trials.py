"""The games that measure one card: watched, paired, and pressed on every seat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, cycle
from typing import Literal, NamedTuple, TypeVar

from tablekeep.core.chance import Dice
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.effects.situation import ruled_kinds
from tablekeep.core.events import Event
from tablekeep.core.world import Kind, Shelf, World
from tablekeep.zone.bots.players import Bots, make_bots, play
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import GEAR, STALKERS, Artifact, Contract, Gear, Stalker
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.maps import SETUP, MapPlace, Terrain
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.styles import STYLES
from tablekeep.zone.simulation.gifts import Keeper, PressedGame, RiggedGame
from tablekeep.zone.simulation.watching import WatchedGame

SPURNED = 10
"""The games in which every bot passes a card over, before they are taken never to choose it."""

T = TypeVar("T")
G = TypeVar("G", bound=ZoneGame)
R = TypeVar("R", bound=RiggedGame)


def cards_in(world: World) -> dict[str, Ruled]:
    """Every card that can be in play, by KIND/ID. Ground with no effects is only the map."""
    box = Box(world)

    def is_in_play(card: Ruled) -> bool:
        if isinstance(card, MapPlace):
            return bool(card.effects) and card.id in box.hex_of
        if isinstance(card, Terrain):
            return bool(card.effects) and card in box.terrains
        return not isinstance(card, Contract) or box.hex_of.keys() >= set(card.places)

    return {
        f"{kind.name}/{card.id}": card
        for kind in ruled_kinds(ZONE)
        for card in world[kind]
        if is_in_play(card)
    }


def price_of_card(card: Ruled) -> int | None:
    """What a shop asks for an item or gives for an artifact. An Element is beyond price."""
    if isinstance(card, Gear):
        return None if card.sold_at == () else card.price
    return card.price if isinstance(card, Artifact) and not card.element else None


class Batch(NamedTuple):
    """Some games for one process to play."""

    job: Literal["watch", "pair", "press"]
    card: str
    seeds: range
    holders: int = 0
    """For `press`, how many must hold the card in vain before it stops."""


@dataclass
class CardTally:
    """Counts that add up in any order."""

    games: int = 0
    seen: Counter[str] = field(default_factory=Counter)
    """Games by the cards that were seen in them."""
    taken: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)
    gain: Counter[int] = field(default_factory=Counter)
    """Seeds by how many more seats won with the card than without it."""
    over_price: Counter[int] = field(default_factory=Counter)
    """The same, against having its price."""
    holders: int = 0
    """The seats that had the card in a finished game, and got nothing from it."""

    def add(self, other: "CardTally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


class Experimenter:
    """Plays the games of any card's trial, with one line-up and one set of packs."""

    def __init__(self, content: World, players: Sequence[Player], rounds: int) -> None:
        self._content, self._rounds = content, rounds
        find = content[STALKERS].find
        self._players = [p._replace(stalker=p.stalker and find(p.stalker).id) for p in players]
        self._cards = cards_in(content)
        self._table = lru_cache(maxsize=2)(self._lay_table)
        self._finishes = lru_cache(maxsize=1024)(self._has_winner)

    def run(self, batch: Batch) -> tuple[str, CardTally]:
        tally = CardTally()
        for seed in batch.seeds:
            if batch.job == "watch":
                self._watch(tally, seed)
            elif batch.job == "pair":
                self._pair(tally, batch.card, seed)
            elif self._is_worth_pressing(tally, batch, seed):
                self._press(tally, batch.card, seed)
        return batch.card, tally

    def _is_worth_pressing(self, tally: CardTally, batch: Batch, seed: int) -> bool:
        """Not once it has fired or been spurned, nor if too few seats are left for a proof."""
        if tally.used or tally.offered[batch.card] >= SPURNED:
            return False
        return 0 < batch.holders - tally.holders <= len(self._players) * (batch.seeds.stop - seed)

    def _watch(self, tally: CardTally, seed: int) -> None:
        game, opening, steps = self._usual(WatchedGame, seed)
        game.start_watching()
        game.note(opening)
        for events in steps:
            game.note(events)
        tally.games += 1
        for count, cards in zip(
            (tally.seen, tally.taken, tally.used), game.notes(self._cards), strict=True
        ):
            count.update(cards)
        tally.offered.update(game.offered)

    def _pair(self, tally: CardTally, ref: str, seed: int) -> None:
        """Play a seed with nobody given the card, then with each seat given it in turn."""
        card, seats = self._cards[ref], range(len(self._players))
        is_apart = isinstance(card, Gear | Stalker | Terrain | MapPlace)
        without = self._finishes(ref if is_apart else "", seed)  # just one of the seats wins it
        wins = sum(self._wins(ref, seed, seat) for seat in seats)
        tally.gain[wins - without] += 1
        tally.games += 1 + len(seats)
        if price := price_of_card(card):
            tally.over_price[wins - sum(self._wins(ref, seed, seat, price) for seat in seats)] += 1
            tally.games += len(seats)
        elif price == 0:
            tally.over_price[wins - without] += 1

    def _has_winner(self, ref: str, seed: int) -> bool:
        """Whether the game finishes in which nobody has a card; with no card, the usual game."""
        steps: Iterator[list[Event]]
        game: ZoneGame
        if ref:
            game, steps = self._rigged(RiggedGame, ref, seed, ())
        else:
            game, _, steps = self._usual(ZoneGame, seed)
        for _ in steps:
            pass
        return bool(game.winner)

    def _wins(self, ref: str, seed: int, seat: int, greens: int = 0) -> bool:
        """Whether a seat wins that is given the card, or else some `greens`."""
        game, steps = self._rigged(RiggedGame, ref, seed, () if greens else (seat,))
        game.seats[_seat_id(seat)].money += greens
        for _ in steps:
            game.restock()
        return game.winner == _seat_id(seat)

    def _press(self, tally: CardTally, ref: str, seed: int) -> None:
        game, steps = self._rigged(PressedGame, ref, seed, range(len(self._players)))
        tally.games += 1
        for events in steps:
            game.note(events)
            game.restock()
            if ref in game.fired:
                tally.used[ref] += 1
                return
        tally.offered[ref] += ref in game.offered
        tally.holders += sum(card == ref for card, _ in game.held) if game.winner else 0

    def _usual(self, sort: type[G], seed: int) -> tuple[G, list[Event], Iterator[list[Event]]]:
        box, bots = self._table("")
        game, opening, dice = _begin(sort, box, self._line_up("", seed), seed)
        return game, opening, play(game, {s.id: bots.of(s) for s in game.seats}, dice, self._rounds)

    def _rigged(
        self, sort: type[R], ref: str, seed: int, seats: Sequence[int]
    ) -> tuple[R, Iterator[list[Event]]]:
        """A game in which `seats` have a card, and its actions, played on demand."""
        card, players = self._cards[ref], self._line_up(ref, seed)
        box, bots = self._table(ref if isinstance(card, Gear | Stalker) else "")
        for seat in seats if isinstance(card, Stalker) else ():
            players[seat] = players[seat]._replace(stalker=card.id)
        game, opening, dice = _begin(sort, box, players, seed)
        holders, press = list(map(_seat_id, seats)), isinstance(game, PressedGame)
        game.rig(ref, card, holders, press=press)
        if isinstance(game, PressedGame):
            game.start_watching()
        seated = {seat.id: bots.of(seat) for seat in game.seats}
        for id in holders:
            opening += game.give(game.seats[id], dice.stream("gift"))
            seated[id] = Keeper(seated[id], ref, card, press=press)
        return game, chain([opening], play(game, seated, dice, self._rounds))

    def _lay_table(self, ref: str) -> tuple[Box, Bots]:
        """The box without a card. An item that every rival can buy too would give no edge."""
        world, card = World(self._content), self._cards.get(ref)
        if isinstance(card, Gear):
            _replace(world, GEAR, card.id, card.replace(sold_at=()))
        elif isinstance(card, Stalker):
            _replace(world, SETUP, SETUP.name, world.one(SETUP).replace(different_stalkers=False))
        box = Box(world)
        return box, make_bots(box)

    def _line_up(self, without: str, seed: int) -> list[Player]:
        """Stalkers and styles by lot, so that all the games of a seed have the same."""
        lots, packs = Dice(f"line-up/{seed}"), self._content
        ids = [id for id in packs[STALKERS].ids() if f"stalkers/{id}" != without]
        named = {player.stalker for player in self._players}
        free = cycle(lots.shuffled(id for id in ids if id not in named) or packs[STALKERS].ids())
        is_styled = any(player.style for player in self._players)
        styles = cycle([None] if is_styled else lots.shuffled([None, *packs[STYLES].ids()]))
        return [
            player._replace(
                name=_seat_id(seat),
                stalker=player.stalker if player.stalker in ids else next(free),
                style=player.style or next(styles),
            )
            for seat, player in enumerate(self._players)
        ]


def _replace(world: World, kind: Kind[T], id: str, entry: T) -> None:
    """Change an entry in this world, and not on the shelf that it shares with others."""
    shared = world[kind]
    world.shelves[kind] = Shelf(kind, shared.ids(), lambda it: entry if it == id else shared[it])


def _seat_id(seat: int) -> str:
    return f"seat-{seat}"


def _begin(
    sort: type[G], box: Box, players: Sequence[Player], seed: int
) -> tuple[G, list[Event], Dice]:
    world, dice = World(box.world), Dice(f"simulation/{seed}")
    _, opening = set_up(world, players, dice, box=box)
    return sort(world, box), opening, dice
