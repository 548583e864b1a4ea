"""Casting spells (W25)."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt, prepare
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import MagicPath
from tablekeep.wicked.rules.characters.powers import open_schools
from tablekeep.wicked.rules.characters.rollers import NonCharacter
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.pool import Part


class SpellCast(Event, tag="spell", public=True):
    """A spell was cast."""

    name: str
    """The caster's name."""
    tier: int
    """The spell's tier."""
    path: str | None = None
    """The name of its magic path."""


def as_spell(world: World, intent: Intent, tier: int) -> Intent:
    """The action roll that casts a spell of `tier`."""
    rules = world.one(SPELLS)
    if not 1 <= tier <= len(rules.tiers):
        raise Refusal(f"There are no tier {tier} spells.", f"Give from 1 to {len(rules.tiers)}.")
    penalty = rules.tiers[tier - 1].dice
    parts = (Part(reason=f"tier {tier} spell", dice=penalty),) if penalty else ()
    return intent.replace(
        action=intent.action or rules.action,
        marks=(*intent.marks, "spell"),
        parts=intent.parts + parts,
    )


def cast(
    world: World,
    actor: Character | NonCharacter,
    intent: Intent,
    tier: int,
    dice: Dice,
    path: MagicPath | None = None,
) -> ActionResult:
    intent = as_spell(world, intent, tier)
    spell = world.one(SPELLS).tiers[tier - 1]
    modifiers = prepare(world, actor, intent).pools[0].modifiers
    cost, why = 0, f"a tier {tier} spell"
    if not modifiers.power_with(lambda effect: effect.free_spell >= tier):
        if spell.mastery:
            _must_master(world, actor, tier, path)
        cost = max(0, spell.stress + modifiers.total(lambda effect: effect.spell_cost))
    caster = actor if isinstance(actor, Character) else None
    if caster and (cost := tracks.ability_cost(world, caster, cost)):
        tracks.must_have_stress(world, caster, f"pay for {why}")
    result = attempt(world, actor, intent.replace(stress=cost, stress_for=why), dice)
    event = SpellCast(
        name=actor.name, tier=tier, path=path.name if path else None, subjects=actor.subjects
    )
    return result.replace(events=[event, *result.events])


def _must_master(
    world: World, actor: Character | NonCharacter, tier: int, path: MagicPath | None
) -> None:
    if isinstance(actor, Character):
        # A path that the player has yet to choose could be any of its school.
        unchosen = open_schools(world, actor)
        if path.id in actor.paths or path.school in unchosen if path else actor.paths or unchosen:
            return
    raise Refusal(
        f"{actor.name} has not mastered {path.name if path else 'a magic path'}, "
        f"as a tier {tier} spell needs (W25).",
        "Cast at tier 1, or name something that gives a spell with --use.",
    )
