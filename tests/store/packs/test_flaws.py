"""Packs that are amiss as a whole, and how versions are compared."""

import pytest


def problems(cli, line="tablekeep pack check mine"):
    found = cli.json(line, exit=3)["error"]["problems"]
    return [f"{each['file']}:{each['line']}: {each['message']}" for each in found]


def pack(cli, text, folder="mine", manifest=""):
    id = folder.rpartition("/")[2]
    cli.write(f"{folder}/pack.yaml", f"format: 1\nid: {id}\ngame: cards\n{manifest}")
    cli.write(f"{folder}/a.yaml", text)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("- tables\n", "1: a pack file holds kinds"),
        ("x-mine: 1\ntabels: {}\n", "2: unknown kind tabels. Did you mean tables?"),
        ("tables: [coin]\n", "1: tables holds ids"),
        ("tables:\n  x-note: 1\n  x-ray: {name: X}\n", "3: x-ray: rows is missing"),
        ("tables:\n  12: {name: X, rows: [a]}\n", '2: "12" cannot be an id'),
        ("rules:\n  x-mine: {name: X}\n  dice: {}\n", "3: the rules have no section dice"),
    ],
)
def test_a_file_that_is_not_made_of_entries(cli, text, problem):
    pack(cli, text)
    (found,) = problems(cli)
    assert found.startswith(f"mine/a.yaml:{problem}")


def test_a_file_that_cannot_be_read_breaks_no_reference_into_it(cli):
    pack(cli, "tables:\n  door: {name: Door, rows: [{table: lock}]}\n")
    cli.write("mine/b.yaml", "tables:\n  lock: {name: Lock\n")
    assert [found.partition(":")[0] for found in problems(cli)] == ["mine/b.yaml"]


def test_a_campaign_that_leaves_out_its_games_pack_is_told_so(lair):
    lair.write("campaign.yaml", "format: 1\ngame: wicked-ones\npacks: [cards]\n")
    found = problems(lair, "wo status")[0]
    assert found.startswith("campaign.yaml:3: no pack gives the rules for ")
    assert found.endswith("; load the wicked-ones pack")


@pytest.mark.parametrize(
    ("loaded", "wanted", "enough"),
    [
        ("1.10", "1.9.5", True),
        ("v2", ">=2.0.0", True),
        ("1.2", "1.2.1", False),
        ("1.x", "1.1", False),
    ],
)
def test_versions_are_compared_number_by_number(cards, loaded, wanted, enough):
    pack(cards, "", "packs/base", f"version: '{loaded}'\n")
    pack(cards, "", "packs/more", f"requires: {{base: '{wanted}'}}\n")
    result = cards("tablekeep check", exit=0 if enough else 3)
    assert ("upgrade that" in result.out + result.err) != enough


def test_packs_that_require_each_other_are_reported(cards):
    pack(cards, "", "packs/hen", "requires: {egg: '1'}\n")
    pack(cards, "", "packs/egg", "requires: {hen: '1'}\n")
    assert problems(cards, "deck new d --from tarot") == [
        "packs/egg/pack.yaml:4: these packs require each other in a circle"
    ]


@pytest.mark.parametrize("name", ["tarot/the-fool", "the-fool", "The Fool"])
def test_a_card_is_found_by_its_id_its_name_or_its_deck(cli, name):
    assert "The Fool" in cli(["tablekeep", "pack", "show", name]).out


def test_a_pack_stands_in_only_for_another_version_of_itself(cards):
    pack(cards, "tables:\n  coin: {name: Coin, rows: [heads]}\n", "packs/coins")
    pack(cards, "tables:\n  door: {name: Door, rows: [shut]}\n", "packs/doors")
    pack(cards, "tables:\n  door: {name: Door, rows: [{table: coin}]}\n", "../doors")
    assert "No problems" in cards("tablekeep pack check ../doors").out


def test_a_copy_never_takes_the_file_of_other_entries(cards):
    pack(cards, "", "packs/mine")
    cards.write("packs/mine/decks/tarot.yaml", "# Mine\n")
    cards("tablekeep pack copy decks/tarot --into mine")
    assert cards.read("packs/mine/decks/tarot.yaml") == "# Mine\n"
    assert "patches: true" in cards.read("packs/mine/decks/tarot-2.yaml")
