"""States, counters and uses: how they come, and how time takes them away."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypedDict

from tablekeep.core.codec import fits
from tablekeep.core.data import Data
from tablekeep.core.effects.bearers import COUNTERS, THIS_MOMENT, Bearer, CarriedState
from tablekeep.core.effects.events import CounterChanged, StateEnded
from tablekeep.core.effects.situation import CardInForce, Situation
from tablekeep.core.effects.words import Language
from tablekeep.core.errors import Flaw, KeyPath
from tablekeep.core.events import Event, Subject
from tablekeep.core.names import numbered, suggestion
from tablekeep.core.world import Kind, World

MOST_COUNTED = 1_000_000


class AboutBearer(TypedDict):
    who: str
    name: str
    subjects: tuple[Subject, ...]


def about(at: Situation, who: Bearer) -> AboutBearer:
    return {"who": at.ref(who), "name": at.name(who), "subjects": at.subjects(who)}


def give_modifiers(at: Situation, who: Bearer, card: str, state: CarriedState) -> str:
    """Leave `state` on `who`, and return its id. What a card gives again for as long adds up."""
    gives = state.gives or {}
    for id in numbered(card):
        old = who.states.get(id)
        if old is None and id not in at.content[at.states]:
            break
        if old and old.gives and (old.lasts, old.until) == (state.lasts, state.until):
            both = old.gives.keys() & gives.keys()
            if all(type(old.gives[key]) is type(gives[key]) is int for key in both):
                state.gives = {**old.gives, **gives, **_sums(old.gives, gives, both)}
                break
            if old.gives == gives:
                break
    who.states[id] = state
    return id


def _sums(old: Mapping[str, Data], new: Mapping[str, Data], keys: Iterable[str]) -> dict[str, int]:
    return {key: max(-MOST_COUNTED, min(MOST_COUNTED, old[key] + new[key])) for key in keys}


def end_states(at: Situation, who: Bearer, ids: Iterable[str]) -> list[Event]:
    events: list[Event] = []
    for id in list(ids):
        state = who.states.pop(id)
        if state.lasts != THIS_MOMENT:
            title = at.content[at.states][id].name if state.gives is None else state.name or id
            ended = StateEnded(**about(at, who), state=id, title=title)
            events.append(ended.replace(secret=True) if state.secret else ended)
    return events


def renew(
    at: Situation, period: str, bearers: Iterable[Bearer], *, uses: bool = True
) -> list[Event]:
    """End a period: the states that lasted for it go, and uses and counters start afresh."""
    events: list[Event] = []
    for who in bearers:
        if uses and who.used:
            usual = at.language.usual_period
            who.used = {k: n for k, n in who.used.items() if _period_of(at, k, usual) != period}
        if who.counters:
            kept = at.content[COUNTERS]
            who.counters = {id: n for id, n in who.counters.items() if kept[id].per != period}
        if who.states:
            events += end_states(at, who, (id for id, s in who.states.items() if s.lasts == period))
    return events


def _period_of(at: Situation, tally: str, usual: str) -> str:
    _, slash, last = tally.rpartition("/")
    return last if slash and at.language.find("period", last) else usual


def set_counter(at: Situation, who: Bearer, id: str, wanted: int) -> CounterChanged:
    counter, before = at.content[COUNTERS][id], who.counters.get(id, 0)
    total = max(0, min(counter.max or MOST_COUNTED, wanted))
    who.counters[id] = total
    if not total:
        del who.counters[id]
    return CounterChanged(
        **about(at, who),
        counter=id,
        title=counter.name,
        amount=total - before,
        total=total,
        max=counter.max,
    )


def counters_of(cards: Iterable[CardInForce]) -> Iterator[str]:
    """The ids of the counters that these cards change for whoever has them."""
    for card in cards:
        for effect in card.effects.walk():
            yield from effect.cost.get("counter", ())
            if effect.to in (None, "self"):
                yield from (*effect.verbs.get("counter", ()), *effect.verbs.get("set", ()))


def recharge(keeper: Bearer, id: str) -> None:
    """Start afresh all the uses of the card with this id."""
    keeper.used = {
        key: count
        for key, count in keeper.used.items()
        if key != id and not key.startswith((f"{id}#", f"{id}/"))
    }


def forget(who: Bearer, card: CardInForce, kept: Iterable[CardInForce]) -> None:
    """Drop the uses of a card that has gone, and those counters that no `kept` card changes."""
    recharge(who, card.entry.id)
    if own := who.counters.keys() & counters_of([card]):
        for id in own.difference(counters_of(kept)):
            del who.counters[id]


def check_bearer(
    bearer: Bearer, world: World, language: Language, states: Kind[Any], path: KeyPath = ()
) -> Iterator[Flaw]:
    """What is wrong with the counters and states in a file."""
    for id, count in bearer.counters.items():
        if count > (most := world[COUNTERS][id].max or MOST_COUNTED):
            yield Flaw((*path, "counters", id), f"{id} must be from 0 to {most}, not {count}")
    for id, state in bearer.states.items():
        if state.gives is None and id not in world[states]:
            hint = suggestion(id, world[states].ids())
            yield Flaw((*path, "states", id), f"no pack has the state {id}. {hint}")
        for name, value in (state.gives or {}).items():
            word, here = language.modifiers.get(name), (*path, "states", id, "gives", name)
            if word is None:
                yield Flaw(here, f"{name} is no modifier. {suggestion(name, language.modifiers)}")
            elif not fits(value, int if word.is_amount else word.hint):
                yield Flaw(here, f"{name} cannot be {value}; write it as in {word.example}")
