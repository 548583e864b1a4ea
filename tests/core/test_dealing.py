"""Shuffling, returning and syncing: every card is in exactly one place afterwards."""

import pytest

from tablekeep.store.yaml.write import dump


def define(cli, **listing):
    cli.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: cards\n")
    cli.write("packs/mine/decks.yaml", dump({"decks": {"few": {"name": "Few", **listing}}}))


def named(ids, **more):
    return {id: {"name": id.upper(), **more} for id in ids}


def piles(cli):
    deck = cli.data("decks/d.yaml")
    return "".join(deck["draw"]), "".join(deck["discard"]), deck["hands"]


@pytest.fixture
def dealt(cards):
    """Ann holds a, the discards are c and b, and d, e and f are still to draw."""
    define(cards, cards=named("abcdef"))
    cards(
        "tablekeep run -",
        stdin="deck new d --from few --no-shuffle\ndeck deal d ann\ndeck draw d -n 2",
    )
    assert piles(cards) == ("def", "cb", {"ann": ["a"]})
    return cards


@pytest.mark.parametrize(
    ("option", "draw", "discard", "hands"),
    [
        ("--keep-discards", "def", "cb", {"ann": ["a"]}),
        ("", "bcdef", "", {"ann": ["a"]}),
        ("--all", "abcdef", "", {}),
    ],
)
def test_a_shuffle_gathers_only_what_it_is_told_to(dealt, option, draw, discard, hands):
    assert dealt.events(f"deck shuffle d {option} --seed 3")[0]["size"] == len(draw)
    shuffled, *rest = piles(dealt)
    assert (sorted(shuffled), rest) == (list(draw), [discard, hands])
    assert shuffled != draw


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("return d b", ("defb", "c", {"ann": ["a"]})),
        ("return d a c --top", ("acdef", "b", {})),
        ("discard d --from ann", ("def", "acb", {})),
        ("stack d b f", ("bfde", "c", {"ann": ["a"]})),
    ],
)
def test_cards_go_where_they_are_put(dealt, line, after):
    dealt(f"deck {line}")
    assert piles(dealt) == after


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("discard d b", "has no b in any hand"),
        ("return d d", "has no d in any hand or the discards"),
        ("return d b --from ann", "has no b in ann's hand"),
        ("return d b b", "has only 1 of b"),
        ("return d --from bob", "bob holds no card"),
        ("draw d -n 6", "cannot give 6: it has 3 to draw and 2 discarded"),
    ],
)
def test_a_card_that_is_not_there_cannot_be_moved(dealt, line, reason):
    assert reason in dealt(f"deck {line}", exit=1).err


@pytest.mark.parametrize(("count", "events"), [(3, ["draw"]), (5, ["shuffle", "draw"])])
def test_the_discards_are_shuffled_under_only_when_they_are_needed(dealt, count, events):
    happened = dealt.events(f"deck draw d -n {count}")
    assert [event["type"] for event in happened] == events
    assert (happened[-1]["cards"][:3], happened[-1]["left"]) == (list("def"), 0)


def test_sync_takes_out_what_the_pack_lost_and_adds_what_it_gained(dealt):
    define(dealt, cards=named("bdef") | named("g", copies=2))
    (synced,) = dealt.events("deck sync d")
    assert (synced["added"], sorted(synced["removed"])) == (["g", "g"], ["a", "c"])
    draw, *rest = piles(dealt)
    assert (draw.replace("g", ""), len(draw), rest) == ("def", 5, ["b", {}])


def test_a_held_copy_is_the_last_that_sync_takes(cards):
    define(cards, cards=named("a", copies=2))
    cards("tablekeep run -", stdin="deck new d --from few\ndeck deal d ann")
    define(cards, cards=named("a"))
    assert "is one too many: the deck has 1" in cards("deck draw d", exit=3).err
    cards("deck sync")
    assert piles(cards) == ("", "", {"ann": ["a"]})


def test_without_a_number_of_players_a_deck_is_for_one(cards):
    define(cards, cards=named("a", copies=2, per_player=True))
    cards("tablekeep run -", stdin="deck new d --from few\ndeck sync")
    assert piles(cards)[0] == "aa"


@pytest.mark.parametrize(
    ("listing", "problem"),
    [
        ({"kind": "spells"}, "no pack has any spells"),
        ({"includes": ["jokers", "standard-52"], "cards": named(["ace-of-spades"])}, "is in two"),
    ],
)
def test_a_deck_that_cannot_be_made_is_reported(cards, listing, problem):
    define(cards, **listing)
    assert problem in cards("deck new d --from few", exit=3).err
