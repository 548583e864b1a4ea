"""Each card of the pack beside this file, played. Ann is a doctor, with bare hands of 1d6-2."""

import pytest

from tablekeep.core.errors import Refusal
from tablekeep.zone.rules.cards import EVENTS
from tests.zone.effects.oddities import oddities
from tests.zone.scene import Scene

ROAD = "5,10"


class Table(Scene):
    def __init__(self, first="doctor"):
        super().__init__(first, "rhino", "hare", packs=oddities())
        self.stack("events", "calm")

    def draw(self, card, *rolled, at=ROAD):
        self.stack("events", card)
        self.put(at)
        return self.play("end", *rolled)

    def round(self):
        """Everyone stays put and nothing happens, until it is Ann's turn again."""
        while True:
            self.stack("events", "calm")
            self.play("end")
            if self.turn.seat == "ann":
                return

    def stats(self, seat=None):
        return self.game.stats(seat or self.ann)

    def foe_health(self):
        return self.turn.fight.health


@pytest.fixture
def table():
    return Table()


def test_healing_after_each_kill(table):
    table.hold("artifacts", "leech-stone")
    table.ann.health = 10
    for die, health in ((4, 14), (2, 16)):
        table.again()
        table.face("mouse")
        table.play("fight", 3, die)
        assert table.ann.health == health


def test_a_bonus_that_begins_in_the_middle_of_a_fight(table):
    table.hold("artifacts", "last-ember")
    table.ann.health = 10
    table.face("ox")
    table.play("strike", 4, 1)
    assert (table.foe_health(), table.ann.health) == (18, 9)
    table.play("fight", 6, 1, 6, 1, 3)  # 7, 7 and 4
    assert (table.ann.trophies, table.ann.health) == ({"green": ["ox"]}, 7)


@pytest.mark.parametrize(("reputation", "health"), [(0, 24), (2, 26), (3, 27), (7, 27)])
def test_defence_for_each_point_of_reputation(table, reputation, health):
    table.hold("artifacts", "tally-stick")
    table.ann.reputation = reputation
    table.face("ox")
    table.play("strike", 1, 6)
    assert table.ann.health == health


def test_cheating_death_once_a_game(table):
    table.hold("artifacts", "phoenix-feather")
    table.ann.health = 2
    table.face("ox")
    assert "death" not in table.play("strike", 1, 6)
    assert (table.ann.health, table.turn.phase) == (10, "fight")
    assert table.play("fight", 1, 6, 1, 6)["death"].monster == "ox"
    table.again()
    assert "death" in table.happen({"damage": 30})


@pytest.mark.parametrize(
    ("weapon", "monster", "colour", "damage"),
    [
        ("boar-spear", "ox", "red", 5),
        ("boar-spear", "ox", "yellow", 3),
        ("swatter", "hornet-queen", "green", 5),
        ("swatter", "ox", "red", 3),
        ("needle-gun", "hornet-queen", "yellow", 3),
        ("berdan", "hornet-queen", "yellow", 1),
    ],
)
def test_weapons_that_mind_the_foe(table, weapon, monster, colour, damage):
    table.ann.gear = [weapon]
    health = table.face(monster, colour)["monster"].health
    table.play("strike", 3, 1)
    assert health - table.foe_health() == damage


def test_three_charges_that_a_base_refills(table):
    table.ann.gear = ["arc-gun"]
    table.face("ox")
    for left in (15, 10, 5, 4):
        table.play("strike", 1, 1)
        assert table.foe_health() == left
    assert table.legal("play") == []
    table.play("fight", 4)
    table.again()
    table.put("village")
    table.play("play arc-gun")
    assert (table.ann.money, table.ann.used) == (850, {})
    table.face("ox")
    table.play("strike", 1, 1)
    assert table.foe_health() == 15


def test_armour_that_breaks_once_it_has_stopped_ten(table):
    table.ann.gear = ["bark-vest"]
    table.face("ox")
    for die, wear, health in ((6, 4, 28), (3, 7, 28), (2, 9, 28)):
        table.play("strike", 1, die)
        assert (table.ann.counters, table.ann.health) == ({"wear": wear}, health)
    table.play("strike", 1, 5)
    assert (table.ann.gear, table.ann.counters, table.ann.health) == ([], {}, 27)
    table.play("strike", 1, 5)
    assert table.ann.health == 22


