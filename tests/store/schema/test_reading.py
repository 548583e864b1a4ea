"""Files as people save them."""

import copy
import json
import os
import random
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from tablekeep.core.data import ABSENT, replaced
from tablekeep.games import GAMES
from tablekeep.store.disk.resources import schema
from tablekeep.store.schema.shape import Walk
from tests.git import git, start
from tests.helpers import content
from tests.outside.spellings import FINE, MISTAKES, write_with
from tools.schemas import game_schemas

GROK = "name: Grok\ncalling: brute\nactions: {smash: 3}\n"


def problems(cli, command="wo check"):
    found = cli.json(command, exit=3)["error"]["problems"]
    return [(problem["file"], problem["line"], problem["message"]) for problem in found]


@pytest.mark.parametrize(
    ("line", "key", "meant"),
    [
        ('stress: "3"', "stress", 3),
        ("stress: 3.0", "stress", 3),
        ("stress: +3", "stress", 3),
        ("Stress: 3", "stress", 3),
        ("stress:", "stress", 0),
        ("gear:", "gear", []),
        ("secret: yes", "secret", True),
        ("calling: Brute", "calling", "brute"),
        ("name: no", "name", "no"),
        ("name: 1984", "name", "1984"),
        ("name: 1.10", "name", "1.10"),
        ("name: true", "name", "true"),
        ("name: 2024-01-01", "name", "2024-01-01"),
    ],
)
def test_a_value_is_read_as_meant_and_kept_as_written(lair, line, key, meant):
    others = [other for other in GROK.splitlines() if not other.startswith(key)]
    text = "\n".join([*others, line, "gold: 1", "x-mine: [1]", ""])
    lair.write("characters/grok.yaml", text)
    assert lair.json(f"wo get grok {key}")["value"] == meant
    lair("wo spend grok")
    assert lair.read("characters/grok.yaml") == text.replace("gold: 1", "gold: 0")


def test_a_tick_is_a_one_line_diff_in_a_hand_formatted_file(lair):
    lair.write(
        "clocks/alarm.yml", "---\n# The bell\nname:    Alarm\n\nfilled:  1  # so far\nsize:    6"
    )
    start()
    lair("wo clock tick alarm")
    diff = git("diff", "-U0", "clocks").stdout.splitlines()[5:]
    assert diff == ["-filled:  1  # so far", "+filled:  2  # so far"]


def test_every_problem_of_every_file_comes_at_once_and_nothing_is_written(lair):
    lair.write("characters/grok.yaml", f"{GROK}stres: 3\ngold: .nan\nstress: 9\nrace: ork\n")
    lair.write("clocks/alarm.yaml", "name: Alarm\nsize: 4\nsize: 6\n")
    before = lair.snapshot()
    found = problems(lair, "wo roll grok smash")
    assert [(file.split("/")[0], line) for file, line, _ in found] == [
        *(("characters", line) for line in (4, 5, 6, 7)),
        ("clocks", 3),
    ]
    for (_, _, message), word in zip(found, ["stress?", "whole number", "6", "orc?"], strict=False):
        assert word in message
    assert lair("wo check", exit=3).err.startswith("characters/grok.yaml:4: unknown key stres.")
    assert lair.snapshot() == before


def test_a_broken_pack_does_not_hide_a_broken_file(lair):
    lair.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: chess\n")
    lair.write("clocks/alarm.yaml", "name: Alarm\n")
    assert [file for file, _, _ in problems(lair)] == ["clocks/alarm.yaml", "packs/mine/pack.yaml"]


@pytest.mark.parametrize("text", ["", "- a list\n", "just text\n", "\0\1\2"])
@pytest.mark.parametrize("path", ["campaign.yaml", "clocks/gate.yaml"])
def test_a_file_of_the_wrong_shape_is_an_error(lair, path, text):
    lair("wo clock new Gate")
    lair.write(path, text)
    assert problems(lair, "wo clock tick gate")[0][:2] == (path, 1)


