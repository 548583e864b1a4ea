"""How the powers in force bear on one roll: what they add, what they cost, and what follows."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.effects import total
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.powers import in_force, owner_of
from tablekeep.wicked.rules.effects import (
    ActivePower,
    AppliedEffect,
    RollContext,
    WickedEffect,
    as_tuple,
)
from tablekeep.wicked.rules.labels import named
from tablekeep.wicked.rules.pool import Offer, Outcome, Part, Pool, roll_pool


class Modifiers(Record):
    """Everything that bears on one roll. Nothing changes until `pay_and_trigger`."""

    character: Character | None = None
    applied: tuple[AppliedEffect, ...] = ()
    offers: tuple[Offer, ...] = ()

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(reason=named(each.source.power.name), dice=each.effect.dice)
            for each in self.applied
            if each.effect.dice
        )

    def added_to(self, pool: Pool) -> Pool:
        givers = (s for each in self.applied if each.effect.dice for s in each.source.subjects)
        subjects = (*pool.subjects, *givers)
        return pool.replace(parts=pool.parts + self.parts, offers=self.offers, subjects=subjects)

    def total(self, verb: Callable[[WickedEffect], int]) -> int:
        return total((each.effect for each in self.applied), verb)

    def power_with(self, verb: Callable[[WickedEffect], object]) -> ActivePower | None:
        """The first power that has `verb`."""
        return next((each.source for each in self.applied if verb(each.effect)), None)

    def pay_and_trigger(self, world: World, outcome: Outcome, dice: Dice) -> list[Event]:
        """Pay for what was invoked, and carry out what the outcome triggers."""
        events: list[Event] = []
        if not any(one.effect.invoked or one.effect.after(outcome) for one in self.applied):
            return events  # as for most rolls, which then need not load the verbs
        from tablekeep.wicked.rules.characters.verbs import carry_out, invoke

        for one in self.applied:
            if one.cost is not None:
                events += invoke(world, one, self.character, dice)
            elif one.effect.invoked and self.character:
                self.character.readied.pop(one.source.power.id, None)
        for one in self.applied:
            if following := one.effect.after(outcome):
                events += carry_out(world, one.source, following, self.character, dice)
        return events


class RollResult(Record):
    """A roll, with all that followed from it."""

    events: list[Event]
    outcome: Outcome
    modifiers: Modifiers


def roll_with(
    world: World, pool: Pool, context: RollContext, dice: Dice, use: Sequence[str] = ()
) -> RollResult:
    """A roll for the whole dungeon, which its rooms, its theme and anyone's abilities change."""
    modifiers = gather(world, context, in_force(world), use=use)
    roll = roll_pool(world, modifiers.added_to(pool), dice)
    events = [roll, *modifiers.pay_and_trigger(world, roll.outcome, dice)]
    return RollResult(events=events, outcome=roll.outcome, modifiers=modifiers)


def gather(
    world: World,
    context: RollContext,
    sources: Sequence[ActivePower],
    character: Character | None = None,
    use: Sequence[str] = (),
) -> Modifiers:
    """What is always on, what `character` has readied, and what `use` names."""
    applied = [
        AppliedEffect(source=source, effect=effect)
        for source in sources
        for effect in source.power.effects
        if not effect.invoked and effect.fits(context)
    ]
    invoked = dict(_readied(world, context, sources, character)) if character else {}
    for name in use:
        source = _find(world, sources, name, character)
        if source.power.id not in invoked and (fitting := _fitting(source, context, character)):
            invoked[source.power.id] = afford(world, source, fitting, character)
    offers = {
        source.power.id: Offer(
            id=source.power.id, name=source.power.name, when=e.when or "", cost=e.cost or 0
        )
        for source in sources
        for e in source.power.effects
        if source.power.id not in invoked
        and (e.invoked and e.changes_a_roll and source.uses_left(e) != 0)
        and _fits(source, e, context, character)
    }
    bearing = (*applied, *invoked.values())
    return Modifiers(character=character, applied=bearing, offers=tuple(offers.values()))


