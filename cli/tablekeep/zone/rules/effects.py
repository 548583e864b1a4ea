"""Zone's vocabulary of effects: what events do, and what perks, gear and artifacts give."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.core.effects import Effect, check_effects, walk
from tablekeep.core.errors import Flaw
from tablekeep.core.record import Between, Ref

Colour: TypeAlias = Literal["green", "yellow", "red"]
COLOURS: tuple[Colour, ...] = ("green", "yellow", "red")
"""From the safest to the deadliest."""

Few: TypeAlias = Annotated[int, Between(1, 20)]
Positive: TypeAlias = Annotated[int, Between(1, 1000)]
Bonus: TypeAlias = Annotated[int, Between(-1000, 1000)]
Percent: TypeAlias = Annotated[int, Between(0, 100)]


class ZoneEffect(Effect):
    """One thing that happens to a stalker, or one bonus that holds while a card is in use."""

    money: int | None = None
    """Gain this many greens, or lose them as far as the purse goes."""
    damage: Expr | None = None
    """Lose this much health, whatever the defence."""
    heal: Expr | None = None
    """Regain this much health."""
    fight: Colour | None = None
    """Fight a monster of this colour, once the card's other effects are done."""
    ambush: Colour | None = None
    """As `fight`, but the card's monsters strike first."""
    artifact: Few | None = None
    """Draw this many artifacts."""
    lose_artifact: Few | None = None
    """Lose this many artifacts, the cheapest first. Elements are safe."""
    lose_trophy: Few | None = None
    """Lose this many trophies, the cheapest first."""
    gear: Annotated[str, Ref("gear")] | None = None
    """Gain this item."""
    lose_gear: str | None = None
    """Lose one item from this slot."""
    lose_turns: Few | None = None
    """Hold the card and miss this many turns."""
    move: Annotated[int, Between(-20, 20)] | None = None
    """Go this many hexes further on the way or, if negative, back towards the start."""
    teleport: Annotated[str, Ref("places")] | None = None
    """Go straight to this place."""

    attack: Bonus | None = None
    """Bonus: added to each strike."""
    defence: Bonus | None = None
    """Bonus: taken off each strike suffered."""
    antidote: Bonus | None = None
    """Bonus: taken off a monster's poison."""
    max_health: Bonus | None = None
    """Bonus: added to full health."""
    healing: Bonus | None = None
    """Bonus: added to what a medkit heals."""
    regenerate: Bonus | None = None
    """Bonus: health regained at the start of each turn."""
    steps: Bonus | None = None
    """Bonus: added to a turn's steps."""
    explore: Bonus | None = None
    """Bonus: added to the roll inside a site."""
    flee: Bonus | None = None
    """Bonus: added to the roll to flee."""
    discount: Percent | None = None
    """Bonus: per cent off the price of gear."""
    fees: Bonus | None = None
    """Bonus: per cent added to contract fees."""
    trophies: Bonus | None = None
    """Bonus: per cent added to the price of trophies."""
    immune: str | None = None
    """Bonus: events with this `hazard` do nothing."""


BONUSES = frozenset({
    "attack", "defence", "antidote", "max_health", "healing", "regenerate", "steps", "explore",
    "flee", "discount", "fees", "trophies", "immune",
})  # fmt: skip
ACTS = frozenset(ZoneEffect.__annotations__) - BONUSES | {"roll"}


def check_verbs(effects: Sequence[ZoneEffect], allowed: frozenset[str], on: str) -> Iterator[Flaw]:
    """Flaws in the rolls, and for each verb that would do nothing `on` this kind of card."""
    yield from check_effects(effects)
    for path, effect in walk(effects):
        for verb, value in vars(effect).items():
            if value is not None and verb not in allowed:
                choices = ", ".join(sorted(allowed))
                yield Flaw((*path, verb), f"{verb} does nothing on {on}; use one of: {choices}")
