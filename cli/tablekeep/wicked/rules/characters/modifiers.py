"""How the cards in force bear on one roll: what they add, what they cost, and what follows."""

from collections.abc import Container, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from tablekeep.core.chance import Dice
from tablekeep.core.effects.amounts import Amount
from tablekeep.core.effects.bearers import Bearer, Facts
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import AURAS, CardInForce, Cue, Occasion
from tablekeep.core.effects.words import Modifier
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.game import load
from tablekeep.core.names import suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import invoking, powers
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.invoking import Applied
from tablekeep.wicked.rules.characters.powers import in_force, invocable, match_power
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects import language
from tablekeep.wicked.rules.effects.language import (
    DICE,
    ON_DICE,
    Strain,
    changes_a_roll,
    is_invoked,
)
from tablekeep.wicked.rules.effects.shorthand import OLD_KEYS, ROLL_TERMS
from tablekeep.wicked.rules.effects.situation import RollContext, WickedSituation
from tablekeep.wicked.rules.labels import named
from tablekeep.wicked.rules.pool import (
    Offer,
    Outcome,
    Part,
    Pool,
    PoolRolled,
    best,
    roll_pool,
    succeeded,
)

T = TypeVar("T")
RollCue: TypeAlias = Cue[WickedSituation]

_HOMES = ("dungeon", "party")


class Modifiers(Record):
    """Everything that bears on one roll, gathered once. Nothing changes until it is made."""

    at: WickedSituation
    who: Bearer
    """Who rolls: the dungeon, for the GM's rolls and the imps'."""
    facts: Facts
    cards: Sequence[CardInForce]
    """All that is in force for the roll, whether or not it changes it."""
    use: Sequence[str] = ()
    applied: tuple[Applied, ...] = ()
    offers: tuple[Offer, ...] = ()
    again: bool = False
    """Whether it replaces a roll, which has already used up what lasts for one."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.parts_of(DICE)

    def parts_of(self, modifier: Modifier[Amount]) -> tuple[Part, ...]:
        return tuple(
            Part(reason=named(each.cue.title), dice=dice, card=each.cue.card.ref)
            for each in self.applied
            if (dice := each.amount(modifier))
        )

    def added_to(self, pool: Pool) -> Pool:
        givers = (s for each in self.applied if each.amount(DICE) for s in each.cue.card.subjects)
        subjects = (*pool.subjects, *givers)
        return pool.replace(parts=pool.parts + self.parts, offers=self.offers, subjects=subjects)

    def total(self, modifier: Modifier[Amount]) -> int:
        return sum(each.amount(modifier) for each in self.applied)

    def values(self, modifier: Modifier[T]) -> list[T]:
        return [value for each in self.applied if (value := each.get(modifier))]

    def card_with(self, modifier: Modifier[Any]) -> CardInForce | None:
        """The first card that has `modifier`."""
        return next((each.cue.card for each in self.applied if each.get(modifier)), None)

    def stress_for(self, strain: Strain, usual: int) -> tuple[int, CardInForce | None]:
        """What something costs in stress, and the first card that has changed that."""
        changes = [(a, (a.get(language.STRESS_COST) or {}).get(strain)) for a in self.applied]
        first = next((each.cue.card for each, change in changes if change), None)
        return max(0, usual + sum(change or 0 for _, change in changes)), first

    def cue(self, card: CardInForce) -> RollCue:
        return Cue(self.at, card, self.at.holder(card, self.who), self.facts)

    def settle(self, roll: PoolRolled, dice: Dice) -> tuple[Outcome, list[Event]]:
        """The outcome that counts, once effects have had their say about the dice.

        What lasted for this roll ends first, so that anything which they give is for the next.
        """
        timed = [who for who in self._timed() if who.states or who.counters]
        ended = invoking.end_roll(self.at, timed) if timed and not self.again else []
        own = [(each.cue, effects) for each in self.applied if (effects := each.get(ON_DICE))]
        # Each die of loot counts, and there is no one outcome to change.
        if roll.kind == "loot":
            return roll.outcome, ended
        outcome, events = roll.outcome, list[Event]()
        if own or "dice" in self.at.world.index:
            settle = load("tablekeep.wicked.rules.effects.outcomes:settle")
            outcome, events = settle(self.at, roll, self.occasion(outcome), dice, self.use, own)
        for one in self.applied:
            if (least := one.get(language.LEAST_OUTCOME)) and best((outcome, least)) != outcome:
                changed = load("tablekeep.wicked.rules.effects.outcomes:OutcomeChanged")
                outcome, why, subjects = least, named(one.cue.title), one.cue.card.subjects
                events.append(changed(outcome=outcome, why=why, subjects=subjects))
                events += invoking.use_up(one)
        return outcome, ended + events

    def _timed(self) -> list[Bearer]:
        """Whose roll this is: the roller's, and that of the dungeon or party that serves them."""
        homes = (card.keeper for card in self.cards if card.keeper)
        return list(dict.fromkeys([self.who, *(h for h in homes if h.sort in _HOMES)]))

    def occasion(self, outcome: Outcome) -> Occasion:
        return Occasion(self.who, {**self.facts, "outcome": outcome}, cards=self.cards)

    def pay_and_trigger(self, outcome: Outcome, dice: Dice, *, rolled: bool = True) -> list[Event]:
        """Pay for what was invoked, and carry out what the outcome sets off.

        Someone who assists, or spends a defence, has not `rolled`.
        """
        at, occasion, events = self.at, self.occasion(outcome), list[Event]()
        for one in self.applied:
            if rolled and not one.get(language.LEAST_OUTCOME):
                events += invoking.use_up(one)
            if one.stress is not None:
                events += invoking.invoke(one, dice)
            elif is_invoked(one.effect) and (reader := powers.payer(at.world, self.who)):
                reader.readied.pop(one.cue.card.entry.id, None)
        moments = ["roll", *["success"] * (outcome == "critical"), outcome] if rolled else []
        for moment in filter(at.world.index.__contains__, moments[self.again :]):
            events += invoking.chain(at, dice).fire(moment, occasion)
        for cue, effect, *_ in self.applied:
            if following := _following(effect, outcome):
                events += invoking.chain(at, dice).run(
                    cue.card, cue.holder, following, occasion.facts
                )
        for who in self._timed() if rolled else ():
            who.renew_uses("roll")
        return events


