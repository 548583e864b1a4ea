"""File names that other programs and systems leave in a campaign."""

import os
import shutil
from unicodedata import normalize

import pytest

from tablekeep.store.disk.copies import original_of

CERTAIN = [
    "gate (Ann's conflicted copy 2025-03-01)",
    "gate (conflicted copy 2025-03-01 093612)",
    "gate (In Konflikt stehende Kopie von Ann 2025-03-01)",
    "gate (конфликтующая копия с компьютера Аня 2025-03-01)",
    "gate (Case Conflict)",
    "gate[Conflict]",
    "gate_conflict-20250301-093612",
    "gate.sync-conflict-20250301-093612-ABCDEF7",
    "gate_REMOTE_4711",
    "gate.yaml.BASE.4711",
]
LIKELY = [
    "gate 2",
    "gate (1)",
    "gate copy",
    "gate copy 2",
    "gate - Copy (2)",
    "gate — копия",
    "Copy of gate",
    "gate-DESKTOP-4F2K9QA",
    "gate-Ann’s MacBook Pro",
    "gate-ANNS-PC",
]
HONEST = ["gate-2", "gate-conflict", "gate (border conflict)", "gate-North", "gate_2", "Conflict"]


@pytest.fixture
def lair(lair):
    lair("wo clock new Gate")
    return lair


@pytest.mark.parametrize("name", [*CERTAIN, *LIKELY, *HONEST])
def test_a_copy_is_known_by_its_name(name):
    beside, alone = (original_of(f"{name}.yaml", names) for names in (["gate.yaml"], []))
    assert beside == (None if name in HONEST else "gate.yaml")
    assert alone == ("gate.yaml" if name in CERTAIN else None)


@pytest.mark.parametrize(
    ("path", "mark"),
    [
        ("clocks/gate", " 2"),
        ("decks/fate", " (1)"),
        ("dungeon", " (conflicted copy)"),
        ("campaign", " copy"),
        ("packs/mine/pack", " 2"),
        ("packs/mine/rules", " 2"),
    ],
)
def test_a_copy_is_reported_and_not_played(lair, path, mark):
    lair("wo run -", stdin="deck new fate --from tarot\npack new mine --empty")
    lair.write("packs/mine/rules.yaml", "rules: {minions: {per_master: 2}}\n")
    shutil.copy(f"{path}.yaml", f"{path}{mark}.yaml")
    before = lair.snapshot()
    for line in ("wo check", "wo clock tick gate" if "clocks" in path else "deck draw fate"):
        assert f"{path}{mark}.yaml:1: this looks like a conflicted copy" in lair(line, exit=3).err
    assert lair.snapshot() == before


def test_files_of_their_own_are_played(lair):
    lair("wo pack new mine --empty")
    lair.write("clocks/gate 2.yaml", "name: Inner gate\nsize: 4\n")
    shutil.copy("clocks/gate.yaml", "clocks/gate-2.yaml")
    for name, id in (("tables", "one"), ("tables 2", "two")):
        lair.write(f"packs/mine/{name}.yaml", f"tables: {{{id}: {{name: T, rows: [a]}}}}\n")
    lair.write("ideas (conflicted copy).yaml", "a: 1\n")
    lair("wo check")
    lair("wo run -", stdin="clock tick 'gate 2'\nclock tick gate-2\ntable two")


def test_ids_that_differ_only_in_letter_case_are_reported(lair):
    lair.write("clocks/Gate.yaml", "name: Other\nsize: 4\n")
    if len(os.listdir("clocks")) < 2:
        pytest.skip("this file system ignores letter case")
    assert "clocks/Gate.yaml has the same id" in lair("wo check", exit=3).err


@pytest.mark.parametrize("reference", ["NFC", "NFD"])
def test_decomposed_file_names_keep_their_references(lair, reference):
    lair("wo character new Йорик --calling brute")
    lair("wo minions new Rats --master йорик --job grunts")
    os.rename("characters/йорик.yaml", normalize("NFD", "characters/йорик.yaml"))
    rats = normalize(reference, lair.read("minions/rats.yaml"))
    lair.write("minions/rats.yaml", rats)
    lair("wo check")
    assert (
        "Йорик has as many" in lair("wo minions new Bats --master йорик --job grunts", exit=1).err
    )
    lair("wo minions new Bats --master йорик --job grunts --force")
    lair("wo adjust йорик gold +1")
    assert len(os.listdir("characters")) == 1
    assert lair.read("minions/rats.yaml") == rats
