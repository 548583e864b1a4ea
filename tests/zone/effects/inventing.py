"""Random cards, made from the language's own words and the types that those declare."""

from collections.abc import Mapping
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from tablekeep.core.codec import decode
from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Bounds, Scaled, Test
from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.checking import check_effects
from tablekeep.core.effects.effect import Effects
from tablekeep.core.effects.keys import KEYS
from tablekeep.core.effects.words import Among
from tablekeep.core.record import Between, Ref
from tablekeep.core.spans import Span
from tablekeep.zone.rules.cards import ARTIFACTS, CONTRACTS, EVENTS, GEAR, MONSTERS, STALKERS
from tablekeep.zone.rules.effects.language import STATES, ZONE
from tablekeep.zone.rules.maps import PLACES, TERRAINS

_SIDE = {"health": 6, "attack": "1d6", "trophy": 200}
_BLANKS = [
    (EVENTS, 6, {"copies": 5}),
    (EVENTS, 4, {"copies": 4, "keep": True}),
    (ARTIFACTS, 3, {"copies": 3, "price": 300}),
    (GEAR, 1, {"slot": "weapon", "attack": "2d6", "price": 100}),
    (GEAR, 1, {"slot": "medkits", "heals": "1d6", "price": 50}),
    (GEAR, 1, {"slot": "grenades", "attack": "1d6", "price": 50}),
    (GEAR, 1, {"slot": "suit", "price": 50}),
    (MONSTERS, 4, {"copies": 6, "green": _SIDE, "yellow": _SIDE, "red": _SIDE}),
    (CONTRACTS, 2, {"copies": 6, "places": ["mill"], "fees": {"village": 900}}),
    (CONTRACTS, 1, {"copies": 6, "cost": {"trophies": 2}, "fees": {"village": 900}}),
    (STALKERS, 3, {}),
]
_TEXTS = ("base", "fight", "track", "road", "weapon", "medkits", "bleeding", "medkit", "echo")


class Inventor:
    """`content` has the counters and the states that cards may name."""

    def __init__(self, content, seed):
        self.content = content
        self.luck = Random(seed)
        self.catalogue = EffectCatalogue(ZONE, content)

    def pack(self):
        entries = {"counters": {one: {"name": one} for one in self.content.entries("counters")}}
        for number, (kind, count, blank) in enumerate(_BLANKS):
            for id in (f"{kind.name}-{number}-{each}" for each in range(count)):
                card = {"name": id, **blank}
                entries.setdefault(kind.name, {})[id] = card | self.rule(kind, card)
        bleeding = {"name": "Bleeding", "lasts": 3}
        entries["states"] = {"bleeding": bleeding | self.rule(STATES, bleeding)}
        for kind, id in ((TERRAINS, "field"), (PLACES, "mill"), (PLACES, "village")):
            rule = self.rule(kind, self.content.entries(kind.name)[id], most=1)
            entries.setdefault(kind.name, {})[id] = {"patches": True, **rule}
        return entries

    def rule(self, kind, card, most=3):
        """Some effects that `check` accepts on this card."""
        effects, wanted = [], self.luck.randint(1, most)
        while len(effects) < wanted:
            more = [*effects, self.effect(0)]
            entry = decode(kind.type, card | {"effects": more}, "card")
            if not next(check_effects(entry, self.catalogue), None):
                effects = more
        return {"effects": effects}

    def effect(self, depth):
        effect = self.words("verb", 0.8, depth) | self.words("verb", 0.2, depth)
        effect |= self.words("modifier", 0.15 if effect else 1, depth)
        chances = {"to": 0.35, "may": 0.2, "times": 0.05, "until": 0.03, "else": 0.1 * (depth < 2)}
        chances["lasts"] = 0.6 * any(key in ZONE.modifiers for key in effect)
        if not depth:
            chances |= {"trigger": 0.75, "whose": 0.1, "uses": 0.2, "per": 0.1}
        for key, chance in chances.items():
            if self.luck.random() < chance:
                effect[key] = self.value(KEYS[key].hint, depth)
        if "trigger" in effect and self.luck.random() < 0.15:
            effect["trigger"] = "use"
        extras = {"cost": self.words("cost", 0.15, depth), "if": self.conditions(0.25)}
        return effect | {key: value for key, value in extras.items() if value}

    def words(self, role, chance, depth):
        if self.luck.random() >= chance:
            return {}
        known = ZONE.all(role)
        branching = [name for name in ("roll", "choose", "then") if name in known]
        names = sorted(known.keys() - {"table", *branching}) + branching * 2 * (depth < 2)
        word = known[self.luck.choice(names)]
        return {word.name: self.value(Test if role == "count" else word.hint, depth)}

    def conditions(self, chance):
        if self.luck.random() >= chance:
            return {}
        plain = self.words(self.luck.choice(("count", "condition")), 1, 0)
        target = self.luck.choice(sorted(ZONE.all("target")))
        either = {"any": [plain, self.words("count", 1, 0)]}
        return self.luck.choice([plain, plain, {"not": plain}, {target: plain}, either])

    def value(self, hint, depth, low=-3, high=6):
        luck, origin, args = self.luck, get_origin(hint), get_args(hint)
        if origin is Annotated:
            for mark in args[1:]:
                if isinstance(mark, Ref):
                    return luck.choice(self.ids(mark.kind))
                if isinstance(mark, Among):
                    return luck.choice([*sorted(ZONE.all(mark.role)), *mark.others])
                if isinstance(mark, Between):
                    low, high = max(low, mark.low), min(high, mark.high or high)
            return self.value(args[0], depth, low, high)
        if origin in (Union, UnionType):
            return self.value(luck.choice([a for a in args if a is not NoneType]), depth)
        if origin is Literal:
            return luck.choice(args)
        if origin is tuple:
            return list(dict.fromkeys(self.value(args[0], depth) for _ in range(2)))
        if origin is Mapping:
            rows = ["1-3", "4-6"] if args[0] is Span else None
            keys = rows or [self.value(args[0], depth) for _ in range(2)]
            return {key: self.value(args[1], depth) for key in keys}
        return self.plain(hint, depth, low, high)

    def plain(self, hint, depth, low, high):
        luck = self.luck
        if hint is Effects:
            return [self.effect(depth + 1) for _ in range(luck.choice((0, 1, 1, 2)))]
        if hint is int:
            return luck.randint(low, high)
        if hint in (bool, str, Expr):
            plain = {bool: (True,) * 9 + (False,), str: _TEXTS, Expr: ("1d6", "1d6-3", "2d6")}
            return luck.choice(plain[hint])
        fields = get_type_hints(hint, include_extras=True)
        if hint in (Bounds, Scaled):
            names = {luck.choice(list(fields)), *["each"] * (hint is Scaled)}
        else:
            names = {name for name in fields if not hasattr(hint, name) or luck.random() < 0.5}
        return {name: self.value(fields[name], depth) for name in fields if name in names}

    def ids(self, kind):
        """Those that the invented pack will have too."""
        own = kind in ("counters", "states")
        return list(self.content.entries(kind))[: None if own else 6]
