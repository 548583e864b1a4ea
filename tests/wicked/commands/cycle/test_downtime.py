"""W25: downtime."""

import pytest


def defences(game):
    rooms = game.data("dungeon.yaml")["rooms"]
    return {id: (room, each) for room in rooms for id, each in rooms[room]["defences"].items()}


@pytest.mark.parametrize(("tier", "size"), [(1, 1), (2, 4), (3, 8)])
def test_w25_the_tier_sizes_the_clock(game, tier, size):
    game(f"wo downtime grok craft Glider --tier {tier} --result 1")
    assert game.data("projects/glider.yaml")["size"] == size


def test_w25_one_action_each_until_the_next_cycle(game):
    game("wo downtime grok contact Hag --result 6")
    assert "--extra" in game("wo downtime grok contact Troll", exit=1).err
    game("wo downtime grok contact Troll --extra")
    game("wo next lurking")
    game("wo downtime grok contact Ogre")


def test_an_abilitys_action_is_spent_first_and_only_on_its_activity(game):
    game("wo character advance grok taskmaster")
    game("wo downtime grok recruit Lads --result 6")
    game("wo downtime grok craft Club --result 6")
    game("wo downtime grok recruit More --free --force", exit=1)
    game("wo next lurking")
    game("wo downtime grok craft Club --result 6")
    game("wo downtime grok craft Shield", exit=1)


def test_w25_dominant_except_torture(game, furnish, happened):
    furnish("prison")
    game("wo dungeon add prisoner Odo --tier 2")
    assert happened("wo downtime vex craft Key", "roll")[0]["position"] == "dominant"
    (roll,) = happened("wo downtime grok torture odo --as broken --result 5", "roll")
    assert (roll["position"], game.data("projects/odo.yaml")["size"]) == ("default", 4)


@pytest.mark.parametrize(("result", "note"), [("4", "cost"), ("crit", "extra")])
def test_w25_a_single_roll_has_a_cost_or_an_extra(happened, result, note):
    (done,) = happened(f"wo downtime grok craft Club --result {result}", "project_done")
    assert note in done["notes"][0]


def test_a_finished_build_adds_its_room(game):
    game("wo downtime grok build prison --in entrance --result 6")
    assert "prison" not in game.data("dungeon.yaml")["rooms"]
    game("wo downtime vex build prison --result 6")
    assert game.data("dungeon.yaml")["rooms"]["prison"]["passages"] == ["entrance"]
    assert game.json("wo downtime list")["projects"] == []


def test_a_project_keeps_its_terms_until_it_is_dropped(game):
    game("wo downtime new craft Glider --tier 2")
    game("wo downtime grok brew glider", exit=1)
    assert "wo downtime remove glider" in game("wo downtime grok craft glider --tier 3", exit=1).err
    game("wo downtime remove glider")
    game("wo downtime grok craft glider --tier 3")


def test_what_the_imps_begin_goes_to_whoever_joins_in(game):
    game("wo downtime imps craft Cart --tier 2 --result 6")
    game("wo downtime vex craft cart --result 6")
    assert game.data("characters/vex.yaml")["valuables"] == ["Cart"]


def test_a_pack_adds_an_activity_and_a_raid_plan(game):
    game.write(
        "packs/home/pack.yaml",
        "{format: 1, id: home, name: Home, version: 1.0.0, game: wicked-ones}",
    )
    game.write(
        "packs/home/more.yaml",
        "activities: {cook: {name: Cook, action: banter, yields: doses, doses: 4}}\n"
        "raid_plans: {siege: {name: Siege, review: {good: They starved}}}\n",
    )
    game("wo downtime grok cook Stew --result 6")
    assert game.data("characters/grok.yaml")["valuables"] == ["Stew (4 doses)"]
    game("wo raid start Wait --plan siege")
    assert "good: They starved." in game("wo raid end won").out


def test_w25_imps_roll_the_dungeons_tier_and_build_a_defence(game, happened):
    game("wo set dungeon tier 3")
    (roll,) = happened("wo downtime imps build Pit --as trap --in entrance --result 6", "roll")
    room, pit = defences(game)["pit"]
    assert (roll["pool"], room, pit["kind"], pit["tier"]) == (3, "entrance", "trap", 1)
    game("wo downtime imps build Net --as trap", exit=1)


def test_w29_a_later_themed_room_needs_materials(game):
    game("wo dungeon theme forge")
    game("wo dungeon add room workshop")
    assert "materials" in game("wo downtime grok build factory", exit=1).err
    game("wo downtime grok build factory --materials")


def test_w25_a_minions_action_costs_its_master_a_gold(game):
    game("wo minions new Lads --job builders --master grok")
    game("wo downtime lads craft Cart --tier 2")
    assert game.data("characters/grok.yaml")["gold"] == 0
    game("wo next lurking")
    assert "gold" in game("wo downtime lads craft cart", exit=1).err
    game("wo downtime lads craft cart --payer vex")


@pytest.mark.parametrize(
    ("tier", "result", "pool", "made"),
    [(1, 6, 2, ["Fog (2 doses)"]), (2, 5, 1, ["Fog (2 doses, volatile)"]), (3, 2, 0, [])],
)
def test_w25_brewing(game, happened, tier, result, pool, made):
    (roll,) = happened(f"wo downtime vex brew Fog --tier {tier} --result {result}", "roll")
    assert (roll["pool"], game.data("characters/vex.yaml")["valuables"]) == (pool, made)


