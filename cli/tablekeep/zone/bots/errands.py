"""How the sensible bot weighs contracts and tracks: in turns spent for each artifact."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.zone.bots.forecasts import MonsterDeck, strike_damage
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.styles import NO_STYLE, BotStyle
from tablekeep.zone.rules.values import COLOURS, Colour

Delays: TypeAlias = tuple[int, ...]
"""For each colour, the turns that fleeing, healing and dying add to a site."""

HOPELESS = 12
"""The delay of a site that the stalker is unlikely ever to get through."""


class ContractPlanner:
    """Chooses contracts and tracks, and remembers its estimates from game to game."""

    def __init__(self, box: Box, style: BotStyle = NO_STYLE) -> None:
        self._style = style
        self._box = box
        self._fights = lru_cache(maxsize=4096)(MonsterDeck(box).wounds)
        self._wounds = lru_cache(maxsize=4096)(self._track_wounds)
        self._stride = strike_damage(box.sites.roll).mean
        self._travel = lru_cache(maxsize=4096)(self._round_trip)
        self._cost = lru_cache(maxsize=4096)(self._turns_an_artifact)
        self._worst_cost = lru_cache(maxsize=4096)(self._worst_acceptable)

    def wounds(self, stats: Stats) -> Mapping[Colour, float]:
        """The wounds that each track does from end to end."""
        return self._wounds(stats.attack, stats.defence, stats.antidote, stats.explore)

    def track(self, site: MapPlace, stats: Stats, health: float) -> Colour:
        """The hardest track that is safe enough, for its trophies and artifacts."""
        wounds, spare = self.wounds(stats), self._style.daring / 100 * health
        safe = (colour for colour in reversed(site.tracks()) if wounds[colour] <= spare)
        return next(safe, site.colour)

    def worth_taking(self, contract: str, base: Hex, stats: Stats) -> bool:
        delays = self._delays(stats)
        return self._cost(contract, base, stats.steps, delays) <= self._worst_cost(
            base, stats.steps, delays
        )

    def hopeless(self, places: Iterable[str], stats: Stats) -> bool:
        delays = self._delays(stats)
        return HOPELESS in delays and any(
            _delay(self._box.places[id], delays) == HOPELESS for id in places
        )

    def _track_wounds(
        self, attack: Expr, defence: int, antidote: int, explore: int
    ) -> Mapping[Colour, float]:
        stride, exits = max(1, self._stride + explore), self._box.sites.exits
        fights = self._fights(attack, defence, antidote)
        return {colour: fights[colour] * (exits[colour] - 1) / stride for colour in COLOURS}

    def _delays(self, stats: Stats) -> Delays:
        return _delays_for(tuple(self.wounds(stats).values()), stats.max_health)

    def _turns_an_artifact(self, contract: str, base: Hex, steps: int, delays: Delays) -> float:
        places = [self._box.places[id] for id in self._box.contracts[contract].places]
        turns = self._travel(contract, base, steps) + sum(_delay(it, delays) for it in places)
        return turns / max(1, sum(place.type == "site" for place in places))

    def _worst_acceptable(self, base: Hex, steps: int, delays: Delays) -> float:
        dealt = (card.id for card in self._box.contracts if card.copies)
        costs = sorted(self._cost(id, base, steps, delays) for id in dealt) or [0]
        return costs[(len(costs) - 1) // 2] + self._style.patience / 100

    def _round_trip(self, contract: str, base: Hex, steps: int) -> int:
        """The turns of walking, going on to the nearest place each time."""
        box, here, turns = self._box, base, 0
        left = [box.hex_of[id] for id in box.contracts[contract].places]
        while left:
            leg, here = min((box.board.turns(here, hex, steps), hex) for hex in left)
            turns += leg
            left.remove(here)
        return turns + box.board.turns(here, base, steps)


@lru_cache(maxsize=4096)
def _delays_for(wounds: tuple[float, ...], health: int) -> Delays:
    return tuple(min(HOPELESS, round(5 * (each / health) ** 2)) for each in wounds)


def _delay(place: MapPlace, delays: Delays) -> int:
    return delays[COLOURS.index(place.colour)] if place.type == "site" else 0
