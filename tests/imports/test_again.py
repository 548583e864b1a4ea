"""Importing what has been imported, or exported, before."""

import pytest

TABLES = """\
tables:
  open:
    name: Open
    dice: 2d6
    rows:
      3 or less: 2d6 rats, as written
      4,12: {says: "{1d4} cats and \\\\{one\\\\} {heavy}", x-mood: wary}
      5-6: {reroll: true}
      7-11: {text: Dogs, table: heavy}
      13+: Bears
  heavy:
    name: Heavy
    rows: [{text: Elk, weight: 3}, Owl]
  low:
    name: Low
    rows: {00-49: Ebb, 50-99: Flood}
"""


@pytest.fixture
def held(cards, load):
    """Imports a deck, and deals all of it to Ann."""

    def held(sheet, count):
        load("fish.csv", sheet)
        cards("deck new pond --from fish")
        cards(f"deck draw pond -n {count} --to Ann")

    return held


def hand(cards):
    (ids,) = cards.data("decks/pond.yaml")["hands"].values()
    names = cards.data("packs/homebrew/decks.yaml")["decks"]["fish"]["cards"]
    return {id: f"{names[id]['name']} {names[id].get('text', '')}".strip() for id in ids}


@pytest.mark.parametrize("revised", ["name,qty\nSand eel,2\nCod,1\n", "name,qty\nEel,1\nCod,1\n"])
def test_an_import_that_would_take_a_held_card_names_the_holder_and_stops(cards, held, revised):
    held("name,qty\nEel,2\nCod,1\n", 3)
    cards.write("fish.csv", revised)
    before = cards.snapshot()
    assert "ann would lose eel" in cards("tablekeep import fish.csv --replace", exit=1).err.lower()
    assert cards.snapshot() == before


def test_cards_keep_their_ids_in_any_order(cards, load, held):
    held("name,text\nEel,thin\nEel,fat\n🐟,\n🦐,\n", 4)
    before = hand(cards)
    load("fish.csv", "name,text\n🦐,\nEel,new\nEel,fat\n🐟,\nEel,thin\n", "--replace")
    assert hand(cards) == before


@pytest.mark.parametrize("revised", ["name,text\nElver,Slips\n", "id,name,text\neel,Elver,Slips\n"])
def test_a_renamed_card_stays_held_and_its_holder_is_told(cards, load, held, revised):
    held("name,text\nEel,Slips\n", 1)
    assert "holds Eel, which is now Elver" in load("fish.csv", revised, "--replace")[1]
    assert hand(cards) == {"eel": "Elver Slips"}


@pytest.mark.parametrize("id", ["open", "heavy", "low"])
def test_every_kind_of_row_comes_back_from_a_spreadsheet(cards, id):
    cards("tablekeep pack new mine --empty")
    cards.write("packs/mine/t.yaml", TABLES)
    cards(f"tablekeep export csv {id}.csv")
    assert cards.events(f"tablekeep import {id}.csv")[0]["how"] == "unchanged"


@pytest.mark.parametrize("column", ["Colour", "Suit"])
def test_a_held_card_does_not_become_its_namesake(cards, held, column):
    held(f"Name,{column}\nSkip,Red\nSkip,Blue\n", 2)
    cards("deck discard pond skip-2")
    cards.write("fish.csv", f"Name,{column}\nSkip,Blue\n")
    assert "ann would lose skip" in cards("tablekeep import fish.csv --replace", exit=1).err


def test_namesakes_whose_numbers_are_swapped_are_told_apart(cards, held):
    held("Name,Bite,Hide\nEel,1,2\nEel,2,1\n", 2)
    cards("deck discard pond eel-2")
    cards.write("fish.csv", "Name,Bite,Hide\nEel,2,1\n")
    assert "ann would lose eel" in cards("tablekeep import fish.csv --replace", exit=1).err
