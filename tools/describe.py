"""JSON Schema for annotated types, with each field's docstring as its description."""

import ast
import inspect
import sys
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, Self, Union, get_args, get_origin

from tablekeep.core.codec import bare, encode, fields, has_fields, sparse_fields
from tablekeep.core.data import ABSENT
from tablekeep.core.effects.amounts import Test
from tablekeep.core.effects.effect import Costs, Effects
from tablekeep.core.effects.keys import CONDITION_KEYS, KEYS, Conditions, EffectKey
from tablekeep.core.effects.words import Among, Language, Role
from tablekeep.core.events import Event
from tablekeep.core.game import load
from tablekeep.core.record import TEMPLATE, Between, Holds, Like, Notation, OneOf, Ref
from tablekeep.store.disk.resources import Schema
from tablekeep.store.schema.keywords import BOUNDS, JSON_TYPES

Use = Literal["file", "patch", "journal", "output"]
"""Files are strict; patches require nothing; output may gain fields in later releases."""

_REQUIRED = object()
_ABOUT = {
    "Effect": "One thing that a card does.",
    "Conditions": "Conditions, all of which must hold. A target asks them of someone else.",
    "Costs": "What must be paid.",
}
USERS_KEYS = {"^(notes|x-.*)$": {"description": "Your own notes or data."}}


