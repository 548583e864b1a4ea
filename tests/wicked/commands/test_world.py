"""People, places and rumours, links between things, and recalling them."""

import pytest

from tests import git


@pytest.fixture
def land(lair):
    lair("wo faction new Abbey")
    lair("wo place new 'The old mill' --id mill")
    lair("wo npc new 'Hob Tanner' --faction abbey --at mill --tag miller --notes 'Fears [[Abbey]]'")
    lair("wo npc new 'The Pale Man' --id ghoul --secret --relation haunts=mill")
    return lair


def shown(cli, words):
    (thing,) = cli.json(f"wo show {words}")["things"]
    return thing


def history(cli, words):
    return [text for memory in shown(cli, words)["history"] for text in memory["text"]]


def all_that_players_see(cli):
    cli("wo export markdown ../handout.md")
    views = ("world", "show hob", "show mill", "show abbey", "find hob", "recap", "log", "status")
    said = (cli(f"wo {view} --players{form}").out for view in views for form in ("", " --json"))
    return cli.read("../handout.md") + "".join(said)


def test_a_person_is_one_file_that_refers_to_others_by_id(land):
    assert land.data("world/hob-tanner.yaml") == {
        "name": "Hob Tanner",
        "kind": "npc",
        "text": "",
        "notes": "Fears [[Abbey]]",
        "secret": False,
        "tags": ["miller"],
        "relations": {"faction": ["factions/abbey"], "at": ["world/mill"]},
    }
    assert "Did you mean" in land("wo npc new Odo --at milll", exit=1).err
    land("wo npc new 'Hob Tanner' --if-missing")
    assert "--id" in land("wo npc new Mill --if-missing", exit=1).err


def test_an_edit_adds_to_text_and_moves_a_person(land):
    land("wo place new Ford")
    land("wo npc edit hob-tanner --notes Limps --at ford --untag MILLER --relation owes=ghoul")
    hob = land.data("world/hob-tanner.yaml")
    assert hob["notes"] == "Fears [[Abbey]]\nLimps"
    assert (hob["relations"]["at"], "tags" in hob) == (["world/ford"], False)
    land("wo npc remove ghoul")
    assert "owes" not in land.data("world/hob-tanner.yaml")["relations"]
    land("wo npc edit hob-tanner --untag nothing", exit=1)


def test_a_pack_adds_a_kind(land):
    land("wo pack new mine --empty")
    land.write("packs/mine/kinds.yaml", "world_kinds: {oath: {name: Oath, thread: true}}")
    land("wo world new 'Spare the mill' --kind oath")
    assert "Oath: Spare the mill." in land.json("wo recap")["threads"]
    land("wo world edit spare-the-mill --settled")
    assert land.json("wo recap")["threads"] == []
    assert "--name" in land("wo gen world --kind oath", exit=1).err


def test_a_drawn_person_and_a_table_result_are_kept(land):
    drawn = land.json("wo gen npc --seed 3 --at mill")["thing"]
    land("wo gen npc --seed 3 --at mill --save")
    assert land.data(f"world/{drawn['id']}.yaml")["notes"] == drawn["notes"]
    land("wo rumour keep", exit=1)
    result = land.events("wo table rumours")[0]["text"]
    land("wo clock new Between")
    assert land.events("wo rumour keep")[0]["name"] == result
    assert "wo gen" in land("wo place keep", exit=1).err
    land("wo undo")
    land("wo place keep Hearsay")
    assert land.data("world/hearsay.yaml")["text"] == result


def test_a_promise_is_recalled_by_a_tag_after_many_other_events(land):
    land("wo note 'Promised [[hob]] his daughter'")
    for number in range(6):
        land(f"wo set hob-tanner text {number}")
    assert "“Promised Hob Tanner his daughter”" in history(land, "miller")
    land("wo note 'Never mind [[Hob]]'")
    land("wo undo")
    assert "Never mind" not in str(history(land, "miller"))


def test_a_link_may_be_older_than_its_thing(land):
    assert land.events("wo note 'Ask [[Marta]]'")[1]["names"] == []
    land("wo npc new 'Old Marta'")
    assert history(land, "marta")[0] == "“Ask Marta”"


