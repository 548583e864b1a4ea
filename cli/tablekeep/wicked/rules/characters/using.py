"""Using an ability, a room or a supply item apart from a roll, and casting spells (W25)."""

from typing import get_args

from tablekeep.core.chance import Dice
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce, Cue
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import invoking, powers, tracks
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt, prepare
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ACTIONS, MagicPath, actions_of
from tablekeep.wicked.rules.characters.powers import open_schools
from tablekeep.wicked.rules.characters.rollers import Actor
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.effects.language import (
    FREE_SPELL,
    TOP_SPELL,
    WickedEffects,
    changes_a_roll,
    is_invoked,
    rollers_of,
    rolls_of,
)
from tablekeep.wicked.rules.effects.situation import Mark, WickedSituation, holds_apart_from_a_roll
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Part

_OWN_ROLLS = {"action", "resistance", "struggle", *get_args(Mark)} - {"sanctum", "compel"}
"""The rolls that a character makes, and so can have something waiting for."""


def use(
    world: World,
    character: Character,
    name: str,
    dice: Dice,
    ally: Character | None = None,
    way: str | None = None,
) -> list[Event]:
    """Invoke the ability or room called `name`, or produce that item from supply."""
    character.must_be_alive()
    sources = powers.in_force(world, character)
    if source := powers.match_power(sources, name):
        return _invoke(world, character, source, ally or character, dice, way)
    if way:
        raise NotFound(
            f"{character.name} has no ability or room called {name}.",
            "A name of several words goes in quotes.",
        )
    from tablekeep.wicked.rules.characters import consuming  # which a spell need not load

    if events := consuming.consume(world, character, name, dice, ally):
        return events
    supply = consuming.at_hand(world, character)
    known = [*powers.invocable(sources), *supply]
    raise NotFound(
        f"{character.name} has no ability, room or supply item called {name}.",
        f"{suggestion(name, known)} To produce an item that is not listed, add --supply.",
    ).among(name, powers.candidates(sources), supply)


def _invoke(
    world: World,
    character: Character,
    card: CardInForce,
    ally: Character,
    dice: Dice,
    way: str | None,
) -> list[Event]:
    """Pay now. What the card does to a roll waits for the next of `ally`'s that it fits."""
    power, cue = card.entry, Cue(WickedSituation(world), card, character)
    ally.must_be_alive()
    if power.id in ally.readied and not way:
        raise Refusal(
            f"{power.name} is already waiting for {ally.name}'s next roll.", "Make that roll first."
        )
    applied = invoking.afford(cue, _effects(cue, character, ally, way))
    effect = applied.effect
    if changes_a_roll(effect) and not _is_for_a_character(effect):
        raise Refusal(
            f"{power.name} changes a roll that is not a character's own.",
            f"Add --use {power.id} to the command that makes the roll.",
        )
    used, *events = invoking.invoke(applied, dice, ally if ally is not character else None)
    if changes_a_roll(effect):
        ally.readied[power.id] = character.id
        used = used.replace(readied_for=ally.name).concerning(character.subject, ally.subject)
    return [used if way else used.replace(text=power.text, ways=card.effects.ways), *events]


def _is_for_a_character(effect: Effect) -> bool:
    return "character" in rollers_of(effect) and not _OWN_ROLLS.isdisjoint(rolls_of(effect))


def _effects(
    cue: Cue[WickedSituation], character: Character, ally: Character, way: str | None
) -> list[Effect]:
    """The effects that can be invoked for `ally`. A card with none gives one empty effect."""
    invoked = [
        e for e in cue.card.effects if is_invoked(e) and fold(e.way or "") == fold(way or "")
    ]
    if way and not invoked:
        hint = f"Leave it out.{invoking.ways_of(cue.card)}"
        raise NotFound(f"{cue.title} has no way called {way}.", hint)
    invoked = invoked or list(WickedEffects.parse([{}]))
    serving = [
        effect
        for effect in invoked
        if invoking.serves(cue.card, effect, ally) or (effect.to and ally in cue.targets(effect.to))
    ]
    if not serving and ally is character:
        raise Refusal(f"{cue.title} is for an ally's roll.", "Say whose with --for WHO.")
    if not serving:
        raise Refusal(f"{cue.title} serves only {character.name}.", "Leave out --for.")

    def is_live(effect: Effect) -> bool:
        targets = [ally] if effect.to and ally is not character else cue.targets(effect.to)
        return any(holds_apart_from_a_roll(cue, effect, who) for who in targets)

    # What is for another's roll must not stand in for a use that is spent, or not yet due.
    serving = [e for e in serving if not changes_a_roll(e) or _is_for_a_character(e)] or serving
    if live := list(filter(is_live, serving)):
        return live
    raise Refusal(
        f"{cue.title} has nothing to act on now.",
        f"`wo pack show {cue.card.ref}` has its rule.{invoking.ways_of(cue.card)}",
    )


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
    action = world[ACTIONS][intent.action or rules.action]
    if 0 < action.casts < tier:
        raise Refusal(
            f"{action.name} casts nothing above tier {action.casts} (W40).", "Give a lower --tier."
        )
    penalty = rules.tiers[tier - 1].dice
    parts = (Part(reason=Why("spell_dice", tier=tier), dice=penalty),) if penalty else ()
    return intent.replace(
        action=action.id,
        marks=(*intent.marks, "spell"),
        parts=intent.parts + parts,
    )


def cast(
    world: World, actor: Actor, intent: Intent, tier: int, dice: Dice, path: MagicPath | None = None
) -> ActionResult:
    if isinstance(actor, Character) and not intent.action:
        _must_invoke(world, actor)
    intent = as_spell(world, intent, tier)
    spell = world.one(SPELLS).tiers[tier - 1]
    ready = prepare(world, actor, intent)
    modifiers = ready.pools[0].modifiers
    cost, why = 0, Why("spell", tier=tier)
    if max(modifiers.values(FREE_SPELL), default=0) < tier:
        if spell.mastery and not (intent.action and world[ACTIONS][intent.action].casts):
            _must_master(world, actor, tier, path)
        if (top := min(modifiers.values(TOP_SPELL), default=tier)) < tier:
            bar = modifiers.card_with(TOP_SPELL)
            assert bar
            raise Refusal(
                f"{bar.entry.name}: {actor.name} casts no spell above tier {top}.",
                bar.entry.text or f"`wo pack show {bar.ref}` has its rule.",
            )
        cost, _ = modifiers.stress_for("spell", spell.stress)
    caster = actor if isinstance(actor, Character) else None
    if caster and not modifiers.again and (cost := tracks.ability_cost(world, caster, cost)):
        tracks.must_have_stress(world, caster, f"pay for {why}")
    result = attempt(world, actor, intent.replace(stress=cost, stress_for=why), dice, ready)
    event = SpellCast(name=str(actor.name), tier=tier, path=path.name if path else None)
    return result.replace(events=[event.concerning(*actor.subjects), *result.events])


def _must_invoke(world: World, caster: Character) -> None:
    usual = world[ACTIONS][world.one(SPELLS).action]
    if not caster.has_action(world, usual.id):
        own = ", ".join(each.id for each in actions_of(world, caster.calling) if each.casts)
        raise Refusal(
            f"{caster.name} has no {usual.name} to cast with (W37).",
            f"Name one of their own in place of a path: {own}." if own else "They cast no spells.",
        )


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
