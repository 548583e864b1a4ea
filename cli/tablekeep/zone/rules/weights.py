"""The numbers by which the expert bot judges. `python -m tests.bench.tune` finds them."""

from typing import Annotated, TypeAlias

from tablekeep.core.record import Between, Record
from tablekeep.core.world import Kind

Weight: TypeAlias = Annotated[int, Between(1, 10_000)]


class ExpertWeights(Record):
    """What the expert bot takes things to be worth. A worth is in hundredths of a turn."""

    draw: Weight
    """The worth of drawing an artifact."""
    money: Weight
    """The worth of 1000 greens at the start."""
    late_money: Weight
    """The same with all the Elements found."""
    riches: Annotated[int, Between(1, 1_000_000)]
    """The purse at which it parts with a green twice as readily as when it has none."""
    gear: Weight
    """The worth, at the start, of gear for which the sensible bot would pay 1000 greens."""
    late_gear: Weight
    """The same with all the Elements found."""
    attack: Weight
    """What it pays for attack, in per cent of what the sensible bot does."""
    defence: Weight
    """The same for defence."""
    steps: Weight
    """The same for steps."""
    explore: Weight
    """The same for a light."""
    reputation: Weight
    """The worth of a point of reputation at the start."""
    march: Weight
    """The cost of a turn's walk, less what its event may bring."""
    frailty: Weight
    """What a turn's walk costs besides, with no health left."""
    wounds: Weight
    """The cost of 10 wounds."""
    death: Weight
    """The cost of a death, besides the greens and trophies."""
    caught: Annotated[int, Between(1, 100)]
    """The per cent of losing fights that end in death, where it may flee."""
    retreat: Weight
    """The cost of fleeing from a site that a contract needs."""
    decline: Weight
    """The cost of declining a contract."""
    detour: Weight
    """The cost of turning back for supplies, besides the walk."""
    sortie: Weight
    """How many red fights it buys supplies for, in hundredths."""
    guardians: Weight
    """How many fights it expects in the Epicentre, in hundredths."""
    spare: Weight
    """The health that it carries in medkits besides."""
    card: Weight
    """The worth of keeping a card for a better moment."""
    spite: Weight
    """The worth of costing the rivals a turn."""


EXPERT = Kind("rules", "expert", ExpertWeights)
