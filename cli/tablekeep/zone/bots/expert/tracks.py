"""What a site's track is expected to bring, fight by fight, as health and supplies run down."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from tablekeep.core.dice import Expr
from tablekeep.zone.bots.expert.clashes import Belt, Clash, Grenade, Peril, Stand, flight, stands
from tablekeep.zone.bots.expert.prices import Prices
from tablekeep.zone.bots.forecasts import strike_damage, strike_damages
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.values import Colour

TYPICAL = 4
"""How many monsters, from mild to fierce, stand for the deck."""
ESCAPE = 0.8
"""The chance of fleeing that plans allow for."""
MOST_FIGHTS = 12
"""The most that it looks ahead on one track."""
GRAIN = 3
"""Healths this close share a forecast."""
UNLIKELY = 0.02


class Arms(NamedTuple):
    """Those of a stalker's `Stats` that plans depend on."""

    attack: Expr
    max_health: int
    defence: int
    antidote: int
    poison: int
    strikes: int
    pierce: bool
    first: bool
    explore: int
    steps: int

    @classmethod
    def of(cls, stats: Stats) -> "Arms":
        return cls(*(getattr(stats, name) for name in cls._fields))


class Outfit(NamedTuple):
    """What a stalker sets out with."""

    arms: Arms
    vigour: int
    """Its health, and all that its medkits heal."""
    belt: Belt

    @property
    def health(self) -> int:
        return min(self.vigour, self.arms.max_health)

    def after(self, wounds: float, grenades: float) -> "Outfit":
        return Outfit(self.arms, max(1, round(self.vigour - wounds)), self.belt[round(grenades) :])


class Run(NamedTuple):
    """One pass along a track."""

    worth: float
    track: Colour
    turns: float
    fights: float
    win: float
    """The chance to win the first of them."""
    left: Outfit


class Scout:
    """Forecasts fights with monsters that are yet to be drawn."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._typical = cache(self._typical_sides)
        self._in_a_fight = lru_cache(maxsize=1024)(lambda arms: arms._replace(explore=0, steps=1))
        self._clashes = lru_cache(maxsize=1024)(self._typical_clashes)
        self._fight = lru_cache(maxsize=4096)(self._average_stand)
        self._reaches = lru_cache(maxsize=256)(self._fight_chances)
        self.run = lru_cache(maxsize=4096)(self._run)
        rules = box.gear_rules.slots
        slots = {gear.slot for gear in box.gear if box.is_grenade(gear)}
        self.belt_holds = min(MOST_FIGHTS, sum(rules[slot].holds for slot in slots))
        self.grenades = {
            gear.id: Grenade(strike_damage(gear.attack).mean, gear.price, gear.id)
            for gear in box.gear
            if gear.attack and box.is_grenade(gear)
        }

    def belt(self, items: Iterable[str]) -> Belt:
        return tuple(sorted(filter(None, map(self.grenades.get, items)), reverse=True))

    def fight(self, outfit: Outfit, colour: Colour, peril: Peril, prices: Prices) -> Stand:
        """A fight with a monster of this colour, met in the best way."""
        belt = outfit.belt[: self.belt_holds]
        arms, health = self._in_a_fight(outfit.arms), outfit.health
        health -= (outfit.arms.max_health - health) % GRAIN * (health > 2 * GRAIN)
        return self._fight(arms, health, belt, colour, peril, prices)

    def _run(self, outfit: Outfit, track: Colour, cell: int, needed: bool, prices: Prices) -> Run:
        """From `cell` to the exit. A track that is `needed` must be begun again after fleeing."""
        peril = Peril(ESCAPE, prices.retreat * needed, prices.death)
        worth = fights = wounds = grenades = 0.0
        turns, going, now, wins = 1.0, 1.0, outfit, []
        for chance in self._reaches(self._box.sites.exits[track] - cell, outfit.arms.explore):
            stand, met = self.fight(now, track, peril, prices), going * chance
            worth, fights, turns = worth + met * stand.worth, fights + met, turns + met * stand.win
            wounds, grenades = wounds + met * stand.wounds, grenades + met * stand.grenades
            going, now = met * stand.win, now.after(stand.wounds, stand.grenades)
            wins.append(stand.win)
        fled = fights - (turns - 1)
        again = peril.retreat * fled**2 / max(UNLIKELY, 1 - fled)
        first = wins[0] if wins else 1
        left = outfit.after(wounds, grenades)
        return Run(worth - turns - again, track, turns, fights, first, left)

    def _fight_chances(self, cells: int, bonus: int) -> list[float]:
        """The chance of each fight on the way to the exit, if the one before it took place."""
        ways = self._box.sites.roll.ways()
        total, inside, chances = sum(ways.values()), {0: 1.0}, list[float]()
        while len(chances) < MOST_FIGHTS:
            before, after = sum(inside.values()), dict[int, float]()
            for cell, chance in inside.items():
                for roll, count in ways.items():
                    if (reached := cell + max(1, roll + bonus)) < cells:
                        after[reached] = after.get(reached, 0) + chance * count / total
            if sum(after.values()) < UNLIKELY:
                break
            chances.append(sum(after.values()) / before)
            inside = after
        return chances

    def _average_stand(
        self, arms: Arms, health: int, belt: Belt, colour: Colour, peril: Peril, prices: Prices
    ) -> Stand:
        best = [
            max(
                flight(clash, health, peril, prices),
                *stands(clash, health, belt, peril, prices),
            )
            for clash in self._clashes(arms, colour)
        ]
        if not best:
            return Stand(0, 1, 0, 0)
        return Stand(*(sum(column) / TYPICAL for column in zip(*best, strict=True)))

    def _typical_clashes(self, arms: Arms, colour: Colour) -> list[Clash]:
        own, artifacts = Stats(**arms._asdict()), self._box.fights.artifacts[colour]
        return [
            Clash(*strike_damages(own, foe), foe.max_health, foe.first > own.first, pay, artifacts)
            for foe, pay in self._typical(colour)
        ]

    def _typical_sides(self, colour: Colour) -> list[tuple[Stats, int]]:
        """Monsters at even steps through the deck, ranked by menace, each with its trophy."""

        def menace(foe: Stats) -> float:
            blow = strike_damage(foe.attack).mean + 2 * foe.poison
            return blow * (foe.max_health + 4 * foe.defence + 4 * foe.first)

        sides = [card.side(colour) for card in self._box.monsters for _ in range(card.copies)]
        deck = sorted(((Stats.of_monster(s), s.trophy) for s in sides), key=lambda s: menace(s[0]))
        return [deck[len(deck) * (2 * n + 1) // (2 * TYPICAL)] for n in range(TYPICAL) if deck]