class Describer:
    """Collects the definitions of the types that it is asked about."""

    def __init__(
        self, use: Use, definitions: Schema | None = None, language: Language | None = None
    ) -> None:
        self.use = use
        self.language = language
        self.definitions: Schema = {} if definitions is None else definitions
        self._names: dict[type, str] = {}

    def reference(self, kind: type) -> Schema:
        if kind not in self._names:
            name = kind.__name__ + ("Patch" if self.use == "patch" else "")
            if name in self.definitions:
                name = f"{kind.__module__.removeprefix('tablekeep.')}.{name}"
            self._names[kind] = name
            self.definitions[name] = {}
            self.definitions[name] = self.record(kind)
        return {"$ref": f"#/definitions/{self._names[kind]}"}

    def record(self, kind: type) -> Schema:
        stored = self.use in ("file", "patch")
        properties: Schema = {}
        required = []
        if issubclass(kind, Event) and kind is not Event:
            properties["type"] = {"description": "What kind of event it is.", "const": kind.tag}
            required.append("type")
        for name, hint in fields(kind).items():
            if stored and name == "id" and kind.__name__ != "Manifest":
                continue
            properties[name] = {"description": field_doc(kind, name), **self.schema(hint, kind)}
            default = getattr(kind, name, _REQUIRED)
            if name in sparse_fields(kind):
                continue
            if default is _REQUIRED or (self.use == "output" and default is not ABSENT):
                required.append(name)
            elif self.use == "file" and default is not None:
                properties[name]["default"] = encode(default, stored=True)
        schema: Schema = {"description": summary(kind), "type": "object", "properties": properties}
        if required and self.use != "patch":
            schema["required"] = required
        if stored:
            schema |= {"patternProperties": USERS_KEYS, "additionalProperties": False}
        return schema

    def schema(self, hint: Any, owner: type) -> Schema:
        schema = self._unmarked(owner if hint is Self else bare(hint), owner)
        for mark in getattr(hint, "__metadata__", ()):
            for target in schema.get("anyOf", [schema]):
                if isinstance(mark, Ref) and self.use != "output":
                    target["x-ref"] = mark.kind
                if isinstance(mark, Like) and self.use != "output":
                    target["x-like"] = ",".join(mark.places)
                if isinstance(mark, Holds) and self.use != "output":
                    target["x-holds"] = mark.folder
                if mark == TEMPLATE and self.use != "output":
                    target["x-template"] = True
                if isinstance(mark, OneOf):
                    target["examples" if mark.open else "enum"] = list(mark.words)
                if isinstance(mark, Among) and self.language and self.use != "output":
                    words = [*mark.others, *self.language.all(mark.role)]
                    key = "examples" if mark.open else "enum"
                    target[key] = list(dict.fromkeys([*words, *target.get(key, ())]))
                    target["x-words"] = [mark.role, *mark.others]
                if isinstance(mark, Between) and target.get("type") in BOUNDS:
                    bounds = zip(BOUNDS[target["type"]], mark, strict=True)
                    target |= {bound: value for bound, value in bounds if value is not None}
        return schema

    def _unmarked(self, hint: Any, owner: type) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            members = [arg for arg in args if arg is not NoneType or self.use == "output"]
            options = [self.schema(member, owner) for member in members]
            return options[0] if len(options) == 1 else {"anyOf": options}
        if origin is Literal:
            return {"type": JSON_TYPES[type(args[0])], "enum": list(args)}
        if origin in (dict, Mapping):
            return self._mapping(args, owner)
        if origin is tuple and args[-1] is not Ellipsis:
            items = self.schema(args[0], owner) if len(set(args)) == 1 else {}
            return {"type": "array", "items": items, "minItems": len(args), "maxItems": len(args)}
        if origin:
            return {"type": "array", "items": self.schema(args[0], owner)}
        if has_fields(hint):
            return self.reference(hint)
        if hint in (object, Any):
            return {}
        if issubclass(hint, Effects):
            return {"type": "array", "items": self._words("Effect", self._effect)}
        if hint is Conditions:
            return self._words("Conditions", self._conditions)
        if hint is Costs:
            return self._words("Costs", lambda: self._keys("cost"))
        if issubclass(hint, Notation):
            return {"type": "string", "format": hint.format}
        return {"type": JSON_TYPES[hint]}

    def _words(self, name: str, keys: Callable[[], Mapping[str, EffectKey]]) -> Schema:
        """A reference to a mapping whose keys are words of the game's language."""
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = {
                "description": _ABOUT[name],
                "type": "object",
                "properties": {
                    word: {"description": doc, **self.schema(hint, Effects)}
                    for word, (hint, doc) in keys().items()
                },
                "patternProperties": USERS_KEYS,
                "additionalProperties": False,
            }
        return {"$ref": f"#/definitions/{name}"}

    def _keys(self, role: Role, hint: Any = None) -> dict[str, EffectKey]:
        assert self.language
        return {
            n: EffectKey(hint or word.hint, word.doc) for n, word in self.language.all(role).items()
        }

    def _effect(self) -> dict[str, EffectKey]:
        assert self.language
        short = load(self.language.short_keys) if self.language.short_keys else {}
        old = {name: EffectKey(*key) for name, key in short.items()}
        return KEYS | self._keys("verb") | self._keys("modifier") | old

    def _conditions(self) -> dict[str, EffectKey]:
        others = self._keys("target", Conditions) | self._keys("count", Test)
        return CONDITION_KEYS | others | self._keys("condition")

    def _mapping(self, args: tuple[Any, ...], owner: type) -> Schema:
        schema = {"type": "object", "additionalProperties": self.schema(args[1], owner)}
        names = self.schema(args[0], owner)
        if names.get("type") != "string":
            raise TypeError(f"{owner.__name__}: the keys of a mapping must be text")
        return schema if names == {"type": "string"} else schema | {"propertyNames": names}


def summary(kind: type) -> str:
    if not kind.__doc__:
        raise TypeError(f"{kind.__module__}.{kind.__name__} needs a docstring")
    return " ".join(inspect.cleandoc(kind.__doc__).partition("\n\n")[0].split())


def field_doc(kind: type, name: str) -> str:
    for base in kind.__mro__:
        if doc := _field_docs(base.__module__).get((base.__name__, name)):
            return doc
    if name == "id":
        return "Its id."
    raise TypeError(f"{kind.__module__}.{kind.__name__}.{name} needs a docstring below it")


@cache
def _field_docs(module: str) -> dict[tuple[str, str], str]:
    if not module.startswith("tablekeep"):
        return {}
    docs = {}
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        docs[node.name, name] = " ".join(text.split())
    return docs
