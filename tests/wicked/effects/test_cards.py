"""Cards that no code knows, each played through commands. They are in `cards.yaml`."""

import pytest

from tablekeep.wicked.rules.characters import modifiers

HEROES = ("party new Heroes", "party add heroes Edda --class knight")


def test_an_ally_going_feral_clears_stress_and_going_feral_oneself_does_not(table):
    table.give("grok", "schadenfreude")
    table.play("suffer grok stress 3", "suffer vex stress 6")
    assert table.sheet()["stress"] == 2
    table.play("suffer grok stress 4")
    assert table.sheet()["stress"] == 6


@pytest.mark.parametrize(
    ("shocks", "hoard", "cards"),
    [
        (["guts"], 3, []),
        (["guts", "brains"], 3, ["punch-drunk", "cornered"]),
        ([], 2, ["lean-times", "cornered"]),
    ],
)
def test_a_die_while_twice_shocked_or_poor(table, shocks, hoard, cards):
    table.play(
        "set characters/grok abilities '[punch-drunk, lean-times, cornered]'",
        f"set dungeon hoard {hoard}",
        *(f"suffer grok shock {attribute}" for attribute in shocks),
    )
    assert table.dice_from() == {f"abilities/{card}": 1 for card in cards}


def test_a_mixed_result_becomes_a_success_once_a_session(table):
    table.give("grok", "sheer-spite")
    mixed = "roll grok smash --result 4 --clock gate"
    table.play("clock new Gate --size 8", "session start", mixed, "choose yes")
    assert (table.sheet()["dark_hearts"], table.sheet().get("consequence")) == (0, None)
    assert table.data("clocks/gate.yaml")["filled"] == 2
    table.play("set characters/grok dark_hearts 1", mixed)
    assert not table.is_waiting
    assert table.sheet()["consequence"]
    table.play("session end", "session start", f"{mixed} --use sheer-spite")
    assert (table.sheet()["dark_hearts"], table.sheet().get("consequence")) == (0, None)


def test_a_critical_gives_a_die_for_the_next_roll_of_the_scene(table):
    table.give("grok", "momentum")
    table.play("scene Brawl", "roll grok smash --result crit", "roll grok smash --result crit")
    assert table.dice_from() == {"states/momentum": 1}
    table.play("roll grok smash --result 6")
    assert table.dice_from() == {}
    table.play("roll grok smash --result crit", "scene end")
    assert table.dice_from() == {}


def test_only_the_last_heart_gives_gold(table):
    table.give("grok", "cutpurse")
    table.play(*HEROES, "roll grok smash --against edda --result 4")
    assert table.sheet()["gold"] == 1
    table.play("roll grok smash --against edda --result crit --effect strong")
    assert table.sheet()["gold"] == 2


def test_rooms_tick_a_clock_and_roll_on_a_table_at_each_calamity(table):
    rooms = ("dungeon add room sinkhole", "dungeon add room augury")
    told = table.play(*rooms, "next calamity", "calamity even --result 6")
    assert "The well runs red." in told
    clock = table.data("clocks/the-floor-gives-way.yaml")
    assert (clock["filled"], clock["size"]) == (1, 4)


def test_edges_are_picked_at_creation_kept_on_the_sheet_and_read_later(table):
    table("wo character new Nib --calling brute --ability claws")
    assert "has the answer blunt" in table("wo choose blunt", exit=1).err
    table("wo choose hidden long")
    assert table.sheet("nib")["picked"] == {"edges": ["hidden", "long"]}
    assert not table.is_waiting
    assert table.dice_from("roll nib skulk") == {"abilities/claws": 1}
    assert table.dice_from("roll nib smash") == {}
    shown = table("wo character show nib").out
    assert "hidden, long" in shown
    assert "When you gain this" in shown  # an ability with no text has its rule


def test_a_trait_or_an_asset_takes_a_die_from_those_who_act_against_it(table):
    table.play(
        *HEROES,
        "party add heroes Wren --class scout --trait wary",
        "faction new Abbey --tier 2 --trait high-walls",
    )
    assert table.dice_from("roll grok smash --against wren") == {"traits/wary": -1}
    assert table.dice_from("roll grok smash --against edda") == {}
    assert table.dice_from("roll grok smash --against abbey") == {"traits/high-walls": -1}
    assert table.dice_from() == {}
    table.play("next raiding", "raid start Loot --faction abbey --plan stealth")
    assert table.dice_from() == {"traits/high-walls": -1}


def test_a_trap_leaves_a_state_on_the_party_until_the_invasion_ends(table):
    table.play(
        *HEROES,
        "dungeon add trap 'Mud pit' --in entrance",
        "invasion start heroes",
        "invasion next",
        "invasion next --result 6",
    )
    assert table.dice_from("party defend edda 1") == {"states/mired": -1}
    assert "Mired" in table("wo party show heroes").out
    assert "Mired is over for Heroes" in table.play("invasion end")
    assert "states" not in table.data("parties/heroes.yaml")


def test_fury_is_gained_on_one_trigger_spent_on_another_and_shown(table):
    table.play("character new Nib --calling berserker", "roll nib smash --result 1")
    assert table.sheet("nib")["counters"] == {"fury": 1}
    assert "cannot pay" in table("wo roll nib smash --use red-mist", exit=1).err
    table.play("suffer nib stress 5")
    assert "●●●●● 5/5" in table("wo character show nib").out
    assert "Fury 5" in table("wo status").out
    assert table.dice_from("roll nib smash --use red-mist") == {"abilities/red-mist": 2}
    table.play("suffer nib bloodied")
    assert not table.sheet("nib").get("bloodied")
    assert "counters" not in table.sheet("nib")


@pytest.mark.parametrize("line", ["roll grok smash --result 1", "cast grok --tier 1 --result 1"])
def test_a_roll_gathers_its_cards_once_and_names_each_dies_card(table, monkeypatch, line):
    table.play("set characters/grok abilities [lean-times]", "dungeon add room black-altar")
    gathered, standing = [], modifiers._standing
    monkeypatch.setattr(modifiers, "_standing", lambda roll: gathered.append(1) or standing(roll))
    cards = ("abilities/lean-times", "states/black-altar", "rooms/black-altar")
    assert table.dice_from(line) == dict.fromkeys(cards, 1)
    assert len(gathered) == 1
