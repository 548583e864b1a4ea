import pytest

from tablekeep.zone.rules.cards import CONTRACTS, GEAR
from tests.zone.scene import Scene


def test_z4_gear_fills_its_slot_and_the_rest_has_no_effect():
    s = Scene()
    s.ann.money = 10_000
    assert str(s.game.stats(s.ann).attack) == "1d6-2"
    for item in ["berdan", "pistol", "helmet", "helmet", *["grenade"] * 6, *["medkit"] * 4]:
        s.play(f"buy {item}")
    assert s.ann.backpack == ["pistol", "helmet", "grenade", "medkit"]
    stats = s.game.stats(s.ann)
    assert (str(stats.attack), stats.defence) == ("1d6", 2)


def test_z4_gear_is_swapped_freely_but_not_in_a_fight():
    s = Scene()
    s.ann.gear, s.ann.backpack, s.bob.gear = ["berdan"], ["cannon", "berdan"], ["helmet"]
    s.put("5,10")
    s.refuses("equip berdan", "Z4")
    s.play("equip cannon")
    assert (s.ann.gear, s.ann.backpack) == (["cannon"], ["berdan", "berdan"])
    s.face("ox")
    s.refuses("stow cannon", "Z15")
    s.play("stow helmet bob")
    assert s.bob.backpack == ["helmet"]


def test_z4_the_house_may_keep_swapping_to_bases():
    s = Scene(rules={"gear": {"swap_anywhere": False}})
    s.ann.gear = ["berdan"]
    s.put("5,10")
    s.refuses("stow berdan", "Z4")


def test_z4_gear_sells_for_half_and_a_spare_goes_first():
    s = Scene()
    s.ann.gear, s.ann.backpack = ["helmet"], ["helmet"]
    assert s.play("sell helmet")["sell"].price == 250
    assert (s.ann.gear, s.ann.backpack, s.ann.money) == (["helmet"], [], 1250)


@pytest.mark.parametrize(("base", "needed"), [("military-base", 3), ("laboratory", 6)])
def test_z6_later_bases_deal_only_from_a_reputation(base, needed):
    s = Scene()
    s.ann.gear, s.ann.reputation = ["berdan"], needed - 1
    s.put(base)
    for words in ("draw", "buy medkit", "sell berdan"):
        s.refuses(words, "Z6")
    s.ann.reputation = needed
    assert s.legal("sell") == ["berdan"]
    assert ("cannon" in s.legal("buy")) == (base == "laboratory")
    assert "contract_draw" in s.play("draw")


def test_z6_there_is_no_business_outside_a_base():
    s = Scene()
    s.refuses("buy cannon", "Z6")
    s.put("5,10")
    s.refuses("buy medkit", "Z6")


def test_z7_accepting_lets_the_stalker_move_in_the_same_turn():
    s = Scene()
    s.stack("contracts", "climb")
    s.refuses("accept", "Z7")
    assert s.play("draw")["contract_draw"].fee == 100
    s.refuses("move tower", "Z7")
    s.play("accept")
    s.refuses("draw", "Z7")
    s.stack("events", "calm")
    assert s.play("move")["move"].target == "Tower"


def test_z7_declining_loses_the_turn_and_the_card_goes_to_the_bottom():
    s = Scene()
    s.stack("contracts", "climb")
    s.play("draw")
    assert s.play("decline")["turn"].seat == "bob"
    assert (s.deck("contracts").draw[-1], s.ann.contract) == ("climb", None)


@pytest.mark.parametrize("takes_turn", [True, False])
def test_z7_one_contract_at_a_time_and_it_is_given_up_at_a_base(takes_turn):
    s = Scene(rules={"contracts": {"abandon_takes_turn": takes_turn}})
    s.hire()
    s.refuses("draw", "Z7")
    s.put("5,10")
    s.refuses("abandon", "Z6")
    s.put("village")
    assert ("turn" in s.play("abandon")) == takes_turn
    assert (s.deck("contracts").draw[-1], s.ann.contract) == ("climb", None)


def test_z7_leaving_without_a_contract_is_the_houses_choice():
    assert "tower" in Scene().legal("move")
    Scene(rules={"contracts": {"required": True}}).refuses("move tower", "Z7")


def test_z8_the_fee_is_that_of_the_base_that_gave_it_and_is_paid_only_there():
    s = Scene()
    s.hire(base="military-base", done=("tower",))
    s.ann.reputation = 5
    s.put("2,10")
    assert "contract_hand_in" not in s.play("move village")
    s.refuses("hand-in", "Z8")
    s.put("5,4")
    paid = s.play("move")["contract_hand_in"]
    assert (paid.fee, s.ann.money, s.ann.reputation, paid.opens) == (200, 1200, 6, ("Laboratory",))
    assert (s.ann.contract, s.deck("contracts").hands) == (None, {"ann": ["climb"]})