def _following(effect: Effect, outcome: Outcome) -> list[Effect]:
    keys = [language.ON_FAILURE] * (outcome == "failure")
    keys += [language.ON_SUCCESS] * succeeded(outcome)
    keys += [language.ON_CRITICAL] * (outcome == "critical")
    return [each for key in keys for each in effect.get(key) or ()]


class RollResult(Record):
    """A roll, with all that followed from it."""

    events: list[Event]
    outcome: Outcome
    modifiers: Modifiers


def roll_with(
    world: World,
    pool: Pool,
    context: RollContext,
    dice: Dice,
    use: Sequence[str] = (),
    *,
    who: Bearer | None = None,
    also: Sequence[CardInForce] = (),
) -> RollResult:
    """A roll by `who`, or else for the whole dungeon, which anyone's abilities may change."""
    at = WickedSituation(world)
    cards = [*at.in_force(who), *at.shared(who)] if who else [*in_force(world), *also]
    if also:  # one of which may stand in for a card in force
        cards = [c for c in cards if all(c is other or c.ref != other.ref for other in also)]
    modifiers = gather(world, context, cards, who, use)
    roll = roll_pool(world, modifiers.added_to(pool), dice)
    outcome, changes = modifiers.settle(roll, dice)
    events = [roll, *changes, *modifiers.pay_and_trigger(outcome, dice)]
    return RollResult(events=events, outcome=outcome, modifiers=modifiers)


def gather(
    world: World,
    context: RollContext,
    cards: Sequence[CardInForce],
    who: Bearer | None = None,
    use: Sequence[str] = (),
    paid: Container[str] = (),
) -> Modifiers:
    """What is always on, what has been readied, and what `use` names. `paid` cards cost nothing."""
    at, who = WickedSituation(world), who or world.one(DUNGEON)
    roll = Modifiers(at=at, who=who, facts=context.facts(at.ref(who)), cards=cards, use=use)
    invoked = dict(_readied(roll))
    for name in use:
        cue = roll.cue(_card_called(roll, name))
        if cue.card.entry.id not in invoked and (fitting := _to_invoke(roll, cue)):
            id, free = cue.card.entry.id, Applied(cue, fitting[0], cue.holder)
            invoked[id] = free if id in paid else invoking.afford(cue, fitting)
    unused = (roll.cue(card) for card in cards if card.entry.id not in invoked)
    offers = {offer.id: offer for cue in unused for offer in _offers(roll, cue)}
    applied = (*_standing(roll), *invoked.values())
    return roll.replace(applied=applied, offers=tuple(offers.values()))


def _standing(roll: Modifiers) -> Iterator[Applied]:
    """What needs no invoking: on the roll's own cards, and on others that reach the roller."""
    at = roll.at
    for cue in map(roll.cue, roll.cards):
        for effect in cue.card.effects.standing:
            if not effect.to:
                yield from _holding(cue, effect, cue.holder)
    for holder in at.everyone() if AURAS in at.world.index else ():
        for card in at.in_force(holder):
            for effect in card.effects.standing:
                if effect.to:
                    yield from _holding(Cue(at, card, holder, roll.facts), effect, roll.who)


