"""Working out one roller's pool, and what rolling it does to their sheet (W7, W11, W22)."""

from typing import TYPE_CHECKING, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event, Subject
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import harm, tracks
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import (
    ACTIONS,
    ATTRIBUTES,
    RatedAction,
    actions_of,
    must_be_common,
)
from tablekeep.wicked.rules.characters.modifiers import Modifiers, gather
from tablekeep.wicked.rules.characters.powers import in_force
from tablekeep.wicked.rules.characters.rules import HARM, HEARTS
from tablekeep.wicked.rules.effects.language import (
    LEAST_DOTS,
    LENDS_HEART,
    NO_SHOCK,
    RATING,
    ROLLS_AS,
    SECOND_CHANCE,
    SWAPS,
    Roller,
)
from tablekeep.wicked.rules.effects.situation import RollContext, WickedSituation
from tablekeep.wicked.rules.labels import UNSAID, Why, named
from tablekeep.wicked.rules.pool import (
    Outcome,
    Part,
    Pool,
    PoolRolled,
    gm_dice,
    roll_pool,
    succeeded,
)
from tablekeep.wicked.rules.warning import RuleBent

if TYPE_CHECKING:
    from tablekeep.wicked.rules.characters.rerolls import FailedRoll


class NonCharacter(Record):
    """Whoever rolls without a character sheet: a minion pack, the imps, or a bare pool."""

    parts: tuple[Part, ...]
    name: Why = UNSAID
    by: Roller | None = None
    """Who it is, for the effects that ask. None for a bare pool, which no power changes."""
    pack: Bearer | None = None
    master: Character | None = None
    subjects: tuple[Subject, ...] = ()


Actor: TypeAlias = Character | NonCharacter


class RollOptions(Record):
    """What a player can add to any roll."""

    action: str | None = None
    """The action's id."""
    heart: bool = False
    bonus: int = 0
    """The GM's own change to the pool."""
    use: tuple[str, ...] = ()
    """The names of powers to invoke."""
    parts: tuple[Part, ...] = ()
    """Dice from the rule that calls for the roll."""


class PreparedPool(Record):
    """One roller's pool, ready to roll."""

    pool: Pool
    modifiers: Modifiers
    character: Character | None = None
    action: RatedAction | None = None
    """The character's action; None if they roll something else, which leaves the sheet alone."""
    heart: Character | None = None
    """Who spends a dark heart on it."""
    failed: "FailedRoll | None" = None
    """The roll that it replaces, whose costs are not paid again."""


def replaced_roll(
    world: World, character: Character, kind: str, options: RollOptions
) -> "FailedRoll | None":
    if not (options.use or character.readied):
        return None
    from tablekeep.wicked.rules.characters.rerolls import failed_roll

    return failed_roll(world, character, kind, options.action, options.use)


def prepare_pool(
    world: World, actor: Actor, options: RollOptions, context: RollContext
) -> PreparedPool:
    """Work out a pool, changing nothing."""
    action = world[ACTIONS][options.action] if options.action else None
    if action:
        context = context.replace(action=action.id, attribute=action.attribute)
    if isinstance(actor, NonCharacter):
        if action and actor.by:
            must_be_common(world, action.id)
        roller = _non_character_pool(world, actor, options, context)
    else:
        roller = _character_pool(world, actor, options, context)
    pool = roller.modifiers.added_to(roller.pool)
    parts = list(pool.parts)
    is_spent = roller.failed and roller.failed.had(Why("heart"))
    heart = _heart_spender(actor, roller.modifiers) if options.heart and not is_spent else None
    if options.heart:
        parts.append(Part(reason=Why("heart"), dice=world.one(HEARTS).dice))
    parts += gm_dice(options.bonus)
    pool = pool.replace(parts=tuple(parts), what=named(action.name) if action else UNSAID)
    return roller.replace(pool=pool, heart=heart)


def settle(
    world: World, roller: PreparedPool, roll: PoolRolled, dice: Dice
) -> tuple[Outcome, list[Event]]:
    """The outcome that counts, after any extra die that a failure earns and any other effect."""
    events: list[Event] = [roll]
    if roll.outcome == "failure" and (card := roller.modifiers.card_with(SECOND_CHANCE)):
        name = named(card.entry.name)
        pool = roller.pool.replace(parts=(Part(reason=name, dice=1, card=card.ref),), what=name)
        roll = roll_pool(world, pool, dice).concerning(*card.subjects)
        roll = roll.replace(outcome="critical") if succeeded(roll.outcome) else roll
        events.append(roll)
    outcome, changes = roller.modifiers.settle(roll, dice)
    return outcome, events + changes


