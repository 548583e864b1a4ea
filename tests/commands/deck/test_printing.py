"""`deck print`: which cards it lays out, and what they say."""

import html
import re
from pathlib import Path

import pytest

HOMEBREW = """
monsters:
  bog-hound:
    name: Bog hound
    copies: 3
    green:  {health: 6, attack: 1d6-1, defence: 0, trophy: 150}
    yellow: {health: 10, attack: 1d6+2, defence: 1, trophy: 400}
    red:    {health: 16, attack: 2d6, defence: 2, poison: 1, strikes_first: true, trophy: 900}
events:
  locker:
    name: Locker
    hazard: gas
    epicentre: false
    effects:
      - damage: 2
      - roll:
          1-2: [{fight: green}, {move: -2}]
          3: []
          4-6: [{money: +200}, {roll: {1-5: [], 6: [{gear: medkit}]}}]
contracts:
  errand: {name: Errand, places: [tower, laboratory], fees: {village: 700, laboratory: 900}}
artifacts:
  pebble: {name: Pebble, price: 500, effects: [{defence: +1}, {steps: -1}]}
decks:
  perils: {name: Perils, includes: [monsters], cards: {calm: {name: Calm, text: All is well.}}}
  blank: {name: Blank}
"""


def words(source):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", source)).split())


def faces(cli, path):
    cards = re.findall(r'<article class="card (?!back).*?</article>', cli.read(path), re.DOTALL)
    return list(map(words, cards))


@pytest.fixture
def homebrew(cli):
    cli("tablekeep pack new mine --game zone")
    for path in Path("mine").glob("*.yaml"):
        if path.name != "pack.yaml":
            path.unlink()
    cli.write("mine/cards.yaml", HOMEBREW)
    return cli


def test_a_deck_is_printed_nine_to_a_sheet_with_cut_marks(cli):
    answer = cli.json("deck print standard-52")
    assert answer["parts"] == [{"id": "standard-52", "cards": 52, "sheets": 6}]
    page = cli.read(answer["file"])
    assert page.count('class="sheet"') == page.count('class="marks"') == 6
    assert "size: A4" in page
    assert len(set(faces(cli, "standard-52.html"))) == 52


def test_a_deck_in_play_is_printed_whole_and_in_the_packs_order(cards):
    cards("deck new fate --from tarot")
    cards("deck draw fate -n 3 --to ann")
    cards("deck print fate")
    cards("deck print tarot")
    assert faces(cards, "fate.html") == faces(cards, "tarot.html")
    assert "The Fool" in faces(cards, "fate.html")[0]


@pytest.mark.parametrize(
    ("deck", "face", "copies"),
    [
        (
            "monsters",
            "Monster Bog hound green yellow red Health 6 10 16 Attack 1d6-1 1d6+2 2d6 "
            "Defence 0 1 2 Poison – – 1 Strikes – – first Trophy 150 400 900 Artifacts – – 1",
            3,
        ),
        (
            "events",
            "Event fight Locker Lose 2 health, whatever the defence. Roll a die: "
            "1–2 Fight a green monster. Go 2 hexes back. 3 Nothing happens. "
            "4–6 Gain 200 greens. Roll a die: (1–5: Nothing happens.) (6: Gain an item: Medkit.) "
            "No effect if you are safe from gas. In the Epicentre, draw the next card instead",
            1,
        ),
        (
            "contracts",
            "Contract Errand 8,9 Explore Tower (green) 13,7 Visit Laboratory Village 700 "
            "Military Base 700 Laboratory 900 Paid where taken · reputation +1",
            1,
        ),
        (
            "artifacts",
            "Artifact Pebble While carried: defence +1, steps -1. Village 250 "
            "Military Base 500 Laboratory 500 What each base pays, in greens",
            1,
        ),
    ],
)
def test_a_card_of_zone_says_all_that_it_does(homebrew, deck, face, copies):
    homebrew(f"deck print {deck} --pack mine")
    assert faces(homebrew, f"{deck}.html").count(face) == copies


@pytest.mark.parametrize("name", ["monsters", "gear", "map", "the-fool", "берданка"])
def test_the_name_alone_says_which_game(cli, name):
    assert cli.json(f"deck print {name}")["parts"][0]["sheets"] > 0


