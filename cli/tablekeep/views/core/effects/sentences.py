"""A card's rule in words, made from its effects so that the two cannot drift apart.

Each word of a game has one phrase in the `PHRASES` of its `views/effects/phrases.py`. In a phrase,
`{}` is what the pack wrote, `{:+}` the same with its sign, `{who}` whom it is about, and `(a|b)` is
`a` for one and `b` for several, or for "you". A pair of phrases is for a gain and a loss.
The module may also have a `scope`, to word some conditions together, and `LISTS` of headings.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias, get_args

from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import MOST, Scaled, Test, as_tuple
from tablekeep.core.effects.bearers import COUNTERS, THIS_MOMENT, Pick
from tablekeep.core.effects.clauses import read_test
from tablekeep.core.effects.effect import Effect, Ruled
from tablekeep.core.effects.situation import read_amount
from tablekeep.core.effects.words import Language, Role, Word
from tablekeep.core.names import capital, uncapital
from tablekeep.core.record import Ref
from tablekeep.core.world import World
from tablekeep.views.wording import counted, listed

Phrase: TypeAlias = str | tuple[str, str] | Callable[["Teller", Any], str]
Phrases: TypeAlias = Mapping[Role, Mapping[str, Phrase]]
Scope: TypeAlias = Callable[["Teller", Mapping[str, Data]], tuple[str, Mapping[str, Data]]]
"""Some of an effect's conditions in one phrase, and those that are left."""

_BOUNDS = {"below": "under", "at_least": "at least", "above": "over", "at_most": "at most"}
_TIMES = {1: "once", 2: "twice"}


class RuleLine(NamedTuple):
    """A sentence of a rule. A row of a roll, or an option, has its faces or name as `lead`."""

    text: str
    lead: str = ""


class _Value(str):
    """A value in words, which takes `{:+}` whether it is a number or dice."""

    def __format__(self, spec: str) -> str:
        return f"+{self}" if spec and not self.startswith("-") else str(self)