def test_a_crafters_abilities_add_doses_and_keep_the_action(game):
    game("wo character new Ik --calling crafter --ability brewmaster")
    game("wo character advance ik creative-frenzy --force")
    game("wo downtime ik brew Fog --result 1")
    game("wo downtime ik craft Key --result 6")
    assert game.data("characters/ik.yaml")["valuables"] == ["Fog (1 dose)", "Key"]
    assert game.data("cycle.yaml")["downtime"] == {"ik": ["brew"]}


def test_w25_a_ritual_has_a_requirement_for_each_tier(game, happened):
    game("wo character new Mora --calling warlock --ability artificer")
    assert happened("wo downtime vex incant Blight --tier 3", "project_new")[0]["requirements"] == 3
    (begun,) = happened("wo downtime mora incant Ring --tier 3 --use artificer", "project_new")
    assert begun["requirements"] == 2


def test_w25_recruiting_needs_gold_and_a_place(game):
    game("wo downtime grok recruit Lads --job grunts --result 6")
    assert game.data("minions/lads.yaml")["master"] == "grok"
    assert game.data("characters/grok.yaml")["gold"] == 0
    assert "lair" in game("wo downtime vex recruit Bear --as creature", exit=1).err
    game("wo dungeon add creature")
    game("wo downtime vex recruit Bear --as creature --result 6")
    assert defences(game)["bear"][1]["kind"] == "creature"


def test_w25_risking_it_replaces_the_roll_with_the_same_pool_at_default(game, happened):
    game("wo downtime grok craft Glider --tier 3 --heart --result 5")
    (roll,) = happened("wo downtime risk --result 2", "roll")
    assert (roll["pool"], roll["position"]) == (3, "default")
    assert game.data("projects/glider.yaml")["filled"] == 0
    game("wo downtime risk", exit=1)


def test_risk_it_rerolls_before_a_mixed_result_can_finish_the_project(game):
    game("wo downtime vex brew Fog --risk-it --result 4,6")
    assert game.data("characters/vex.yaml")["valuables"] == ["Fog (2 doses)"]


def test_rooms_give_ticks_once_a_cycle_to_the_right_projects(game, furnish):
    furnish("factory", "war-drums")
    game("wo downtime new craft Glider --tier 2 --for vex")
    game("wo downtime new build prison")
    game("wo downtime tick prison --from factory", exit=1)
    game("wo downtime tick glider --from factory")
    game("wo downtime tick glider --from factory", exit=1)
    game("wo downtime tick glider 3 --from war-drums", exit=1)
    game("wo downtime tick glider 2 --from war-drums")
    assert game.data("characters/vex.yaml")["valuables"] == ["Glider"]


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("grock craft Key", 1, "grok"),
        ("grok biuld prison", 1, "build"),
        ("grok build prisn", 1, "prison"),
        ("grok craft Key --as trap", 2, "--as"),
        ("grok craft Key --tier 4", 1, "1 to 3"),
        ("grok craft ' '", 2, "blank"),
        ("grok torture Nobody", 1, "prisoner"),
        ("imps recruit Lads", 1, "--payer"),
    ],
)
def test_a_bad_order_changes_nothing(game, line, code, says):
    before = game.snapshot()
    assert says in game(f"wo downtime {line}", exit=code).err
    assert game.snapshot() == before


def test_a_minor_room_adds_a_die_to_the_next_calamity_roll_only(game, happened):
    game("wo downtime grok build minor-room --result 6")
    rolls = [happened("wo calamity even --result 6", "roll")[0] for _ in range(2)]
    assert [roll["pool"] for roll in rolls] == [3, 2]


def test_torture_says_how_to_get_a_prisoner(game):
    assert "wo dungeon add prisoner" in game("wo downtime grok torture Odo", exit=1).err


def test_a_creature_that_is_recruited_in_secret_stays_hidden(game):
    game("wo dungeon add creature")
    game("wo downtime grok recruit Xyzzy --as creature --secret --result 6")
    assert "Xyzzy" in game("wo dungeon").out
    assert "Xyzzy" not in game("wo dungeon --players").out


def test_a_taskmaster_gives_up_the_extra_action_for_unpaid_work(game):
    game("wo character new Boss --calling brute --ability taskmaster")
    game("wo minions new Lads --job grunts --master boss")
    game("wo downtime lads build prison --use taskmaster --result 6")
    assert game.data("characters/boss.yaml")["gold"] == 1
    left = {each["worker"]: each["actions"] for each in game.json("wo downtime")["workers"]}
    assert left["boss"] == ["any"]
    game("wo downtime lads build prison --use taskmaster --extra", exit=1)


def test_building_an_unknown_room_says_how_to_build_something_else(game):
    assert "--as room" in game("wo downtime grok build 'Hot tub'", exit=1).err


def test_a_roll_of_an_earlier_cycle_cannot_be_risked(game):
    game("wo downtime grok craft Glider --tier 3 --result 1")
    game("wo downtime risk --pool")
    game("wo next recovery")
    assert "No downtime roll can be risked" in game("wo downtime risk", exit=1).err