def test_a_pack_or_a_card_is_printed_without_the_rest_of_its_decks(homebrew):
    homebrew.write("mine/gear.yaml", "gear:\n  berdan: {patches: true, price: 5}\n")
    made = homebrew.json("deck print ./mine/ --backs")
    assert (made["file"], made["parts"]) == ("mine.html", [{"id": "mine", "cards": 8, "sheets": 1}])
    backs = words(homebrew.read("mine.html").split('class="sheet"')[2].partition(">")[2])
    assert backs == "Perils Gear Monsters Monsters Monsters Contracts Events Artifacts"
    assert homebrew.json("deck print mine --pack mine")["parts"] == made["parts"]
    homebrew("zone init trip --bots 2 --pack mine")
    homebrew.cd("trip")
    homebrew("deck print mine 'Bog hound' calm -o some.html")
    assert sum("Bog hound" in face for face in faces(homebrew, "some.html")) == 6
    assert len(faces(homebrew, "some.html")) == 12


def test_a_mixed_deck_gives_each_card_its_own_face(homebrew):
    homebrew("deck print perils --pack mine")
    printed = faces(homebrew, "perils.html")
    assert "Perils Calm All is well. Perils" in printed
    assert any(face.startswith("Monster Bog hound green") for face in printed)


def test_there_is_an_element_of_each_kind_for_each_seat(trip):
    def fires(flags):
        trip(f"deck print artifacts {flags}")
        return sum("Element of Fire" in face for face in faces(trip, "artifacts.html"))

    assert (fires(""), fires("--seats 5")) == (2, 5)
    trip.cd("..")
    assert fires("--game zone") == 6


def test_the_box_has_all_of_the_game_with_its_house_rules(trip):
    trip("zone set campaign rules.sites.exits.red 11")
    parts = [part["id"] for part in trip.json("deck print box")["parts"]]
    assert " ".join(parts) == "contracts monsters artifacts events stalkers gear map whiteboard"
    page = words(trip.read("box.html").partition("<body>")[2])
    assert "Red track Start 1 2 3 4 5 6 7 8 9 10 Exit" in page
    assert "Military Base 5,5, base, from reputation 3" in page
    assert "Health 30 Greens 1500" in page
    assert all(f" {hex['hex']} " in page for hex in trip.json("zone map")["hexes"])


def test_each_sheet_is_followed_by_its_backs(cli):
    cli("deck print standard-52 --backs --paper Letter -o out/")
    sheets = cli.read("out/standard-52.html").split('class="sheet"')[1:]
    assert [sheet.count("card back") for sheet in sheets] == [0, 9] * 5 + [0, 7]


def test_long_dice_shrink_their_own_row_alone(homebrew):
    homebrew.write("mine/cards.yaml", HOMEBREW.replace("attack: 2d6,", "attack: 10d20+100+10d20,"))
    assert homebrew.json("deck print bog-hound --pack mine")["small_print"] == ["Bog hound"]
    sizes = re.findall(r'font-size:([\d.]+)mm">(\S+?)</td>', homebrew.read("bog-hound.html"))
    assert {text: float(size) for size, text in sizes}["150"] > 4


def test_text_that_fits_only_in_tiny_type_is_reported(homebrew):
    homebrew.write("mine/cards.yaml", HOMEBREW.replace("All is well.", "All is well. " * 200))
    assert homebrew.json("deck print perils --pack mine")["small_print"] == ["Calm"]


@pytest.mark.parametrize(
    ("line", "exit", "advice"),
    [
        ("tarrot", 1, "Did you mean tarot?"),
        ("monstres", 1, "Did you mean monsters?"),
        ("brute", 1, "no deck, card or pack called brute"),
        ("tower --game zone", 1, "Tower has no cards"),
        ("mapp --game zone", 1, "Did you mean map?"),
        ("blank --pack mine", 1, "has no cards"),
        ("tarot --paper a3", 2, "letter"),
        ("tarot -o mine/pack.yaml", 1, "--force"),
        ("tarot --dry-run", 0, "nothing was written"),
    ],
)
def test_nothing_is_written_when_it_should_not_be(homebrew, line, exit, advice):
    before = homebrew.snapshot()
    assert advice in homebrew(f"deck print {line}", exit=exit).err
    assert homebrew.snapshot() == before