class Teller:
    """Puts one game's effects into words. `who` is what the holder of a card is called."""

    def __init__(self, language: Language, world: World, who: str = "you") -> None:
        self.language = language
        self.world = world
        self.holder = who
        self.who = who
        """Whom the words at hand are about: the holder, or a target."""
        module = import_module(f"{language.package}.views.effects.phrases")
        own: Phrases = module.PHRASES
        self.scope: Scope = getattr(module, "scope", lambda _, conditions: ("", conditions))
        self.lists: Mapping[str, str] = getattr(module, "LISTS", {})
        self.phrases = {role: {**COMMON.get(role, {}), **own[role]} for role in own}

    def card(self, entry: Ruled) -> list[RuleLine]:
        """All of an entry's effects. A list after the first is led by its key, such as `red`."""
        return [
            line._replace(text=f"{self.lists.get(path[0], path[0].capitalize())}: {line.text}")
            if path != ("effects",) and not line.lead
            else line
            for path, effects, placement in entry.written()
            for line in (self._on_a_thing() if placement.is_thing else self).lines(effects)
        ]

    def about(self, who: str) -> "Teller":
        other = object.__new__(Teller)
        vars(other).update(vars(self), who=who)
        return other

    def _on_a_thing(self) -> "Teller":
        other = self.about("it")
        other.holder = "it"
        return other

    def lines(self, effects: Iterable[Effect], *, triggers: bool = True) -> Iterator[RuleLine]:
        for effect in effects:
            terms, clauses = self.terms(effect, triggers=triggers), self.clauses(effect)
            forks = [name for name in ("roll", "choose") if name in effect.verbs]
            if terms and terms[-1] == self._aim(effect) and _all_end_in_them(clauses):
                whom = terms.pop()  # "take 50 from the foe", not "the foe: take 50 from them"
                clauses = [clause.removesuffix("them") + whom for clause in clauses]
            if terms:
                head = ": ".join(filter(None, (", ".join(terms), "; ".join(clauses))))
                yield RuleLine(
                    f"{capital(head)}:" if forks and not clauses else _stopped(capital(head))
                )
            else:
                yield from (RuleLine(_stopped(capital(clause))) for clause in clauses)
            target = self._of_target(effect)
            for name in forks:
                yield RuleLine("Roll a die:" if name == "roll" else "Choose:")
                for key, branch in effect.value(self.language.word("verb", name)).items():
                    lead = str(key).replace("-", "–") if name == "roll" else key
                    yield RuleLine(target.line(branch) or "Nothing happens.", lead)
            if effect.advisory:
                yield RuleLine("It works even if it is used up or unpaid, with a warning.")
            if effect.otherwise and (triggers or not effect.may):
                yield RuleLine(f"Otherwise: {uncapital(target.line(effect.otherwise))}")

    def line(self, effects: Iterable[Effect], *, triggers: bool = True) -> str:
        lines = self.lines(effects, triggers=triggers)
        return " ".join(f"({lead}: {text})" if lead else text for text, lead in lines)

    def offer(self, effects: Sequence[Effect]) -> str:
        """What taking an option does, without what has led up to the question."""
        return self.line(effects, triggers=False) if effects else "Nothing happens."

    def briefly(self, effects: Iterable[Effect]) -> list[str]:
        """A short phrase for each plain modifier, and a sentence for each other effect."""
        return [
            phrase
            for effect in effects
            for phrase in (
                self.modifiers(effect)
                if effect.stands
                and not (effect.conditions or effect.to or effect.verbs or effect.branches)
                else [uncapital(self.line([effect])).removesuffix(".")]
            )
            if phrase
        ]

    def terms(self, effect: Effect, *, triggers: bool = True) -> list[str]:
        """When an effect acts, on whom, and at what price."""
        terms = [f"as “{effect.way}”"] if effect.way else []
        if triggers and effect.trigger:
            whose = self.who if effect.whose == "own" else self._whose(effect.whose)
            terms.append(self.about(whose).fill(self._template("moment", effect.trigger), ""))
        elif triggers and effect.whose != "own":
            terms.append(f"to help {self._whose(effect.whose)}")
        shown = effect.conditions if triggers or not effect.trigger else {}
        scope, conditions = self.scope(self, shown)
        terms.append(scope)
        if triggers and effect.uses:
            per = self._template("period", effect.per or self.language.usual_period, 1)
            terms.append(f"{_TIMES.get(effect.uses, f'{effect.uses} times')} {per}")
        if isinstance(effect.may, str):
            terms.append(f"if you wish ({effect.may})")
        elif triggers and effect.may:
            terms.append("if you wish")
        if effect.cost:
            is_a_toll = not (effect.verbs or effect.modifiers)
            terms.append(self.cost(effect.cost, "pay" if is_a_toll else "for"))
        if effect.to not in (None, "self"):
            terms.append(self.target(effect.to))
        opening = "while" if effect.stands else "if"
        terms.append(self._of_target(effect).conditions(conditions, opening))
        if effect.times is not None:
            terms.append(
                self.amount(("once", "{} time(|s)"), read_amount(effect.times), pair=False)
            )
        return list(filter(None, terms))

    def clauses(self, effect: Effect) -> list[str]:
        """What an effect does, but for its branches."""
        target, span = self._of_target(effect), self.span(effect.lasts, effect.until)
        changes, after = target.modifiers(effect), target.modifiers(effect, branching=True)
        clauses = [" ".join(filter(None, (listed(changes), span)))] if changes else []
        for name in effect.verbs:
            word = self.language.word("verb", name)
            if name not in ("roll", "choose") and effect.value(word) is not False:
                phrase = target.phrase(word, effect.value(word))
                clauses.append(f"{phrase} {span}".strip() if name == "state" else phrase)
        return clauses + after or [span] * bool(span)

    def modifiers(self, effect: Effect, *, branching: bool = False) -> list[str]:
        """With `branching`, those that hold effects of their own."""
        names = (name for name in effect.modifiers if ((name,) in effect.branches) == branching)
        words = (self.language.modifiers[name] for name in names)
        return [self.phrase(w, effect.value(w)) for w in words if effect.value(w) is not False]

    def span(self, lasts: int | str | None, until: str | None) -> str:
        if isinstance(lasts, int):
            spans = [f"for {counted(lasts, self.language.turn)}"]
        else:
            spans = [self._template("period", lasts)] if lasts and lasts != THIS_MOMENT else []
        if until:
            moment = self.fill(self._template("moment", until), "")
            spans.append(f"until {moment.removeprefix('when ')}")
        return " or ".join(spans)

    def cost(self, cost: Mapping[str, Data], opening: str = "for") -> str:
        words = filter(None, (self.language.find("cost", name) for name in cost))
        prices = [
            self.phrase(word, word.read(cost[word.name])) for word in words if cost[word.name]
        ]
        return f"{opening} {listed(prices)}" if prices else ""

    def target(self, name: str) -> str:
        """Of a pair of phrases, the second is for the card of a thing, such as a monster."""
        if name == "self":
            return self.holder
        return self._template("target", name, self.holder == "it")

    def conditions(self, conditions: Mapping[str, Data], opening: str) -> str:
        positive = {name: value for name, value in conditions.items() if name != "not"}
        parts = [f"{opening} {text}"] if (text := self._all_of(positive)) else []
        if "not" in conditions:
            parts.append(f"unless {self._all_of(conditions['not'])}")
        return ", ".join(parts)

    def _all_of(self, conditions: Mapping[str, Data]) -> str:
        return " and ".join(filter(None, (self._one(*pair) for pair in conditions.items())))

    def _one(self, name: str, value: Data) -> str:
        if name == "any":
            return f"either {' or '.join(map(self._all_of, value))}"
        if name == "not":
            return f"it is not so that {self._all_of(value)}"
        if word := self.language.find("condition", name):
            return self.phrase(word, word.read(value))
        if self.language.find("count", name):
            return self.fill(self._template("count", name), self.test(read_test(value)))
        if self.language.find("target", name):
            return self.about(self.target(name))._all_of(value)
        return ""

    def test(self, test: Test) -> str:
        if isinstance(test, int):
            return f"exactly {test}"
        bounds = vars(test).items()
        return " and ".join(f"{_BOUNDS[name]} {self._bound(bound)}" for name, bound in bounds)

    def _bound(self, bound: int | Scaled) -> str:
        """Another's count, unscaled, is just that count."""
        if isinstance(bound, Scaled) and bound.of and bound == Scaled(each=bound.each, of=bound.of):
            return f"the {bound.each.replace('_', ' ')} of {self.target(bound.of)}"
        return self.amount("{}", bound)

    def phrase(self, word: Word, value: Any) -> str:
        phrase = self.phrases[word.role][word.name]
        if callable(phrase):
            return phrase(self, value)
        if isinstance(value, int | Expr | Scaled) and not isinstance(value, bool):
            return self.amount(phrase, value)
        kind = next(_refs(word.hint), "")
        names = [self.name(kind, each) if kind else str(each) for each in as_tuple(value)]
        return self.fill(
            phrase if isinstance(phrase, str) else phrase[not value], listed(names, "or")
        )

    def amount(
        self, phrase: str | tuple[str, str], amount: int | Expr | Scaled, *, pair: bool = True
    ) -> str:
        """A phrase about an amount. With `pair`, two phrases are for a gain and a loss."""
        size = amount.gives if isinstance(amount, Scaled) else amount
        if isinstance(size, Expr) and not size.count:
            size = size.bonus
        text = str(size)
        if not isinstance(phrase, str):
            is_loss = pair and (size < 0 if isinstance(size, int) else size.highest <= 0)
            phrase = phrase[is_loss if pair else size != 1]
            if is_loss:
                text = str(-size if isinstance(size, int) else size.formula * -1)
        said = self.fill(
            phrase, text, one=text.lstrip("-") == "1" if "{who}" not in phrase else None
        )
        return f"{said} {self._for_each(amount)}" if isinstance(amount, Scaled) else said

    def _for_each(self, amount: Scaled) -> str:
        name, every = amount.each, amount.every
        if self.language.find("count", name):
            noun = _inflected(self._template("count", name, 1), one=every == 1)
        elif self.language.find("target", name):
            noun = re.sub("^of (each|every) ", "", f"of {self.target(name)}")
        else:
            noun = self.world[COUNTERS][name].name
        parts = [
            f"for each {noun}" if every == 1 else f"for every {every} {noun}",
            amount.of and f" of {self.target(amount.of)}",
            amount.most != MOST and f", up to {amount.most}",
            amount.plus and f", {'plus' if amount.plus > 0 else 'less'} {abs(amount.plus)}",
        ]
        return "".join(part for part in parts if isinstance(part, str))

    def fill(self, template: str, value: str, *, one: bool | None = None) -> str:
        one = self.who not in ("you", "they") if one is None else one
        return _inflected(template, one=one).format(_Value(value), who=self.who)

    def name(self, kind: str, id: str) -> str:
        """The name of the entry with this id: of one kind or, if that is empty, of any."""
        game = self.language.game
        kinds = (
            k for k in game.kinds if k.name == kind or (not kind and issubclass(k.type, Ruled))
        )
        return next((self.world[k][id].name for k in kinds if id in self.world[k]), id)

    def _template(self, role: Role, name: str, which: int = 0) -> str:
        phrase = self.phrases[role][name]
        assert not callable(phrase)
        return phrase if isinstance(phrase, str) else phrase[which]

    def _whose(self, whose: str) -> str:
        whom = "anyone" if whose == "any" else self.target(whose).partition(" of your choice")[0]
        return re.sub("^(each|every) ", "any ", whom)

    def _aim(self, effect: Effect) -> str:
        return self.target(effect.to) if effect.to else ""

    def _of_target(self, effect: Effect) -> "Teller":
        return self if effect.to in (None, "self") else self.about("they")


