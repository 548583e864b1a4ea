"""Cards that step in before something happens, spend the dungeon itself, or ask who is there."""

import pytest

CARDS = """
abilities:
  loaded-bones:
    name: Loaded bones
    calling: brute
    effects: [{trigger: dice, if: {shows: 1}, uses: 1, roll_again: 1}]
  meat-shield:
    name: Meat shield
    calling: brute
    effects:
      - trigger: wound
        if: {minions: {bloodied: false}}
        cancel: true
        then: [{to: minions, bloody: true}]
  mourner: {name: Mourner, calling: brute, effects: [{trigger: death, whose: ally, stress: +2}]}
rooms:
  altar-pit: {name: Altar pit, tier: 1, effects: [{cost: {prisoners: 1}, to: all, dark_hearts: 1}]}
  fume-lab:
    name: Fume lab
    tier: 1
    effects:
      - {trigger: failure, downtime: brew, tick: {clock: Fumes, size: 2}}
      - {trigger: failure, downtime: brew, if: {clock: {fumes: 2}}, discard: true}
traps:
  boulder:
    name: Boulder
    effects:
      - {trigger: spring, if: {outcome: success}, cancel: true, then: [{to: adventurers, slash: 1}]}
  glyph: {name: Glyph, effects: [{ticks: +1}]}
minion_upgrades:
  cutpurses:
    name: Cutpurses
    effects: [{trigger: raid-end, if: {present: true, in: raid}, hoard: 1}]
traits:
  avenger: {name: Avenger, effects: [{trigger: death, whose: adventurers, slash: -1}]}
  halo: {name: Halo, effects: [{to: all, action: smash, dice: -1}]}
  thriving: {name: Thriving, effects: [{trigger: goal, tier: +1}]}
"""
HEROES = (
    "party new Heroes",
    "party add heroes Edda --class knight --tier 1 --trait avenger",
    "party add heroes Wren --class scout --tier 1",
)
LADS = "minions new Lads --job grunts --master grok --force"


@pytest.fixture
def table(table):
    table.write("packs/mire/more.yaml", CARDS)
    return table


def slashes(table):
    return [each["slashes"] for each in table.data("parties/heroes.yaml")["members"].values()]


def test_only_the_ones_are_rolled_again(table):
    table.give("grok", "loaded-bones")
    events = table.events("wo roll grok smash --dice 1,6,1,6,2")
    assert [(e["outcome"], e["dice"]) for e in events if e["type"] == "outcome"] == [
        ("critical", [6, 2])
    ]


def test_a_pack_is_bloodied_in_its_masters_place(table):
    table.give("grok", "meat-shield")
    table.play(LADS, "suffer grok shock guts", "suffer grok bloodied")
    assert (table.sheet()["bloodied"], table.sheet()["shock"]) == (False, ["guts"])
    assert table.data("minions/lads.yaml")["bloodied"]
    table.play("suffer grok bloodied")
    assert table.sheet()["bloodied"]


def test_a_moment_that_cannot_wait_takes_no_question(table):
    effect = "{trigger: wound, may: true, cancel: true}"
    table.write(
        "packs/mire/bad.yaml", f"abilities: {{x: {{name: X, calling: brute, effects: [{effect}]}}}}"
    )
    assert "wound cannot wait for an answer" in table("wo check", exit=3).err


def test_a_prisoner_is_the_price(table):
    table.play("dungeon add room prison --off stairway", "dungeon add room altar-pit --off prison")
    table("wo use grok altar-pit", exit=1)
    table.play("dungeon add prisoner Odo", "use grok altar-pit")
    assert table.sheet("vex")["dark_hearts"] == 2
    assert "Odo" not in table.read("dungeon.yaml")


def test_a_room_blows_up(table):
    table.play("dungeon add room fume-lab --off stairway", "downtime grok brew Tar --result 1")
    assert "fume-lab" in table.data("dungeon.yaml")["rooms"]
    table.play("downtime vex brew Tar --result 1")
    assert "fume-lab" not in table.data("dungeon.yaml")["rooms"]


@pytest.mark.parametrize(
    ("trap", "hit", "taken"), [("Boulder", (), [1, 1]), ("Glyph", ("invasion hit edda",), [2, 0])]
)
def test_a_trap_replaces_its_toll_or_adds_to_it(table, trap, hit, taken):
    table.play(*HEROES, f"dungeon add trap {trap} --in entrance", "invasion start heroes")
    table.play("invasion next", "invasion next --result 6", *hit)
    assert slashes(table) == taken


def test_only_a_pack_that_came_along_brings_gold_home(table):
    table.play(LADS, "minions upgrade lads cutpurses --free")
    for bring, hoard in (((), 0), (("raid bring lads",), 1)):
        table.play(
            "next raiding", "raid start Loot --plan stealth --tier 1", *bring, "raid end lost"
        )
        assert table.data("dungeon.yaml")["hoard"] == hoard
        table.play("next recovery", "set characters/grok gold 2")


def test_the_fallen_still_count_as_companions_and_allies(table):
    table.give("grok", "mourner")
    table.play(*HEROES, "party new Others", "party add others Odo --hireling cook")
    table.play("party slash edda 2", "party slash odo 9")
    assert slashes(table)[0] == 2
    table.play("party slash wren 9", "suffer vex death")
    assert (slashes(table)[0], table.sheet()["stress"]) == (1, 2)


def test_a_hidden_party_does_nothing_until_it_comes_on(table):
    table.play("party new Saints --secret", "party add saints Ida --class cleric --trait halo")
    assert table.dice_from() == {}
    table.play("invasion start saints")
    assert table.dice_from() == {"traits/halo": -1}


def test_a_faction_grows_when_it_reaches_a_goal(table):
    table.play(
        "faction new Abbey --trait thriving --goal Bless", "faction new Mill --trait thriving"
    )
    table.play("clock tick bless 8")
    assert [table.data(f"factions/{id}.yaml")["tier"] for id in ("abbey", "mill")] == [2, 1]
