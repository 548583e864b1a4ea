"""The words that every game has."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.core.effects import lasting
from tablekeep.core.effects.amounts import Amount, KnownAmount, Test, as_tuple
from tablekeep.core.effects.bearers import Bearer, CarriedState, CounterId, Mention, Pick, StateId
from tablekeep.core.effects.effect import CardName, Effects
from tablekeep.core.effects.events import EffectRolled, Recharged, RuleText, Said
from tablekeep.core.effects.firing import Firing, Options, Task
from tablekeep.core.effects.situation import Cue, Situation
from tablekeep.core.effects.words import COMMON, Among
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Ref
from tablekeep.core.spans import Span, row_for

AnyCue: TypeAlias = Cue[Situation]
AnyFiring: TypeAlias = Firing[Situation]
Names: TypeAlias = CardName | tuple[CardName, ...]

D6 = Expr.die(6)


@COMMON.target("{may: true, to: all, if: {self: {has: bleeding}}, state: bleeding}", finds="=")
def target_self(cue: AnyCue, who: Bearer) -> Iterable[Bearer]:
    """Whoever has the card. Under `then`, `roll`, `choose` and `else`, whoever it acts on."""
    return [who]


@COMMON.target("{to: all, choose: {help: [{to: holder, cure: bleeding}], refuse: []}}")
def holder(cue: AnyCue, who: Bearer) -> Iterable[Bearer]:
    """Whoever has the card, even in a branch that another takes."""
    return [cue.holder]


@COMMON.target("{trigger: hurt, whose: any, to: them, cure: bleeding}", needs="them")
def them(cue: AnyCue, who: Bearer) -> Iterable[Bearer]:
    """Whoever the moment came to, for an effect with `whose`."""
    return filter(None, [cue.at.find(str(cue.facts.get("them", "")))])


@COMMON.condition("{if: {has: bleeding}, say: Blood drips.}")
def has(cue: AnyCue, who: Bearer, names: Names) -> bool:
    """A card or a state with this id or tag is in force for them. With a list, any of them."""
    wanted = as_tuple(names)
    return any(
        card.entry.id in wanted or any(tag in wanted for tag in card.entry.tags)
        for card in (*cue.at.in_force(who), *cue.at.shared(who))
    )


@COMMON.condition("{to: all, if: {not: {is: holder}}, state: bleeding}")
def is_(cue: AnyCue, who: Bearer, target: Annotated[str, Among("target")]) -> bool:
    """They are among those whom this target finds."""
    return who in cue.targets(target)


@COMMON.condition("{if: {counter: {fury: {at_least: 3}}}, say: Rage boils.}")
def condition_counter(cue: AnyCue, who: Bearer, tests: Mapping[CounterId, Test]) -> bool:
    """Their counters pass these tests."""
    return all(cue.passes(who.counters.get(id, 0), test, who) for id, test in tests.items())


@COMMON.condition("{if: {picked: {edges: ranged}}, say: It reaches far.}")
def picked(cue: AnyCue, who: Bearer, wanted: Mapping[str, Mention]) -> bool:
    """They have picked this option, under this name."""
    return all(option in who.picked.get(name, ()) for name, option in wanted.items())


@COMMON.count("{trigger: hurt, counter: {fury: {each: amount}}}", needs="amount")
def amount(cue: AnyCue, who: Bearer) -> int:
    """The size of what set the effect off, such as the damage."""
    return number_in(cue, "amount")


def number_in(cue: AnyCue, fact: str) -> int:
    number = cue.facts.get(fact)
    return number if isinstance(number, int) else 0


def _has_counters(cue: AnyCue, who: Bearer, price: Mapping[str, KnownAmount]) -> bool:
    return all(who.counters.get(id, 0) >= cue.number(sum, who) for id, sum in price.items())


@COMMON.cost("{cost: {counter: {fury: 2}}, cure: bleeding}", affords=_has_counters)
def cost_counter(
    firing: AnyFiring, who: Bearer, price: Mapping[CounterId, KnownAmount]
) -> list[Event]:
    """Spend so much of these counters."""
    left = {id: who.counters.get(id, 0) - firing.number(sum, who) for id, sum in price.items()}
    return [lasting.set_counter(firing.at, who, id, total) for id, total in left.items()]


@COMMON.verb("{counter: {fury: +1}}")
def verb_counter(
    firing: AnyFiring, who: Bearer, changes: Mapping[CounterId, Amount]
) -> Iterator[Event]:
    """Raise these counters, or lower them."""
    for id, change in changes.items():
        total = who.counters.get(id, 0) + firing.amount(change, who)
        yield lasting.set_counter(firing.at, who, id, total)


@COMMON.verb("{set: {fury: 0}}")
def set_(firing: AnyFiring, who: Bearer, totals: Mapping[CounterId, Amount]) -> Iterator[Event]:
    """Set these counters."""
    for id, total in totals.items():
        yield lasting.set_counter(firing.at, who, id, firing.amount(total, who))


@COMMON.verb("{state: bleeding, lasts: 3}")
def state(firing: AnyFiring, who: Bearer, id: StateId) -> list[Event]:
    """Come into this state, or start it afresh. `lasts` and `until` overrule its own."""
    effect, entry = firing.effect, firing.at.content[firing.at.states][id]
    span = effect if effect.is_kept else entry
    who.states[id] = CarriedState(lasts=span.lasts, until=effect.until or entry.until)
    return [firing.gained(who, id, entry.name, {})]


@COMMON.verb("{cure: bleeding}")
def cure(firing: AnyFiring, who: Bearer, names: Names) -> list[Event]:
    """End the states with these ids or tags."""
    wanted, carried = set(as_tuple(names)), firing.at.carried(who)
    ids = [card.entry.id for card in carried if wanted & {card.entry.id, *card.entry.tags}]
    return lasting.end_states(firing.at, who, ids)


@COMMON.verb("{recharge: true}")
def recharge(firing: AnyFiring, who: Bearer, wanted: bool) -> list[Event]:
    """Start this card's uses afresh."""
    if not wanted:
        return []
    lasting.recharge(firing.keeper, firing.card.entry.id)
    holder = lasting.about(firing.at, firing.holder)
    return [Recharged(**holder, card=firing.card.ref, title=firing.title)]


