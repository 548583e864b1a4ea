"""Strikes between two fighters, which need no game around them (Z15-Z17, Z20)."""

from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr, Roll
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.zone.rules.cards import Gear
from tablekeep.zone.rules.stats import Stats

MOST_STRIKES = 10_000

Result: TypeAlias = Literal["won", "lost", "stalemate"]
Side: TypeAlias = Literal["stalker", "monster"]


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

    by: Side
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


def fighter(
    name: str, health: int, own: Stats, foe: Stats, *, roller: str = "", first: bool = False
) -> Fighter:
    """One side's numbers, as the other side's antidote and piercing leave them."""
    return Fighter(
        name=name,
        health=health,
        attack=own.attack,
        defence=own.defence_against(foe),
        poison=own.poison_against(foe),
        first=first and not foe.first,
        roller=roller,
    )


def roll_strike(
    side: Side, by: Fighter, target: Fighter, health: int, dice: Dice, grenade: Gear | None = None
) -> Roll:
    whose = "a" if side == "stalker" else f"{by.name}'s"
    what = f"{whose} strike at {target.name} ({health} health)"
    roll = by.attack.roll(dice, who=by.roller, what=what)
    if not (grenade and grenade.attack):
        return roll
    blast = grenade.attack.roll(dice, who=by.roller, what=grenade.name)
    return Roll(dice=roll.dice + blast.dice, total=roll.total + blast.total)


def sure_kill(by: Fighter, target: Fighter, health: int, attack: Expr, dice: Dice) -> Roll | None:
    """The lowest roll of `attack`, with no dice, if even that kills (Z17)."""
    if by.damage(attack.lowest, target) < health:
        return None
    dice.waive(attack.count)
    return Roll(dice=(), total=attack.lowest)


def landed(side: Side, by: Fighter, target: Fighter, health: int, roll: Roll) -> Struck:
    damage = by.damage(roll.total, target)
    return Struck(
        by=side,
        name=by.name,
        target=target.name,
        dice=roll.dice,
        attack=roll.total,
        defence=target.defence,
        poison=by.poison,
        damage=damage,
        health=max(0, health - damage),
    )


def are_harmless(stalker: Fighter, monster: Fighter) -> bool:
    return not (
        stalker.damage(stalker.attack.highest, monster)
        or monster.damage(monster.attack.highest, stalker)
    )


class Bout:
    """A fight to the end, with plain strikes and no effect in it: its strikes and its result."""

    def __init__(self, stalker: Fighter, monster: Fighter, dice: Dice) -> None:
        self.stalker = stalker
        self.monster = monster
        self.health = stalker.health
        self.foe_health = monster.health
        self.events: list[Event] = []
        self.result: Result = "stalemate"
        if are_harmless(stalker, monster):
            return
        is_stalkers = not monster.first
        while self.health and self.foe_health:
            if len(self.events) > MOST_STRIKES:
                raise Refusal(
                    f"This fight outlasts the limit of {MOST_STRIKES:,} strikes.",
                    "Flee, or check the numbers of both sides.",
                )
            if is_stalkers:
                self.foe_health = self._strike("stalker", stalker, monster, self.foe_health, dice)
            else:
                self.health = self._strike("monster", monster, stalker, self.health, dice)
            is_stalkers = not is_stalkers
        self.result = "won" if self.health else "lost"

    def _strike(self, side: Side, by: Fighter, target: Fighter, health: int, dice: Dice) -> int:
        roll = sure_kill(by, target, health, by.attack, dice)
        struck = landed(
            side, by, target, health, roll or roll_strike(side, by, target, health, dice)
        )
        self.events.append(struck)
        return struck.health
