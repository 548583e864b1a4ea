"""Abilities, rooms and spells: each verb of the effect vocabulary that bears on a character."""

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import creation, using
from tablekeep.wicked.rules.characters.content import ABILITIES
from tests.helpers import content

REAVER = """\
callings:
  reaver: {name: Reaver}
abilities:
  bloodlust: {name: Bloodlust, calling: reaver, core: true, effects: [%s]}
"""


def reaver(table, effect):
    table.homebrew(REAVER % effect)
    table("wo character new Ash --calling reaver --actions smash=2,scan=1")


def test_a_homebrew_calling_with_a_bonus_die_works_from_yaml_alone(table):
    reaver(table, "{dice: +1, action: Smash}")
    assert "Smash 2, Bloodlust +1" in table("wo roll ash smash --dice 1,2,6").out
    assert (table.pool("wo roll ash scan"), table.pool("wo resist ash smash")) == (1, 2)


def test_a_homebrew_effect_can_shift_position_and_roll_for_its_reward(table):
    reward = "{roll: {1-3: [{gold: +1}], 4-6: [{wicked_xp: 2}]}}"
    reaver(table, f"{{attribute: brains, position: +1, on_failure: [{reward}]}}")
    assert table.event("wo roll ash scan --dice 1,5")["position"] == "dominant"
    table("wo roll ash scan --result 2 --dice 2")
    assert (table.sheet("ash")["wicked_xp"], table.sheet("ash")["gold"]) == (2, 2)


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("{dise: 1}", "dice"),
        ("{action: smahs}", "smash"),
        ("{magic: sorcry}", "sorcery"),
        ("{plan: ambish}", "ambush"),
    ],
)
def test_a_mistake_in_an_effect_is_reported_with_its_line(table, effect, hint):
    table.homebrew(REAVER % effect)
    error = table("wo roll grok smash", exit=3).err
    assert "things.yaml:4:" in error
    assert hint in error


def test_an_invoked_ability_counts_only_when_it_is_named_and_fits(table):
    table.edit(abilities=["rage", "menace"], stress=2)
    assert table.pool("wo roll grok threaten --go-hard") == 2
    assert "--go-hard" in table.refused("wo roll grok threaten --use menace")
    assert "Did you mean menace?" in table.refused("wo roll grok threaten --use menase")
    assert table.event("wo roll grok threaten --go-hard --use Menace --result crit")["pool"] == 3
    assert table.sheet()["stress"] == 1


def test_an_ability_used_beforehand_is_paid_once_and_waits_for_its_roll(table):
    table.edit(abilities=["thrill-of-the-hunt"])
    table("wo use grok thrill-of-the-hunt")
    table.refused("wo use grok thrill-of-the-hunt")
    table("wo resist grok --defence")
    roll = table.event("wo roll grok smash --use thrill-of-the-hunt --result 6")
    assert (roll["effect"], table.sheet()["stress"], table.sheet()["dark_hearts"]) == (
        "strong",
        1,
        2,
    )
    assert table.event("wo roll grok smash")["effect"] == "default"


def test_an_ability_used_for_an_ally_rewards_its_owner(table):
    table("wo use vex strings --for grok")
    table("wo roll grok smash --result 6")
    assert (table.sheet("vex")["stress"], table.sheet("vex")["dark_hearts"]) == (1, 2)
    assert table.sheet()["dark_hearts"] == 1


def test_an_ally_can_name_a_shared_ability_and_a_reroll_takes_the_ticks_back(table):
    table("wo roll grok smash --position deadly --danger alarm --result 2")
    events = table.events("wo roll grok smash --use strings --danger alarm --result 4")
    assert (table.sheet("vex")["stress"], table.filled("alarm")) == (1, 2)
    assert "death_lapsed" not in [event["type"] for event in events]
    assert "an ally's action" in table.refused("wo roll vex trick --use strings")


def test_an_ability_that_is_not_shared_stays_with_its_owner(table):
    assert "is at hand" in table.refused("wo roll vex trick --use rage")
    assert "serves only Grok" in table.refused("wo use grok rage --for vex")


def test_a_defence_triggers_what_a_successful_resistance_would(table):
    table.edit(abilities=["control"])
    assert "take their weapon" in table("wo resist grok --defence --use control").out


def test_an_ability_keeps_a_clock_that_starts_again_when_it_fills(table):
    table.edit(abilities=["defiler"])
    assert [table.event("wo use grok defiler", "tick")["filled"] for _ in range(3)] == [1, 2, 3]
    assert "takes hold here" in table("wo roll grok smash --use defiler").out
    table("wo use grok defiler")
    assert table.filled("defiler-grok") == 1


def test_an_ability_can_set_the_least_effect(table):
    table.edit(abilities=["trick-shots"])
    line = "wo roll grok finesse --use trick-shots --effect"
    effects = [table.event(f"{line} {how}")["effect"] for how in ("zero", "weak --go-hard")]
    assert effects == ["default", "strong"]


def test_another_shape_swaps_two_actions_for_the_price_of_changing(table):
    table.edit(abilities=["beastform"])
    assert "wo set characters/grok swaps" in table.refused("wo roll grok smash --use beastform")
    table("wo set characters/grok swaps '[smash, banter]'")
    table("wo use grok beastform")
    pools = [
        table.event(f"wo roll grok {a} --use beastform")["pool"]
        for a in ("smash", "banter", "scan")
    ]
    assert pools == [0, 3, 1]
    assert (table.sheet()["stress"], table.sheet().get("practice_xp", {})) == (1, {})


