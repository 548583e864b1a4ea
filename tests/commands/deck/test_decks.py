import random

import pytest

PACK = "decks:\n  ten:\n    name: Ten\n    cards:\n" + "".join(
    f"      c{n}: {{name: Card {n}}}\n" for n in range(10)
)


@pytest.fixture
def ten(cards):
    cards.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: cards\n")
    cards.write("packs/mine/ten.yaml", PACK)
    cards("deck new d --from ten --no-shuffle")
    return cards


def deck(cli):
    return cli.data("decks/d.yaml")


def every_card(cli):
    piles = deck(cli)
    return sorted(piles["draw"] + piles["discard"] + sum(piles["hands"].values(), []))  # noqa: RUF017


@pytest.mark.parametrize(("source", "size"), [("standard-52", 52), ("jokers", 54), ("tarot", 78)])
def test_the_shipped_decks_are_whole(cards, source, size):
    cards(f"deck new d --from {source}")
    assert len(set(deck(cards)["draw"])) == len(deck(cards)["draw"]) == size


def test_cards_go_round_the_table(ten):
    ten("deck deal d Ann bob -n 2")
    assert deck(ten)["hands"] == {"ann": ["c0", "c2"], "bob": ["c1", "c3"]}
    ten("deck discard d 'card 2'")
    ten("deck return d --from BOB --top")
    ten("deck draw d")
    assert deck(ten)["hands"] == {"ann": ["c0"]}
    assert deck(ten)["discard"] == ["c1", "c2"]
    assert deck(ten)["draw"][:2] == ["c3", "c4"]


def test_stacked_cards_come_in_the_order_given_and_peeking_changes_nothing(ten):
    ten("deck stack d c7 c3")
    before = ten.snapshot()
    assert ten.json("deck peek d -n 3")["cards"] == ["c7", "c3", "c0"]
    assert ten.snapshot() == before


def test_a_held_card_cannot_be_stacked(ten):
    ten("deck draw d --to ann")
    assert "no c0 in the draw pile" in ten("deck stack d c0", exit=1).err


def test_only_the_discards_are_reshuffled(ten):
    ten("deck draw d -n 7 --to ann")
    ten("deck draw d -n 2")
    before = ten.snapshot()
    ten("deck draw d -n 4 --to bob", exit=1)
    assert ten.snapshot() == before
    ten("deck draw d -n 3 --to bob")
    hands = deck(ten)["hands"]
    assert (hands["bob"][0], sorted(hands["bob"]), len(hands["ann"])) == (
        "c9",
        ["c7", "c8", "c9"],
        7,
    )


def test_players_see_how_many_cards_a_hand_has_but_not_which(ten):
    ten("deck draw d -n 2 --to ann")
    assert "ann: 2 cards" in ten("deck show d --players").out
    assert "ann: Card 0, Card 1" in ten("deck show d --players --hand ann").out


def test_a_renamed_card_is_named_with_its_pile(ten):
    ten("deck draw d --to ann")
    ten.write("packs/mine/ten.yaml", PACK.replace("c0:", "zero:"))
    assert "the card c0 in ann's hand is in no pack" in ten("deck draw d", exit=3).err
    ten("deck sync")
    assert every_card(ten) == [*(f"c{n}" for n in range(1, 10)), "zero"]


def test_a_new_card_waits_for_sync(ten):
    ten.write("packs/mine/ten.yaml", PACK + "      new: {name: New, copies: 2}\n")
    ten("deck draw d")
    assert ten.events("deck sync d")[0]["added"] == ["new", "new"]
    assert ten.events("deck sync d")[0]["added"] == []


def test_a_card_doubled_by_hand_is_an_error(ten):
    ten.write("decks/d.yaml", ten.read("decks/d.yaml").replace("discard: []", "discard: [c4]"))
    assert "c4 in the discard pile is one too many" in ten("tablekeep check", exit=3).err


def test_no_card_is_made_or_lost_in_random_play(ten):
    chance, whole = random.Random(1), every_card(ten)
    for _ in range(150):
        card, who = chance.choice(whole), chance.choice(["ann", "bob"])
        moves = ["draw d", f"draw d -n 3 --to {who}", "deal d ann bob", f"stack d {card} --bottom"]
        moves += [f"discard d {card}", f"return d {card}", f"discard d --from {who}", "shuffle d"]
        assert ten(f"deck {chance.choice([*moves, 'shuffle d --all'])}", exit=None).code in (0, 1)
        assert every_card(ten) == whole


def test_a_drawn_card_shows_its_suit_and_its_own_fields(cards):
    cards.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: cards\n")
    heron = "{name: Heron, text: Wade., suit: Reeds, x-power: 3, x-tool: {id: 7}}"
    cards.write("packs/mine/d.yaml", f"decks:\n  d: {{name: D, cards: {{heron: {heron}}}}}\n")
    cards("deck new d --from d")
    assert "Heron (suit: Reeds; power: 3): Wade." in cards("deck draw d").out
    face = cards.events("deck draw d")[-1]["faces"][0]
    assert (face["suit"], face["fields"]) == ("Reeds", {"power": "3"})
