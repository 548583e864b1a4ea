"""Each word of each game is whole: it has a phrase, a schema, and an example that works."""

import json
from functools import cache

import pytest

from tablekeep.core.codec import decode
from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.checking import check_effects
from tablekeep.core.effects.keys import CONDITION_KEYS, KEYS
from tablekeep.core.effects.situation import ruled_kinds
from tablekeep.core.effects.words import ROLES
from tablekeep.core.world import World
from tablekeep.games import GAMES
from tablekeep.store.disk.resources import schema
from tablekeep.store.packs.finding import default_packs, pack_in_folder
from tablekeep.store.packs.load import load_content
from tablekeep.store.schema.shape import conform
from tablekeep.store.yaml.read import parse
from tablekeep.views.core.effects.sentences import Teller
from tablekeep.views.core.effects.trying import tried

LANGUAGES = {id: game.load(game.language) for id, game in GAMES.items() if game.language}
NAMED = """
states:
  bleeding: {name: Bleeding, lasts: 3}
  edged:
    name: Edged
    tags: [insect]
    effects: [{trigger: death, pick: {name: edges, options: [keen, ranged]}}]
counters: {fury: {name: Fury, max: 5}}
tables: {omens: {name: Omens, rows: [A crow.]}}
"""
each_game = pytest.mark.parametrize("game", LANGUAGES)


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    """Each game's content, with what the examples name."""
    folder = tmp_path_factory.mktemp("named")
    (folder / "named.yaml").write_text(NAMED)

    @cache
    def world(game):
        (folder / "pack.yaml").write_text(
            f"{{format: 1, id: named, name: N, version: 0.1.0, game: {game}}}"
        )
        return World(load_content(game, [*default_packs(game), pack_in_folder(str(folder))]))

    return world


def words(game):
    return [word for role in ROLES for word in LANGUAGES[game].all(role).values()]


def shows_something(trial):
    return trial.fits or trial.gives or trial.events


def homes(game, world, example):
    """The example on an entry of each kind on which `check` accepts it."""
    language = LANGUAGES[game]
    catalogue, written = EffectCatalogue(language, world), parse(example.encode(), "example")
    data, flaws = conform(written.data, schema(f"{game}-pack"), written.source, part="Effect")
    assert not flaws, example
    for kind in ruled_kinds(language):
        model = next(iter(world[kind]), None) or decode(kind.type, {"name": "Card"}, "card")
        for more in [{}, {"keep": True}][: 1 + hasattr(model, "keep")]:
            entry = model.replace(effects=type(model.effects).parse([data]), **more)
            if not any(check_effects(entry, catalogue)):
                yield kind, entry


@each_game
def test_every_example_is_accepted_worded_and_tried(game, worlds):
    world, failing = worlds(game), {}
    teller = Teller(LANGUAGES[game], world)
    for word in words(game):
        assert word.name in word.example
        assert word.name in teller.phrases[word.role] or word.name in ("self", "roll", "choose")
        trials = (
            tried(GAMES[game], world, *home, "1") for home in homes(game, world, word.example)
        )
        told = next((each for each in trials if all(map(shows_something, each.trials))), None)
        text = told and "\n".join(getattr(line, "text", line) for line in told.show())
        if not (told and told.rule) or "{" in text or "|" in text:
            failing[f"{word.role} {word.name}"] = word.example
    assert not failing, failing


@each_game
def test_every_built_in_entry_can_be_tried(game, worlds):
    world = worlds(game)
    reports = [
        tried(GAMES[game], world, kind, entry, "1")
        for kind in ruled_kinds(LANGUAGES[game])
        for entry in world[kind]
        if any(written.effects for written in entry.written())
    ]
    assert len(reports) > 20
    assert all(report.rule and list(report.show()) for report in reports)
    assert [r.id for r in reports if not all(map(shows_something, r.trials))] == []


@each_game
def test_the_schema_offers_every_word_to_an_editor(game):
    shapes = schema(f"{game}-pack")["definitions"]
    effect, conditions, costs = (shapes[n]["properties"] for n in ("Effect", "Conditions", "Costs"))
    offered = {
        "moment": effect["trigger"],
        "period": effect["per"],
        "target": effect["to"],
        "cost": list(costs),
        **dict.fromkeys(("condition", "count"), tuple(conditions)),
        **dict.fromkeys(("verb", "modifier"), tuple(effect)),
    }
    assert [w.name for w in words(game) if f'"{w.name}"' not in json.dumps(offered[w.role])] == []
    assert KEYS.keys() <= effect.keys()
    assert CONDITION_KEYS.keys() <= conditions.keys()


def test_pack_words_lists_a_game_a_role_or_a_word(cli):
    listed = cli.json("tablekeep pack words --game zone")["words"]
    assert {word.name for word in words("zone")} <= {row["name"] for row in listed}
    assert {row["role"] for row in cli.json("wo pack words moments")["words"]} == {"moment"}
    assert "{trigger: kill, mend: shock}" in cli("wo pack words mend").out
    assert "Did you mean mend?" in cli("wo pack words mned", exit=1).err


@pytest.mark.parametrize(
    ("entry", "rule"),
    [
        (
            "abilities/fury",
            "If you wish (striking straight back): +1d; on a critical, clear 1 stress.",
        ),
        ("rooms/smithy", "On downtime rolls for Craft by minions: +1d."),
    ],
)
def test_pack_show_and_pack_try_put_the_rule_into_words(cli, entry, rule):
    for command in ("show", "try"):
        assert rule in " ".join(cli(f"wo pack {command} {entry}").out.split())
