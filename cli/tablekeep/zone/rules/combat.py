"""Strikes between two fighters, which need no game around them (Z15-Z17, Z20)."""

from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.zone.rules.box import Stats
from tablekeep.zone.rules.cards import Gear, MonsterSide

MOST_STRIKES = 10_000

Result: TypeAlias = Literal["won", "lost", "stalemate"]


class Fighter(Record):
    """One side of a fight."""

    name: str
    """The fighter's name."""
    health: int
    """The health that the fighter starts with."""
    attack: Expr
    """The fighter's attack roll."""
    defence: int = 0
    """Taken off each strike that the fighter suffers."""
    poison: int = 0
    """Added to each of the fighter's strikes."""
    first: bool = False
    """For a monster, whether it strikes first."""
    roller: str = ""
    """Who rolls the fighter's dice."""

    def damage(self, roll: int, target: "Fighter") -> int:
        """What a strike does on this roll (Z15, Z16)."""
        return max(0, roll - target.defence) + self.poison


class Struck(Event, tag="strike", public=True):
    """One fighter struck the other."""

    by: Literal["stalker", "monster"]
    """Which side struck."""
    name: str
    """The striker's name."""
    target: str
    """The target's name."""
    dice: tuple[int, ...]
    """Each die as it fell: none, if the strike was sure to kill."""
    attack: int
    """The attack roll with its modifier."""
    defence: int
    """The target's defence."""
    poison: int
    """The part of the damage that is poison."""
    damage: int
    """The damage in all."""
    health: int
    """The health that the target has left."""


def stalker_fighter(name: str, health: int, stats: Stats) -> Fighter:
    defence = max(0, stats.defence)
    return Fighter(name=name, health=health, attack=stats.attack, defence=defence, roller=name)


def monster_fighter(name: str, side: MonsterSide, antidote: int = 0) -> Fighter:
    return Fighter(
        name=name,
        health=side.health,
        attack=side.attack,
        defence=side.defence,
        poison=side.poison_against(antidote),
        first=side.strikes_first,
    )


class Bout:
    """A fight as it goes: both healths, the strikes so far, and the result once there is one."""

    def __init__(self, stalker: Fighter, monster: Fighter, dice: Dice) -> None:
        self.stalker = stalker
        self.monster = monster
        self.health = stalker.health
        self.foe_health = monster.health
        self.events: list[Event] = []
        self.result: Result | None = None
        self._dice = dice

    def survives_opening(self) -> bool:
        """Take the opening strike of a monster that has one. True if the stalker lives."""
        if self.monster.first and not self.events:
            self.monster_strikes()
        return self.result is None

    def exchange(self, grenade: Gear | None = None) -> None:
        """The stalker strikes and, if it lives, the monster strikes back."""
        if grenade is None and self._harmless():
            self.result = "stalemate"
        elif self.survives_opening():
            self.foe_health = self._strike(self.stalker, self.monster, self.foe_health, grenade)
            if self.foe_health:
                self.monster_strikes()
            else:
                self.result = "won"

    def monster_strikes(self) -> None:
        """The monster strikes."""
        self.health = self._strike(self.monster, self.stalker, self.health)
        if not self.health:
            self.result = "lost"

    def finish(self) -> "Bout":
        """Exchange strikes to the end."""
        while self.result is None:
            if len(self.events) > MOST_STRIKES:
                raise Refusal(
                    f"This fight outlasts the limit of {MOST_STRIKES:,} strikes.",
                    "Flee, or check the numbers of both sides.",
                )
            self.exchange()
        return self

    def _harmless(self) -> bool:
        stalker, monster = self.stalker, self.monster
        return not (
            stalker.damage(stalker.attack.highest, monster)
            or monster.damage(monster.attack.highest, stalker)
        )

    def _strike(
        self, by: Fighter, target: Fighter, health: int, grenade: Gear | None = None
    ) -> int:
        attack = by.attack + grenade.attack if grenade and grenade.attack else by.attack
        dice: tuple[int, ...] = ()
        total = attack.lowest
        damage = by.damage(total, target)
        if damage >= health:
            self._dice.waive(attack.count)
        else:
            whose = "a" if by is self.stalker else f"{by.name}'s"
            what = f"{whose} strike at {target.name} ({health} health)"
            roll = by.attack.roll(self._dice, who=by.roller, what=what)
            dice, total = roll.dice, roll.total
            if grenade and grenade.attack:
                blast = grenade.attack.roll(self._dice, who=by.roller, what=grenade.name)
                dice, total = dice + blast.dice, total + blast.total
            damage = by.damage(total, target)
        health = max(0, health - damage)
        self.events.append(
            Struck(
                by="stalker" if by is self.stalker else "monster",
                name=by.name,
                target=target.name,
                dice=dice,
                attack=total,
                defence=target.defence,
                poison=by.poison,
                damage=damage,
                health=health,
            )
        )
        return health