@pytest.mark.parametrize("rename", ["wo rename abbey '{}'", "wo set abbey name '{}'"])
def test_links_outlast_two_renames(land, rename):
    land(rename.format("Grey Friars"))
    land("wo note 'Robbed [[Grey Friars]]'")
    land(rename.format("The Cloister"))
    assert land.data("world/hob-tanner.yaml")["notes"] == "Fears [[The Cloister]]"
    assert "“Robbed Grey Friars”" in history(land, "the cloister")
    assert {link["label"] for link in shown(land, "abbey")["linked_from"]} == {"faction", "notes"}
    land("wo undo")
    assert land.data("world/hob-tanner.yaml")["notes"] == "Fears [[Grey Friars]]"


def test_a_rename_to_a_taken_name_keeps_the_link_apart(land):
    land("wo rename abbey 'The old mill'")
    assert land.data("world/hob-tanner.yaml")["notes"] == "Fears [[factions/abbey|The old mill]]"


def test_no_link_relation_or_prep_gives_a_secret_away(land):
    land("wo npc edit hob-tanner --text 'XYZZY meets [[ghoul]]' --relation fears=ghoul")
    land("wo npc edit hob-tanner --text 'Deaf.' --notes XYZZY")
    assert land.events("wo note 'Hob XYZZY [[ghoul|him]]'")[-1]["type"] == "note_held"
    land("wo clock new Flood --size 1 --then XYZZY -m 'XYZZY [[ghoul]]'")
    land("wo clock tick flood")
    land("wo set abbey text 'XYZZY pays [[ghoul]]'")
    land("wo scene new XYZZY --cast hob")
    land("wo scene new Dusk --cast hob --cast ghoul --notes XYZZY --danger Dogs:4:XYZZY")
    land("wo scene dusk")
    seen = all_that_players_see(land)
    assert ("Deaf." in seen, "Dusk" in seen) == (True, True)
    assert not [word for word in ("xyzzy", "pale", "ghoul") if word in seen.lower()]
    land("wo find xyzzy --players", exit=1)
    land("wo reveal ghoul")
    assert "Hob XYZZY him" in land("wo recap --players").out


def test_show_knows_the_packs_and_find_says_where(land):
    assert shown(land, "taskmaster")["thing"] == "abilities/taskmaster"
    land("wo note 'The bellows are cracked'")
    land("wo place edit mill --notes 'Cracked bellows'")
    hits = land.json("wo find crack BELLOWS")["hits"]
    assert [(hit["where"], hit["excerpt"]) for hit in hits[:2]] == [
        ("campaign", "Cracked bellows"),
        ("journal", "Note: The bellows are cracked"),
    ]


def test_find_reads_a_pack_in_which_an_entry_was_renamed(land):
    land("wo pack new mine")
    land.write("packs/mine/a.yaml", "tables: {quux: {name: Quux, formerly: [foo], rows: [a, b]}}")
    assert [hit["id"] for hit in land.json("wo find quux")["hits"]] == ["tables/quux"]


def test_a_recap_tells_one_evening_without_dice(land):
    land.write(
        "../evening.tk",
        """wo gen character --name Grok --save
        wo session start Wind
        wo raid start 'Take the bellows' --plan stealth --tier 1
        wo scene 'At the mill' --clock Door:2
        wo roll grok smash --result 6 -m 'The door of [[mill]] gives.'
        wo note --secret 'Hob saw them'
        wo raid end won
        wo session end grok=1,2
        wo note 'Prep for next time'
        wo session start
        wo note Later""",
    )
    land("wo run ../evening.tk")
    told = land.json("wo recap --session 1")
    assert told["scenes"][1] == {
        "title": "At the mill",
        "text": [
            "The door of The old mill gives.",
            "The clock runs out on “Door”.",
            "Hob saw them (secret)",
            "The raid is won.",
        ],
    }
    assert (told["won"], told["changed"]) == (["The raid: Take the bellows."], ["Grok earns 2 XP."])
    aloud = land("wo recap --session 1 --players").out
    assert not [word for word in ("[6]", "rolls", "Hob", "Prep", "Later") if word in aloud]
    land("wo recap --session 3", exit=1)


def test_two_branches_both_add_to_a_person(land):
    edit = "wo npc edit hob-tanner --relation knows=mill --tag old"
    git.diverge(land, [f"{edit} --relation knows=abbey"], [f"{edit} --tag deaf", "wo npc new Odo"])
    land("wo reconcile")
    hob = land.data("world/hob-tanner.yaml")
    assert sorted(hob["tags"]) == ["deaf", "miller", "old"]
    assert sorted(hob["relations"]["knows"]) == ["factions/abbey", "world/mill"]


