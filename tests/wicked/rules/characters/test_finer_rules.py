"""Picks, ways, warnings, supply, duties and the finer rules of minions, against known values."""

import json

from tests.cli import validated


def play(table, script):
    """The events of a script's last line, by type."""
    last = table("wo run - --json", stdin=script.replace(";", "\n")).out.splitlines()[-1]
    return {event["type"]: event for event in validated(last)["events"]}


def warning(table, script):
    return play(table, script).get("warning", {}).get("why")


def build(*rooms):
    return "".join(f"dungeon add room {room} --force;" for room in rooms)


def test_w35_the_true_gods_are_offered_and_the_old_ones_still_serve(table):
    offered = table.json("wo character callings zealot")["callings"][0]["paths"]
    assert (len(offered), offered[0], offered[-1]) == (13, "gorlag", "zaheen")
    table("wo character new Zed --calling zealot --random")
    assert table.sheet("zed")["paths"][0] in offered
    play(table, "character new Old --calling zealot --path ashmother;cast old --tier 2")


def test_a_forsaken_zealot_casts_only_at_tier_1_until_they_atone(table):
    play(table, "character new Zed --calling zealot --path gorlag;use zed channeling forsaken")
    assert "no spell above tier 1" in table.refused("wo cast zed --tier 2")
    cast = play(table, "next;cast zed;use zed channeling atone;cast zed --tier 3")
    assert cast["spell"]["tier"] == 3


def test_a_pick_is_open_on_the_sheet_until_it_is_made(table):
    table.edit(abilities=["living-weapon"])
    assert "pick 2 of concealed" in table("wo character show grok").out
    assert "no option" in table.refused("wo pick grok edges sharp")
    play(table, "pick grok edges Ranged;pick grok edges grappling")
    assert "--again" in table.refused("wo pick grok edges concealed")
    assert table.sheet()["picked"] == {"edges": ["ranged", "grappling"]}
    assert not (table.cwd / "choices.yaml").exists()


def test_an_advisory_cost_or_limit_warns_and_still_works(table):
    table.edit("mora", abilities=["reaper"])
    table.edit("vex", abilities=["sticky-fingers", "tongues"])
    burn = "cast mora --tier 2 --use reaper --result 6"
    assert warning(table, "use mora reaper reap;use mora reaper reap;" + burn) is None
    events = play(table, burn)
    assert (events["roll"]["pool"], events["warning"]["why"]) == (3, "Mora cannot pay for Reaper")
    assert table.sheet("mora")["stress"] == 0
    place, raid = "use vex sticky-fingers", "raid start Bell --plan stealth;"
    assert "this raid" in warning(table, f"{raid}{place};{place}")
    assert warning(table, f"raid end won;{raid}{place}") is None
    assert table.json("wo character show vex")["speaks"] == ["Light Tongue"]
    assert "changes no roll" in table.refused("wo roll vex trick --use tongues")


def test_a_way_or_an_advisory_limit_where_it_does_nothing_is_an_error(table):
    table.homebrew(
        "abilities:\n  odd:\n    name: Odd\n    calling: brute\n    effects:\n"
        "      [{way: hard, dice: 1}, {trigger: feral, way: x, gold: 1},"
        " {when: ever, advisory: true}, {pick: {name: x, among: acts}}]"
    )
    result = table("wo check", exit=3)
    for fault in ("nothing reads dice", "way is for", "advisory does nothing", "called acts"):
        assert fault in result.out + result.err


def test_the_altars_three_blessings(table):
    assert play(table, build("altar") + "use grok altar;roll grok smash")["roll"]["pool"] == 4
    play(table, "use vex altar resist;use vex altar failure;roll vex trick --result 6")
    odds = json.dumps(table.json("wo odds vex scan"))
    assert '"5/6"' in odds  # a failure's half, and a mixed result's third
    resisted = play(table, "resist vex banter --result 2")
    assert (resisted["roll"]["pool"], resisted["resisted"]["outcome"]) == (3, "mixed")
    resisted = play(table, "resist vex banter --result 2")
    assert (resisted["roll"]["pool"], resisted["resisted"]["outcome"]) == (2, "failure")


def test_a_flashback_uses_the_library_again(table):
    play(table, build("library") + "use grok library")
    assert "library flashback" in table.refused("wo use vex library")
    assert play(table, "use vex library flashback")["stress"]["total"] == 1


def test_a_familiar_rolls_invoke_for_its_talents_until_it_is_bloodied(table):
    table.edit("mora", abilities=["familiar", "vile-form"])
    play(table, "pick mora talents skulk finesse;use mora vile-form")
    assert [table.pool(f"wo roll mora {a} --use familiar") for a in ("skulk", "scan")] == [3, 0]
    table("wo use mora familiar bloodied")
    table.refused("wo roll mora skulk --use familiar")
    assert list(table.sheet("mora")["states"]) == ["shapeless", "familiar-gone"]