def _all_end_in_them(clauses: Sequence[str]) -> bool:
    return bool(clauses) and all(c.endswith(" them") and ":" not in c for c in clauses)


def _inflected(template: str, *, one: bool) -> str:
    return re.sub(r"\((\w*)\|(\w*)\)", r"\1" if one else r"\2", template)


def _refs(hint: Any) -> Iterator[str]:
    """The kinds of entry that a type refers to."""
    yield from (mark.kind for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, Ref))
    for inner in get_args(hint):
        yield from _refs(inner)


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?", "”")) else f"{text}."


def nested(teller: Teller, effects: Sequence[Effect]) -> str:
    """Effects as a clause of another's sentence."""
    lines = list(teller.lines(effects))
    if any(":" in line.text or line.lead for line in lines):
        return uncapital(teller.line(effects)).removesuffix(".")
    return listed([uncapital(line.text).removesuffix(".") for line in lines])


def _counters(phrase: str | tuple[str, str]) -> Phrase:
    """A phrase for each counter of a mapping, in which `#` is the counter's name."""

    def words(teller: Teller, amounts: Mapping[str, Any]) -> str:
        def one(id: str) -> str:
            name = teller.name("counters", id)
            return teller.amount(phrase, amounts[id]).replace("#", name, 1)

        return listed([one(id) for id in amounts])

    return words