def _unpicked(cue: AnyCue, who: Bearer, pick: Pick) -> Options:
    chosen = who.picked.get(pick.name, ())
    left = (option for option in cue.at.pickable(pick) if option not in chosen)
    return dict.fromkeys(left, RuleText.parse("")) if len(chosen) < pick.count else {}


@COMMON.verb("{pick: {name: edges, count: 2, options: [keen, ranged, hidden]}}", options=_unpicked)
def pick(firing: AnyFiring, who: Bearer, pick: Pick) -> list[Event]:
    """Pick options for good. The sheet keeps them, and `picked` asks about them."""
    who.picked.setdefault(pick.name, []).append(firing.answer)
    firing.tasks.append(Task(firing.effect, firing.actor, "pick", who))
    return []


@COMMON.verb("{say: The lamps gutter.}")
def say(firing: AnyFiring, who: Bearer, text: str) -> list[Event]:
    """Tell the table something that no number can."""
    return [Said(source=firing.title, text=text)] if text else []


@COMMON.verb("{table: omens}")
def table(firing: AnyFiring, who: Bearer, id: Annotated[str, Ref("tables")]) -> Iterable[Event]:
    """Roll on this table."""
    from tablekeep.core.table_rolls import roll_many
    from tablekeep.core.tables import TABLES

    return roll_many(firing.at.content, firing.at.content[TABLES][id], 1, firing.dice)


@COMMON.verb("{roll: {1-2: [{state: bleeding}], 3-6: []}}")
def roll(firing: AnyFiring, who: Bearer, rows: Mapping[Span, Effects]) -> list[Event]:
    """Roll a d6, and carry out the effects of the row that comes up."""
    rolled = firing.roll(D6, who)
    firing.then(row_for(rows, rolled.total), who)
    return [EffectRolled(source=firing.title, dice=rolled.dice)]


def _open_branches(cue: AnyCue, who: Bearer, branches: Mapping[str, Effects]) -> Options:
    """Those that can be paid for, and that are not ruled out by their conditions."""
    own: Cue[Any] = Cue(cue.at, cue.card, cue.holder, cue.facts)
    own.actor = who
    return {
        name: RuleText.of(cue.at, effects)
        for name, effects in branches.items()
        if all(e.may or e.otherwise or own.affords(e.cost) for e in effects)
        and (not effects or any(e.otherwise or own.reached(e) for e in effects))
    }


@COMMON.verb("{choose: {endure: [{state: bleeding}], leave: []}}", options=_open_branches)
def choose(
    firing: AnyFiring, who: Bearer, branches: Annotated[Mapping[str, Effects], Between(1, 100)]
) -> list[Event]:
    """The player picks a branch. One that they cannot pay for is not offered."""
    firing.then(branches[firing.answer], who)
    return []


@COMMON.verb("{to: all, then: [{counter: {fury: 1}}, {cure: bleeding}]}")
def then(firing: AnyFiring, who: Bearer, effects: Effects) -> list[Event]:
    """Carry out these effects too, for each target as if the card were theirs."""
    firing.then(effects, who)
    return []
