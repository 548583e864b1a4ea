"""Random play, merges and rebases among three clones must end with every counter right."""

import os
import random
from collections import Counter
from pathlib import Path

import pytest

from tests.git import commit, git, start

COUNTERS = [("alarm", "filled"), ("gate", "filled"), ("dungeon", "hoard")]
START = 5


def pull(cli, how):
    done = git("pull", how, "origin", "main", check=False)
    while done.returncode:
        cli("wo reconcile")
        git("add", "-A")
        done = git("rebase" if how == "--rebase" else "merge", "--continue", check=False)
        assert done.returncode == 0 or "CONFLICT" in done.stdout, done.stdout + done.stderr
    if cli.json("wo reconcile")["events"]:
        commit("Reconcile")
    cli("wo check")


@pytest.mark.parametrize("seed", range(int(os.environ.get("HISTORIES", 4))))
def test_every_counter_ends_right(lair, seed):
    chance = random.Random(seed)
    lair("wo set campaign rules.clock.sizes [24]")
    for clock in ("alarm", "gate"):
        lair(f"wo clock new {clock}")
    for thing, key in COUNTERS:
        lair(f"wo set {thing} {key} {START}")
    start()
    git("clone", "-q", "--bare", ".", "../origin")
    clones = [Path.cwd().parent / name for name in ("ann", "bob", "cy")]
    for clone in clones:
        git("clone", "-q", "../origin", str(clone))
    added = Counter()
    for _ in range(24):
        lair.cd(chance.choice(clones))
        if chance.random() < 0.6:
            counter, amount = chance.choice(COUNTERS), chance.choice([1, 1, 1, 1, 2, -1])
            lair(f"wo adjust {' '.join(counter)} {amount}")
            added[counter] += amount
            commit()
        else:
            pull(lair, chance.choice(["--rebase", "--no-rebase"]))
            if chance.random() < 0.6:
                git("push", "-q")
    for clone in clones * 2:
        lair.cd(clone)
        pull(lair, chance.choice(["--rebase", "--no-rebase"]))
        git("push", "-q")
    for clone in clones:
        lair.cd(clone)
        found = {counter: int(lair(f"wo get {' '.join(counter)}").out) for counter in COUNTERS}
        assert found == {counter: START + added[counter] for counter in COUNTERS}
