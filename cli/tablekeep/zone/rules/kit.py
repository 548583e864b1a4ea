"""Grenades and medkits in the odds: when they are spent, and the chance to win with them."""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from tablekeep.core.dice import Expr
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.exchanges import fighters
from tablekeep.zone.rules.odds import damage
from tablekeep.zone.rules.position import PlayerView

MOST_POSITIONS = 60_000

Chances = dict[int, float]
Items = tuple[str, ...]


class _Position(NamedTuple):
    """Sorted so that each comes after all that lead to it."""

    spent: int
    progress: int
    health: int
    foe_health: int
    items: Items


class _Ahead:
    """The positions to come, with the chance of each before the stalker's strike and the foe's."""

    def __init__(self) -> None:
        self.chances: dict[_Position, list[float]] = {}
        self.queue: list[_Position] = []

    def reach(self, health: int, foe_health: int, items: Items, foes: bool, chance: float) -> None:
        position = _Position(-len(items), -health - foe_health, health, foe_health, items)
        if position not in self.chances:
            self.chances[position] = [0, 0]
            heappush(self.queue, position)
        self.chances[position][foes] += chance


def consumables(view: PlayerView) -> Items:
    """The grenades and medkits that the stalker can reach in a fight."""
    box = view.box
    gear = map(box.gear.__getitem__, sorted(view.seat.gear))
    return tuple(it.id for it in gear if box.is_grenade(it) or (it.heals and box.fights.medkits))


def spending(view: PlayerView, id: str) -> Action:
    return Action("throw" if view.box.is_grenade(view.box.gear[id]) else "use", id)


class Kit:
    """The fight at hand, for a stalker who spares no item."""

    def __init__(self, view: PlayerView) -> None:
        self.stalker, self.foe = stalker, foe = fighters(view)
        stats, self.items = view.stats(view.seat), consumables(view)
        self.full = max(stats.max_health, stalker.health)
        self.dealt, self.taken = {"": _chances(stalker, foe)}, _chances(foe, stalker)
        self.heals: dict[str, Chances] = {}
        for gear in map(view.box.gear.__getitem__, set(self.items)):
            if gear.attack and view.box.is_grenade(gear):
                armed = stalker.replace(attack=stalker.attack + gear.attack)
                self.dealt[gear.id] = _chances(armed, foe)
            elif gear.heals:
                self.heals[gear.id] = _amounts(gear.heals + stats.healing)
        self._mean = {id: _mean(chances) for id, chances in (self.dealt | self.heals).items()}
        self._usual, self._worst = _mean(self.taken), max(self.taken)

    def choice(self, health: int, foe_health: int, items: Items) -> str:
        """What to spend now, if anything.

        The best medkit, if the next blow could kill, it heals more than a usual blow takes, and
        the monster is likely to outlive a strike. Else the best grenade, unless a kill is sure.
        """
        if not items or min(self.dealt[""]) >= foe_health:
            return ""
        best = self._mean.__getitem__
        grenade = max(["", *(id for id in items if id in self.dealt)], key=best)
        if health <= self._worst and best(grenade) < foe_health:
            medkit = max((id for id in items if id in self.heals), key=best, default="")
            if medkit and min(best(medkit), self.full - health) > self._usual:
                return medkit
        return grenade

    def win(self, only: str = "") -> float | None:
        """The chance to win a fight with no effect in it, or None if it is too long to count.

        With `only`, that item is spent at once and no other after it.
        """
        ahead, won, lost = _Ahead(), 0.0, 0.0
        items = (only,) if only else self.items
        ahead.reach(self.stalker.health, self.foe.health, items, self.foe.first, 1)
        while ahead.queue:
            if len(ahead.chances) > MOST_POSITIONS:
                return None
            _, _, health, foe_health, items = position = heappop(ahead.queue)
            item = only if only and items else self.choice(health, foe_health, items)
            mine, theirs = ahead.chances[position]
            i_miss, it_misses = 0 if item else self.dealt[""].get(0, 0), self.taken.get(0, 0)
            if i_miss * it_misses == 1:
                lost += mine + theirs
                continue
            # An exchange of two misses only repeats the position.
            mine = (mine + theirs * it_misses) / (1 - i_miss * it_misses)
            theirs += mine * i_miss
            for amount, chance in self.taken.items() if theirs else ():
                if amount >= health:
                    lost += theirs * chance
                elif amount:
                    ahead.reach(health - amount, foe_health, items, False, theirs * chance)
            won += self._act(ahead, position, item, mine) if mine else 0
        return won / (won + lost)

    def _act(self, ahead: _Ahead, position: _Position, item: str, likelihood: float) -> float:
        """Follow the stalker's strike or item. Returns how much of `likelihood` is a kill."""
        (_, _, health, foe_health, items), kills = position, 0.0
        if item:
            index = items.index(item)
            items = items[:index] + items[index + 1 :]
        for amount, chance in self.heals.get(item, {}).items():
            healed = min(self.full, health + amount)
            ahead.reach(healed, foe_health, items, True, likelihood * chance)
        for amount, chance in self.dealt.get(item, {}).items():
            if amount >= foe_health:
                kills += likelihood * chance
            elif amount or item:
                ahead.reach(health, foe_health - amount, items, True, likelihood * chance)
        return kills


def _chances(striker: Fighter, target: Fighter) -> Chances:
    ways = damage(striker, target)
    return {amount: count / ways.total() for amount, count in ways.items()}


def _amounts(dice: Expr) -> Chances:
    ways, chances = dice.ways(), defaultdict[int, float](float)
    for roll, count in ways.items():
        chances[max(0, roll)] += count / sum(ways.values())
    return chances


def _mean(chances: Chances) -> float:
    return sum(amount * chance for amount, chance in chances.items())
