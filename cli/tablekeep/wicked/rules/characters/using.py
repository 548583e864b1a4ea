"""Using an ability, a room or a supply item apart from a roll, and casting spells (W25)."""

from typing import get_args

from tablekeep.core.chance import Dice
from tablekeep.core.errors import NotFound, Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import modifiers, powers, tracks
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt, prepare
from tablekeep.wicked.rules.characters.belongings import match_item, produce
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import MagicPath
from tablekeep.wicked.rules.characters.powers import open_schools
from tablekeep.wicked.rules.characters.rollers import Actor
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.characters.verbs import invoke
from tablekeep.wicked.rules.effects import ActivePower, Mark, WickedEffect, as_tuple
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Part

_OWN_ROLLS = {"action", "resistance", "struggle", *get_args(Mark)} - {"sanctum"}
"""The rolls that a character makes, and so can have something waiting for."""


def use(
    world: World, character: Character, name: str, dice: Dice, ally: Character | None = None
) -> list[Event]:
    """Invoke the ability or room called `name`, or produce that item from supply."""
    character.must_be_alive()
    sources = powers.in_force(world, character)
    if source := modifiers.match_power(sources, name):
        return _invoke(world, character, source, ally or character, dice)
    if item := match_item(character.supply, name):
        if ally:
            raise Usage(f"{item} is supply, which bears on nobody's roll.", "Leave out --for.")
        return [produce(world, character, item)]
    known = [*modifiers.invocable(sources), *character.supply]
    raise NotFound(
        f"{character.name} has no ability, room or supply item called {name}.",
        f"{suggestion(name, known)} To produce an item that is not listed, add --supply.",
    )


def _invoke(
    world: World, character: Character, source: ActivePower, roller: Character, dice: Dice
) -> list[Event]:
    """Pay now. What the power does to a roll waits for the next of `roller`'s that it fits."""
    power = source.power
    roller.must_be_alive()
    if power.id in roller.readied:
        raise Refusal(
            f"{power.name} is already waiting for {roller.name}'s next roll.",
            "Make that roll first.",
        )
    applied = modifiers.afford(world, source, _effects(source, character, roller), character)
    effect = applied.effect
    personal = "character" in as_tuple(effect.by) and not _OWN_ROLLS.isdisjoint(
        as_tuple(effect.rolls)
    )
    if effect.changes_a_roll and not personal:
        raise Refusal(
            f"{power.name} changes a roll that is not a character's own.",
            f"Add --use {power.id} to the command that makes the roll.",
        )
    used, *events = invoke(world, applied, character, dice)
    if effect.changes_a_roll:
        roller.readied[power.id] = character.id
        used = used.replace(readied_for=roller.name).concerning(character.subject, roller.subject)
    return [used.replace(text=power.text), *events]


def _effects(source: ActivePower, character: Character, roller: Character) -> list[WickedEffect]:
    """The effects that can be invoked for `roller`. A power with none gives one empty effect."""
    invoked = [effect for effect in source.power.effects if effect.invoked] or [WickedEffect()]
    if effects := [effect for effect in invoked if source.serves(effect, roller.id)]:
        return effects
    if roller is character:
        raise Refusal(f"{source.power.name} is for an ally's roll.", "Say whose with --for WHO.")
    raise Refusal(f"{source.power.name} serves only {character.name}.", "Leave out --for.")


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
    parts = (Part(reason=Why("spell_dice", tier=tier), dice=penalty),) if penalty else ()
    return intent.replace(
        action=intent.action or rules.action,
        marks=(*intent.marks, "spell"),
        parts=intent.parts + parts,
    )


def cast(
    world: World, actor: Actor, intent: Intent, tier: int, dice: Dice, path: MagicPath | None = None
) -> ActionResult:
    intent = as_spell(world, intent, tier)
    spell = world.one(SPELLS).tiers[tier - 1]
    modifiers = prepare(world, actor, intent).pools[0].modifiers
    cost, why = 0, Why("spell", tier=tier)
    if not modifiers.power_with(lambda e: e.free_spell >= tier):
        if spell.mastery:
            _must_master(world, actor, tier, path)
        cost = max(0, spell.stress + modifiers.total(lambda e: e.spell_cost))
    caster = actor if isinstance(actor, Character) else None
    if caster and (cost := tracks.ability_cost(world, caster, cost)):
        tracks.must_have_stress(world, caster, f"pay for {why}")
    result = attempt(world, actor, intent.replace(stress=cost, stress_for=why), dice)
    event = SpellCast(name=str(actor.name), tier=tier, path=path.name if path else None)
    return result.replace(events=[event.concerning(*actor.subjects), *result.events])


def _must_master(world: World, actor: Actor, tier: int, path: MagicPath | None) -> None:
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
