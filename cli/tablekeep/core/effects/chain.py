"""Carrying effects out, and the chain of others that they set off.

A card's effects go in the order written. When several cards answer one moment, those of whoever it
came to go first. All that answers one moment is done before anything that it sets off.

A question suspends only the rest of its own card, which is saved as a `PendingChoice`.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, get_args

from tablekeep.core.chance import Dice
from tablekeep.core.effects import choices, lasting
from tablekeep.core.effects.bearers import Bearer, Facts, PendingChoice
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.events import is_cancelled
from tablekeep.core.effects.firing import MOST_STEPS, Firing, Options
from tablekeep.core.effects.situation import CardInForce, Cue, Occasion, Situation
from tablekeep.core.effects.words import Language, Word
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.record import EMPTY

MOST_LINKS = 100
"""How many times in a row one effect may set off another."""


class Chain:
    """All the effects that one action sets off."""

    def __init__(self, at: Situation, dice: Dice) -> None:
        self.at = at
        self.dice = dice
        self.steps = 0
        self._titles: deque[str] = deque(maxlen=MOST_LINKS)

    def firing(self, card: CardInForce, holder: Bearer, facts: Facts = EMPTY) -> Firing[Any]:
        return Firing(self.at, self.dice, card, holder, facts)

    def run(
        self, card: CardInForce, holder: Bearer, effects: Sequence[Effect], facts: Facts = EMPTY
    ) -> list[Event]:
        """Carry out some of a card's effects, whatever their triggers."""
        firing = self.firing(card, holder, facts)
        firing.then(effects, holder)
        return self.finish(firing)

    def fire(self, moment: str, occasion: Occasion) -> list[Event]:
        """End the states that last until `moment`, and carry out the effects that answer it."""
        at, who = self.at, occasion.who
        if moment not in at.content.index:
            return []
        cards = self._waiting(moment, occasion)
        if who and not (cards or who.states):
            return []
        facts = {**occasion.facts, "moment": moment} | ({"them": at.ref(who)} if who else {})
        answering = []
        for card, holder, is_own in cards:
            cue, waiting = Cue(at, card, holder, facts), card.effects.by_trigger[moment]
            effects = [e for e in waiting if _answers(cue, e, who, is_own) and at.heeds(cue, e)]
            answering.append((cue, effects))
        events: list[Event] = []
        for bearer in (who,) if who else at.everyone():
            if ended := bearer.states and [
                i for i, s in bearer.states.items() if s.until == moment
            ]:
                events += lasting.end_states(at, bearer, ended)
        for cue, effects in answering:
            events += self.run(cue.card, cue.holder, effects, facts) if effects else ()
            if is_cancelled(events):
                break
        return events

    def _waiting(self, moment: str, occasion: Occasion) -> list[tuple[CardInForce, Bearer, bool]]:
        """Each card with an effect for a moment, its holder, and whether the moment is theirs."""
        at, who = self.at, occasion.who
        if who is None:
            return [(c, each, True) for each in at.everyone() for c in at.waiting_for(moment, each)]
        common = at.language.word("moment", moment).common
        own = self._serving(moment, occasion, who, common=common)
        cards = [(card, at.holder(card, who), True) for card in own] if own else []
        if f"{moment}:others" in at.content.index and not (common or occasion.card):
            served = {(card.ref, card.keeper or who) for card in own}
            cards += [
                (card, holder, False)
                for holder in at.everyone()
                for card in at.waiting_for(moment, holder)
                if (card.ref, holder) not in served
            ]
        return cards

    def _serving(
        self, moment: str, occasion: Occasion, who: Bearer, *, common: bool
    ) -> Sequence[CardInForce]:
        """The cards with an effect for a moment that serve the one whom it came to."""
        at = self.at
        own: Sequence[CardInForce] = ()
        if occasion.card:
            others: Sequence[CardInForce] = list(filter(None, [at.card(who, occasion.card)]))
        elif occasion.cards is not None:
            others = occasion.cards
        else:
            own, others = at.waiting_for(moment, who), () if common else at.shared(who)
        return [*own, *(c for c in others if moment in c.effects.by_trigger)] if others else own

    def react(self, events: Sequence[Event]) -> list[Event]:
        """Fire the moments that `events` announce, and those that their effects announce."""
        at = self.at
        caused: list[Event] = []
        language, index = at.language, at.content.index
        for _ in range(MOST_LINKS):
            results: list[Event] = []
            for event in events:
                for word in _announced_by(event.tag, language, index):
                    occasion = word.function(at, event)
                    if occasion and (answers := self.fire(word.name, occasion)):
                        results += _as_secret_as(event, answers)
            if not results:
                return caused
            caused += results
            events = results
        raise self.endless()

    def finish(self, firing: Firing[Any], answer: str = "") -> list[Event]:
        """Work through a card's tasks, until one asks a question. `answer` is for the first."""
        events: list[Event] = []
        self._titles.append(firing.title)
        while firing.tasks:
            self.count_step()
            if not answer and (options := firing.options(firing.tasks[-1])):
                answer, asked = self.ask(firing, options)
                events += asked
                if not answer:
                    break
            events += firing.perform(firing.tasks.pop(), answer)
            answer = ""
        subjects = firing.subjects
        return concerning(events, *subjects) if subjects else events

    def count_step(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise self.endless()

    def ask(self, firing: Firing[Any], options: Options) -> tuple[str, list[Event]]:
        """The answer if it is known already, and the events of asking."""
        return "", [choices.suspend(firing, options)]

    def answer(self, choice: PendingChoice, option: str) -> list[Event]:
        """Answer a pending question with one of its options, and carry out the rest of its card."""
        firing = choices.resumed(self.at, self.dice, choice)
        self.at.choices.remove(choice)
        events = []
        if firing:
            asks = firing.options(firing.tasks[-1])
            events = [
                choices.answered(firing, option),
                *self.finish(firing, option if asks else ""),
            ]
        # An answer may leave another card with nothing to ask.
        for other in list(self.at.choices):
            if not choices.options(self.at, other):
                self.at.choices.remove(other)
                if firing := choices.resumed(self.at, self.dice, other):
                    events += self.finish(firing)
        return events

    def endless(self) -> Refusal:
        cards = ", ".join(dict.fromkeys(self._titles))
        return Refusal(
            f"A chain of effects does not end, so nothing was changed. Its cards: {cards}.",
            f"A chain stops at {MOST_LINKS} links or {MOST_STEPS:,} steps. "
            "Give one of its effects `uses`, a `cost` or an `if`.",
        )


def _answers(cue: Cue[Situation], effect: Effect, who: Bearer | None, is_own: bool) -> bool:
    """Whether a moment that came to `who` is one that the effect's `whose` asks for."""
    if effect.whose in ("own", "any"):
        return is_own or effect.whose == "any"
    return who is not None and cue.at.is_among(cue, who, effect.whose)


def _as_secret_as(cause: Event, events: list[Event]) -> list[Event]:
    """What a hidden event sets off would give it away."""
    events = concerning(events, *cause.subjects) if cause.subjects else events
    return [event.replace(secret=True) for event in events] if cause.secret else events


def announcers(word: Word) -> Iterable[type[Event]]:
    """The kinds of event that can announce a moment."""
    return get_args(word.hint) or ((word.hint,) if word.hint else ())


@lru_cache(maxsize=1024)
def _announced_by(tag: str, language: Language, index: frozenset[str]) -> list[Word]:
    """The moments that events with this tag announce, of those that anything waits for."""
    if f"event:{tag}" not in index:
        return []
    moments = (word for word in language.all("moment").values() if word.name in index)
    return [word for word in moments if any(kind.tag == tag for kind in announcers(word))]
