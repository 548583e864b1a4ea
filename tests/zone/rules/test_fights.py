from fractions import Fraction

import pytest

from tablekeep.core.chance import Dice, MoreDiceNeeded
from tablekeep.core.dice import Expr
from tablekeep.core.errors import DiceMismatch, Refusal
from tablekeep.zone.rules.combat import Bout, Fighter
from tablekeep.zone.rules.fights import flee_chance
from tests.helpers import faces
from tests.zone.scene import Scene

RHINO = Fighter(name="Rhino", health=30, attack=Expr.parse("1d6"), defence=3)
CHICK = Fighter(name="Chick", health=4, attack=Expr.parse("1d6-2"), poison=1)


def armed(*gear, stalkers=("bruiser", "doctor"), rules=None):
    s = Scene(*stalkers, rules=rules)
    s.ann.gear, s.ann.health = ["berdan", *gear], 30
    return s


@pytest.mark.parametrize("colour", ["green", "yellow", "red"])
def test_z14_the_event_names_the_side(colour):
    s = armed()
    met = s.face("yellowbreast-chick", colour)["monster"]
    side = getattr(s.box.monsters["yellowbreast-chick"], colour)
    assert (met.health, met.attack, met.trophy) == (side.health, side.attack, side.trophy)


def test_z14_there_is_no_fight_without_a_monster():
    Scene().refuses("fight", "Z14")


def test_z15_z16_strikes_alternate_and_poison_passes_any_defence():
    bout = Bout(RHINO, CHICK, faces(2, 2, 1, 6))
    strikes = [(strike.name, strike.damage, strike.health) for strike in bout.events]
    assert strikes == [
        ("Rhino", 2, 2),
        ("Chick", 1, 29),
        ("Rhino", 1, 1),
        ("Chick", 2, 27),
        ("Rhino", 1, 0),
    ]


def test_z15_over_all_dice_rhino_keeps_the_health_that_the_rules_say():
    def mean(*rolled):
        try:
            bout = Bout(RHINO, CHICK, faces(*rolled))
        except MoreDiceNeeded:
            return sum(mean(*rolled, face) for face in range(1, 7)) / 6
        assert bout.result == "won"
        return Fraction(bout.health)

    assert mean() == Fraction(37991, 1296)


def test_z15_a_monster_that_strikes_first_does_so_once():
    s = armed()
    s.face("adder")
    s.play("strike", 1, 3, 2)
    assert (s.ann.health, s.turn.fight.health) == (30 - 3 - 4, 17)
    s.play("strike", 5, 1)
    assert (s.ann.health, s.turn.fight.health) == (20, 12)


def test_z15_an_ambush_lets_each_of_the_cards_monsters_strike_first():
    s = armed()
    s.stack("monsters", "mouse", "ox")
    s.happen({"ambush": "green"}, {"fight": "yellow"})
    met = s.play("fight", 4)["monster"]
    assert (s.ann.health, met.monster, met.colour, met.first) == (26, "ox", "yellow", True)


def test_z16_an_antidote_weakens_poison():
    s = armed("mask")
    s.face("adder")
    assert s.play("flee", 1, 1)["strike"].damage == 2


def test_z17_a_sure_kill_needs_no_die_but_accepts_one_spare():
    for rolled in ((), (5,)):
        s = armed()
        s.face("mouse")
        assert s.play("fight", *rolled)["strike"].dice == ()
    s = armed()
    s.face("mouse")
    with pytest.raises(DiceMismatch):
        s.play("fight", 5, 5)


def test_z17_the_player_to_the_right_rolls_for_the_monster():
    s = armed(stalkers=("bruiser", "doctor", "rhino"))
    s.face("ox")
    with pytest.raises(MoreDiceNeeded, match="ann rolls 1d6"):
        s.play("fight")
    with pytest.raises(MoreDiceNeeded, match="cy rolls 1d6 for ox's strike"):
        s.play("fight", 1)


@pytest.mark.parametrize(("colour", "artifacts"), [("green", 0), ("yellow", 0), ("red", 1)])
def test_z18_the_winner_keeps_the_card_and_sells_it(colour, artifacts):
    s = armed()
    s.face("mouse", colour)
    s.play("fight")
    assert (s.ann.trophies, s.deck("monsters").hands) == ({colour: ["mouse"]}, {"ann": ["mouse"]})
    assert len(s.game.artifacts(s.ann)) == artifacts
    s.again()
    s.put("village")
    s.play("sell mouse")
    assert (s.ann.money, s.ann.trophies, s.deck("monsters").draw[-1]) == (1100, {}, "mouse")