@pytest.mark.parametrize(("any_order", "done"), [(True, ("military-base",)), (False, ())])
def test_z8_a_base_needs_only_a_visit_even_one_that_does_not_deal(any_order, done):
    s = Scene(rules={"contracts": {"any_order": any_order}})
    s.hire("errand")
    s.put("5,4")
    assert s.play("move military-base")["turn"].seat == "bob"
    assert s.ann.contract.done == done


def test_z8_the_house_may_hand_in_by_command():
    s = Scene(rules={"contracts": {"hand_in_on_arrival": False}})
    s.hire(done=("tower",))
    s.put("2,10")
    assert "contract_hand_in" not in s.play("move")
    assert s.play("hand-in")["contract_hand_in"].reputation == 1


def test_z9_reaching_a_base_loses_the_steps_and_leaves_business_but_no_event():
    s = Scene()
    s.put("2,10")
    events = s.play("move village")
    assert (list(events), events["move"].unused) == (["move"], 6 - events["move"].steps)
    for words in ("move tower", "draw", "rest"):
        s.refuses(words, "Z7" if words == "draw" else "Z9")
    s.play("buy medkit")
    assert list(s.play("end")) == ["turn"]


def test_z9_the_house_may_draw_an_event_at_a_base():
    s = Scene(rules={"bases": {"events": True}})
    s.put("2,10")
    s.stack("events", "calm")
    assert ("event" in s.play("move village"), s.turn.phase) == (True, "business")


def test_z10_resting_at_a_base_heals_fully_and_takes_the_turn():
    s = Scene()
    s.refuses("rest", "Z10")
    s.ann.health = 3
    s.put("5,10")
    s.refuses("rest", "Z10")
    s.put("laboratory")
    assert (s.play("rest")["turn"].seat, s.ann.health) == ("bob", 30)


@pytest.mark.parametrize(
    ("stalker", "before", "after"), [("rhino", 5, 15), ("doctor", 5, 20), ("doctor", 29, 30)]
)
def test_z10_a_medkit_heals_up_to_the_maximum_and_keeps_the_turn(stalker, before, after):
    s = Scene(stalker, "bruiser")
    s.ann.gear = ["medkit"]
    s.refuses("use medkit", "Z10")
    s.ann.health = before
    s.play("use medkit")
    assert (s.ann.health, s.ann.gear, s.turn.seat) == (after, [], "ann")


def test_z25_only_different_elements_count():
    s = Scene()
    s.hold("artifacts", "pebble", "shard")
    s.stack("artifacts", "shard")
    found = s.happen({"artifact": 1})["artifact"]
    assert (found.duplicate, found.elements) == (True, 1)


def test_z25_there_is_one_copy_of_each_element_for_each_player():
    s = Scene("doctor", "bruiser", "rhino")
    elements = [card.id for card in s.box.artifacts if card.element and card.id != "shard"]
    assert [s.deck("artifacts").draw.count(id) for id in elements] == [3] * 9


@pytest.mark.parametrize(("base", "price"), [("village", 200), ("laboratory", 400)])
def test_z25_the_village_pays_less_for_artifacts(base, price):
    s = Scene()
    s.hold("artifacts", "pebble")
    s.ann.reputation = 6
    s.put(base)
    assert s.play("sell pebble")["sell"].price == price
    assert s.deck("artifacts").draw[-1] == "pebble"


def test_z25_the_house_may_close_the_village_to_artifacts():
    s = Scene(rules={"bases": {"artifact_percent": {"village": 0}}})
    s.hold("artifacts", "pebble")
    s.refuses("sell pebble", "Z25")


@pytest.mark.parametrize(("reputation", "kept"), [(0, ["shard", "shard"]), (3, ["shard"])])
def test_z25_a_duplicate_is_sold_at_the_next_base_that_deals(reputation, kept):
    s = Scene()
    s.hold("artifacts", "shard", "shard")
    s.ann.reputation = reputation
    s.put("5,4")
    s.play("move military-base")
    assert s.game.artifacts(s.ann) == kept


def test_z25_an_artifacts_bonus_lasts_while_it_is_carried():
    s = Scene()
    s.hold("artifacts", "heart")
    s.ann.health = 35
    assert (s.game.stats(s.ann).max_health, s.game.stats(s.ann).steps) == (35, 7)
    s.play("sell heart")
    assert (s.ann.health, s.game.stats(s.ann).steps) == (30, 6)


def test_no_discount_makes_an_item_cheaper_than_it_sells_for():
    s = Scene(rules={"gear": {"resale_percent": 50}})
    s.define(GEAR, "coupon", slot="decoy", price=100, effects=[{"discount": 90}])
    s.define(GEAR, "spade", slot="weapon", price=200, attack="1d6")
    s.ann.gear.append("coupon")
    assert s.play("buy spade")["buy"].price == 100
    assert s.play("sell spade")["sell"].price == 100


def test_a_base_that_a_contract_does_not_name_pays_its_lowest_fee():
    s = Scene()
    s.define(CONTRACTS, "far", places=["tower"], fees={"laboratory": 300, "military-base": 200})
    s.stack("contracts", "far")
    assert s.play("draw")["contract_draw"].fee == 200