def apply_outcome(world: World, roller: PreparedPool, outcome: Outcome, dice: Dice) -> list[Event]:
    """Spend what the roll used, and apply what its outcome triggers."""
    character, events = roller.character, list[Event]()
    if character and character.away:
        events.append(RuleBent(why=Why("away", name=character.name), subjects=character.subjects))
    if roller.heart:
        events.append(tracks.give_hearts(world, roller.heart, -1, Why("for_the_roll")))
    events += roller.modifiers.pay_and_trigger(outcome, dice)
    if character and roller.action and not (character.dead or roller.failed):
        events += harm.clear_shock(world, character, roller.action.attribute)
        # Practice is for rolling no dots, which a borrowed rating is not.
        if roller.pool.kind != "struggle" and not roller.pool.parts[0].dice:
            events += tracks.practise(world, character, roller.action)
    return events


def _non_character_pool(
    world: World, group: NonCharacter, options: RollOptions, context: RollContext
) -> PreparedPool:
    own = WickedSituation(world).in_force(group.pack) if group.pack else ()
    cards = [*own, *in_force(world, group.master)] if group.by else []
    modifiers = gather(world, context.replace(by=group.by), cards, group.pack, options.use)
    parts = _rating_instead(modifiers) or group.parts + options.parts
    pool = Pool(kind=context.kind or "action", parts=parts, who=group.name, subjects=group.subjects)
    return PreparedPool(pool=pool, modifiers=modifiers)


def _character_pool(
    world: World, character: Character, options: RollOptions, context: RollContext
) -> PreparedPool:
    if options.action is None:
        raise Usage(
            f"Say which action {character.name} rolls.",
            f"Choose from: {', '.join(a.id for a in actions_of(world, character.calling))}.",
        )
    character.must_have_action(world, options.action)
    action = world[ACTIONS][options.action]
    failed = replaced_roll(world, character, context.kind or "action", options)
    paid = failed.paid_cards if failed else ()
    modifiers = gather(world, context, in_force(world, character), character, options.use, paid)
    modifiers = modifiers.replace(again=True) if failed else modifiers
    parts = [_rating(character, action, modifiers), *options.parts]
    if failed or (action.attribute in character.shock and not modifiers.card_with(NO_SHOCK)):
        shock = Why("shock", attribute=world[ATTRIBUTES][action.attribute].name)
        if not failed or failed.had(shock):
            parts.append(Part(reason=shock, dice=world.one(HARM).shock_dice))
    instead = _rating_instead(modifiers)
    pool = Pool(
        kind=context.kind or "action",
        parts=instead or tuple(parts),
        who=named(character.name),
        character=character.id,
        subjects=(character.subject,),
    )
    rated = None if instead else action
    return PreparedPool(
        pool=pool, modifiers=modifiers, character=character, action=rated, failed=failed
    )


def _rating(character: Character, action: RatedAction, modifiers: Modifiers) -> Part:
    source = modifiers.card_with(SWAPS)
    if source and not character.swaps:
        raise Refusal(
            f"{character.name} has yet to choose the actions that {source.entry.name} swaps.",
            f'Name them: wo set characters/{character.id} swaps "[smash, banter]"',
        )
    if source and character.swaps and action.id in character.swaps:
        other = character.swaps[1 - character.swaps.index(action.id)]
        why = Why("swapped", action=action.name, power=source.entry.name)
        return Part(reason=why, dice=character.dots(other))
    dots = character.dots(action.id)
    for each in modifiers.applied:
        dots = max(dots, each.get(LEAST_DOTS) or 0)
    return Part(reason=named(action.name), dice=dots)


def _heart_spender(actor: Actor, modifiers: Modifiers) -> Character:
    if isinstance(actor, Character):
        spender = actor
    elif actor.master and modifiers.card_with(LENDS_HEART):
        spender = actor.master
    else:
        raise Usage("Only a character can spend a dark heart.", "Add a die with --bonus 1.")
    if not spender.dark_hearts:
        raise Refusal(
            f"{spender.name} has no dark heart to spend (W7).",
            "Leave out --heart. Following a compel earns one.",
        )
    return spender


def _rating_instead(modifiers: Modifiers) -> tuple[Part, ...]:
    for each in modifiers.applied:
        if action := each.get(ROLLS_AS):
            dots = getattr(modifiers.who, "actions", {}).get(action, 0)
            return (Part(reason=named(each.cue.title), dice=dots, card=each.cue.card.ref),)
        if (rating := each.get(RATING)) is not None:
            by_tier = getattr(rating, "each", "") == "tier"
            reason = Why("dungeon_tier") if by_tier else named(each.cue.title)
            return (Part(reason=reason, dice=each.amount(RATING), card=each.cue.card.ref),)
    return ()
