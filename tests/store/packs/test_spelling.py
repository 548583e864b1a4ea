"""Values in any letter case, and entries under their former names."""

import pytest

from tablekeep.store.packs.finding import default_packs, pack_in_folder
from tablekeep.store.packs.load import load_content
from tests.store.packs.test_packs import pack, problems

RIVER = """\
decks:
  river:
    name: River
    cards:
      otter: {name: Otter, copies: 2}
      heron: {name: Heron}
"""
RENAMED = RIVER.replace("otter: {name: Otter,", "sea-otter: {name: Sea otter, formerly: [otter],")


def test_words_of_the_packs_are_read_in_any_letter_case(cli):
    text = """\
gear:
  pike:
    name: Pike
    slot: WEAPON
    price: 1
    attack: 1D6
    tags: [Sharp]
    effects:
      - {immune: Radiation}
      - {if: {has: [SHARP, Berdan], in: [Base, FOREST]}, attack: {each: Reputation}}
contracts:
  errand: {name: Errand, places: [Village], fees: {LABORATORY: 5}}
decks:
  beasts: {name: Beasts, kind: Monsters}
"""
    pack(cli, "mod", text, game="zone")
    content = load_content("zone", [*default_packs("zone"), pack_in_folder("mod")])
    pike = content.entries("gear")["pike"]
    assert (pike["slot"], pike["effects"][0]) == ("weapon", {"immune": "radiation"})
    assert pike["effects"][1] == {
        "if": {"has": ["Sharp", "berdan"], "in": ["base", "forest"]},
        "attack": {"each": "reputation"},
    }
    assert content.entries("contracts")["errand"]["fees"] == {"laboratory": 5}
    assert content.entries("decks")["beasts"]["kind"] == "monsters"


def test_a_renamed_card_stays_in_its_hand_and_only_in_its_own_deck(cards):
    pond = "  pond: {name: Pond, cards: {otter: {name: Otter}}}\n"
    pack(cards, "packs/river", RIVER + pond)
    cards("tablekeep run -", stdin="new river --from river\nnew pond --from pond")
    cards("tablekeep run -", stdin="draw river -n 3 --to ann\ndraw pond --to bo")
    cards.write("packs/river/a.yaml", RENAMED + pond)
    cards("tablekeep check")
    assert cards.events("deck discard river otter")[0]["cards"] == ["sea-otter"]
    assert cards.events("deck discard pond otter")[0]["cards"] == ["otter"]
    assert cards.events("deck sync river")[0]["removed"] == []


def test_other_packs_may_patch_and_name_an_entry_by_its_former_id(cli):
    tables = "tables:\n  penny: {name: Penny, formerly: [Old coin], rows: [heads]}\n"
    pack(cli, "base", RENAMED + tables)
    patch = """\
decks:
  river: {patches: true, cards: {otter: {copies: 5}}}
tables:
  old-coin: {replaces: true, name: Shilling, rows: [edge]}
  toss: {name: Toss, rows: [{text: Spin, table: old-coin}]}
"""
    pack(cli, "mod", patch)
    content = load_content("cards", [pack_in_folder("base"), pack_in_folder("mod")])
    assert content.entries("decks")["river"]["cards"]["sea-otter"]["copies"] == 5
    assert content.entries("tables")["penny"]["name"] == "Shilling"
    assert content.entries("tables")["toss"]["rows"][0]["table"] == "penny"


def test_counters_states_and_uses_follow_a_rename_and_are_saved_under_the_new_ids(trip):
    text = """\
counters: {rust: {name: Rust, formerly: [wear]}}
states: {soaked: {name: Soaked, formerly: [wet]}}
gear:
  cape: {name: Cape, formerly: [cloak], slot: suit, price: 1}
"""
    pack(trip, "packs/mod", text, game="zone")
    old = "counters: {wear: 2}  # so far\nstates: {wet: {}}\nused: {cloak#0/game: 1}\n"
    trip.write("stalkers/ann.yaml", trip.read("stalkers/ann.yaml") + old)
    trip("zone adjust stalkers/ann counters.rust 1")
    ann = trip.data("stalkers/ann.yaml")
    assert (ann["counters"], list(ann["states"])) == ({"rust": 3}, ["soaked"])
    assert ann["used"] == {"cape#0/game": 1}
    assert "# so far" in trip.read("stalkers/ann.yaml")


@pytest.mark.parametrize("other", ["otter: {name: Otter}", "eel: {name: Eel, formerly: [Otter]}"])
def test_a_former_name_must_lead_to_one_entry(cli, other):
    pack(cli, "base", f"{RENAMED}      {other}\n")
    (problem,) = problems("base")
    assert "tter is taken by" in problem


@pytest.mark.parametrize(
    ("indents", "row"),
    [((0, 1, 0), None), ((2, 2, 2), None), ((1, 0, 1), 1), ((0, 1, 2), 2), ((0, 2, 0), 1)],
)
def test_a_map_that_is_drawn_otherwise_than_it_is_played_is_reported(cli, indents, row):
    grid = [" " * indent + "= = =" for indent in indents]
    text = f"maps:\n  yard: {{name: Yard, grid: {grid}, entrance: '1,2', epicentre: ['2,2']}}\n"
    pack(cli, "yard", text, game="zone")
    warnings = cli.json("tablekeep pack check yard").get("warnings", [])
    assert [w["message"].split(" is not")[0] for w in warnings] == [f"yard: row {row}"] * bool(row)
