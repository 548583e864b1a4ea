"""W10-W13: consequences, resistance and death."""

import pytest


def test_w10_a_consequence_is_settled_with_or_without_a_roll(table):
    assert "say what they suffer" in table.refused("wo suffer grok", exit=2)
    assert table.event("wo suffer grok complication A bell", "suffered")["text"] == "A bell"
    table("wo roll grok smash --result 4")
    table("wo suffer grok shock")
    assert (table.sheet()["shock"], table.sheet().get("consequence")) == (["muscles"], None)
    table.refused("wo suffer grok stress lots", exit=2)


def test_w10_a_deadly_consequence_is_death(table):
    table("wo roll grok smash --position deadly --result 5")
    table("wo suffer grok")
    assert "is dead" in table.refused("wo roll grok smash")


def test_w10_a_deadly_consequence_does_not_lapse_in_silence(table):
    table("wo roll grok smash --position deadly --result 5")
    assert "wo suffer grok death" in table("wo roll grok scan --result 6").out


def test_w11_a_wound_keeps_its_description(table):
    assert "is bloodied: an axe!\n" in table("wo suffer grok bloodied an axe!").out


def test_w11_shock_on_no_dots_still_rolls_two_dice_and_clears(table):
    table("wo suffer grok shock guts")
    assert table("wo roll grok banter --dice 6,4").out.splitlines()[:4] == [
        "Grok rolls 0d for Banter.",
        "  Banter 0, shock to Guts -1",
        "[6 4] Mixed (the lowest counts): done, at a price.",
        "Grok shakes off the shock to Guts.",
    ]


def test_w11_shock_costs_a_die_once_and_a_second_shock_is_a_cost(table):
    table("wo suffer grok shock мышцы")
    assert table.event("wo suffer grok shock muscles", "suffered")["setback"] == "cost"
    assert table.event("wo roll grok threaten")["pool"] == 2
    assert table.event("wo resist grok finesse --other")["pool"] == 1
    assert table.pool("wo roll grok smash") == 3


def test_w11_shock_can_last_until_recovery(table):
    table.house(harm={"shock_lasts": "recovery"})
    table("wo suffer grok shock muscles")
    table("wo roll grok smash")
    assert table.pool("wo roll grok smash") == 2


def test_w11_being_bloodied_ends_with_the_last_shock(table):
    table("wo suffer grok shock guts")
    assert [e["type"] for e in table.events("wo suffer grok bloodied")] == ["bloodied", "xp"]
    table("wo roll grok smash")
    table("wo roll grok scan")
    assert table.sheet()["bloodied"]
    assert table.event("wo roll grok threaten", "shock_cleared")["mended"]


def test_w11_being_bloodied_again_is_death(table):
    table("wo suffer grok bloodied")
    table("wo suffer grok bloodied")
    assert table.sheet()["dead"]


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [(2, "6,6", 1), (2, "6,1", 3), (2, "4,2", 4), (2, "2,1", 5), (0, "6,6", 0)],
)
def test_w12_resisting_costs_stress_by_outcome(table, before, dice, after):
    table.edit(stress=before)
    table(f"wo resist grok finesse --dice {dice}")
    assert table.sheet()["stress"] == after


def test_w12_the_roller_cannot_resist_with_the_action_that_caused_it(table):
    table("wo roll grok smash --assist mora --result 2")
    assert "Smash caused this" in table.refused("wo resist grok smash")
    table.refused("wo resist grok smash --for mora")
    table("wo resist grok smash --other --dry-run")
    table("wo resist mora smash --dry-run")
    table("wo resist vex smash --for grok --result 6")
    assert (table.sheet("vex")["stress"], table.sheet().get("consequence")) == (1, None)


def test_w12_the_action_can_be_barred_for_everyone(table):
    table.house(resistance={"same_action": "everyone"})
    table("wo roll grok smash --result 2")
    assert "Smash caused this" in table.refused("wo resist vex smash --for grok")


def test_w12_a_defence_is_a_free_success_once_a_cycle(table):
    table.edit(abilities=["rage", "pack-mule"])
    assert table.event("wo resist grok --defense 'Pack Mule'", "resisted")["outcome"] == "success"
    assert "Still ready: gear" in table.refused("wo resist grok --defence pack-mule")
    table("wo resist grok --defence")
    assert "every defence" in table.refused("wo resist grok --defence")
    assert table.sheet()["stress"] == 0


@pytest.mark.parametrize(("result", "left"), [(6, 0), (4, 3)])
def test_only_a_full_resistance_takes_a_danger_clocks_ticks_back(table, result, left):
    table("wo roll grok smash --position dire --danger alarm --result 4")
    table(f"wo resist grok finesse --result {result}")
    assert table.filled("alarm") == left


@pytest.mark.parametrize(("result", "dead", "stress"), [(3, True, 3), (4, False, 2), (6, False, 1)])
def test_w13_only_a_failure_to_resist_death_kills(table, result, dead, stress):
    table("wo roll grok smash --position deadly --result 1")
    table(f"wo resist grok finesse --result {result}")
    assert (table.sheet().get("dead", False), table.sheet()["stress"]) == (dead, stress)


def test_w13_death_can_be_made_irresistible(table):
    table.house(harm={"death_resistible": False})
    assert "cannot be resisted" in table.refused("wo resist grok finesse --death")
    table.refused("wo resist grok --defence --death")


def test_w13_a_death_knell_spends_every_heart_and_feeds_the_watchers(table):
    assert "is alive" in table.refused("wo character knell grok smash")
    table.edit(dark_hearts=2, stress=6, feral="due")
    assert "wo character knell grok" in table("wo suffer grok death").out
    table.refused("wo character knell grok smash --heart", exit=2)
    assert "feral" not in table("wo character knell grok smash --dry-run").out
    assert table.event("wo character knell grok smash --watching vex --clock gate")["pool"] == 5
    assert [table.sheet(who)["dark_hearts"] for who in ("grok", "vex", "mora")] == [0, 2, 1]
    table.refused("wo character knell grok smash")