def test_a_beast_borrows_an_ability_and_a_spirit_has_each_power_once(table):
    table.edit(abilities=["beastform", "bonded-spirit"])
    play(table, "pick grok beast-gift pounce;pick grok powers solid telling;use grok beastform")
    assert table.pool("wo roll grok smash --use pounce") == 4
    play(
        table, "use grok beastform end;use grok bonded-spirit solid;use grok bonded-spirit telling"
    )
    table.refused("wo roll grok smash --use pounce")
    for way in ("solid", "unseen", ""):
        table.refused(f"wo use grok bonded-spirit {way}")


def test_a_dose_takes_a_supply_slot_and_does_what_its_entry_says(table):
    table.edit(valuables=["Quickmend (2 doses, volatile)", "Painkiller (1 dose)"])
    table.edit("vex", bloodied=True, shock=["muscles", "guts"])
    table("wo use grok quickmend --for vex")
    assert (table.sheet("vex")["bloodied"], table.sheet("vex")["shock"]) == (
        False,
        ["guts", "brains"],
    )
    drunk = play(table, "suffer grok shock muscles;use grok painkiller;roll grok smash --result 6")
    assert drunk["roll"]["pool"] == 3
    assert table.sheet()["valuables"] == ["Quickmend (1 dose, volatile)"]
    assert "every supply slot" in table.refused("wo use grok quickmend")


def test_a_secret_dose_is_used_in_secret(table):
    brewed = "downtime vex brew Hemlock --secret --result 6;"
    play(table, brewed + "use vex hemlock;use vex hemlock")
    assert "Hemlock" not in table("wo log --players").out
    assert table.sheet("vex")["valuables"] == []


def test_an_ingredient_adds_a_die_and_a_contraption_is_volatile(table):
    table.edit(valuables=["Unicorn blood"], actions={"tinker": 2})
    brewed = play(table, "downtime grok brew Blur --tier 2 --ingredient unicorn --result 6")
    assert brewed["roll"]["pool"] == 2
    craft = "downtime grok craft {} --as contraption --extra --result {};".format
    play(table, craft("Lighter", 6) + craft("Snorkel", 4))
    assert table.sheet()["valuables"] == [
        "Blur (2 doses)", "Lighter (volatile)", "Snorkel (volatile in two ways)",
    ]  # fmt: skip


def test_rooms_stabilise_an_item_revive_a_pack_and_train_recruits(table):
    table.edit(valuables=["Glider (volatile in two ways)", "Blur (2 doses, volatile)"])
    test = "use grok testing-chamber stabilise;choose {};".format
    play(
        table,
        build("testing-chamber", "spawning-chamber", "dormitory") + test("blur") + test("glider"),
    )
    assert table.sheet()["valuables"] == ["Blur (2 doses)", "Glider (volatile)"]
    events = play(
        table,
        "pick dungeon favoured scan;minions new Kin --job grunts --from dormitory;"
        "minions harm kin --destroy;use grok spawning-chamber",
    )
    assert events["minions_condition"]["condition"] == "fit"
    assert table.data("minions/kin.yaml")["actions"]["scan"] == 2


def test_w50_shared_supply_runs_out_and_steady_supply_does_not(table):
    assert play(table, "supply new Oil;use grok oil")["supply_drawn"]["left"] == 3
    play(table, "use grok oil;use vex oil;use vex oil")
    assert "run out" in table.refused("wo use mora oil")
    fed = build("greenery", "mineshaft") + "use mora greenery supply;use mora greenery supply"
    assert play(table, fed)["supply_new"]["left"] == 8
    assert play(table, "pick dungeon mineral iron;use mora iron")["supply"]["slots_left"] == 1


def test_w50_a_poisoners_own_slots_go_first(table):
    table.edit("vex", abilities=["poisoner"])
    play(table, "use vex blinding;use vex slowing;use vex sickening")
    assert (table.sheet("vex")["used"], table.sheet("vex")["supply_used"]) == ({"poisoner": 2}, 1)
    table.refused("wo use grok blinding")


