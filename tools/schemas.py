"""Write `schemas/` from the types: `python -m tools.schemas [GAME ...]`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from tablekeep.cards import GAME as CARDS
from tablekeep.core.effects.words import Language
from tablekeep.core.game import Game
from tablekeep.games import GAMES
from tablekeep.store.disk.resources import Schema
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.schema.formats import Manifest, Settings
from tools.describe import USERS_KEYS, Describer, Use, summary
from tools.spellings import with_spellings

FOLDER = Path(__file__).parent.parent / "schemas"
DRAFT = "http://json-schema.org/draft-07/schema#"

MARKS = {
    "replaces": "Put this entry in the place of an earlier one with its id.",
    "patches": "Change only the keys given here in an earlier entry with this id.",
    "removes": "Drop the earlier entry with this id.",
}


def language_of(game: Game) -> Language | None:
    return game.load(game.language) if game.language else None


def file_schema(
    kind: type, use: Use = "file", marks: Schema | None = None, game: Game = CARDS
) -> Schema:
    describer = Describer(use, language=language_of(game))
    schema = {"$schema": DRAFT, **(marks or {}), **describer.record(kind)}
    return schema | ({"definitions": describer.definitions} if describer.definitions else {})


def pack_schema(game: Game) -> Schema:
    whole = Describer("file", language=language_of(game))
    patch = Describer("patch", whole.definitions)
    kinds: Schema = {}
    rules: Schema = {}
    for kind in game.kinds:
        if kind.home == "pack":
            entry = whole.record(kind.type)
            entry["properties"] |= {
                "replaces": {"description": MARKS["replaces"]},
                "since": {"description": "The version of a built-in pack that added it."},
            }
            whole.definitions[f"pack.{kind.name}"] = entry
            kinds[kind.name] = _entries(kind.name, summary(kind.type))
        elif kind.home == "rules":
            whole.definitions[f"rules.{kind.name}"] = whole.record(kind.type)
            rules[kind.name] = patch.record(kind.type)
    kinds["rules"] = _strict("Numbers and choices of the rules, by section.", rules)
    return {
        "$schema": DRAFT,
        "x-game": game.id,
        **_strict(f"A file of a content pack for {game.name}.", kinds),
        "definitions": whole.definitions,
    }


def _entries(name: str, description: str) -> Schema:
    overrides = [
        {"properties": {mark: {"description": MARKS[mark]}}, "required": [mark]}
        for mark in ("patches", "removes")
    ]
    entry = {"if": {"anyOf": overrides}, "else": {"$ref": f"#/definitions/pack.{name}"}}
    return {"description": f"By id. {description}", "type": "object", "additionalProperties": entry}


def _strict(description: str, properties: Schema) -> Schema:
    return {
        "description": description,
        "type": "object",
        "properties": properties,
        "patternProperties": USERS_KEYS,
        "additionalProperties": False,
    }


def game_schemas(game: Game) -> Iterator[tuple[str, Schema]]:
    yield f"{game.id}-pack", pack_schema(game)
    for kind in game.kinds:
        if kind.in_campaign and (game is CARDS or kind not in CARDS.kinds):
            marks = {"x-game": game.id, "x-home": kind.home}
            yield kind.name, file_schema(kind.type, marks=marks, game=game)
    if game is CARDS:
        yield "campaign", file_schema(Settings, marks={"x-home": "file"})
        yield "pack", file_schema(Manifest)
        yield "journal", file_schema(JournalLine, "journal")


def generated(games: list[str]) -> dict[Path, str]:
    schemas = [pair for game in games for pair in game_schemas(GAMES[game])]
    if len(dict(schemas)) < len(schemas):
        raise ValueError("two kinds of state have one name")
    return {
        FOLDER / f"{name}.json": as_text(schema if name == "journal" else with_spellings(schema))
        for name, schema in schemas
    }


def as_text(schema: Schema) -> str:
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for path, text in generated(sys.argv[1:] or list(GAMES)).items():
        path.write_text(text, encoding="utf-8")
