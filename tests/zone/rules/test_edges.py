"""Floors, ceilings and rare turns, and the numbers that events report."""

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.zone.rules.cards import ARTIFACTS, GEAR, MONSTERS
from tablekeep.zone.rules.fights import flee_chance
from tablekeep.zone.rules.setup import Player, set_up
from tests.helpers import content
from tests.zone.scene import Scene


def carrying(*effects, rules=None):
    s = Scene(rules=rules)
    s.define(ARTIFACTS, "charm", price=1, effects=list(effects))
    s.hold("artifacts", "charm")
    return s


def fields(event, names):
    return tuple(getattr(event, name) for name in names.split())


def test_a_curse_leaves_one_health_one_step_and_no_debt():
    s = carrying({"max_health": -99, "steps": -99, "fees": -500, "trophies": -500})
    assert fields(s.game.stats(s.ann), "max_health steps") == (1, 1)
    assert s.game.fee(s.ann, "climb", "village") == 0
    s.ann.trophies = {"red": ["mouse"]}
    assert s.play("sell mouse")["sell"].price == 0


def test_bonuses_raise_fees_and_trophies_by_their_per_cent():
    s = carrying({"fees": 50}, {"trophies": 25}, {"attack": 2}, {"attack": 1})
    s.ann.trophies = {"red": ["mouse"]}
    assert s.game.fee(s.ann, "climb", "laboratory") == 450
    assert s.play("sell mouse")["sell"].price == 125
    assert str(s.game.stats(s.ann).attack) == "1d6+1"


def test_a_negative_defence_adds_nothing_to_a_blow():
    s = carrying({"defence": -3})
    s.face("ox")
    assert fields(s.play("strike", 1, 4)["strike"], "defence damage health") == (0, 4, 26)


@pytest.mark.parametrize(
    ("actions", "health"),
    [
        (["stow vest"], 30),
        (["sell vest"], 30),
        (["buy lead"], 35),
        (["buy mask", "equip mask"], 30),
    ],
)
def test_health_falls_with_its_maximum(actions, health):
    s = Scene()
    s.define(GEAR, "vest", slot="suit", price=0, effects=[{"max_health": 10}])
    s.define(GEAR, "lead", slot="boots", price=0, effects=[{"max_health": -5}])
    s.ann.gear, s.ann.health = ["vest"], 40
    s.put("village")
    for action in actions:
        s.play(action)
    assert s.ann.health == health


def test_a_cursed_find_takes_health_at_once():
    s = Scene()
    s.define(ARTIFACTS, "curse", price=1, effects=[{"max_health": -4}])
    s.stack("artifacts", "curse")
    found = s.happen({"artifact": 1})["artifact"]
    assert (s.ann.health, found.element, found.duplicate) == (26, False, False)


@pytest.mark.parametrize(("card", "duplicate"), [("shard", True), ("pebble", False)])
def test_only_an_element_is_a_duplicate(card, duplicate):
    s = Scene()
    s.stack("artifacts", card)
    assert not s.happen({"artifact": 1})["artifact"].duplicate
    s.again()
    s.stack("artifacts", card)
    assert s.happen({"artifact": 1})["artifact"].duplicate == duplicate


def test_greens_stand_in_only_for_the_artifacts_that_were_not_drawn():
    s = Scene(rules={"decks": {"artifact_money": 70}})
    s.deck("artifacts").draw[:] = ["pebble"]
    assert fields(s.happen({"artifact": 3})["money"], "change money") == (140, 1140)


@pytest.mark.parametrize(("before", "change"), [(20, 3), (29, 1), (30, None)])
def test_regeneration_starts_the_turn_and_stops_at_full_health(before, change):
    s = carrying({"regenerate": 3})
    s.ann.health = before
    s.play("end")
    healed = s.play("end").get("health")
    assert (healed and healed.change, s.ann.health) == (change, before + (change or 0))