def _cards(template: str) -> Phrase:
    return lambda teller, ids: teller.fill(
        template, listed([teller.name("", id) for id in as_tuple(ids)], "or")
    )


def _pick(teller: Teller, pick: Pick) -> str:
    options = [*pick.options, *([f"the {pick.among.replace('_', ' ')}"] if pick.among else ())]
    return f"pick {pick.count} for {pick.name}" + f", from {listed(options)}" * bool(options)


COMMON: Phrases = {
    "target": {"holder": "the card's holder", "them": "whoever that was"},
    "condition": {
        "has": _cards("{who} (has|have) {}"),
        "is": lambda teller, name: teller.fill("{who} (is|are) {}", teller.target(name)),
        "counter": lambda teller, tests: " and ".join(
            teller.fill("{who} (has|have) {}", f"{teller.test(test)} {teller.name('counters', id)}")
            for id, test in tests.items()
        ),
        "picked": lambda teller, picks: teller.fill(
            "{who} picked {}", listed(list(picks.values()))
        ),
    },
    "count": {"amount": ("it comes to {}", "point(|s) of it")},
    "cost": {"counter": _counters("{} #")},
    "verb": {
        "counter": _counters(("gain {} #", "lose {} #")),
        "set": _counters("set # to {}"),
        "state": "gain {}",
        "cure": _cards("end {}"),
        "recharge": "this card's uses start afresh",
        "pick": _pick,
        "say": "“{}”",
        "table": "roll on {}",
        "then": nested,
    },
}