@pytest.mark.parametrize(
    ("reputation", "gear", "least"),
    [
        (0, [], 2),
        (2, [], 2),
        (3, [], 3),
        (5, [], 3),
        (6, [], 4),
        (6, ["lure"], 2),
        (0, ["lure"], 2),
    ],
)
def test_z19_fleeing_depends_on_reputation_and_gear_and_a_1_always_fails(reputation, gear, least):
    s = armed(*gear)
    s.ann.reputation = reputation
    s.face("adder")
    assert flee_chance(s.game, s.ann) == (7 - least) / 6
    s.play("flee", least - 1, 3)
    assert (s.ann.health, s.turn.phase) == (25, "fight")
    assert s.play("flee", least)["fight_end"].result == "fled"
    assert (s.ann.health, s.turn.seat, s.deck("monsters").draw[-1]) == (25, "bob", "adder")


@pytest.mark.parametrize(("leaves", "cell"), [(True, 0), (False, 3)])
def test_z19_fleeing_inside_a_site_leaves_it(leaves, cell):
    s = armed(rules={"fights": {"flee_leaves_site": leaves}})
    s.put("tower")
    s.play("explore", 3)
    s.play("flee", 6)
    assert (s.ann.cell, s.ann.track is None) == (cell, leaves)


def test_z19_the_house_may_allow_one_try():
    s = armed(rules={"fights": {"flee_again": False}})
    s.face("ox")
    s.play("flee", 1, 1)
    s.refuses("flee", "Z19")


def test_z10_a_medkit_takes_the_place_of_a_strike_and_must_be_in_its_slot():
    s = armed("medkit")
    s.ann.health, s.ann.backpack = 10, ["medkit"]
    s.face("ox")
    s.play("use medkit", 3)
    assert (s.ann.health, s.turn.fight.health, s.ann.backpack) == (17, 20, ["medkit"])
    s.refuses("use medkit", "Z4")


def test_z20_a_grenade_adds_its_dice_to_one_strike_and_is_spent():
    s = armed("grenade")
    s.ann.backpack = ["grenade"]
    s.face("ox")
    s.refuses("throw berdan", "Z20")
    s.play("throw grenade", 1, 4, 5, 2)
    assert (s.turn.fight.health, s.ann.health, s.ann.gear) == (12, 28, ["berdan"])
    s.refuses("throw grenade", "Z4")


def test_z20_if_neither_can_hurt_the_other_the_stalker_leaves():
    s = armed()
    s.face("stone")
    assert s.play("fight")["fight_end"].result == "stalemate"
    assert (s.ann.hex, s.ann.trophies, s.turn.seat) == ("5,10", {}, "bob")
    s.again()
    s.face("stone", at=s.box.board.epicentre[2])
    s.play("strike")
    assert s.ann.hex == s.box.board.epicentre[1]


def test_a_fight_that_would_never_end_is_refused():
    hopeless = RHINO.replace(attack=Expr.parse("12d6"))
    with pytest.raises(Refusal, match="limit of 10,000 strikes"):
        Bout(hopeless, CHICK.replace(attack=Expr.parse("0"), poison=0, defence=71), Dice("1"))


@pytest.mark.parametrize("killer", ["monster", "event"])
def test_z21_death_costs_the_contract_the_trophies_and_half_the_money(killer):
    s = armed()
    s.hire()
    s.hold("artifacts", "pebble")
    s.hold("monsters", "mouse")
    s.ann.trophies, s.ann.health, s.ann.reputation = {"green": ["mouse"]}, 1, 2
    if killer == "monster":
        s.face("ox")
        s.play("fight", 1)
    else:
        s.happen({"lose_turns": 1}, {"damage": "1"}, {"heal": "5"}, {"fight": "red"})
    assert (s.ann.contract, s.ann.trophies, s.ann.money, s.ann.lost_turns) == (None, {}, 500, 0)
    assert (s.ann.gear, s.game.artifacts(s.ann), s.ann.reputation) == (["berdan"], ["pebble"], 2)
    assert (s.ann.hex, s.ann.health, s.turn.seat) == (s.box.start.hex, 35, "bob")
    assert [s.deck(id).hands for id in ("contracts", "monsters", "events")] == [{}, {}, {}]


def test_z21_the_house_may_be_kinder():
    mild = {"money_percent": 10, "loses_contract": False, "loses_trophies": False}
    s = armed(rules={"death": mild})
    s.hire()
    s.ann.trophies = {"green": ["mouse"]}
    s.happen({"damage": "99"})
    assert (s.ann.money, s.ann.contract.card, s.ann.trophies) == (
        900,
        "climb",
        {"green": ["mouse"]},
    )


def test_z21_the_house_may_be_harsher():
    s = armed(
        rules={"death": dict.fromkeys(("loses_gear", "loses_artifacts", "loses_reputation"), True)}
    )
    s.hold("artifacts", "heart")
    s.ann.reputation = 4
    s.happen({"damage": "99"})
    assert (s.ann.gear, s.ann.reputation, s.ann.health) == ([], 0, 35)
    assert s.deck("artifacts").draw[-1] == "heart"


def test_z10_the_house_may_forbid_medkits_in_a_fight():
    s = armed("medkit", rules={"fights": {"medkits": False}})
    s.face("ox")
    s.refuses("use medkit", "Z10")