def test_a_weapon_that_jams_on_a_natural_one(table):
    table.ann.gear = ["pipe-gun"]
    table.face("ox")
    for die, left in ((1, 20), (2, 15), (1, 15)):
        table.play("strike", die, 1)
        assert table.foe_health() == left


def test_rolling_one_strike_a_fight_again(table):
    table.hold("artifacts", "loaded-die")
    table.face("ox")
    table.play("strike", 3)
    assert (table.legal("choose"), table.foe_health()) == (["yes", "no"], 20)
    table.play("choose no", 1)
    table.play("strike", 1)
    table.play("choose yes", 6, 1)
    assert table.foe_health() == 15
    table.play("strike", 3, 1)
    assert (table.legal("choose"), table.foe_health()) == ([], 14)
    table.play("flee", 6)
    table.again()
    table.face("ox")
    table.play("strike", 3)
    assert table.legal("choose") == ["yes", "no"]


def test_a_curse_that_cannot_be_sold(table):
    table.hold("artifacts", "black-tooth", "pebble")
    table.round()
    table.round()
    assert (table.ann.health, table.bob.health) == (28, 30)
    assert table.legal("sell") == ["pebble"]
    with pytest.raises(Refusal, match="cannot part with Black tooth"):
        table.play("sell black-tooth")


@pytest.mark.parametrize(
    ("held", "defence"),
    [(["left-glove"], 0), (["right-glove"], 0), (["left-glove", "right-glove"], 2)],
)
def test_a_pair_that_works_only_together(table, held, defence):
    table.hold("artifacts", *held)
    table.face("ox")
    table.play("strike", 1, 6)
    assert table.ann.health == 24 + defence


def test_money_by_the_dice_and_by_the_share(table):
    table.ann.money = 1055
    table.draw("lost-purse", 4)
    assert table.ann.money == 1455
    table.again()
    table.draw("cutpurse")
    assert table.ann.money == 1310


@pytest.mark.parametrize(
    ("card", "before", "after"), [("good-word", 0, 1), ("slander", 5, 3), ("slander", 1, 0)]
)
def test_reputation_given_and_taken(table, card, before, after):
    table.ann.reputation = before
    table.draw(card)
    assert table.ann.reputation == after


def test_an_event_brings_one_named_monster(table):
    table.stack("monsters", "mouse")
    met = table.draw("droning")["monster"]
    assert (met.monster, met.colour, met.health) == ("hornet-queen", "yellow", 14)
    assert table.deck("monsters").hands == {"ann": ["hornet-queen"]}
    assert table.deck("monsters").draw[0] == "mouse"


def test_everyone_outside_a_base_is_hurt(table):
    table.cy.hex, table.cy.health = "6,10", 5
    assert table.draw("squall", 2, 5)["death"].seat == "cy"
    assert (table.ann.health, table.bob.health, table.cy.hex) == (28, 30, "1,10")
    assert table.turn.seat == "bob"


def test_the_leader_pays_each_other_stalker(table):
    table.bob.reputation = 1
    table.draw("tithe")
    assert (table.ann.money, table.bob.money, table.cy.money) == (1100, 800, 1100)


@pytest.mark.parametrize(
    ("money", "answer", "left", "phase"),
    [(300, "yes", 0, "start"), (300, "no", 300, "fight"), (299, None, 299, "fight")],
)
def test_a_toll_or_a_fight(table, money, answer, left, phase):
    table.ann.money = money
    table.draw("ferryman")
    if answer:
        assert table.turn.seat == "ann"
        table.play(f"choose {answer}")
    assert (table.ann.money, table.turn.phase, table.turn.choices) == (left, phase, [])


def test_what_cannot_be_paid_for_is_not_offered(table):
    table.stack("artifacts", "pebble")
    table.ann.money = 400
    table.draw("pedlar")
    assert table.legal("choose") == ["buy", "leave"]
    table.play("choose buy")
    assert (table.ann.money, table.game.artifacts(table.ann)) == (100, ["pebble"])
    table.again()
    table.draw("pedlar")
    assert table.legal("choose") == ["leave"]