def test_a_rest_may_heal_a_share():
    s = Scene(rules={"bases": {"rest_percent": 50}})
    s.ann.health = 1
    assert s.play("rest")["rest"].health == 16


@pytest.mark.parametrize(
    ("effects", "health"),
    [([{"damage": "1d6-3"}], 20), ([{"heal": "1d6-3"}], 20), ([{"heal": "1d6+3"}], 24)],
)
def test_a_roll_below_nothing_neither_hurts_nor_heals(effects, health):
    s = Scene()
    s.ann.health = 20
    s.happen(*effects, dice=[1])
    assert s.ann.health == health


def test_the_dead_are_not_healed_by_the_same_card():
    assert "death" in Scene().happen({"damage": "99"}, {"heal": "5"})


@pytest.mark.parametrize(
    ("effects", "nothing"),
    [
        ([], False),
        ([{"lose_trophy": 1}], True),
        ([{"money": 1}], False),
        ([{"fight": "red"}], False),
    ],
)
def test_a_card_says_when_its_effects_came_to_nothing(effects, nothing):
    assert ("no_effect" in Scene().happen(*effects)) == nothing


def test_losses_take_the_cheapest_and_no_more_than_they_say():
    s = Scene()
    side = {"health": 1, "attack": "0", "trophy": 5}
    s.define(MONSTERS, "flea", green=side, yellow=side, red=side)
    s.hold("artifacts", "heart", "pebble", "shard")
    s.ann.trophies = {"green": ["mouse"], "red": ["flea"]}
    s.ann.gear, s.ann.backpack = ["medkit", "medkit"], ["medkit"]
    s.happen({"lose_artifact": 1}, {"lose_trophy": 1}, {"lose_gear": "medkits"})
    assert list(s.game.artifacts(s.ann)) == ["heart", "shard"]
    assert s.ann.trophies == {"green": ["mouse"]}
    assert (s.ann.gear, s.ann.backpack) == (["medkit"], ["medkit"])


@pytest.mark.parametrize(("action", "dice"), [("throw grenade", [1] * 3), ("use medkit", [1])])
def test_what_is_spent_in_a_fight_comes_from_its_slot(action, dice):
    s = Scene()
    item = action.split()[1]
    s.define(GEAR, "grenade", slot="grenades", price=0, attack="1d6")
    s.define(GEAR, "medkit", slot="medkits", price=0, heals="5")
    s.ann.gear, s.ann.backpack, s.ann.health = [item], [item], 10
    s.face("ox")
    assert {"throw", "health"} & s.play(action, *dice).keys()
    assert (s.ann.gear, s.ann.backpack) == ([], [item])


def test_a_medkit_comes_after_the_opening_strike_and_before_the_next():
    s = Scene("rhino")
    s.define(GEAR, "medkit", slot="medkits", price=0, heals="5")
    s.ann.gear, s.ann.health = ["medkit"], 10
    s.face("adder")
    assert s.play("use medkit", 1, 1)["health"].health - s.ann.health == 2
    assert s.ann.health == 10 - 2 + 5 - 2


@pytest.mark.parametrize(
    ("reputation", "gear", "sixths"), [(0, [], 5), (6, [], 3), (3, ["lure"], 5)]
)
def test_the_chance_of_fleeing_counts_the_bonus_and_the_fumble(reputation, gear, sixths):
    s = Scene()
    s.ann.reputation, s.ann.gear = reputation, gear
    assert flee_chance(s.game, s.ann) == sixths / 6


def test_fleeing_in_the_epicentre_costs_one_hex():
    s = Scene(rules={"epicentre": {"may_flee": True}})
    s.face("ox", at=s.box.map.epicentre[2])
    s.play("flee", 6)
    assert s.ann.hex == s.box.map.epicentre[1]


@pytest.mark.parametrize(("before", "opens"), [(1, 0), (2, 1), (3, 0)])
def test_handing_in_names_a_base_only_as_it_opens(before, opens):
    s = Scene(rules={"contracts": {"hand_in_on_arrival": False}})
    s.hire(done=("tower",))
    s.ann.reputation = before
    handed = s.play("hand-in")["contract_hand_in"]
    assert (handed.reputation, handed.money, len(handed.opens)) == (before + 1, 1100, opens)