def test_minions_spend_their_masters_heart_only_by_an_ability(table):
    table("wo minions new Lads --job grunts --master grok --actions smash=2,scan=1,skulk=1")
    table.refused("wo minions roll lads smash --heart", exit=2)
    table.edit(abilities=["commander"])
    assert table.event("wo minions roll lads smash --heart")["pool"] == 3
    assert "no dark heart" in table.refused("wo minions roll lads smash --heart")


def test_an_effect_can_name_a_homebrew_activity(table):
    effect = "{downtime: carouse, dice: +2}"
    table.homebrew(
        REAVER % effect + "activities: {carouse: {name: Carouse, action: scan, yields: story}}\n"
    )
    table("wo character new Ash --calling reaver --actions scan=1")
    assert table.pool("wo downtime ash carouse Feast") == 3


def test_limited_uses_run_out_or_fall_back_on_a_cost(table):
    table.edit(abilities=["poisoner", "scout"])
    assert [table.event("wo use grok poisoner", "used")["uses_left"] for _ in range(2)] == [1, 0]
    assert "no uses left" in table.refused("wo use grok poisoner")
    table("wo use grok scout")
    table("wo use grok scout")
    assert table.sheet()["stress"] == 1


def test_resistance_can_be_cheaper_or_forbidden(table):
    table.edit(abilities=["rawhide", "maniac"])
    assert table.event("wo resist grok finesse --use rawhide --result 4")["pool"] == 3
    assert table.sheet()["stress"] == 1
    table("wo roll grok smash --go-hard --use maniac --result 4")
    assert "Maniac forbids it" in table.refused("wo resist grok finesse")


@pytest.mark.parametrize(("extra", "stress"), [(6, 1), (4, 4), (1, 5)])
def test_a_second_chance_adds_a_die_to_a_failed_resistance(table, extra, stress):
    table.edit(abilities=["grit"], stress=2)
    assert table.json("wo odds grok finesse --resist")["exact"]["failure"] == "1/8"
    table(f"wo resist grok finesse --dice 1,2,{extra}")
    assert table.sheet()["stress"] == stress


def test_hidden_help_shares_only_a_failure(table):
    table.edit("vex", abilities=["unseen-hand"], stress=1)
    table("wo roll grok smash --assist vex --result crit")
    table("wo roll grok smash --assist vex --result 4")
    assert (table.sheet("vex")["stress"], table.sheet("vex").get("consequence")) == (0, None)
    table("wo roll grok smash --assist vex --result 1")
    assert table.sheet("vex")["consequence"]


def test_a_room_with_teamwork_pools_sixes_and_spares_mixed_results(table):
    table("wo dungeon theme hideout")
    table("wo dungeon add room dojo")
    line = "wo roll grok scan --team vex,mora --result"
    assert table.event(f"{line} 6,6,4", "team_up")["outcome"] == "critical"
    table(f"{line} 6,1,4")
    assert [table.sheet(who)["stress"] for who in ("grok", "vex", "mora")] == [0, 1, 0]


def test_higher_spells_need_a_path_and_cost_dice_and_stress(table):
    assert [table.event(f"wo cast mora --tier {tier}")["pool"] for tier in (1, 2, 3)] == [3, 2, 1]
    assert table.sheet("mora")["stress"] == 2
    table("wo cast grok")
    assert "not mastered" in table.refused("wo cast grok --tier 2")
    assert "not mastered Illusion" in table.refused("wo cast mora illusion --tier 2")
    table.refused("wo cast mora --tier 4")


def test_abilities_open_a_second_path_and_waive_a_spells_cost(table):
    table.refused("wo character advance mora illusion")
    table.edit("mora", abilities=["sorcery", "grand-sorcery", "reaper"])
    table("wo character advance mora illusion")
    assert table.event("wo cast mora illusion --tier 2 --use reaper")["pool"] == 3
    assert table.sheet("mora")["stress"] == 0


def test_a_theme_gives_anyone_a_free_spell_at_the_dungeons_tier(table):
    table("wo dungeon theme temple")
    table("wo set dungeon tier 2")
    assert table.event("wo cast grok --tier 3 --use temple")["pool"] == 2
    assert (table.sheet()["stress"], table.sheet().get("practice_xp", {})) == (0, {})
    assert "no uses left" in table.refused("wo cast vex --tier 3 --use temple")


def test_every_ability_can_be_used_or_says_which_roll_it_is_for():
    world = World(content("wicked-ones"))
    hints = {}
    for ability in world[ABILITIES]:
        choices = creation.Choices(
            name=ability.id, calling=ability.calling, abilities=(ability.id,), force=True
        )
        owner = creation.build(world, choices)
        creation.add(world, owner)
        try:
            assert using.use(world, owner, ability.name, Dice("1"))[0].power == ability.id
        except Refusal as refusal:
            hints[ability.id] = refusal.hint
    assert all("--for" in hints.pop(id) for id in ("strings", "support"))
    not_yet = {"grafting", "lair-1", "lair-2", "overseer", "perfect-entrance", "slumber"}
    assert hints.keys() == {"commander", "hunting-pet", "paranoia", *not_yet}
    hints = {id: hint for id, hint in hints.items() if id not in not_yet}
    assert all(f"--use {id}" in hint for id, hint in hints.items())


@pytest.mark.parametrize(("result", "said"), [("6", ["won"]), ("crit", ["won", "won well"])])
def test_a_critical_also_does_what_a_success_does(table, result, said):
    effect = "{on_success: [{say: won}], on_critical: [{say: won well}]}"
    table.homebrew(f"abilities:\n  boast: {{name: Boast, calling: brute, effects: [{effect}]}}\n")
    table("wo character advance grok boast --force")
    events = table.events(f"wo roll grok smash --result {result}")
    assert [event["text"] for event in events if event["type"] == "said"] == said