def test_w51_duties_go_to_the_builder_or_to_whoever_has_fewest(table):
    play(table, "dungeon theme forge;dungeon add trap Darts --in entrance")
    assert "duty" not in table.read("dungeon.yaml")
    play(
        table,
        "duty share;dungeon add trap Pit --in entrance --secret;"
        "downtime grok build Gate --as lock --in sanctum --result 6",
    )
    duties = {row["id"]: row["character"] for row in table.json("wo duty")["duties"]}
    assert duties == {"darts": "grok", "stairway": "mora", "pit": "vex", "gate": "grok"}
    assert "Pit" not in table("wo duty --players").out + table("wo log --players").out
    play(table, "party new Band;party add band Edda --class knight;invasion start band")
    assert "Grok rolls Darts" in table("wo invasion next").out
    for who in ("Grok", "Vex"):  # each has the Forge's die for their own list
        events = play(table, "invasion next --use forge --result 1")
        assert (events["roll"]["pool"], events["used"]["name"]) == (2, who)


def test_a_prisoner_knows_a_secret_for_each_tier(table):
    torture = "downtime grok torture Odo --extra --result 6"
    assert (
        play(table, f"dungeon add prisoner Odo --tier 1 --force;{torture}")["secret_told"]["left"]
        == 0
    )
    assert "has told all" in warning(table, torture)


def test_summoned_minions_stay_for_a_task_or_a_scene(table):
    summon = "minions summon {} --by mora --job grunts --tier {};".format
    play(table, "scene start Fight;" + summon("Imp", 1) + summon("Hounds skulk", 3))
    assert table.data("minions/hounds.yaml")["actions"]["skulk"] == 3
    table.refused("wo minions summon Rats equipped --by mora --job grunts --tier 2")
    task = play(table, "minions new Lads --job grunts --master mora;minions roll imp smash")
    assert task["minions_vanished"]["name"] == "Imp"
    assert play(table, "scene end")["minions_vanished"]["name"] == "Hounds"


def test_a_cohort_has_one_free_upgrade_and_is_recruited_again(table):
    table.edit(abilities=["cohort"], gold=2)
    play(table, "minions new Lads --job grunts --master grok --from cohort")
    assert "gold" not in play(table, "minions upgrade lads mindset fearless")
    assert warning(table, "minions upgrade lads expendable --free").startswith("Expendable")
    assert play(table, "minions upgrade lads equipped")["gold"]["total"] == 1


def test_a_pet_is_in_place_of_a_pack_and_comes_back_when_recruited(table):
    table.edit(abilities=["hunting-pet"])
    new = "minions new {} --job scouts --master grok".format
    assert warning(table, new("Fang") + " --from hunting-pet") is None
    assert "no other pack" in warning(table, new("Lads"))
    assert play(table, "minions harm fang --destroy")["minions_condition"]["returns"]
    table("wo downtime grok recruit fang --result 6")
    assert not table.data("minions/fang.yaml")["destroyed"]


def test_minions_pick_a_path_and_spend_morale_on_fortune(table):
    spell = "minions roll pupils --spell 1"
    assert "magic path" in warning(table, f"minions new Pupils --job mages;{spell}")
    assert play(table, f"pick pupils path illusion;{spell}")["spell"]["path"] == "Illusion"
    events = play(table, "fortune even --morale pupils")
    assert (events["roll"]["pool"], events["morale"]["total"]) == (3, 0)


def test_minions_die_for_a_zealot_and_mourners_work_once_unpaid(table):
    table.edit(abilities=["fervent-aura"])
    play(table, "minions new Lads --job grunts;roll grok smash --position deadly --result 1")
    table("wo use grok fervent-aura killed")
    assert (table.sheet().get("consequence"), table.sheet()["dark_hearts"]) == (None, 2)
    mourn = (
        build("funeral-pyre") + "minions new Kin --job grunts --master vex;use vex funeral-pyre;"
    )
    work = "downtime kin craft Urn --extra --result 6"
    assert "gold" not in play(table, mourn + work)
    assert play(table, work)["gold"]["amount"] == -1


def test_the_warband_raids_alone_with_a_die_from_each_player(table):
    play(table, "dungeon theme stronghold;minions new Band --job raiders --from stronghold")
    send = "raid send band Timber --plan assault"
    assert [play(table, send + share)["roll"]["pool"] for share in (" --share 2", "")] == [2, 1]
    table.refused(f"wo {send}")
    assert "raided alone" in warning(table, "raid start Bell --plan stealth;raid bring band")


def test_a_drawn_faction_has_two_clocks_and_a_third_only_warns(table):
    factions = table.json("wo gen sandbox --save --seed 1")["factions"]
    sizes = [[clock["size"] for clock in faction["clocks"]] for faction in factions]
    assert ({len(own) for own in sizes}, {n for own in sizes for n in own}) == ({2}, {4, 6, 8})
    assert "at most 2" in warning(table, f"faction goal {factions[0]['id']} Brew")
    table.refused(f"wo faction goal {factions[0]['id']} Bake")
