import pytest


@pytest.fixture
def pack(lair):
    lair("wo character new Grok --calling brute")
    lair("wo minions new Lads --job grunts --master grok")
    return lair


def lads(cli):
    return cli.data("minions/lads.yaml")


def pool(cli, line):
    return next(event["pool"] for event in cli.events(line) if event["type"] == "roll")


def test_w30_a_new_pack_has_its_jobs_actions_and_morale(pack):
    assert lads(pack)["actions"] == {"smash": 2, "threaten": 1, "finesse": 1}
    assert lads(pack)["morale"] == 1


@pytest.mark.parametrize("flags", ["--members 6", "--members 1", "--actions smash=3,scan=1"])
def test_w30_a_new_pack_keeps_to_the_limits_unless_overruled(lair, flags):
    assert "W30" in lair(f"wo minions new Mob --job grunts {flags}", exit=1).err
    lair(f"wo minions new Mob --job grunts {flags} --force")


def test_w30_each_wicked_one_keeps_one_pack(pack):
    pack("wo minions new More --job scouts --master grok", exit=1)
    pack("wo minions new More --job scouts", exit=1)
    pack("wo minions new Lads --job grunts --master grok --if-missing")
    pack("wo minions remove lads")
    pack("wo minions new More --job scouts --master grok")


def test_w30_morale_adds_a_die_and_being_bloodied_takes_one(pack):
    assert pool(pack, "wo minions roll lads smash --morale") == 3
    assert "no morale" in pack("wo minions roll lads smash --morale", exit=1).err
    pack("wo adjust lads morale +1")
    pack("wo minions harm lads")
    assert pool(pack, "wo minions roll lads smash") == 1
    assert pool(pack, "wo minions roll lads scan") == -1


def test_w30_bloodied_twice_is_destroyed(pack):
    pack("wo minions harm lads")
    assert pack.events("wo minions harm lads")[0]["condition"] == "destroyed"
    pack("wo minions roll lads smash", exit=1)
    pack("wo minions heal lads")
    assert pool(pack, "wo minions roll lads smash") == 2


def test_w30_an_upgrade_costs_one_gold(pack):
    pack("wo minions upgrade lads fluent")
    assert pack.data("characters/grok.yaml")["gold"] == 0
    assert "gold" in pack("wo minions upgrade lads mindset fearless", exit=1).err
    pack("wo minions upgrade lads mindset fearless --free")
    pack("wo minions upgrade lads fluent --free", exit=1)
    assert "cannot buy" in pack("wo minions upgrade lads companion", exit=1).err
    assert lads(pack)["upgrades"] == {"fluent": "", "mindset": "fearless"}


def test_w30_versatile_gives_three_new_actions(pack):
    pack("wo minions upgrade lads versatile smash scan tinker", exit=1)
    pack("wo minions upgrade lads versatile skulk scan tinker")
    assert lads(pack)["actions"].items() >= {"skulk": 2, "scan": 1, "tinker": 1}.items()


@pytest.mark.parametrize("upgrade", ["equipped", "strapped"])
def test_w30_a_defence_or_a_supply_slot_is_used_once_a_cycle(pack, upgrade):
    pack(f"wo minions use lads {upgrade}", exit=1)
    pack(f"wo minions upgrade lads {upgrade}")
    pack(f"wo minions use lads {upgrade}")
    assert "recovery" in pack(f"wo minions use lads {upgrade}", exit=1).err


def test_w30_adepts_from_the_academy_cast_one_tier_2_spell(lair):
    lair("wo dungeon theme enclave")
    lair("wo dungeon add room academy")
    lair("wo minions new Lads --job grunts --from academy")
    assert lads(lair)["actions"]["invoke"] == 2
    assert pool(lair, "wo minions roll lads --spell 2 --use adept") == 1
    lair("wo minions roll lads --spell 2 --use adept", exit=1)


def test_a_spawning_chamber_makes_expendable_free(pack):
    pack("wo dungeon theme enclave")
    pack("wo dungeon add room spawning-chamber")
    pack("wo minions upgrade lads expendable")
    assert pack.data("characters/grok.yaml")["gold"] == 1


def test_an_obstacle_course_allows_an_extra_best_action(lair):
    new = "wo minions new Lads --job grunts --actions smash=2,banter=1,trick=1"
    lair(f"{new},scan=2", exit=1)
    lair("wo dungeon theme hideout")
    lair("wo dungeon add room obstacle-course")
    lair(f"{new},invoke=2", exit=1)
    lair(f"{new},scan=2")


@pytest.mark.parametrize(
    ("line", "hint"), [("room: stairwy", "stairway"), ("upgrades: {trained: biuld}", "build")]
)
def test_a_misspelt_room_or_activity_is_reported(lair, line, hint):
    lair.write("minions/lads.yaml", f"name: Lads\n{line}\n")
    assert f"Did you mean {hint}?" in lair("wo minions list", exit=3).err


def test_the_warband_is_a_companion_that_takes_no_slot(pack):
    pack("wo dungeon theme stronghold")
    pack("wo minions new Host --job raiders --from warband")
    assert list(pack.data("minions/host.yaml")["upgrades"]) == ["companion", "expendable"]


def test_a_lair_houses_one_pack(pack):
    pack("wo dungeon add room minion-lair")
    pack("wo minions assign lads minion-lair")
    assert (
        "taken by Lads"
        in pack("wo minions new B --job scouts --secret --in minion-lair", exit=1).err
    )


def test_the_sheet_shows_what_the_pack_has(pack):
    pack("wo minions upgrade lads trained build")
    shown = pack("wo minions show lads").out
    assert "serving Grok" in shown
    assert "Smash ●●" in shown
    assert "Trained    (build)" in shown


def test_check_finds_a_misspelt_master(pack):
    pack.write("minions/lads.yaml", pack.read("minions/lads.yaml").replace("grok", "grk"))
    assert "no character grk. Did you mean grok?" in pack("wo check", exit=3).err