def test_a_card_kept_for_steps(table):
    table.draw("adrenaline", at="2,10")
    table.play("end")
    table.play("end")
    assert (table.legal("play"), table.stats().steps) == (["adrenaline"], 6)
    table.play("play adrenaline")
    assert "adrenaline" in table.deck("events").draw
    table.stack("events", "calm")
    assert table.play("move 11,10")["move"].hex == "11,10"
    assert (table.stats().steps, table.game.kept_events(table.ann)) == (6, [])


def test_a_card_kept_against_a_rival(table):
    table.hold("events", "tripwire")
    table.play("play tripwire")
    assert table.legal("choose") == ["bob", "cy"]
    table.play("choose bob")
    assert table.play("end")["turn_missed"].seat == "bob"
    assert (table.turn.seat, table.game.kept_events(table.ann)) == ("cy", [])


def test_bleeding_for_three_turns(table):
    table.draw("razor-wire")
    healths = []
    for _ in range(4):
        table.round()
        healths.append(table.ann.health)
    assert (healths, table.ann.states) == ([29, 28, 27, 27], {})


def test_a_medkit_stops_bleeding(table):
    table.ann.gear = ["medkit"]
    table.draw("razor-wire")
    table.round()
    table.play("use medkit")
    table.round()
    assert (table.ann.health, table.ann.states) == (30, {})


def test_fog_slows_everyone_for_one_round(table):
    table.draw("murk")
    steps = []
    for _ in range(6):
        steps.append(table.stats(table.game.seat).steps)
        table.stack("events", "calm")
        table.play("end")
    assert steps == [4, 4, 4, 6, 6, 6]


def test_stealing_a_trophy_on_the_same_hex(table):
    table.hold("events", "light-fingers")
    table.game.draw("monsters", table.bob, None, "mender")
    table.bob.trophies = {"red": ["mender"]}
    table.put(ROAD)
    assert table.legal("play") == []
    table.bob.hex = ROAD
    table.play("play light-fingers")
    assert (table.ann.trophies, table.bob.trophies) == ({"red": ["mender"]}, {})
    assert table.deck("monsters").hands == {"ann": ["mender"]}


def test_looking_at_three_events_and_burying_one(table):
    table.stack("events", "murk", "tithe", "squall", "pedlar")
    table.draw("lookout")
    assert table.legal("choose") == ["murk", "tithe", "squall"]
    table.play("choose tithe")
    pile = table.deck("events").draw
    assert (pile[:3], pile[-1]) == (["murk", "squall", "pedlar"], "tithe")


def test_a_monster_that_heals_as_it_is_hurt(table):
    table.face("mender")
    table.play("strike", 5, 1)
    assert table.foe_health() == 4
    table.play("strike", 2, 1)
    assert table.foe_health() == 4
    assert table.play("strike", 6)["fight_end"].result == "won"


def test_a_monster_that_strikes_twice(table):
    table.face("twin-head")
    table.play("strike", 3, 2, 5)
    assert (table.foe_health(), table.ann.health) == (9, 23)


def test_a_monster_that_is_angrier_below_half_health(table):
    table.face("sore-bear")
    for die, left, health in ((6, 6, 29), (3, 5, 28), (3, 4, 25)):
        table.play("strike", die, 1)
        assert (table.foe_health(), table.ann.health) == (left, health)


def test_a_monster_that_steals_when_it_hits(table):
    table.ann.gear, table.ann.money = ["hard-hat"], 80
    table.face("jackdaw")
    for die, money in ((1, 80), (2, 30), (2, 0)):
        table.play("strike", 1, die)
        assert table.ann.money == money


def test_a_monster_that_cannot_be_fled_from(table):
    table.face("bindweed")
    assert table.legal("flee") == []
    with pytest.raises(Refusal, match="Bindweed does not let ann flee"):
        table.play("flee")


