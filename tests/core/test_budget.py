"""The limits on a command's whole work, and work that must not grow with the campaign."""

import pytest

from tablekeep.commands.running import runner
from tablekeep.core import names

PACK = f"""
tables:
  leaf: {{name: Leaf, rows: [a, b]}}
  tree: {{name: Tree, rows: [{{table: [{", ".join(["leaf"] * 900)}]}}]}}
  saga: {{name: Saga, rows: [{"word " * 2000}]}}
  rare: {{name: Rare, dice: d100000, rows: {{1: Once, 2-100000: {{table: tree}}}}}}
decks:
  tomes: {{name: Tomes, cards: {{tome: {{name: Tome, copies: 999, text: {"word " * 2000}}}}}}}
"""


@pytest.fixture
def cards(cards):
    cards("tablekeep pack new big --empty")
    cards.write("packs/big/all.yaml", PACK)
    cards("deck new pile --from tomes")
    return cards


@pytest.mark.parametrize(
    "line",
    [
        "tablekeep table tree -n 1000",
        "tablekeep table saga -n 1000",
        "tablekeep table rare -n 2 --unique",
        "tablekeep dice 1000d6 -n 1000",
        "deck draw pile -n 999",
        "deck peek pile -n 999",
    ],
)
def test_too_much_work_is_refused_by_its_limit(cards, line):
    before = cards.snapshot()
    assert "the limit of" in cards(line, exit=1).err
    assert cards.snapshot() == before


def test_a_thousand_ordinary_rolls_are_within_it(cards):
    assert len(cards("tablekeep table leaf -n 1000").out.splitlines()) == 1000


def test_a_script_has_a_limit_in_all(cards, monkeypatch):
    monkeypatch.setattr(runner, "SCRIPT_LIMIT", 25_000)
    assert (
        "Line 3 failed" in cards("tablekeep run -", exit=1, stdin="tablekeep table saga\n" * 3).err
    )


def test_a_script_of_new_things_does_not_look_at_the_earlier_ones(lair, monkeypatch):
    folded = []
    monkeypatch.setattr(names, "respelled", lambda text: folded.append(text) or text)
    lair("wo run -", stdin="".join(f"clock new C{n % 40} --if-missing\n" for n in range(80)))
    assert 0 < folded.count("c0") <= 2 * folded.count("c39") < 20
