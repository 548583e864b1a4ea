import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.zone.rules.setup import Player, set_up
from tests.helpers import content
from tests.zone.scene import Scene


def start(players, seed="1", rules=None, **options):
    return set_up(World(content("zone", rules)), players, Dice(seed), **options)[0]


@pytest.mark.parametrize(
    ("stalker", "health", "money", "defence"),
    [
        ("doctor", 30, 1000, 0),
        ("bruiser", 35, 1000, 0),
        ("rich-kid", 30, 1500, 0),
        ("rhino", 30, 1000, 1),
    ],
)
def test_z1_stalkers_start_with_their_perks(stalker, health, money, defence):
    s = Scene(stalker)
    assert (s.ann.health, s.ann.money, s.game.stats(s.ann).defence) == (health, money, defence)


@pytest.mark.parametrize("count", [0, 7])
def test_z1_one_to_six_play(count):
    with pytest.raises(Refusal, match="1 to 6 players"):
        start([Player()] * count)


def test_z1_each_player_has_a_different_stalker():
    assert len({seat.stalker for seat in start([Player()] * 6).seats}) == 6
    twins = [Player("ann", "rhino"), Player("bob", "Носорог")]
    with pytest.raises(Refusal, match="Only one player may be Rhino"):
        start(twins)
    assert len(start(twins, rules={"setup": {"different_stalkers": False}}).seats) == 2


def test_z2_decks_are_shuffled_and_a_lot_picks_the_first_player():
    games = [start([Player("a"), Player("b"), Player("c")], str(seed)) for seed in range(12)]
    assert {"".join(game.turn.seats) for game in games} == {"abc", "bca", "cab"}
    for deck in ("contracts", "events", "monsters", "artifacts"):
        assert len({tuple(game.decks[deck].draw) for game in games}) == 12


def test_z2_turns_go_round_in_seat_order():
    s = Scene("doctor", "bruiser", "rhino")
    turns = [s.play("end")["turn"] for _ in range(4)]
    assert [(t.seat, t.round) for t in turns] == [("bob", 1), ("cy", 1), ("ann", 2), ("bob", 2)]


def test_z2_a_used_card_goes_to_the_bottom_unless_the_house_shuffles():
    for shuffle in (False, True):
        s = Scene(rules={"decks": {"shuffle_used": shuffle}})
        s.happen()
        assert (s.deck("events").draw[-1] == "card") != shuffle


def test_z2_handed_in_contracts_return_when_none_is_left():
    s = Scene()
    s.hire()
    s.hold("contracts", *s.deck("contracts").draw)
    s.ann.reputation = 9
    s.play("end")
    assert "contract_draw" in s.play("draw")
    assert (s.deck("contracts").hands["ann"], s.ann.reputation) == (["climb"], 9)


def test_z2_with_no_contract_to_draw_the_stalker_may_still_move():
    s = Scene(rules={"decks": {"recycle_contracts": False}, "contracts": {"required": True}})
    s.hold("contracts", *s.deck("contracts").draw)
    assert "deck_empty" in s.play("draw")
    assert "tower" in s.legal("move")


def test_z2_a_monster_is_a_copy_of_a_trophy_when_all_are_held():
    s = Scene()
    deck = s.deck("monsters")
    deck.draw, deck.hands, s.bob.trophies = [], {"bob": ["mouse"]}, {"red": ["mouse"]}
    s.ann.gear = ["berdan"]
    assert s.happen({"fight": "green"})["monster"].monster == "mouse"
    s.play("fight")
    s.again()
    s.put("village")
    assert s.play("sell mouse")["sell"].price == 100
    assert (deck.draw, deck.hands) == ([], {"bob": ["mouse"]})


def test_z2_there_is_no_artifact_when_all_are_held():
    s = Scene()
    s.deck("artifacts").draw.clear()
    assert s.happen({"artifact": 1})["deck_empty"].deck == "artifacts"


def test_z2_discards_are_shuffled_back_when_the_pile_is_empty():
    s = Scene()
    deck = s.deck("artifacts")
    deck.draw, deck.discard = [], ["pebble"]
    assert s.happen({"artifact": 1})["artifact"].artifact == "pebble"


def test_z3_every_seat_shops_in_the_village_until_the_first_turn_starts():
    s = Scene()
    assert s.ann.hex == s.bob.hex == s.box.places["village"].hex
    s.play("buy berdan bob")
    s.play("buy berdan")
    s.play("buy helmet bob")
    assert (s.bob.gear, s.bob.money) == (["berdan", "helmet"], 200)
    s.refuses("buy helmet bob", "Z3")
    s.play("draw")
    s.refuses("buy medkit bob", "Z2")


def test_z5_the_table_agrees_on_the_elements_and_the_thresholds():
    usual, express = Scene().box, Scene(rules={"express": {"enabled": True}}).box
    assert (usual.elements, dict(usual.reputation_needed)) == (
        6,
        {"military-base": 3, "laboratory": 6},
    )
    assert (express.elements, dict(express.reputation_needed)) == (
        3,
        {"military-base": 1, "laboratory": 2},
    )
    assert Scene(rules={"victory": {"elements": 4}}).box.elements == 4
    with pytest.raises(Refusal, match="Nobody could win"):
        start([Player()], rules={"victory": {"elements": 10}})


def test_the_view_that_bots_get_has_no_decks_and_follows_the_game():
    s = Scene()
    view = s.game.view
    assert not hasattr(view, "decks")
    assert view.box.world[DECKS].ids() == []
    s.elements(2)
    assert view.stats(s.ann).elements == 2
