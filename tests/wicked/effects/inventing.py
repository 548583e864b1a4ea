"""Random homebrew, made from the vocabulary's own types and kept if `check` accepts it."""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from tablekeep.core.codec import bare, decode, fields, has_fields
from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Scaled
from tablekeep.core.effects.bearers import COUNTERS, CounterType
from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.checking import check_effects
from tablekeep.core.effects.effect import Costs, Effects
from tablekeep.core.effects.keys import KEYS, Conditions
from tablekeep.core.effects.words import Among
from tablekeep.core.record import Between, Ref
from tablekeep.core.spans import Span
from tablekeep.core.world import World
from tablekeep.wicked import GAME
from tablekeep.wicked.rules.effects.language import WICKED
from tests.helpers import content

KINDS = {kind.name: kind for kind in GAME.kinds if kind.home == "pack"}
# Only secret things have the cards whose ids begin with zq.
CARDS = {
    "abilities": {
        "knack": {"calling": "brute"},
        "gift": {"calling": "shadow"},
        "zq-art": {"calling": "zealot"},
    },
    "races": {"newt": {}},
    "rooms": {"den": {"tier": 1}, "vault": {"tier": 1}, "zq-room": {"tier": 1}},
    "minion_upgrades": {"keen": {}},
    "traits": {"wary": {}, "rich": {}, "zq-trait": {}},
    "traps": {"pit": {}},
    "states": {"bleeding": {"lasts": 3}, "dazed": {"lasts": "scene"}},
}
OWN_IDS = {"counters": ["fury", "luck"], "states": ["bleeding", "dazed"], "tables": ["omens"]}
# Free text is no use to the words that name something.
NAMES = {
    "has": ["rage", "fury", "prison"],
    "cure": ["rage"],
    "magic": ["sorcery"],
    "pick": [{"name": "edges", "count": 2, "options": ["keen", "ranged", "hidden"]}],
}
CHANCES = {
    "trigger": 0.7, "whose": 0.15, "if": 0.3, "to": 0.35, "may": 0.25, "cost": 0.2, "uses": 0.2,
    "per": 0.1, "lasts": 0.25, "until": 0.08, "times": 0.08, "else": 0.1,
}  # fmt: skip


@cache
def catalogue():
    built_in = content("wicked-ones")
    world = World(built_in)
    counters = {id: CounterType(id=id, name=id) for id in OWN_IDS["counters"]}
    world[COUNTERS].ids = lambda: list(counters)
    return EffectCatalogue(WICKED, world)


class Inventor:
    def __init__(self, random):
        self.random = random

    def pack(self, effects_each):
        pack = {
            kind: {id: self.entry(kind, id, more, effects_each) for id, more in cards.items()}
            for kind, cards in CARDS.items()
        }
        return pack | {
            "counters": {
                "fury": {"name": "Fury", "max": 5},
                "luck": {"name": "Luck", "per": "raid"},
            },
            "tables": {"omens": {"name": "Omens", "rows": ["A crow.", "A comet."]}},
        }

    def entry(self, kind, id, more, effects_each):
        entry = {"name": id.title(), **more, "effects": []}
        while len(entry["effects"]) < effects_each:
            longer = entry | {"effects": [*entry["effects"], self.effect()]}
            if not any(check_effects(decode(KINDS[kind].type, longer, id), catalogue())):
                entry = longer
        return entry

    def effect(self, depth=0):
        effect = {
            key: self.value(KEYS[key].hint, depth)
            for key, chance in CHANCES.items()
            if self.random.random() < chance
            and not (depth and key in ("trigger", "whose", "uses", "per"))
        }
        if effect.get("trigger") and self.random.random() < 0.3:
            effect["trigger"] = self.random.choice(["dice", "roll", "failure", "success"])
        for _ in range(self.random.choice([1, 1, 2])):
            effect |= self.word(self.random.choice(["verb", "verb", "modifier"]), depth)
        return effect

    def word(self, role, depth):
        word = self.random.choice(sorted(WICKED.all(role).values(), key=lambda word: word.name))
        if word.name in NAMES:
            return {word.name: self.random.choice(NAMES[word.name])}
        if role == "target":
            return {word.name: self.value(Conditions, depth + 1)}
        if role == "count":
            return {word.name: {self.random.choice(["below", "at_least"]): self.value(int, depth)}}
        return {word.name: self.value(word.hint, depth)}

    def value(self, hint, depth):  # noqa: C901
        random, marks = self.random, getattr(hint, "__metadata__", ())
        for mark in marks:
            if isinstance(mark, Ref):
                return random.choice(
                    OWN_IDS.get(mark.kind) or catalogue().world[KINDS[mark.kind]].ids()
                )
            if isinstance(mark, Among):
                return random.choice(
                    [*sorted(WICKED.all(mark.role)), *mark.others, *["fury"] * mark.open]
                )
        least = next((mark[0] for mark in marks if isinstance(mark, Between)), -2)
        hint = bare(hint)
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return self.value(random.choice([arg for arg in args if arg is not NoneType]), depth)
        if origin is Literal:
            return random.choice(args)
        if origin is tuple:
            return [self.value(args[0], depth) for _ in range(2)]
        if origin is Mapping:
            keys = {Span: ["1-3", "4-6"], str: ["left", "right"]}.get(args[0])
            return {key: self.value(args[1], depth) for key in keys or [self.value(args[0], depth)]}
        if hint is Effects:
            return [self.effect(depth + 1)] if depth < 2 else []
        if hint is Costs:
            return self.word("cost", depth)
        if hint is Conditions:
            role = random.choice(
                ["condition", "count", "target", "not", "any"][: 2 if depth > 1 else 5]
            )
            inner = role in ("not", "any") and self.value(Conditions, depth + 1)
            return {role: [inner] if role == "any" else inner} if inner else self.word(role, depth)
        if has_fields(hint):
            given = [
                name for name in fields(hint) if not hasattr(hint, name) or random.random() < 0.4
            ]
            if hint is not Scaled and depth > 3:
                return {}
            return {name: self.value(fields(hint)[name], depth + 1) for name in given}
        plain = {
            Span: [1, "5-6"],
            int: range(max(least, -2), max(least, 0) + 4),
            bool: [True, True, True, False],
            str: ["alarm", "a {strange} (odd|thing) #1"],
            Expr: ["1d3", "1d6-3", "-1d2"],
        }
        return random.choice(plain[hint])