def test_a_link_made_on_another_branch_outlasts_a_rename(land):
    land("wo rename hob-tanner 'Nan Crake'")
    git.diverge(
        land, ["wo rename hob-tanner Eel"], ["wo npc new Odo --text 'Son of [[Nan Crake]]'"]
    )
    land("wo reconcile")
    assert [each["name"] for each in shown(land, "eel")["linked_from"]] == ["Odo"]


def test_a_note_on_the_miller_is_his_without_a_link(land):
    land("wo note 'Told the miller his goose is safe'")
    assert "“Told the miller his goose is safe”" in history(land, "hob")


def test_a_raid_on_a_known_place_is_on_its_faction(land):
    land("wo place edit mill --faction abbey")
    events = land.events("wo raid start Flour --target mill --plan stealth")
    (begun,) = (event for event in events if event["type"] == "raid_start")
    assert (begun["target"], begun["faction"], begun["tier"]) == ("The old mill", "Abbey", 1)
    assert "Raid: Flour" in history(land, "mill")


def test_a_secrets_former_name_is_kept_out_of_open_text(land):
    land("wo npc edit hob-tanner --text 'Saw the Pale Man'")
    land("wo rename ghoul Whisper")
    assert "Pale" not in land("wo show hob --players").out


def test_find_reads_a_link_as_the_whole_name_unless_that_is_secret(land):
    land("wo note 'Promised [[Hob]] a goat'")
    land("wo note --public 'Met [[ghoul|a stranger]]'")
    for audience in ("", "--players"):
        (hit,) = land.json(f"wo find promised hob tanner {audience}")["hits"]
        assert hit["excerpt"] == "Note: Promised Hob a goat"
    land("wo find stranger pale")
    land("wo find stranger --players")
    land("wo find stranger pale --players", exit=1)


@pytest.mark.parametrize("group", ["faction", "clock", "scene", "npc"])
def test_a_group_shows_one_of_its_things(land, group):
    land(f"wo {group} new Dusk")
    assert land(f"wo {group} show dusk").out == land("wo show dusk").out


def test_a_released_title_is_shown_in_the_players_status_and_page(land):
    def titles():
        land("wo export markdown ../handout.md")
        return land.json("wo status --players")["scene"], "Untold" in land.read("../handout.md")

    land("wo scene 'Tea with the Pale Man'")
    assert titles() == ("Untold", True)
    land("wo note --public")
    assert titles() == ("Tea with the Pale Man", False)
    land("wo undo")
    assert titles() == ("Untold", True)


def test_a_new_character_takes_the_gms_notes(lair):
    lair("wo character new Ash --calling brute --notes 'A spy'")
    assert "A spy" in lair("wo character show ash").out
    assert "A spy" not in lair("wo character show ash --players").out


def test_words_that_were_held_back_stay_back_where_they_are_repeated(land):
    land("wo scene 'Tea with the Pale Man'")
    land("wo scene end")
    land("wo raid start 'Rob the Pale Man' --plan stealth --tier 1")
    land("wo raid change --plan assault")
    land("wo raid abandon")
    seen = all_that_players_see(land)
    assert ("End of the scene: Untold" in seen, "Pale" in seen) == (True, False)


@pytest.mark.parametrize("name", ["Deep-Shaft", "Shaft"])
def test_a_secret_target_has_its_factions_tier_and_is_held_back(land, name):
    land("wo faction new Guild --tier 4")
    land(f"wo place new {name} --faction guild --secret")
    land(f"wo raid start Rob --target {name.lower()} --plan stealth")
    land("wo raid change --plan assault")
    assert land.data("cycle.yaml")["raid"]["tier"] == 4
    assert "shaft" not in all_that_players_see(land).lower()


def test_a_secret_characters_project_is_secret(land):
    land("wo character new Mole --calling conniver --secret")
    land("wo downtime mole craft Glider --tier 2 --result 4")
    assert "Glider" in land("wo downtime list").out
    assert "Glider" not in all_that_players_see(land)


def test_a_link_reads_as_a_new_name_that_cannot_be_linked(land):
    land("wo npc new Wat --notes 'Sleeps at [[mill]]'")
    land("wo rename mill 'The Mill [ruined]'")
    assert "Sleeps at The Mill (ruined)" in land("wo show wat").out
