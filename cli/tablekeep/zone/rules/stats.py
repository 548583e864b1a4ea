"""What a fighter's cards add up to (Z1)."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.record import EMPTY, Record
from tablekeep.zone.rules.cards import MonsterSide

MOST_EXTRA_STRIKES = 5


class Stats(Record):
    """A stalker's or a monster's totals. Each modifier of the language has its field here."""

    attack: Expr
    max_health: int
    steps: int = 1
    defence: int = 0
    poison: int = 0
    strikes: int = 0
    protection: int = 0
    pierce: bool = False
    miss: bool = False
    first: bool = False
    antidote: int = 0
    healing: int = 0
    regenerate: int = 0
    explore: int = 0
    flee: int = 0
    discount: int = 0
    fees: int = 0
    trophies: int = 0
    immune: frozenset[str] = frozenset()
    forbid: frozenset[str] = frozenset()
    terrain_cost: Mapping[str, int] = EMPTY
    bound: bool = False
    elements: int = 0
    """How many different Elements."""

    @classmethod
    def of_monster(cls, side: MonsterSide) -> "Stats":
        return cls(
            attack=side.attack,
            max_health=side.health,
            defence=side.defence,
            poison=side.poison,
            first=side.strikes_first,
        )

    def defence_against(self, foe: "Stats") -> int:
        return 0 if foe.pierce else max(0, self.defence)

    def poison_against(self, foe: "Stats") -> int:
        return max(0, self.poison - foe.antidote) if self.poison > 0 else 0

    def plus(self, modifiers: Iterable[tuple[str, Any]]) -> "Stats":
        totals: dict[str, Any] = {}
        for name, value in modifiers:
            old = totals[name] if name in totals else getattr(self, name)
            if isinstance(old, bool):
                totals[name] = old or value
            elif isinstance(old, (int, Expr)):
                totals[name] = old + value
            elif isinstance(old, frozenset):
                totals[name] = old.union(as_tuple(value))
            else:
                totals[name] = {**old, **{id: min(n, old.get(id, n)) for id, n in value.items()}}
        return self.replace(**totals) if totals else self

    def within_limits(self) -> "Stats":
        """A stalker always has a step and a point of health."""
        if self.max_health > 0 and self.steps > 0 and 0 <= self.strikes <= MOST_EXTRA_STRIKES:
            return self
        return self.replace(
            max_health=max(1, self.max_health),
            steps=max(1, self.steps),
            strikes=max(0, min(MOST_EXTRA_STRIKES, self.strikes)),
        )
