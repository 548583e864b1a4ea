"""Carrying out one card's effects, a word at a time."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.data import Data
from tablekeep.core.dice import Expr, Roll
from tablekeep.core.effects import lasting
from tablekeep.core.effects.amounts import Amount
from tablekeep.core.effects.bearers import THIS_MOMENT, Bearer, CarriedState, Facts
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.events import EffectRolled, Fired, RuleText, StateGained
from tablekeep.core.effects.situation import CardInForce, Cue, S, read_amount
from tablekeep.core.events import Event, Subject

MOST_STEPS = 20_000
"""How many effects and verbs one chain may run in all."""

YES, NO = "yes", "no"
KEEP = "lasts"
"""Stands among an effect's verbs for making a state of its modifiers."""
AIM = "to"
"""Stands among them for picking the target of an effect that has been paid for."""

Options: TypeAlias = Mapping[str, RuleText]


class Task(NamedTuple):
    """An effect that is yet to begin or, with a `word`, one of its verbs."""

    effect: Effect
    actor: Bearer
    word: str | None = None
    target: Bearer | None = None


class Firing(Cue[S]):
    """A card that is being carried out. Verbs roll its dice and add to its tasks."""

    effect: Effect
    answer = ""
    """What the player said, for a verb that has `options`."""

    def __init__(self, at: S, dice: Dice, card: CardInForce, holder: Bearer, facts: Facts) -> None:
        super().__init__(at, card, holder, facts)
        self.dice = dice
        self.tasks: list[Task] = []
        """The next one last."""
        self.rolled: list[Event] = []

    @property
    def subjects(self) -> tuple[Subject, ...]:
        """All that the card does would give these away."""
        return (*self.card.subjects, *self.at.subjects(self.holder))

    @property
    def is_secret(self) -> bool:
        return any(subject.secret for subject in self.subjects)

    def then(self, effects: Sequence[Effect], actor: Bearer) -> None:
        """Carry out `effects` next, with `actor` as `self`."""
        for effect in reversed(effects):
            for word in reversed(effect.verbs) if effect.is_bare else (None,):
                self.tasks.append(Task(effect, actor, word, actor if word else None))

    def roll(self, amount: Amount, who: Bearer, what: str = "") -> Roll:
        """An amount, for a verb whose own event shows the dice."""
        if isinstance(amount, Expr):
            return amount.roll(self.dice, who=self.at.name(who), what=what or self.title)
        return Roll(dice=(), total=self.number(amount, who))

    def amount(self, amount: Amount, who: Bearer) -> int:
        """An amount, whose dice are shown before the verb's events."""
        if isinstance(amount, int):
            return amount
        roll = self.roll(amount, who)
        if roll.dice:
            self.rolled.append(EffectRolled(source=self.title, dice=roll.dice))
        return roll.total

    def pay(self, cost: Mapping[str, Data]) -> list[Event]:
        words = filter(None, (self.at.language.find("cost", name) for name in cost))
        return [e for w in words for e in w.function(self, self.actor, w.read(cost[w.name]))]

    def count_use(self, effect: Effect) -> None:
        if effect.uses:
            tally = self.tally(effect)
            self.keeper.used[tally] = self.keeper.used.get(tally, 0) + 1

    def begin(self, effect: Effect, targets: Sequence[Bearer]) -> None:
        """Put an effect's verbs next, for each target in turn. It has been paid for."""
        words = [KEEP] * bool(effect.modifiers and self._keeps(effect)) + list(effect.verbs)
        for who in reversed(targets):
            times = 1 if effect.times is None else self.amount(read_amount(effect.times), who)
            tasks = [Task(effect, self.actor, word, who) for word in reversed(words)]
            self.tasks += tasks * min(times, MOST_STEPS)

    def aim(self, effect: Effect, target: Bearer | None) -> None:
        """Put next an effect that was invoked and paid for. Its target is asked for if need be."""
        found = [
            who
            for who in self.targets(effect.to)
            if not effect.to or self.holds(effect.conditions, who)
        ]
        if target in found or len(found) < 2 or not self._picks(effect):
            self.begin(
                effect, [target] if target and target in found and self._picks(effect) else found
            )
        else:
            self.tasks.append(Task(effect, self.actor, AIM, self.actor))

    def _picks(self, effect: Effect) -> bool:
        return effect.to is not None and self.at.language.word("target", effect.to).one

    def options(self, task: Task) -> Options | None:
        """The answers that a task waits for, or None if it asks nothing."""
        effect, self.effect, self.actor = task.effect, task.effect, task.actor
        if task.word == AIM:
            found = (who for who in self.targets(effect.to) if self.holds(effect.conditions, who))
            return dict.fromkeys(map(self.at.option, found), RuleText.of(self.at, [effect])) or None
        if task.word and task.target:
            word = None if task.word == KEEP else self.at.language.word("verb", task.word)
            if not (word and word.options and word.suits(task.target.sort)):
                return None
            return word.options(self, task.target, effect.value(word)) or None
        picks = self._picks(effect)
        if not (effect.may or picks) or self.is_averted(effect):
            return None
        reached, offer = self.reached(effect), RuleText.of(self.at, [effect])
        if not reached or (len(reached) == 1 and not effect.may):
            return None
        offers = {self.at.option(who): offer for who in reached} if picks else {YES: offer}
        return offers | ({NO: RuleText.of(self.at, effect.otherwise)} if effect.may else {})

    def is_averted(self, effect: Effect) -> bool:
        """Whether an earlier effect has done away with the moment that this one answers."""
        still = effect.trigger and self.at.language.word("moment", effect.trigger).still
        return bool(still and not still(self.at.find(str(self.facts["them"]))))

    def perform(self, task: Task, answer: str) -> list[Event]:
        self.effect, self.actor, self.answer = task.effect, task.actor, answer
        if task.word is None or task.target is None:
            events = self._decide(task.effect)
        elif task.word == AIM:
            self.begin(
                task.effect,
                [w for w in self.targets(task.effect.to) if self.at.option(w) == answer],
            )
            events = []
        elif task.word == KEEP:
            events = self._keep(task.effect, task.target)
        else:
            word = self.at.language.word("verb", task.word)
            acts = word.suits(task.target.sort) and (answer or not word.options)
            events = list(word.function(self, task.target, task.effect.value(word))) if acts else []
        if self.rolled:
            events, self.rolled = self.rolled + events, []
        return events

    def _decide(self, effect: Effect) -> list[Event]:
        """Find an effect's targets, pay for it, and put its verbs or its `else` next."""
        if effect.trigger and self.is_averted(effect):
            return []
        reached = () if self.answer == NO else self.reached(effect)
        if self.answer not in ("", YES):
            reached = [who for who in reached if self.at.option(who) == self.answer]
        for who in reversed(self._passed_over(effect, reached)) if effect.otherwise else ():
            self.then(effect.otherwise, who)
        if not (reached or effect.otherwise):
            return []
        events: list[Event] = []
        if reached:
            self.count_use(effect)
            events = self.pay(effect.cost) if effect.cost else []
            self.begin(effect, reached)
        if effect.trigger and self.at.announces(effect):
            return [self._fired(effect, effect.trigger), *events]
        return events

    def _passed_over(self, effect: Effect, reached: Sequence[Bearer]) -> Sequence[Bearer]:
        """Whom `else` acts on: each target that fails `if`, or `self` if nothing else happens."""
        if effect.to is None or self._picks(effect):
            return () if reached else (self.actor,)
        failing = [w for w in self.targets(effect.to) if not self.holds(effect.conditions, w)]
        return failing or (() if reached else (self.actor,))

    def _fired(self, effect: Effect, trigger: str) -> Event:
        return Fired(
            **lasting.about(self.at, self.holder),
            card=self.card.ref,
            title=self.title,
            trigger=trigger,
            uses_left=self.uses_left(effect),
        )

    def _keeps(self, effect: Effect) -> bool:
        """Whether an effect's modifiers become a state, if only for the moment at hand."""
        return effect.is_kept or "moment" in self.facts

    def _keep(self, effect: Effect, who: Bearer) -> list[Event]:
        gives: dict[str, Data] = {}
        for name, written in effect.modifiers.items():
            word = self.at.language.modifiers[name]
            if word.suits(who.sort):
                value = effect.value(word)
                gives[name] = self.amount(value, who) if word.is_amount else written
        if not gives:
            return []
        lasts = effect.lasts if effect.is_kept else THIS_MOMENT
        state = CarriedState(name=self.title, gives=gives, lasts=lasts, until=effect.until)
        id = lasting.give_modifiers(self.at, who, self.card.entry.id, state)
        return [self.gained(who, id, self.title, gives)]

    def gained(self, who: Bearer, id: str, title: str, gives: Mapping[str, Data]) -> Event:
        """Report the state `id`, which is as secret as the card that gave it."""
        state = who.states[id]
        if self.is_secret:
            state.secret, state.name = True, title
        span = {"lasts": state.lasts, "until": state.until}
        does = RuleText.of(self.at, self.at.effects.parse([{**gives, **span}]))
        return StateGained(**lasting.about(self.at, who), state=id, title=title, does=does)