@pytest.mark.parametrize(("health", "dies"), [(6, False), (5, True)])
def test_a_monster_that_bursts(table, health, dies):
    table.ann.gear, table.ann.health = ["cannon"], health
    table.face("puffball")
    events = table.play("fight", 5)
    assert (events["fight_end"].result, events["fight_end"].health) == ("won", health - 5)
    assert ("death" in events, table.turn.seat, table.turn.fight) == (dies, "bob", None)


def test_a_marsh_hurts_only_where_the_move_ends(table):
    table.put("5,11")
    table.play("move 6,11")
    assert table.ann.health == 28
    table.again()
    table.stack("events", "calm")
    assert table.play("move 6,10")["move"].hex == "6,10"
    assert table.ann.health == 28


@pytest.mark.parametrize(("gear", "steps"), [([], 4), (["bog-shoes"], 1)])
def test_boots_that_make_marsh_easy(table, gear, steps):
    table.put("5,11")
    table.ann.gear = gear
    assert table.play("move 6,11")["move"].steps == steps


def test_a_spring_heals(table):
    table.ann.health = 10
    table.play("move warm-spring")
    assert table.ann.health == 15


@pytest.mark.parametrize(("answer", "hex"), [("yes", "6,1"), ("no", "3,9")])
def test_a_tunnel_leads_elsewhere(table, answer, hex):
    table.play("move storm-drain")
    assert table.play(f"choose {answer}")["event"].card == "calm"
    assert (table.ann.hex, table.turn.seat) == (hex, "bob")


def test_a_contract_that_expires_in_six_rounds(table):
    table.hire("rush-job")
    for _ in range(5):
        table.round()
    assert table.ann.contract.card == "rush-job"
    table.round()
    assert (table.turn.round, table.ann.contract, table.ann.counters) == (7, None, {})
    assert "rush-job" in table.deck("contracts").draw


def test_a_bounty_takes_two_yellow_trophies(table):
    table.hire("pelts")
    table.hold("monsters", "ox", "mouse", "adder")
    table.ann.trophies = {"yellow": ["ox"], "red": ["mouse", "adder"]}
    table.refuses("hand-in", "Z8")
    table.ann.trophies = {"yellow": ["ox", "adder"], "red": ["mouse"]}
    table.play("hand-in")
    assert (table.ann.money, table.ann.reputation) == (2500, 1)
    assert table.ann.trophies == {"red": ["mouse"]}
    assert table.deck("monsters").hands == {"ann": ["mouse"]}


@pytest.mark.parametrize(("flees", "money"), [(False, 2200), (True, 1800)])
def test_an_escort_is_slow_and_pays_the_brave(table, flees, money):
    table.hire("escort", done=("tower",))
    assert table.stats().steps == 5
    table.face("mouse")
    table.play("flee" if flees else "fight", 6)
    table.again()
    table.play("move village")
    assert (table.ann.money, table.stats().steps, table.ann.counters) == (money, 6, {})


def test_a_perk_draws_two_contracts_and_keeps_one():
    table = Table("fixer")
    table.stack("contracts", "pelts", "escort", "rush-job")
    table.play("draw")
    assert table.legal("choose") == ["pelts", "escort"]
    table.play("choose escort")
    table.play("accept")
    pile = table.deck("contracts").draw
    assert (table.ann.contract.card, pile[0], pile[-1]) == ("escort", "rush-job", "pelts")


@pytest.mark.parametrize("is_buried", [False, True])
def test_an_event_is_seen_before_it_is_drawn(table, is_buried):
    table.hold("artifacts", "third-eye")
    seen = table.deck("events").draw[-1]
    table.stack("events", seen, "calm")
    table.put(ROAD)
    assert "event" not in table.play("end")
    table.define(EVENTS, seen)
    drawn = table.play(f"choose {seen if is_buried else 'leave'}")["event"].card
    assert drawn == ("calm" if is_buried else seen)


@pytest.mark.parametrize(("dice", "hexes"), [((1,), 1), ((5, 1), 2)])
def test_a_fall_ends_a_move_on_the_way(table, dice, hexes):
    table.hold("artifacts", "glass-soles")
    table.put(ROAD)
    moved = table.play("move laboratory", *dice)["move"]
    assert (len(moved.path), table.ann.hex) == (hexes, moved.path[-1])
