"""Trying a card with no game set up: its rule in words, and each effect in a sample situation."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.data import Data
from tablekeep.core.effects import choices
from tablekeep.core.effects.bearers import COUNTERS, Bearer, CarriedState, Facts
from tablekeep.core.effects.chain import Chain
from tablekeep.core.effects.clauses import Clauses
from tablekeep.core.effects.effect import Effect, Ruled
from tablekeep.core.effects.situation import CardInForce, Cue, Situation, cards_of
from tablekeep.core.events import Event
from tablekeep.core.game import Game
from tablekeep.core.record import EMPTY, Record
from tablekeep.core.world import Kind, World
from tablekeep.views.core.effects.sentences import Teller
from tablekeep.views.report import Named, Report
from tablekeep.views.wording import Line, aside, describe, listed, toned, under

MOST_SAMPLES = 400
MOST_QUESTIONS = 20


class SampleGame(NamedTuple):
    """A small game in memory, in which `holder` has the card."""

    text: str
    at: Situation
    holder: Bearer
    facts: Facts
    carry_on: Callable[[list[Event], Dice], list[Event]]
    """Adds to some events all that follows from them."""


Samples: TypeAlias = Callable[[World, CardInForce, Effect], Iterable[Callable[[], SampleGame]]]
"""A game's ways to set a sample up for one effect, the plainest first."""


class Trial(Record):
    """One effect, tried."""

    rule: str
    """The effect, in words."""
    situation: str
    """The sample situation, in words."""
    fits: bool
    """Whether a situation was found in which the effect applies. If not, it is tried as if one
    had been."""
    gives: tuple[str, ...] = ()
    """What its modifiers come to there, in words."""
    events: tuple[Event, ...] = ()
    """What it does there."""


class Tried(Named, Report):
    """A card's rule, and what it does in sample situations."""

    kind: str
    """The entry's kind."""
    text: str
    """The entry's own text, which no rule reads."""
    rule: tuple[str, ...]
    """The rule, made from the entry's effects."""
    trials: tuple[Trial, ...]
    """Each effect, tried: once for each answer, if it asks a question."""

    def show(self) -> Iterator[str | Line]:
        yield f"{self.name} ({self.kind}/{self.id})"
        yield aside(self.text)
        yield from map(under, self.rule or ["It has no effects."])
        last = None
        for trial in self.trials:
            is_new, last = trial.rule != last, trial.rule
            yield from (
                ("", toned(f"Trying “{trial.rule}”", "great"), aside(trial.situation))
                if is_new
                else ("",)
            )
            if not trial.fits:
                yield under(
                    "It applies in no sample, so its conditions and cost are set aside.", "mixed"
                )
            yield from (under(gives, "good") for gives in trial.gives)
            told = [
                line for e in trial.events if is_new or e.tag != "asked" for line in describe(e)
            ]
            yield from (
                line.replace(depth=line.depth + 1) for line in told if line.role != "advice"
            )
            if not (trial.gives or told):
                yield under("Nothing comes of it here.")


def rule_lines(game: Game, world: World, entry: Ruled) -> tuple[str, ...]:
    lines = Teller(game.load(game.language), world).card(entry)
    return tuple(f"  {lead}: {text}" if lead else text for text, lead in lines)


def tried(game: Game, world: World, kind: Kind[Any], entry: Ruled, seed: str) -> Tried:
    samples: Samples = game.load(game.samples)
    teller = Teller(game.load(game.language), world)
    trials = (
        trial.replace(
            rule=teller.about("it" if written.placement.is_thing else "you").line([effect])
        )
        for card, written in zip(cards_of(kind, entry), entry.written(), strict=True)
        for effect in card.effects
        for trial in _trials(
            list(islice(samples(world, card, effect), MOST_SAMPLES)), card, effect, seed
        )
    )
    rule = rule_lines(game, world, entry)
    return Tried.copied_from(entry, kind=kind.name, rule=rule, trials=tuple(trials))


def _trials(
    samples: list[Callable[[], SampleGame]], card: CardInForce, effect: Effect, seed: str
) -> Iterator[Trial]:
    fitting = next((make for make in samples if _cue(make(), card, effect).reached(effect)), None)
    make = fitting or samples[0]
    if not fitting:
        effect = copy(effect)
        effect.conditions, effect.cost = Clauses(), EMPTY
    sample = make()
    trial = Trial(rule="", situation=sample.text, fits=fitting is not None)
    if effect.modifiers and not (effect.trigger or effect.is_kept):
        trial = trial.replace(gives=tuple(_gives(_cue(sample, card, effect), effect)))
        if not effect.verbs and not effect.is_limited:
            yield trial
            return
    events = _played(sample, card, effect, seed)
    options = choices.options(sample.at, sample.at.choices[0]) if sample.at.choices else None
    if not options:
        yield trial.replace(events=tuple(events))
    for option in islice(options or (), MOST_QUESTIONS):
        yield trial.replace(events=tuple(_played(make(), card, effect, seed, option)))


def _cue(sample: SampleGame, card: CardInForce, effect: Effect) -> Cue[Situation]:
    cue = Cue(sample.at, card, sample.holder, sample.facts)
    others = () if effect.whose in ("own", "any") else cue.targets(effect.whose)
    moment = {"moment": effect.trigger} if effect.trigger else {}
    them = sample.at.ref(next(iter(others), sample.holder))
    cue.facts = {"them": them, **sample.facts, **moment}
    return cue


def _gives(cue: Cue[Situation], effect: Effect) -> Iterator[str]:
    teller = Teller(cue.at.language, cue.at.content)
    for who in cue.reached(effect):
        words = (
            teller.phrase(cue.at.language.modifiers[n], v) for n, v in cue.modifiers(effect, who)
        )
        yield f"{cue.at.name(who)}: {listed(list(words))}."


def _played(
    sample: SampleGame, card: CardInForce, effect: Effect, seed: str, answer: str = ""
) -> list[Event]:
    """What an effect does. After the first `answer`, any later question gets its first option."""
    at, dice = sample.at, Dice(seed)
    events = Chain(at, dice).run(card, sample.holder, [effect], _cue(sample, card, effect).facts)
    events = sample.carry_on(events, dice)
    for _ in range(MOST_QUESTIONS if answer else 0):
        if not at.choices:
            break
        option = answer or next(iter(choices.question(at, at.choices[0]).options))
        events += sample.carry_on(Chain(at, dice).answer(at.choices[0], option), dice)
        answer = ""
    return events


def named_in(data: Data) -> list[str]:
    """Every piece of text in some conditions, outside `not`: what a sample should be given."""
    if isinstance(data, dict):
        return [n for key, value in data.items() if key != "not" for n in (key, *named_in(value))]
    if isinstance(data, list):
        return [name for item in data for name in named_in(item)]
    return [data] if isinstance(data, str) else []


def endow(at: Situation, who: Bearer, effect: Effect) -> list[str]:
    """Give `who` the counters, states and picks that an effect names. Returns them in words."""
    names, given = named_in(effect.data), []
    for counter in (each for each in at.content[COUNTERS] if each.id in names):
        who.counters[counter.id] = counter.max or 10
        given.append(f"{counter.name} {who.counters[counter.id]}")
    for state in at.content[at.states]:
        if not {state.id, *state.tags}.isdisjoint(names) and effect.verbs.get("state") != state.id:
            who.states[state.id] = CarriedState()
            given.append(state.name)
    for name, option in effect.conditions.get("picked", {}).items():
        who.picked[name] = [option]
        given.append(option)
    return given
