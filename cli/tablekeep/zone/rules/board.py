"""The hex grid and the ways across it (Z11, Z26).

A hex is the text `COL,ROW`, counted from 0 at the top left. Odd rows sit half a hex to the right.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import filterfalse
from typing import TypeAlias

from tablekeep.core.errors import Refusal

Hex: TypeAlias = str

_WHOLE_TURN = 1_000_000


class Paths(dict[Hex, tuple[int, Hex]]):
    """For each hex with a way to one target: the turns that it takes, and the hex to enter next."""

    def __missing__(self, hex: Hex) -> tuple[int, Hex]:
        raise Refusal(
            f"No way leads out of {hex}: it is cut off from the rest of the map.",
            "Put the stalker elsewhere with `zone set stalkers/SEAT hex COL,ROW`.",
        )


def hex_at(column: int, row: int) -> Hex:
    return f"{column},{row}"


def coordinates(hex: Hex) -> tuple[int, int]:
    column, row = hex.split(",")
    return int(column), int(row)


def around(hex: Hex) -> list[Hex]:
    """The six hexes next to `hex`, whether or not the map has them."""
    column, row = coordinates(hex)
    left = column - 1 + row % 2
    return [
        f"{column + 1},{row}", f"{column - 1},{row}",
        f"{left},{row - 1}", f"{left + 1},{row - 1}",
        f"{left},{row + 1}", f"{left + 1},{row + 1}",
    ]  # fmt: skip


def distance(start: Hex, end: Hex) -> int:
    """How many hexes apart two are, as the crow flies."""
    (column, row), (other_column, other_row) = coordinates(start), coordinates(end)
    across, down = (other_column - other_row // 2) - (column - row // 2), other_row - row
    return max(abs(across), abs(down), abs(across + down))


class Board:
    """What each hex costs, and where a move must stop. Searches are made once and kept."""

    def __init__(
        self,
        costs: Mapping[Hex, int],
        stops: Iterable[Hex],
        entrance: Hex,
        epicentre: Sequence[Hex],
    ) -> None:
        # A hex dearer than any turn's steps can only be a turn's first and last.
        self.costs = {**costs, **dict.fromkeys(epicentre, _WHOLE_TURN)}
        self.stops = frozenset(stops)
        self.entrance = entrance
        self.epicentre = tuple(epicentre)
        self.centre = epicentre[-1]
        self.depth = {hex: index for index, hex in enumerate(epicentre, 1)}
        self._paths: dict[tuple[Hex, int], Paths] = {}
        self.leg = lru_cache(maxsize=4096)(self._leg)
        self.behind = lru_cache(maxsize=4096)(self._behind)

    @cached_property
    def neighbours(self) -> dict[Hex, list[Hex]]:
        """The hexes that can be entered from each hex."""
        outside = self.costs.keys() - self.depth.keys()
        near = {
            hex: [other for other in around(hex) if other in outside] if hex in outside else []
            for hex in self.costs
        }
        for outer, inner in zip((self.entrance, *self.epicentre), self.epicentre, strict=False):
            near[outer].append(inner)
            near[inner].append(outer)
        return near

    def paths_to(self, target: Hex, steps: int) -> Paths:
        """The ways to `target` in the fewest turns of `steps` steps."""
        key = target, steps
        if key not in self._paths:
            self._paths[key] = self._search(target, steps)
        return self._paths[key]

    def turns(self, start: Hex, target: Hex, steps: int) -> int:
        return self.paths_to(target, steps)[start][0]

    def route(self, start: Hex, target: Hex, steps: int) -> list[tuple[Hex, ...]]:
        """The hexes entered on the way, turn by turn."""
        legs = []
        while start != target:
            legs.append(self.leg(start, target, steps))
            start = legs[-1][-1]
        return legs

    def _leg(self, start: Hex, target: Hex, steps: int) -> tuple[Hex, ...]:
        """The hexes entered in one turn: as far along the way as the steps go."""
        paths, costs, stops = self.paths_to(target, steps), self.costs, self.stops
        hex = paths[start][1]
        entered = [hex]
        left = steps - self._cost(start, hex)
        while hex != target and hex not in stops:
            hex = paths[hex][1]
            left -= costs[hex]
            if left < 0:
                break
            entered.append(hex)
        return tuple(entered)

    def _behind(self, hex: Hex, target: Hex, steps: int, home: Hex) -> Hex:
        """The next hex away from `target`, towards `home` if that is away. At a dead end, `hex`."""

        def way(start: Hex) -> tuple[int, int]:
            legs = self.route(start, target, steps)
            return len(legs), sum(self.costs[each] for leg in legs for each in leg)

        here = way(hex)
        further = [
            other
            for other in self.neighbours[hex]
            if way(other) > here and self.depth.get(other, 0) <= self.depth.get(hex, 0)
        ]
        homeward = self.paths_to(home, steps)[hex][1]
        return min(further, key=lambda other: (other != homeward, self.costs[other]), default=hex)

    def spent(self, start: Hex, leg: Sequence[Hex], steps: int) -> int:
        """The steps that one turn's hexes cost."""
        if start in self.depth or leg[0] in self.depth:
            return steps
        return sum(map(self.costs.__getitem__, leg))

    def reach(self, start: Hex, steps: int) -> set[Hex]:
        """Where one turn's move can end, if the Epicentre is open to the stalker."""
        left = {hex: steps - self._cost(start, hex) for hex in self.neighbours[start]}
        waiting = list(left)
        for hex in waiting:
            for other in () if hex in self.stops else self.neighbours[hex]:
                if left[hex] - self.costs[other] > max(left.get(other, -1), -1):
                    left[other] = left[hex] - self.costs[other]
                    waiting.append(other)
        return left.keys() - {start}

    def _cost(self, start: Hex, hex: Hex) -> int:
        return _WHOLE_TURN if start in self.depth else self.costs[hex]

    def _search(self, target: Hex, steps: int) -> Paths:
        """Run Dijkstra back from `target`, ranking by turns, first-turn steps, then all steps."""
        paths = Paths()
        best = {target: (0, _WHOLE_TURN, 0, target, target)}
        waiting, neighbours, depth = [best[target]], self.neighbours, self.depth
        while waiting:
            turns, first, total, hex, onward = heappop(waiting)
            if hex in paths:
                continue
            paths[hex] = turns, onward
            is_stop, usual = hex in self.stops, self.costs[hex]
            for start in filterfalse(paths.__contains__, neighbours[hex]):
                cost = _WHOLE_TURN if start in depth else usual
                if is_stop or first + cost > steps:
                    way = turns + 1, cost, total + cost, start, hex
                else:
                    way = turns, first + cost, total + cost, start, hex
                if way <= best.setdefault(start, way):
                    best[start] = way
                    heappush(waiting, way)
        return paths
