"""Whatever `check` accepts can be played and undone, with no crash, bad file or leak.

`EFFECT_SEEDS=1-100` plays more seeds.
"""

import json
import os
import random
import shlex
import shutil
from pathlib import Path

import pytest

from tests.wicked.effects.inventing import Inventor

STEPS = Path(__file__).with_name("cycle.tk").read_text("utf-8").splitlines()[1:]
FIRST, _, LAST = os.environ.get("EFFECT_SEEDS", "1").partition("-")
VIEWS = (
    "status",
    "character list",
    "character show grok",
    "minions show lads",
    "party show heroes",
    "dungeon show",
    "log",
)


def step(cli, line):
    """Run a command, which either works or is refused in words and changes nothing."""
    before = cli.snapshot()
    code, out, err = cli(line, exit=None)
    assert code in (0, 1, 2), f"{line}\n{err}"
    assert code == 0 or (len(err.splitlines()) > 1 and cli.snapshot() == before), f"{line}\n{err}"
    return before, out


def answer(cli, chance):
    """Answer the open questions as `status` lists them, or the first few if they go on."""
    for _ in range(6 if Path("choices.yaml").exists() else 0):
        due = [each for each in cli.json("wo status")["due"] if "must choose" in each["what"]]
        if not due:
            return
        option = chance.choice(due[0]["details"]).partition(":")[0]
        cli(due[0]["command"].replace("OPTION", shlex.quote(option)))


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_random_effects_play_through_a_cycle(lair, seed):
    chance = random.Random(seed)
    shutil.rmtree("schemas")  # which only editors read, and each snapshot would
    lair("wo pack new mire --empty")
    lair.write("packs/mire/cards.yaml", json.dumps(Inventor(chance).pack(3), indent=1))
    for line in STEPS:
        before, _ = step(lair, line)
        if chance.random() < 0.1 and (after := lair.snapshot()) != before:
            lair("wo undo")
            assert lair.snapshot(journal=False) == {
                path: text for path, text in before.items() if not path.startswith("journal/")
            }
            lair("wo redo")
            assert all(lair.snapshot()[p] == after[p] for p in lair.snapshot(journal=False))
        answer(lair, chance)
        lair("wo check")
    for view in VIEWS:
        step(lair, f"wo {view}")
        shown = step(lair, f"wo {view} --players --json")[1].lower()
        assert "zq" not in shown, (view, shown[max(0, shown.find("zq") - 200) :][:240])