def _holding(cue: RollCue, effect: Effect, who: Bearer) -> list[Applied]:
    found = cue.in_effect(effect, who) if cue.at.heeds(cue, effect) else ()
    return [Applied(cue, each, who) for each in found]


def _fits(roll: Modifiers, cue: RollCue, effect: Effect) -> bool:
    payer = powers.payer(roll.at.world, roll.who)
    return (
        (payer is None or invoking.serves(cue.card, effect, payer))
        and roll.at.heeds(cue, effect)
        and any(cue.holds(effect.conditions, who) for who in cue.targets(effect.to))
    )


def _invocable(roll: Modifiers, cue: RollCue) -> list[Effect]:
    """Those of a card's effects that its owner could invoke for this roll."""
    return [e for e in cue.card.effects if is_invoked(e) and not e.way and _fits(roll, cue, e)]


def _offers(roll: Modifiers, cue: RollCue) -> Iterator[Offer]:
    """Stress is offered even to one who has none to spare, who is then told why not."""
    for effect in filter(changes_a_roll, _invocable(roll, cue)):
        if cue.uses_left(effect) != 0 and cue.affords(invoking.other_costs(effect)):
            when = effect.may if isinstance(effect.may, str) else ""
            cost = invoking.stress_of(cue, effect)
            yield Offer(id=cue.card.entry.id, name=cue.title, when=when, cost=cost)


def _readied(roll: Modifiers) -> Iterator[tuple[str, Applied]]:
    """What has been paid for already, by the roller or an ally."""
    world = roll.at.world
    if (payer := powers.payer(world, roll.who)) is None:
        return
    for id, giver in payer.readied.items():
        is_lent = giver != payer.id and giver in world[CHARACTERS]
        card = match_power(in_force(world, world[CHARACTERS][giver]) if is_lent else roll.cards, id)
        if card and (effects := _invocable(roll, cue := roll.cue(card))):
            yield id, Applied(cue, effects[0], cue.holder)


def _card_called(roll: Modifiers, name: str) -> CardInForce:
    """One of the roll's cards, or else one that an ally can lend."""
    if card := match_power(roll.cards, name):
        return card
    world = roll.at.world
    everyones = in_force(world) if powers.payer(world, roll.who) else ()
    shared = [card for card in everyones if any(e.whose != "own" for e in card.effects)]
    if card := match_power(shared, name):
        return card
    known = [*roll.cards, *shared]
    raise NotFound(
        f"No ability or room called {name} is at hand.", suggestion(name, invocable(known))
    ).among(name, powers.candidates(known))


def _to_invoke(roll: Modifiers, cue: RollCue) -> list[Effect]:
    """The effects that `--use` invokes: none, and no error, if the card needs no invoking."""
    if fitting := _invocable(roll, cue):
        return fitting
    effects = cue.card.effects
    # Release 1.0 took a card that acts only at recovery for one that is always on.
    quiet = "recovery" if effects.by_trigger.keys() == {"recovery"} else None
    passive = (
        e for e in effects if e.trigger == quiet and not (e.is_limited or _is_off_the_roll(e))
    )
    if "dice" in effects.by_trigger or any(_fits(roll, cue, e) for e in passive):
        return []
    bearing = (
        e for e in effects if (is_invoked(e) and not e.way) or (e.stands and changes_a_roll(e))
    )
    scopes = " or ".join(dict.fromkeys(filter(None, map(_scope, bearing))))
    raise Refusal(
        f"{cue.title} does not apply to this roll.",
        f"It is for {scopes}." if scopes else f"It changes no roll. {cue.card.entry.text}",
    )


def _is_off_the_roll(effect: Effect) -> bool:
    """Whether it is only for the sheet. `--use` still lets through those that release 1.0 did."""
    words = [language.WICKED.modifiers[name] for name in effect.modifiers]
    is_for_the_sheet = bool(words) and all(w.always and w.name not in OLD_KEYS for w in words)
    return is_for_the_sheet or "pick" in effect.verbs


def _scope(effect: Effect) -> str:
    rolls, by = language.rolls_of(effect), language.rollers_of(effect)
    limits = ("action", "attribute", "plan", "downtime")
    narrowed = "/".join(name for limit in limits for name in effect.named(limit))
    return bool(rolls) * (
        ("an ally's " if effect.whose == "ally" else "")
        + f"{'/'.join(rolls)} rolls"
        + (f" ({narrowed})" if narrowed else "")
        + ("" if "character" in by or not by else f" by {'/'.join(by)}")
        + (" with --go-hard" if effect.conditions.get("going_hard") else "")
        + (", if its conditions hold" if effect.conditions.keys() - set(ROLL_TERMS) else "")
    )