def match_power(sources: Iterable[ActivePower], name: str) -> ActivePower | None:
    for source in sources:
        power = source.power
        if fold(name) in map(fold, (power.id, power.name, *power.aliases)):
            return source
    return None


def invocable(sources: Iterable[ActivePower]) -> list[str]:
    """The ids of the powers that there is any point in naming."""
    ids = (s.power.id for s in sources if any(effect.invoked for effect in s.power.effects))
    return list(dict.fromkeys(ids))


def afford(
    world: World, source: ActivePower, effects: Sequence[WickedEffect], character: Character | None
) -> AppliedEffect:
    """The first of `effects` that has a use left, if it can be paid for."""
    effect = next((effect for effect in effects if source.uses_left(effect) != 0), None)
    if effect is None:
        per = effects[0].per
        raise Refusal(
            f"{source.power.name} has no uses left this {per}.",
            f"It comes back {'at recovery' if per == 'cycle' else 'with the next one'}.",
        )
    payer = owner_of(world, source) or character
    cost = tracks.ability_cost(world, payer, effect.cost or 0) if payer else 0
    if payer and cost:
        tracks.must_have_stress(world, payer, f"pay for {source.power.name}")
    return AppliedEffect(source=source, effect=effect, cost=cost)


def _find(
    world: World, sources: Sequence[ActivePower], name: str, character: Character | None
) -> ActivePower:
    """The power called `name`: one of `sources`, or else one that an ally can lend."""
    if source := match_power(sources, name):
        return source
    shared = [
        source
        for source in (in_force(world) if character else ())
        if any(effect.whose != "own" for effect in source.power.effects)
    ]
    if source := match_power(shared, name):
        return source
    raise NotFound(
        f"No ability or room called {name} is at hand.",
        suggestion(name, invocable([*sources, *shared])),
    )


def _fits(
    source: ActivePower, effect: WickedEffect, context: RollContext, character: Character | None
) -> bool:
    return effect.fits(context) and (character is None or source.serves(effect, character.id))


def _fitting(
    source: ActivePower, context: RollContext, character: Character | None
) -> list[WickedEffect]:
    """The effects that `--use` invokes for this power: none, and no error, if it is always on."""
    power = source.power
    if fitting := [e for e in power.effects if _fits(source, e, context, character)]:
        return [effect for effect in fitting if effect.invoked]
    bearing = (e for e in power.effects if e.rolls and (e.invoked or e.changes_a_roll))
    scopes = dict.fromkeys(map(_scope, bearing))
    raise Refusal(
        f"{power.name} does not apply to this roll.",
        f"It is for {' or '.join(scopes)}." if scopes else f"It changes no roll. {power.text}",
    )


def _scope(effect: WickedEffect) -> str:
    limits = (effect.action, effect.attribute, effect.plan, effect.downtime)
    narrowed = "/".join(name for limit in limits for name in as_tuple(limit))
    return (
        ("an ally's " if effect.whose == "ally" else "")
        + f"{'/'.join(as_tuple(effect.rolls))} rolls"
        + (f" ({narrowed})" if narrowed else "")
        + ("" if "character" in as_tuple(effect.by) else f" by {'/'.join(as_tuple(effect.by))}")
        + (" with --go-hard" if effect.going_hard else "")
    )


def _readied(
    world: World, context: RollContext, sources: Sequence[ActivePower], character: Character
) -> Iterator[tuple[str, AppliedEffect]]:
    for id, giver in character.readied.items():
        lent = giver != character.id and giver in world[CHARACTERS]
        source = match_power(in_force(world, world[CHARACTERS][giver]) if lent else sources, id)
        effects = source.power.effects if source else ()
        for effect in effects:
            if source and effect.invoked and _fits(source, effect, context, character):
                yield id, AppliedEffect(source=source, effect=effect)
                break