def test_editors_leftovers_are_ignored_and_twins_are_not(lair):
    lair("wo clock new Gate")
    for name in ("gate.yaml~", ".gate.yaml.swp", "#gate.yaml#", ".DS_Store", "._gate.yaml"):
        lair.write(f"clocks/{name}", b"\0\xff")
    lair("wo check")
    lair.write("clocks/gate.yml", lair.read("clocks/gate.yaml"))
    assert "has the same id" in problems(lair)[0][2]


def test_a_newer_format_is_refused_by_name(lair):
    lair.write("campaign.yaml", "format: 2\ngame: wicked-ones\nnovelty: 1\n")
    error = lair.json("wo roll 2", exit=3)["error"]
    assert error["code"] == "newer_format"
    assert "format 2" in error["problems"][0]["message"]


def test_a_corrupt_cache_changes_nothing(lair):
    before = lair("wo table calamity-minor --dry-run").out
    entries = list(Path(os.environ["XDG_CACHE_HOME"], "tablekeep").iterdir())
    for index, entry in enumerate(entries):
        raw = entry.read_bytes()
        entry.write_bytes([b"", raw[: len(raw) // 2], raw.replace(b"e", b"a")][index % 3])
    assert entries
    assert lair("wo table calamity-minor --dry-run").out == before


def test_the_schema_line_of_every_file_leads_to_a_schema_that_accepts_it(trip):
    paths = list(Path().rglob("*.yaml"))
    assert len(paths) > 6
    assert all(editor_accepts(trip, path) for path in paths)


def _paths(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from _paths(data[key], (*path, key))


@pytest.mark.parametrize("game", ["zone", "wicked-ones"])
def test_the_quick_walk_agrees_with_jsonschema(game):
    chance, root = random.Random(game), schema(f"{game}-pack")
    kinds = [
        kind for kind in content(game).kinds if kind != "rules" and content(game).entries(kind)
    ]
    strays = [ABSENT, None, -1, 10**9, 1.5, "", "x", True, [], [1], {}, {"stray": 1}]
    verdicts = set()
    for _ in range(400):
        kind = chance.choice(kinds)
        entry = copy.deepcopy(chance.choice(list(content(game).entries(kind).values())))
        entry = replaced(entry, chance.choice(list(_paths(entry))[1:]), chance.choice(strays))
        walk = Walk(root, lambda _: None, None, defaults=False)
        meant = walk.read(entry, root["definitions"][f"pack.{kind}"], ())
        whole = {"$ref": f"#/definitions/pack.{kind}", "definitions": root["definitions"]}
        assert walk.fits == Draft7Validator(whole).is_valid(meant), meant
        verdicts.add(walk.fits)
    assert verdicts == {True, False}


def test_a_file_with_thousands_of_faults_reports_the_first_of_them(lair):
    lair.write("decks/fate.yaml", "source: tarot\ndraw:\n" + "  - '?'\n" * 5000)
    assert len(lair.json("wo check", exit=3)["error"]["problems"]) == 200


def editor_accepts(cli, path):
    """Whether the schema that the file's first line names accepts the file as it is written."""
    place = Path(path).read_text(encoding="utf-8").partition("$schema=")[2].splitlines()[0]
    shape = json.loads((Path(path).parent / place).read_text(encoding="utf-8"))
    return Draft7Validator(shape).is_valid(cli.data(path))


def test_check_and_the_editors_schemas_agree(lair):
    for fine, cases in ((True, FINE), (False, MISTAKES)):
        for path, line in cases:
            write_with(lair, path, line)
            assert (lair("wo check", exit=None).code == 0) == fine, line
            assert editor_accepts(lair, path) == fine, line
            write_with(lair, path, "notes: Mended")


def test_the_editors_schemas_accept_every_shipped_file(cli):
    root = Path(__file__).parents[3]
    paths = [
        p for top in ("content", "examples", "campaigns") for p in (root / top).rglob("*.yaml")
    ]
    assert len(paths) > 50
    # The sandbox is given its schema lines as it is laid out, so the starter stands for it.
    paths = [path for path in paths if root / "content" / "sandbox" not in path.parents]
    assert [path for path in paths if not editor_accepts(cli, path)] == []


@pytest.mark.parametrize("game", GAMES)
def test_commands_read_the_schemas_without_what_is_there_for_editors(game):
    for name, exact in game_schemas(GAMES[game]):
        assert schema(name) == exact
