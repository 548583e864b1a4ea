"""How the cards in force bear on one roll: what they add, what they cost, and what follows."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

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
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.invoking import Applied
from tablekeep.wicked.rules.characters.powers import in_force, invocable, match_power
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects import language
from tablekeep.wicked.rules.effects.language import DICE, Strain, changes_a_roll, is_invoked
from tablekeep.wicked.rules.effects.shorthand import ROLL_TERMS
from tablekeep.wicked.rules.effects.situation import RollContext, WickedSituation
from tablekeep.wicked.rules.labels import named
from tablekeep.wicked.rules.pool import Offer, Outcome, Part, Pool, PoolRolled, roll_pool, succeeded

T = TypeVar("T")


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

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(reason=named(each.cue.title), dice=dice, card=each.cue.card.ref)
            for each in self.applied
            if (dice := each.amount(DICE))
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

    def settle(self, roll: PoolRolled, dice: Dice) -> tuple[Outcome, list[Event]]:
        """The outcome that counts, once effects have had their say about the dice."""
        if "dice" not in self.at.world.index:
            return roll.outcome, []
        settle = load("tablekeep.wicked.rules.effects.outcomes:settle")
        outcome, events = settle(self.at, roll, self.occasion(roll.outcome), dice, self.use)
        return outcome, events

    def occasion(self, outcome: Outcome) -> Occasion:
        return Occasion(self.who, {**self.facts, "outcome": outcome}, cards=self.cards)

    def pay_and_trigger(self, outcome: Outcome, dice: Dice, *, rolled: bool = True) -> list[Event]:
        """Pay for what was invoked, and carry out what the outcome sets off.

        Someone who assists, or spends a defence, has not `rolled`.
        """
        events: list[Event] = []
        if rolled and self.who.states:
            self.who.count_down("roll")
        if rolled and (self.who.states or self.who.used or self.who.counters):
            events += invoking.end_period(self.at, "roll", self.who)
        for one in self.applied:
            if one.stress is not None:
                events += invoking.invoke(one, dice)
            elif is_invoked(one.effect) and (reader := powers.payer(self.at.world, self.who)):
                reader.readied.pop(one.cue.card.entry.id, None)
        for one in self.applied:
            if following := _following(one.effect, outcome):
                facts = {**self.facts, "outcome": outcome}
                events += invoking.chain(self.at, dice).run(
                    one.cue.card, one.cue.holder, following, facts
                )
        moments = ["roll", *["success"] * (outcome == "critical"), outcome] if rolled else []
        for moment in filter(self.at.world.index.__contains__, moments):
            events += invoking.chain(self.at, dice).fire(moment, self.occasion(outcome))
        return events


def _following(effect: Effect, outcome: Outcome) -> list[Effect]:
    keys = [language.ON_FAILURE] * (outcome == "failure") + [language.ON_SUCCESS] * succeeded(
        outcome
    )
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
    modifiers = gather(world, context, cards, who, use)
    roll = roll_pool(world, modifiers.added_to(pool), dice)
    # Each die of loot counts, and there is no one outcome to change.
    outcome, changes = (roll.outcome, []) if pool.kind == "loot" else modifiers.settle(roll, dice)
    events = [roll, *changes, *modifiers.pay_and_trigger(outcome, dice)]
    return RollResult(events=events, outcome=outcome, modifiers=modifiers)


def gather(
    world: World,
    context: RollContext,
    cards: Sequence[CardInForce],
    who: Bearer | None = None,
    use: Sequence[str] = (),
) -> Modifiers:
    """What is always on, what has been readied, and what `use` names."""
    at, who = WickedSituation(world), who or world.one(DUNGEON)
    roll = _Roll(at, who, context.facts(at.ref(who)), powers.payer(world, who))
    applied = list(roll.standing(cards))
    invoked = dict(roll.readied(cards))
    for name in use:
        card = roll.find(cards, name)
        if card.entry.id not in invoked and (fitting := roll.to_invoke(card)):
            invoked[card.entry.id] = invoking.afford(roll.cue(card), fitting)
    offers = {c.entry.id: o for c in cards if c.entry.id not in invoked for o in roll.offers(c)}
    return Modifiers(
        at=at,
        who=who,
        facts=roll.facts,
        cards=cards,
        use=use,
        applied=(*applied, *invoked.values()),
        offers=tuple(offers.values()),
    )


class _Roll(NamedTuple):
    """A roll, as it is held against each card. `character` is the roller or their master."""

    at: WickedSituation
    who: Bearer
    facts: Facts
    character: Character | None

    def cue(self, card: CardInForce) -> Cue[WickedSituation]:
        return Cue(self.at, card, self.at.holder(card, self.who), self.facts)

    def fits(self, cue: Cue[WickedSituation], effect: Effect) -> bool:
        targets = cue.targets(effect.to)
        return self.at.heeds(cue, effect) and any(cue.holds(effect.conditions, t) for t in targets)

    def standing(self, cards: Sequence[CardInForce]) -> Iterator[Applied]:
        """What needs no invoking: on these cards, and on others that reach the roller."""
        for card in cards:
            for effect in card.effects.standing:
                if not effect.to and self.at.heeds(cue := self.cue(card), effect):
                    yield from (
                        Applied(cue, e, cue.holder) for e in cue.in_effect(effect, cue.holder)
                    )
        for holder in self.at.everyone() if AURAS in self.at.world.index else ():
            for card in self.at.in_force(holder):
                cue = Cue(self.at, card, holder, self.facts)
                for effect in card.effects.standing:
                    if effect.to and self.at.heeds(cue, effect):
                        yield from (
                            Applied(cue, e, self.who) for e in cue.in_effect(effect, self.who)
                        )

    def invocable(self, card: CardInForce) -> list[Effect]:
        """Those of a card's effects that its owner could invoke for this roll."""
        cue = self.cue(card)
        return [e for e in card.effects if is_invoked(e) and not e.way and self._is_for_it(cue, e)]

    def _is_for_it(self, cue: Cue[WickedSituation], effect: Effect) -> bool:
        serves = self.character is None or invoking.serves(cue.card, effect, self.character)
        return serves and self.fits(cue, effect)

    def offers(self, card: CardInForce) -> Iterator[Offer]:
        for effect in self.invocable(card):
            cue = self.cue(card)
            unpaid = effect.advisory and not cue.affords(effect.cost)
            if changes_a_roll(effect) and cue.uses_left(effect) != 0 and not unpaid:
                when = effect.may if isinstance(effect.may, str) else ""
                cost = invoking.stress_of(cue, effect)
                yield Offer(id=card.entry.id, name=cue.title, when=when, cost=cost)

    def readied(self, cards: Sequence[CardInForce]) -> Iterator[tuple[str, Applied]]:
        world, character = self.at.world, self.character
        for id, giver in character.readied.items() if character else ():
            lent = character and giver != character.id and giver in world[CHARACTERS]
            card = match_power(in_force(world, world[CHARACTERS][giver]) if lent else cards, id)
            if card and (effects := self.invocable(card)):
                yield id, Applied(cue := self.cue(card), effects[0], cue.holder)

    def find(self, cards: Sequence[CardInForce], name: str) -> CardInForce:
        """The card called `name`: one of `cards`, or else one that an ally can lend."""
        if card := match_power(cards, name):
            return card
        everyones = in_force(self.at.world) if self.character else ()
        shared = [card for card in everyones if any(e.whose != "own" for e in card.effects)]
        if card := match_power(shared, name):
            return card
        raise NotFound(
            f"No ability or room called {name} is at hand.",
            suggestion(name, invocable([*cards, *shared])),
        ).among(name, powers.candidates([*cards, *shared]))

    def to_invoke(self, card: CardInForce) -> list[Effect]:
        """The effects that `--use` invokes: none, and no error, if the card needs no invoking."""
        cue, entry = self.cue(card), card.entry
        if effects := self.invocable(card):
            return effects
        passive = (e for e in card.effects if not (e.trigger or e.is_limited or "pick" in e.verbs))
        if "dice" in card.effects.by_trigger or any(self._is_for_it(cue, e) for e in passive):
            return []
        bearing = (
            e
            for e in card.effects
            if (is_invoked(e) and not e.way) or (e.stands and changes_a_roll(e))
        )
        scopes = dict.fromkeys(filter(None, map(_scope, bearing)))
        raise Refusal(
            f"{entry.name} does not apply to this roll.",
            f"It is for {' or '.join(scopes)}." if scopes else f"It changes no roll. {entry.text}",
        )


def _scope(effect: Effect) -> str:
    rolls = effect.named("rolls") if "rolls" in effect.conditions else ("action",)
    by = effect.named("by") or ("character",)
    limits = ("action", "attribute", "plan", "downtime")
    narrowed = "/".join(name for limit in limits for name in effect.named(limit))
    return bool(rolls) * (
        ("an ally's " if effect.whose == "ally" else "")
        + f"{'/'.join(rolls)} rolls"
        + (f" ({narrowed})" if narrowed else "")
        + ("" if "character" in by else f" by {'/'.join(by)}")
        + (" with --go-hard" if effect.conditions.get("going_hard") else "")
        + (", if its conditions hold" if effect.conditions.keys() - set(ROLL_TERMS) else "")
    )
