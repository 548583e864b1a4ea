"""Finding the words that would do nothing where they stand."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.effects.bearers import COUNTERS
from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.common import D6
from tablekeep.core.effects.effect import AT_ONCE, HELD, Effect, Placement
from tablekeep.core.effects.words import Role, Word
from tablekeep.core.errors import Flaw, KeyPath
from tablekeep.core.names import suggestion
from tablekeep.core.spans import check_coverage
from tablekeep.core.world import Entry

MOST_DEPTH = 12


class BadValue(Flaw):
    """A value that is wrong wherever it stands, and so is never let through."""

    __slots__ = ()


class _Context(NamedTuple):
    """What is known of an effect's surroundings."""

    sorts: frozenset[str]
    """The sorts of bearer that `self` may be."""
    moment: Word | None = None
    facts: tuple[str, ...] = ()
    acts: frozenset[str] | bool = False
    """Whether verbs are carried out there, or which."""
    stands: bool = False
    """Whether modifiers hold there without `lasts`."""
    depth: int = 0


class PlacementCheck:
    """Checks the effects in one place."""

    def __init__(self, catalogue: EffectCatalogue, placement: Placement) -> None:
        self.catalogue = catalogue
        self.language = catalogue.language
        self.place = placement

    def card(self, effect: Effect) -> Iterator[Flaw]:
        place, invokes = self.place, self.language.invokes
        context = _Context(
            place.sorts, facts=("rolls",) * invokes, acts=place.acts, stands=place.stays
        )
        if effect.trigger:
            moment = self.language.word("moment", effect.trigger)
            yield from self._trigger(effect, moment)
            context = _Context(place.sorts, moment, ("them", *moment.facts), acts=True)
        elif effect.is_limited and invokes and place.invoked:
            context = context._replace(acts=True, stands=not (effect.to or effect.way))
            for key in _given(effect, "else"):
                yield Flaw((*effect.path, key), "else needs a trigger: this effect is invoked")
        elif effect.is_limited or effect.is_kept:
            context = context._replace(stands=False)
            for key in (
                () if place.acts else _given(effect, "may", "cost", "uses", "lasts", "until")
            ):
                yield Flaw((*effect.path, key), f"{key} needs a trigger on {place.noun}")
                return
        if effect.trigger or not (place.invoked and effect.is_limited):
            for key in _given(effect, "way", "advisory"):
                yield Flaw((*effect.path, key), f"{key} is for an effect that is invoked")
        if effect.whose != "own" and not (effect.trigger or (invokes and effect.is_limited)):
            yield Flaw((*effect.path, "whose"), "whose needs a trigger")
        if place.doubt and (doubt := place.doubt(effect)):
            yield Flaw(effect.path, doubt)
        yield from self._effect(effect, context)

    def _trigger(self, effect: Effect, moment: Word) -> Iterator[Flaw]:
        path, place = (*effect.path, "trigger"), self.place
        if not place.stays:
            yield Flaw(path, f"nothing triggers {place.noun} that is not kept. Add `keep: true`")
        elif moment.needs and moment.name not in place.own_moments:
            yield Flaw(path, f"{moment.name} never comes to {place.noun}: it is for {moment.needs}")
        elif (moment.common or effect.whose == "own") and not any(map(moment.suits, place.sorts)):
            others = "To answer someone else's, add `whose: foe` or `whose: any`"
            way_out = "`pack words` lists the other moments" if moment.common else others
            yield Flaw(path, f"{moment.name} never comes to {place.noun}. {way_out}")
        elif effect.whose != "own" and moment.common:
            yield Flaw((*effect.path, "whose"), f"{moment.name} comes to all alike; drop whose")
        for each in effect.walk() if AT_ONCE in moment.facts else ():
            picks = each.to and self.language.word("target", each.to).one
            for key in _given(each, "may", "choose", *["to"] * bool(picks)):
                yield Flaw((*each.path, key), f"{moment.name} cannot wait for an answer; use `if`")

    def _effect(self, effect: Effect, context: _Context) -> Iterator[Flaw]:
        if context.depth > MOST_DEPTH:
            yield Flaw(effect.path, f"effects can be nested only {MOST_DEPTH} deep")
            return
        yield from self._keys(effect, context)
        aimed = context
        if effect.to:
            yield from self._word("target", effect.to, None, (*effect.path, "to"), context)
            aimed = context._replace(sorts=self._found(effect.to, context.sorts))
        yield from self._conditions(effect.conditions, (*effect.path, "if"), aimed, context)
        for name, value in effect.cost.items():
            yield from self._word("cost", name, value, (*effect.path, "cost", name), context)
        yield from self._amounts(effect.times, (*effect.path, "times"), aimed)
        for name, value in effect.modifiers.items():
            yield from self._modifier(effect, name, aimed)
            yield from self._word("modifier", name, value, (*effect.path, name), aimed)
        for name in effect.verbs:
            yield from self._verb(effect, name, aimed)
        for keys, branch in effect.branches.items():
            inner = aimed._replace(stands=False, depth=context.depth + 1)
            if keys == ("else",):
                inner = inner._replace(sorts=aimed.sorts | context.sorts, stands=context.stands)
            elif keys[0] in effect.modifiers:
                gives = self.language.modifiers[keys[0]].facts
                inner = inner._replace(acts=True, facts=(*inner.facts, "outcome", *gives))
            elif not context.acts:
                continue  # the branch's own key has been reported
            for each in branch:
                for key in _given(each, "trigger", "whose", "uses", "per", "way", "advisory"):
                    yield Flaw((*each.path, key), f"{key} goes on a card's effect, not in a branch")
                yield from self._effect(each, inner)

    def _keys(self, effect: Effect, context: _Context) -> Iterator[Flaw]:
        """Keys that need another beside them."""
        for key in effect.ignored:
            yield Flaw((*effect.path, key), f"{key} does nothing in this branch", warning=True)
        lonely = {
            "per": not effect.uses and "`uses`",
            "lasts": not (effect.modifiers or "state" in effect.verbs) and "a modifier or `state`",
            "until": not (effect.modifiers or "state" in effect.verbs) and "a modifier or `state`",
            "advisory": not (effect.uses or effect.cost) and "`uses` or `cost`",
            "times": not effect.verbs and "a verb",
            "else": not (effect.conditions or effect.is_limited or effect.to)
            and "`if`, `may` or `cost`",
        }
        for key in _given(effect, *lonely):
            if lonely[key]:
                yield Flaw((*effect.path, key), f"{key} does nothing without {lonely[key]}")
        if not any(
            (effect.branches, effect.verbs, effect.modifiers, effect.is_limited, effect.ignored)
        ):
            yield Flaw(effect.path, "this effect does nothing: it has no verb and no modifier")
        if effect.may and context.sorts == {"monster"}:
            yield Flaw((*effect.path, "may"), "a monster cannot be asked; use `if` or `roll`")

    def _modifier(self, effect: Effect, name: str, context: _Context) -> Iterator[Flaw]:
        path, word = (*effect.path, name), self.language.modifiers[name]
        moment = context.moment
        if word.always and not effect.is_kept and (effect.to or effect.is_limited or context.depth):
            yield Flaw(
                path, f"{name} is always on for the card's holder: give it an effect of its own"
            )
        elif effect.is_kept:
            if word.hint is not None and (name,) in effect.branches:
                yield Flaw(path, f"{name} cannot last; put it on a state in `states:`")
        elif not context.stands and not (moment and name in moment.reads):
            if moment or self.place.stays:
                read = f" at {moment.name}" if moment else " there"
                yield Flaw(path, f"nothing reads {name}{read}. Say for how long with `lasts`")
            else:
                yield Flaw(path, f"{name} does nothing on {self.place.noun} without `lasts`")
        elif context.stands and isinstance(value := effect.value(word), Expr) and value.count:
            yield Flaw(path, f"nothing rolls dice for {name}; add a trigger and `lasts`")

    def _verb(self, effect: Effect, name: str, context: _Context) -> Iterator[Flaw]:
        path, acts = (*effect.path, name), context.acts
        waits = self.language.invokes and self.place.invoked and not context.depth
        if name == "pick" and waits and effect.data.keys() == {name}:
            acts = True  # it stays open until the player makes it
        elif name == "pick" and not effect.verbs[name].keys() & {"options", "among"}:
            yield Flaw(path, "a pick that is asked for needs `options` or `among`")
        if acts is not True and name not in (acts or ()):
            yield Flaw(
                path,
                f"{name} does nothing on {self.place.noun} without a trigger. "
                "`pack words` lists the moments",
            )
            return
        if name == "roll":
            gaps = check_coverage(effect.value(self.language.word("verb", name)), D6, path)
            yield from (BadValue(*flaw) for flaw in gaps)
        nests = any(keys[0] == name for keys in effect.branches)
        yield from self._word("verb", name, None if nests else effect.verbs[name], path, context)

    def _conditions(
        self, conditions: Mapping[str, Data], path: KeyPath, context: _Context, actor: _Context
    ) -> Iterator[Flaw]:
        for name, value in conditions.items():
            here = (*path, name)
            if name == "any":
                for index, option in enumerate(value):
                    yield from self._conditions(option, (*here, index), context, actor)
            elif name == "not":
                yield from self._conditions(value, here, context, actor)
            elif self.language.find("condition", name):
                yield from self._word("condition", name, value, here, context)
            elif self.language.find("count", name):
                yield from self._word("count", name, value, here, context)
            elif self.language.find("target", name):
                yield from self._word("target", name, None, here, actor)
                other = context._replace(sorts=self._found(name, actor.sorts))
                yield from self._conditions(value, here, other, actor)

    def _word(
        self, role: Role, name: str, value: Data, path: KeyPath, context: _Context
    ) -> Iterator[Flaw]:
        word = self.language.find(role, name)
        if word is None:
            return  # the user's own notes
        if context.sorts and not any(map(word.suits, context.sorts)):
            whom = " or ".join(sorted(context.sorts))
            yield Flaw(
                path, f"{name} is for {' or '.join(sorted(word.on))}, not {whom}. Say whom with "
                f"{'`to`' if role in ('verb', 'modifier') else 'a target, such as `foe`'}"
            )  # fmt: skip
        if word.needs == HELD:
            if not self.place.held:
                yield Flaw(path, f"{name} does nothing on {self.place.noun}, which nobody holds")
        elif word.needs and word.needs not in context.facts:
            moments = [
                m.name for m in self.language.all("moment").values() if word.needs in m.facts
            ]
            yield Flaw(path, f"{name} needs a trigger{': ' * bool(moments)}{', '.join(moments)}")
        if value is not None:
            yield from self._amounts(value, path, context)
            yield from (BadValue(path, text) for text in self._values(word, value) if text)
            if word.doubt and (doubt := word.doubt(word.read(value))):
                yield Flaw(path, doubt)

    def _values(self, word: Word, value: Data) -> Iterator[str]:
        if word.check:
            yield word.check(word.read(value), self.catalogue.world)
        elif word.name in ("has", "cure"):
            known = self.catalogue.names_of_cards()
            yield from _unknown(
                "card, state or tag", value if isinstance(value, list) else [value], known
            )
        elif word.name == "picked":
            picks = self.catalogue.picks()
            yield from _unknown("pick", value, picks)
            for name in filter(picks.get, value):
                yield from _unknown(f"option of {name}", [value[name]], picks[name])
        elif word.name == "pick" and "among" in value:
            kinds = [kind.name for kind in self.language.game.kinds if issubclass(kind.type, Entry)]
            yield from _unknown("kind of entry", [value["among"]], kinds)
        elif word.name == "pick" and 0 < len(set(value.get("options", ()))) < value.get("count", 1):
            yield "there are fewer options than are to be picked"

    def _amounts(self, value: Any, path: KeyPath, context: _Context) -> Iterator[Flaw]:
        """The counts that `each` names, at any depth of a value."""
        if not isinstance(value, dict):
            return
        name = value.get("each")
        if not isinstance(name, str):
            for key, inner in value.items():
                yield from self._amounts(inner, (*path, key), context)
            return
        if "of" in value:
            context = context._replace(sorts=frozenset())
        known = [*self.language.all("count"), *self.language.all("target")]
        known += self.catalogue.world[COUNTERS].ids()
        yield from (Flaw((*path, "each"), text) for text in _unknown("count", [name], known))
        yield from self._word("count", name, None, (*path, "each"), context)

    def _found(self, target: str, asking: frozenset[str]) -> frozenset[str]:
        """The sorts that a target may find. Empty if it could be any."""
        finds = self.language.word("target", target).finds
        if target == "holder":
            return self.place.sorts
        if isinstance(finds, str):
            return asking if finds == "=" else frozenset(finds.split())
        return frozenset(sort for each in asking for sort in finds.get(each, "").split())


def _given(effect: Effect, *keys: str) -> list[str]:
    return [key for key in keys if key in effect.data]


def _unknown(noun: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    options = list(known)
    for name in names:
        if name not in options:
            yield f"there is no {noun} called {name}. {suggestion(name, options)}"
