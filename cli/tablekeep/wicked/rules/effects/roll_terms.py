"""What effects can ask about the roll at hand."""

from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import Costs, Effects
from tablekeep.core.effects.situation import Cue
from tablekeep.core.record import Between, Count, Ref
from tablekeep.wicked.rules.effects.language import (
    WICKED,
    ActionId,
    ActivityId,
    AttributeId,
    Roller,
)
from tablekeep.wicked.rules.effects.shorthand import ROLL_TERMS
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.pool import Level, Outcome, Position

WickedCue: TypeAlias = Cue[WickedSituation]
PlanId: TypeAlias = Annotated[str, Ref("raid_plans")]
Rolls: TypeAlias = Literal[
    "action", "resistance", "struggle", "loot", "engagement", "calamity", "blowback", "fortune",
    "discovery", "defence", "faction", "adventurer", "spell", "downtime", "flashback", "team-up",
    "assist", "sanctum", "compel",
]  # fmt: skip


def _is(cue: WickedCue, fact: str, wanted: str | tuple[str, ...]) -> bool:
    return cue.facts.get(fact) in as_tuple(wanted)


@WICKED.condition("{if: {rolls: resistance}, dice: +1}", needs="rolls")
def rolls(cue: WickedCue, who: Bearer, kinds: Rolls | tuple[Rolls, ...]) -> bool:
    """The roll is of one of these kinds. Spells and downtime are action rolls too. Left out, an
    ability, a room or an upgrade is for action rolls, and a state or a trait for any."""
    made = as_tuple(cue.facts.get("rolls", ()))
    return any(kind in made for kind in as_tuple(kinds)) if kinds else not made


@WICKED.condition("{if: {by: minions}, dice: +1}", needs="rolls")
def by(cue: WickedCue, who: Bearer, rollers: Roller | tuple[Roller, ...]) -> bool:
    """An action or resistance roll is made by one of these. Left out, by a character."""
    return not rollers or _is(cue, "by", rollers) or not rolls(cue, who, ("action", "resistance"))


@WICKED.condition("{if: {action: [smash, threaten]}, effect: +1}", needs="rolls")
def action(cue: WickedCue, who: Bearer, actions: ActionId | tuple[ActionId, ...]) -> bool:
    """One of these actions is rolled."""
    return _is(cue, "action", actions)


@WICKED.condition("{if: {action_picked: talents}, dice: +1}", needs="rolls")
def action_picked(cue: WickedCue, who: Bearer, pick: str) -> bool:
    """The action that is rolled is one that they picked under this name."""
    return cue.facts.get("action") in who.picked.get(pick, ())


@WICKED.condition("{if: {attribute: brains}, dice: +1}", needs="rolls")
def attribute(cue: WickedCue, who: Bearer, ids: AttributeId | tuple[AttributeId, ...]) -> bool:
    """An action under one of these attributes is rolled."""
    return _is(cue, "attribute", ids)


@WICKED.condition("{if: {rolls: engagement, plan: stealth}, dice: +1}", needs="rolls")
def plan(cue: WickedCue, who: Bearer, plans: PlanId | tuple[PlanId, ...]) -> bool:
    """An engagement or blowback roll is for one of these raid plans."""
    return _is(cue, "plan", plans)


@WICKED.condition("{if: {downtime: craft}, dice: +1}", needs="rolls")
def downtime(cue: WickedCue, who: Bearer, kinds: ActivityId | tuple[ActivityId, ...]) -> bool:
    """The roll is a downtime action of one of these kinds."""
    return _is(cue, "downtime", kinds)


@WICKED.condition("{if: {going_hard: true}, dice: +1}", needs="rolls")
def going_hard(cue: WickedCue, who: Bearer, wanted: bool) -> bool:
    """Whether the roller is going hard."""
    return bool(cue.facts.get("going_hard")) == wanted


@WICKED.condition("{if: {position: [dire, deadly]}, dice: +1}", needs="rolls")
def position(cue: WickedCue, who: Bearer, positions: Position | tuple[Position, ...]) -> bool:
    """The GM set one of these positions."""
    return _is(cue, "position", positions)


@WICKED.condition("{if: {effect: weak}, dice: +1}", needs="rolls")
def effect(cue: WickedCue, who: Bearer, levels: Level | tuple[Level, ...]) -> bool:
    """The GM set one of these levels of effect."""
    return _is(cue, "effect", levels)


@WICKED.condition("{trigger: roll, if: {outcome: [failure, mixed]}, wicked_xp: 1}", needs="outcome")
def outcome(cue: WickedCue, who: Bearer, outcomes: Outcome | tuple[Outcome, ...]) -> bool:
    """The roll came out as one of these."""
    return _is(cue, "outcome", outcomes)


@WICKED.count("{if: {dots: 0}, dice: +1}", needs="rolls", on=frozenset({"character", "minions"}))
def dots(cue: WickedCue, who: Bearer) -> int:
    """Their dots in the action that is rolled."""
    return int(getattr(who, "actions", {}).get(cue.facts.get("action"), 0))


def _beside(name: str) -> tuple[Any, str]:
    word = WICKED.word("condition", name)
    return word.hint, f"As under `if`. {word.doc}"


SHORT_KEYS = {name: _beside(name) for name in ROLL_TERMS} | {
    "when": (
        str,
        "As `may`: only when the player invokes it, because this is true in the fiction.",
    ),
    "cost": (Count | Costs, "What its owner pays. A plain number is stress."),
    "way": (
        Annotated[str, Between(1)],
        "Names one of several ways to invoke a card: `wo use WHO CARD WAY`. It has its own `uses`.",
    ),
    "advisory": (
        bool,
        "With no `uses` left, or a `cost` other than stress unpaid, it still works, and warns.",
    ),
    "on_recovery": (Effects, "Short for effects with `trigger: recovery`."),
    "resistance_cost": (int, "Short for `stress_cost: {resistance: N}`."),
    "spell_cost": (int, "Short for `stress_cost: {spell: N}`."),
    "rolls_tier": (bool, "Short for `rating: {each: tier}`."),
    "project_ticks_each": (Count, "Short for `project_ticks: {each: all, gives: N}`."),
}
"""The type and the meaning of each key that `shorthand` rewrites."""
