"""Deals between stalkers, naming what is sold, and the expansion at the table."""

import pytest


@pytest.fixture
def market(cli):
    seats = "--player ann=sniper --player bob=rhino --bot cy=hare"
    cli(f"zone init trip --seed 7 {seats} --first ann --expansion")
    cli.cd("trip")
    cli("zone buy berdan medkit")
    return cli


def get(cli, seat, *keys):
    stalker = cli.json(f"zone get stalkers/{seat}")["value"]
    return tuple(stalker[key] for key in keys)


def hands(cli, deck):
    return cli.json(f"zone get decks/{deck} hands")["value"]


def test_everything_changes_hands_and_undo_takes_it_back(market):
    market("zone buy pistol --as bob")
    for deck, card, seat in (("artifacts", "element-of-air", "bob"), ("monsters", "echo", "ann")):
        market(f"deck stack {deck} {card}")
        market(f"deck draw {deck} --to {seat}")
    market("zone set stalkers/ann trophies '{yellow: [echo]}'")
    before = market.snapshot(journal=False)
    market("zone trade bob --give berdan --give echo --give 100 --get pistol --get element-of-air")
    keys = "money", "gear", "backpack", "trophies"
    assert get(market, "ann", *keys) == (450, ["medkit", "pistol"], [], {})
    assert get(market, "bob", *keys) == (550, ["berdan"], [], {"yellow": ["echo"]})
    assert hands(market, "artifacts")["ann"] == ["element-of-air"]
    assert hands(market, "monsters")["bob"] == ["echo"]
    market("zone undo")
    assert market.snapshot(journal=False) == before


def test_a_deal_that_cannot_be_made_changes_nothing(market):
    assert market.json("zone actions")["partners"] == ["bob", "cy"]
    market("zone set stalkers/cy hex 2,10")
    before = market.snapshot()
    for deal, reason in {
        "bob --give 551": "has 550 greens",
        "bob --give medkit --give medkit": "has 1 of Medkit, not 2",
        "bob --get medkit": "bob has no medkit to trade",
        "ann --give 1": "needs someone else",
        "cy --give 1": "needs one hex",
    }.items():
        assert reason in market(f"zone trade {deal}", exit=1).err
    assert market.snapshot() == before


def test_a_bot_names_its_price_and_keeps_the_last_element(market):
    assert "25 greens more" in market("zone trade cy --give medkit --get 100", exit=1).err
    market("zone trade cy --give medkit --get 75")
    assert "1 greens more" in market("zone trade ann --as cy --give 1", exit=1).err
    market("zone set campaign rules.victory.elements 1")
    market("deck stack artifacts element-of-air")
    market("deck draw artifacts --to cy")
    market("zone set stalkers/ann money 20000")
    refusal = market("zone trade cy --give 20000 --get element-of-air", exit=1)
    assert "will not open the Epicentre" in refusal.err


def test_the_core_game_has_no_trading(trip):
    assert "rules.travel.trading" in trip("zone trade bob --give 1", exit=1).err
    assert "partners" not in trip.json("zone actions")


def test_selling_by_a_word_for_a_sort_says_only_what_is_so(trip):
    trip("zone buy grenade")
    assert "is called grenades" in trip("zone sell grenades", exit=1).err
    assert "ann has no trophies." in trip("zone sell trophies", exit=1).err
    trip("zone set stalkers/ann trophies '{green: [echo, rat-knot]}'")
    trip("zone sell trophies grenade")
    assert get(trip, "ann", "money", "trophies") == (1000 - 180 + 110 + 100 + 90, {})


def test_a_card_states_its_rule_as_it_is_turned_over(market):
    market("deck stack contracts man-eater")
    offer = market("zone contract draw").out
    assert "1 red trophy" in offer
    assert "gain 1 reputation" in offer
    assert "Go to" not in offer
    market("zone contract accept")
    market("deck stack events smoke-pot rustle")
    market("deck stack monsters dough")
    assert "leave the fight" in market("zone move 3,10").out
    assert "When it begins a turn" in market("zone move 3,10").out
    assert "When it begins a turn" in market("zone log").out


def test_a_stalker_who_carries_nothing_is_said_to(market):
    for command in ("zone trade ann --give pebble --as bob", "zone sell medkit --as bob"):
        assert "bob carries no item, artifact or trophy." in market(command, exit=1).err
