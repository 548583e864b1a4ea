"""W14-W17: stress, going feral, compels, flashbacks and power struggles."""

from tablekeep.core.codec import encode
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import creation, tracks
from tablekeep.wicked.rules.cycle import recovery
from tests.helpers import content, faces


def test_w14_the_last_stress_means_going_feral_and_the_resistance_stands(table):
    table.edit(stress=5)
    types = [event["type"] for event in table.events("wo resist grok finesse --result 2")]
    assert types == ["roll", "resisted", "stress", "feral", "xp"]
    assert table.sheet()["stress"] == 6
    for line in ("resist grok finesse", "flashback grok", "compel grok resist"):
        assert "stress is full" in table.refused(f"wo {line}")
    table("wo resist grok --defence")


def test_w14_abilities_are_free_for_the_feral_act_which_earns_a_heart(table):
    assert "not feral" in table.refused("wo feral grok smash")
    table.edit(abilities=["rage", "fury"])
    table("wo feral grok")
    table("wo feral grok smash --use rage --use fury --result crit")
    assert (table.sheet()["dark_hearts"], table.sheet()["stress"]) == (2, 6)
    assert "stress is full" in table.refused("wo use grok rage")
    table.refused("wo feral grok smash")


def test_w14_the_roll_that_fills_the_track_is_not_the_feral_act(table):
    table.edit("mora", stress=5)
    table("wo cast mora --tier 2")
    assert (table.sheet("mora")["feral"], table.sheet("mora")["dark_hearts"]) == ("due", 1)
    table("wo cast mora --tier 3")
    assert (table.sheet("mora")["feral"], table.sheet("mora")["dark_hearts"]) == ("done", 2)


def test_w14_abilities_can_stay_free_until_recovery(table):
    table.house(stress={"feral_free": "recovery"})
    table.edit(stress=6, feral="done")
    assert table.events("wo use grok rage")[0]["power"] == "rage"


def test_w14_a_full_track_can_be_made_clearable(table):
    table.house(stress={"stays_full": False})
    table.edit(stress=6, feral="done", abilities=["fury"])
    table("wo roll grok smash --use fury --result crit")
    assert table.sheet()["stress"] == 5


def test_w14_a_stress_track_of_8_takes_one_line_of_yaml(table):
    table.edit(stress=7)
    assert "from 0 to 6" in table("wo roll grok smash", exit=3).err
    table.house(stress={"max": 8})
    assert "●●●●●●●○ 7/8" in table("wo character show grok").out
    assert table.event("wo suffer grok stress", "feral")["character"] == "grok"


def test_w15_a_compel_gives_a_heart_up_to_two_or_costs_stress(table):
    table.edit(impulse="cruel")
    assert "(Cruel)" in table("wo compel grok").out
    table("wo compel grok follow")
    assert table.event("wo compel grok follow", "dark_hearts")["overflow"] == 1
    table("wo compel grok resist")
    assert (table.sheet()["dark_hearts"], table.sheet()["stress"]) == (2, 1)
    assert table.pool("wo resist grok finesse --heart") == 3


def test_an_ability_lets_one_character_compel_another(table):
    table.refused("wo compel grok follow --by vex")
    table.edit("vex", abilities=["dark-mind"])
    table("wo compel grok follow --by vex")
    table("wo compel grok resist --by vex")
    assert (table.sheet("vex")["dark_hearts"], table.sheet("vex")["stress"]) == (2, 1)


def test_w16_a_flashback_costs_stress_and_recalls_what_suits_the_calling(table):
    out = table("wo flashback grok 'I leaned on the cook' --downtime").out
    assert "roughing up a captive" in out
    assert "also pays a cost" in out
    assert table.sheet()["stress"] == 1


def test_w17_the_best_roll_prevails_with_no_consequence_or_practice(table):
    table.edit(shock=["guts"])
    line = "wo struggle grok threaten vex tinker --heart vex --dice 2,5"
    assert table.event(line, "struggle")["winner"] == "vex"
    assert not any(table.sheet("vex").get(key) for key in ("consequence", "practice_xp"))
    assert not table.sheet().get("shock")


def test_w17_a_tie_is_rolled_again_with_different_actions(table):
    assert not table.event("wo struggle grok smash vex trick --result 4,5", "struggle").get(
        "winner"
    )
    events = table.events("wo struggle grok smash,scan vex trick,banter --result 4,5,6,1")
    assert [e["what"] for e in events if e["type"] == "roll"] == [
        "Smash",
        "Trick",
        "Scan",
        "Banter",
    ]
    assert events[-1]["winner"] == "grok"
    table.refused("wo struggle grok smash,smash vex trick,banter")
    table.refused("wo struggle grok smash grok trick")
    table.refused("wo struggle grok smash vex", exit=2)


def test_recovery_clears_all_that_a_cycle_marks():
    world = World(content("wicked-ones"))
    choices = creation.Choices(name="Grok", calling="brute")
    grok, fresh = creation.build(world, choices), creation.build(world, choices)
    creation.add(world, grok)
    tracks.give_stress(world, grok, 9)
    grok.shock, grok.bloodied, grok.supply_used = ["guts"], True, 2
    grok.defences_used, grok.used, grok.readied = ["gear"], {"rage": 1}, {"rage": "grok"}
    recovery.recover_character(world, grok, faces())
    assert encode(grok) == encode(fresh) | {"reckless_xp": 1}
