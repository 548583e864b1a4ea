"""The recipes of docs/architecture.md, followed to the letter in a copy of the source."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.git import commit, git, start

ROOT = Path(__file__).parent.parent
RECIPES = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition("## Recipes")[2]


def apply(diff, source):
    for path, hunk in re.findall(r"--- (.*)\n((?:[ +].*\n)+)", diff):
        place = "".join(row[1:] for row in hunk.splitlines(True) if row[0] == " ")
        added = "".join(row[1:] for row in hunk.splitlines(True) if row[0] == "+")
        text = (source / path).read_text(encoding="utf-8")
        assert not place or text.count(place) == 1, f"{path} has no one line {place}"
        text = text.replace(place, place + added) if place else f"{text}\n\n{added}"
        (source / path).write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for folder in ("campaigns", "cli", "content", "docs", "schemas", "tools", "tests/third_game"):
        shutil.copytree(ROOT / folder, copy / folder)
    for language, block in re.findall(r"```(\w+)\n(.*?)```", RECIPES, re.DOTALL):
        if language == "sh":
            subprocess.run(block, shell=True, check=True, cwd=copy)
        else:
            apply(block, copy)
    python(copy, "-m", "tools.generate", cwd=copy)
    return copy


def python(source, *words, **how):
    env = os.environ | {"PYTHONPATH": str(source / "cli")}
    done = subprocess.run([sys.executable, *words], env=env, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def run(source, cli):
    entry = "from tablekeep.main import tablekeep; tablekeep()"
    return lambda line, stdin="": python(source, "-c", entry, *shlex.split(line), input=stdin)


def test_a_new_command_of_wo_works(run):
    run("wo init lair")
    assert "Gate is empty again." in run("run - -C lair", "clock new Gate --filled 2\nempty gate")
    assert run("get gate filled -C lair") == "0\n"


def test_a_new_command_and_a_new_effect_of_zone_work(run, cli):
    run("zone init trip --seed 7 --player ann=doctor --player bob=rhino --first ann")
    cli.cd("trip")
    cli.write("packs/toll/pack.yaml", "format: 1\nid: toll\ngame: zone\n")
    cli.write(
        "packs/toll/cards.yaml", "events: {tithe: {name: Tithe, type: item, effects: [tax: 50]}}"
    )
    start = cli.data("stalkers/bob.yaml")["money"]
    out = run("run -", "actions\nbeg\ndeck sync events\ndeck stack events tithe\nmove tower")
    assert "zone beg" in out
    assert "begs 10 greens" in out
    assert cli.data("stalkers/bob.yaml")["money"] == start // 2


def test_a_third_game_gets_all_that_the_platform_has(run, cli):
    run("tally init match")
    cli.cd("match")
    assert run("run -", "score Ann\nscore Bob") == "Ann has 2 points.\nBob has 2 points.\n"
    start()
    for branch in ("side", "main"):
        git("checkout", "-q", "-B", branch, "main")
        run("tally score Ann")
        commit()
    git("merge", "side")
    assert "points is 6" in run("reconcile")
    assert "No problems" in run("check")
    run("undo")
    assert "Bob has 2 points." in run("log --players")
    run("export markdown ../match.md")
    assert "**Ann:** 4" in cli.read("../match.md")