def test_death_reports_each_loss():
    losses = dict.fromkeys(("loses_gear", "loses_artifacts", "loses_reputation"), True)
    s = Scene(rules={"death": losses})
    s.hold("artifacts", "pebble")
    s.ann.gear, s.ann.backpack, s.ann.reputation = ["lure"], ["mask", "mask"], 4
    died = s.happen({"lose_turns": 2}, {"damage": "99"})["death"]
    assert fields(died, "money_lost gear_lost artifacts_lost reputation_lost") == (500, 3, 1, 4)
    assert fields(died, "trophies_lost contract_lost") == (0, False)
    assert (s.ann.lost_turns, s.ann.cell, s.deck("events").hands) == (0, 0, {})


def test_a_move_reports_its_steps_and_what_is_left_of_the_way():
    s = Scene()
    s.stack("events", "calm")
    turns = s.box.board.turns(s.ann.hex, s.box.hex_of["laboratory"], 6)
    moved = s.play("move laboratory")["move"]
    assert moved.steps == sum(s.box.board.costs[hex] for hex in moved.path)
    assert fields(moved, "unused turns depth") == (6 - moved.steps, turns - 1, 0)


def test_a_slow_explorer_still_advances_one_cell():
    s = carrying({"explore": -9})
    s.put("tower")
    assert s.play("explore", 6)["explore"].cell == 1


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("use lure", "is nothing to use up"),
        ("use medkit", "has no wounds"),
        ("equip lure", "has no lure in the backpack"),
        ("stow mask", "has no mask in a slot"),
        ("sell pebble", "has no pebble to sell"),
        ("buy cannon", "is sold at .*, not here"),
        ("buy relic", "is sold nowhere"),
        ("move village", r"is already at \w+ \("),
        ("explore", "is not at a site"),
        ("accept", "has drawn no contract"),
        ("hand-in", "has no contract"),
        ("throw lure", "has no monster to face"),
    ],
)
def test_a_refusal_gives_its_own_reason(action, reason):
    s = Scene()
    s.define(GEAR, "relic", slot="light", price=0, sold_at=[])
    s.ann.gear = ["lure", "medkit"]
    with pytest.raises(Refusal, match=reason):
        s.play(action)


def test_the_last_green_buys():
    s = Scene()
    s.ann.money = 10
    assert fields(s.play("buy lure")["buy"], "price money equipped") == (10, 0, True)


def test_a_hazard_strikes_whoever_is_immune_only_to_another():
    s = carrying({"immune": "fire"})
    s.happen({"damage": "4"}, hazard="gas")
    assert s.ann.health == 26


def test_a_step_into_the_epicentre_takes_the_whole_turn():
    s = Scene()
    s.elements(6)
    s.stack("events", "calm")
    s.put(s.box.map.entrance)
    assert fields(s.play("move")["move"], "steps unused depth") == (s.game.stats(s.ann).steps, 0, 1)


def test_a_move_stops_at_every_place_but_a_landmark():
    box = Scene().box
    stops = {place.hex for place in box.places if place.type in ("base", "site")}
    assert box.board.stops == stops < box.place_at.keys()


def test_every_stalker_can_be_seated_and_no_more():
    def seat(count, **rules):
        world = World(content("zone", {"setup": {"most_players": 100, **rules}}))
        game, _ = set_up(world, [Player()] * count, Dice("1"))
        return {each.name for each in game.seats}

    names = {stalker.name for stalker in Scene().box.stalkers}
    assert seat(len(names)) == names
    with pytest.raises(Refusal, match=f"only {len(names)} stalkers"):
        seat(len(names) + 1)
    (twin,) = seat(len(names) + 1, different_stalkers=False) - names
    assert twin.removesuffix(f" {len(names) + 1}") in names
