"""Random play, merges and rebases among three clones must end with every counter right.

HISTORIES=60 tries more of them.
"""

import json
import os
import random
from collections import Counter
from pathlib import Path

import pytest

from tests.git import commit, git, start

NAMES = ("ann", "bob", "cy")
COUNTERS = {
    "clocks/alarm.yaml": ("filled",),
    "clocks/gate.yaml": ("filled",),
    "dungeon.yaml": ("hoard",),
    "characters/grok.yaml": ("stress", "gold", "wicked_xp"),
}
# Every counter starts far from its limits, so that the right sum is the plain one.
PREP = """
set campaign rules.clock.sizes [4,6,24]
set campaign rules.stress.max 48
set campaign rules.gold.max 48
set alarm size 24
set gate size 24
set alarm filled 5
set gate filled 5
set grok stress 20
set grok gold 20
set dungeon hoard 20
deck draw fate -n 6 --to ann
deck draw fate -n 6 --to bob
deck draw fate -n 6 --to cy
session start
"""
PLAY = [
    "wo clock tick alarm",
    "wo clock tick alarm",
    "wo clock tick gate -1",
    "wo roll grok smash --clock gate --effect weak --result 4",
    "wo roll grok scan --position dire --result 2",
    "wo resist grok finesse --result 4",
    "wo suffer grok stress 1",
    "wo suffer grok shock muscles",
    "wo adjust grok gold +1",
    "wo adjust dungeon hoard -1",
    "wo session xp grok=1",
    "wo scene {new}",
    "wo note {new}",
    "wo clock new {new}",
    "wo dungeon add room minor-room --name {new} --off sanctum",
    "deck discard fate {card}",
    "wo undo",
    "wo undo",
    "wo redo",
]


def counters(cli):
    return Counter(
        {(file, key): cli.data(file)[key] for file, keys in COUNTERS.items() for key in keys}
    )


def play(cli, chance, number):
    """One command, if the rules allow it now. Returns what it was, and what it added."""
    before = counters(cli)
    hand = cli.data("decks/fate.yaml")["hands"][cli.cwd.name]
    command = chance.choice(PLAY).format(new=f"x{number}", card=hand[0])
    if command == "wo undo" and "a script of" in cli("wo undo --dry-run", exit=None).out:
        return {}
    if code := cli(command, exit=None).code:
        assert code == 1
        assert command.split()[1] in ("resist", "suffer", "session", "redo", "undo")
        return {}
    commit(command)
    added = counters(cli)
    added.subtract(before)
    line = json.loads(cli.read("journal/log.jsonl").splitlines()[-1])
    # A step is undone once, however many undo it.
    return {("undo", line["undoes"]) if "undoes" in line else line["id"]: added}


def pull(cli, how, remote):
    done = git("pull", how, remote, "main", check=False)
    while done.returncode:
        cli("wo reconcile")
        git("add", "-A")
        done = git("rebase" if how == "--rebase" else "merge", "--continue", check=False)
        assert done.returncode == 0 or "CONFLICT" in done.stdout, done.stdout + done.stderr
    if cli.json("wo reconcile")["events"]:
        commit("Reconcile")
    cli("wo check")


@pytest.mark.parametrize("hub", [True, False], ids=["through a hub", "from each other"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("HISTORIES", 1))))
def test_every_counter_ends_right(lair, seed, hub):
    chance = random.Random(seed)
    lair("wo run -", stdin=PREP)
    expected = counters(lair)
    start()
    git("clone", "-q", "--bare", ".", "../origin")
    clones = [Path.cwd().parent / name for name in NAMES]
    for clone in clones:
        git("clone", "-q", "../origin", str(clone))
    # As ever with git, what others may have pulled already is merged and never rebased.
    ways = ["--rebase", "--no-rebase"] if hub else ["--no-rebase"]
    played = {}
    for number in range(30):
        lair.cd(chance.choice(clones))
        if chance.random() < 0.7:
            played |= play(lair, chance, number)
        else:
            pull(lair, chance.choice(ways), "origin" if hub else str(chance.choice(clones)))
            if hub and chance.random() < 0.6:
                git("push", "-q")
    for clone in clones * 2:
        lair.cd(clone)
        pull(lair, chance.choice(ways), "origin")
        git("push", "-q")
    for added in played.values():
        expected.update(added)
    for clone in clones:
        lair.cd(clone)
        assert dict(counters(lair)) == dict(expected)
        deck = lair.data("decks/fate.yaml")
        cards = [
            card
            for pile in (deck["draw"], deck["discard"], *deck["hands"].values())
            for card in pile
        ]
        assert len(cards) == len(set(cards)) == 52
