"""Foundry VTT's documents. The fixtures have the shape of its exports, and words of our own."""

import json

import pytest

from tablekeep.wicked.foundry import edits


def doc(type, name, /, *items, **fields):
    return {"name": name, "type": type, "img": "x.webp", "system": fields, "items": list(items)}


def track(value):
    return {"min": 0, "value": value, "max": 6, "name": "FITD.Track"}


def skills(**dots):
    return {"label": "FITD.Skills", "skills": {key: {"value": n} for key, n in dots.items()}}


def grok(*items, **fields):
    brains = {"shocked": True, "skills": {"trick": {"value": "1", "practice": 2}}}
    return doc(
        "character",
        "Grok",
        doc("calling", "Brute"),
        doc("monster_race", "Orc"),
        doc("wickedimpulse", "Cruel"),
        doc("specialability", "Rage", source="Brute"),
        doc("gearsupply", "Axe", gear_or_supply="gear", edges=["Barbed"]),
        doc("gearsupply", "Rope", gear_or_supply="supply", quality_category="mundane"),
        doc("gearsupply", "Crown", gear_or_supply="gear", quality_category="valuable"),
        *items,
        **{
            "attributes": {
                "brains": brains,
                "muscles": skills(smash="3", skulk=["1"], finesse="0"),
            },
            "stress": track("2"),
            "gold": track(1),
            "bloodied": False,
            "rot": track(1),
            **fields,
        },
    )


def table(formula, *results, name="Omens"):
    return {"name": name, "formula": formula, "results": list(results)}


def load(cli, *docs, options="", exit=0):
    """Import the documents as a compendium. Returns the remarks, or else the error."""
    cli.write("in.db", "".join(json.dumps(one) + "\n" for one in docs))
    before = cli.snapshot()
    answer = cli.json(f"tablekeep import in.db {options}", exit)
    if exit:
        assert cli.snapshot() == before
        return answer["error"]
    return [event["message"] for event in answer["events"] if event["type"] == "unmapped"]


@pytest.mark.parametrize("key", ["system", "data"])
def test_a_character_of_either_age(lair, key):
    lair.write("grok.json", json.dumps(grok(), indent=2).replace('"system"', f'"{key}"'))
    assert [event["type"] for event in lair.events("wo import grok.json")] == ["import"]
    expected = {
        "calling": "brute",
        "race": "orc",
        "impulse": "cruel",
        "actions": {"smash": 3, "skulk": 1},
        "practice_xp": {"trick": 2},
        "shock": ["brains"],
        "stress": 2,
        "gold": 1,
        "abilities": ["rage"],
        "gear": ["Axe (barbed)"],
        "supply": ["Rope"],
        "valuables": ["Crown"],
    }
    assert expected.items() <= lair.data("characters/grok.yaml").items()
    lair("wo roll grok smash --dice 6,1,1")


def test_what_has_no_field_is_listed_and_kept(lair):
    extra = [
        doc("defense", "Fire", description="Wet hide."),
        doc("specialability", "Fury", ability_checkbox_1_checked=True),
    ]
    remarks = load(
        lair, grok(*extra, look="<p>Tall &amp; grey</p>", luck="7"), doc("weapon", "Axe")
    )
    assert remarks == [
        "Grok: Fury's ability_checkbox_1_checked has no field here; kept in notes",
        "Grok: luck has no field here; kept in notes",
        'Grok: the defense "Fire" has no field here; kept in notes',
        'the weapon "Axe" is not an actor or a table that is read; left out',
    ]
    notes = lair.data("characters/grok.yaml")["notes"]
    assert {"Look: Tall & grey", "luck: 7", 'the defense "Fire": Wet hide.'} <= set(notes)


def test_homebrew_items_join_a_pack_in_the_same_step(lair):
    ooze = doc(
        "character",
        "Blob",
        doc("monster_race", "Ooze", primal=True),
        doc("specialability", "Seep", source="Ooze", description="<p>Flow under a door.</p>"),
        doc("project", "Bigger jar", clock_size="6", clock_progress="2"),
    )
    before = lair.snapshot(journal=False).keys() | {"in.db"}
    assert 'Blob: the ability "Seep" is new; added as text, with no effects' in load(lair, ooze)
    seep = lair.json("wo pack show seep")["data"]
    assert seep == {"name": "Seep", "text": "Flow under a door.", "calling": "ooze"}
    assert lair.data("clocks/bigger-jar.yaml")["filled"] == 2
    lair("wo check")
    lair("wo undo")
    assert lair.snapshot(journal=False).keys() == before


def test_minions_parties_factions_and_clocks(lair):
    rats = [doc("minion_type", "Scouts"), doc("minion_upgrade", "Equipped")]
    mage = doc(
        "adventurer", "Ila", adventurer_class="FITD.ADV_CLASS.ChaosMage", tier="2", heart_slashes=3
    )
    cook = doc("adventurer", "Tom", adventurer_type="hireling", hireling_type_custom="Cook")
    goals = {
        "clock1": {"value": "1", "max": "8", "goal": "Walls"},
        "clock2": {"value": 0, "max": 0},
    }
    remarks = load(
        lair,
        doc(
            "minion_pack",
            "Rats",
            *rats,
            morale=True,
            number=track(6),
            attributes={"b": skills(scan="2")},
        ),
        doc("party", "Band", mage, cook, cook),
        doc("faction", "Town", category="neutral", tier=track("3"), description="Broke.", **goals),
        {"name": "Alarm", "type": "clock", "data": {"type": 4, "value": "0"}},
        options="--secret",
    )
    assert remarks == []
    pack = {"job": "scouts", "members": 6, "morale": 1, "actions": {"scan": 2}, "secret": True}
    assert pack.items() <= lair.data("minions/rats.yaml").items()
    members = lair.data("parties/band.yaml")["members"]
    assert {"role": "chaos-mage", "tier": 2, "slashes": 3}.items() <= members["ila"].items()
    assert members["tom-2"]["hireling"] == "Cook"
    town = {"alignment": "neutral", "tier": 3, "clocks": ["walls"], "notes": ["Broke."]}
    assert town.items() <= lair.data("factions/town.yaml").items()
    clocks = [lair.data(f"clocks/{id}.yaml") for id in ("walls", "alarm")]
    assert [(clock["filled"], clock["size"]) for clock in clocks] == [(1, 8), (0, 4)]


def test_a_dungeon_takes_the_place_of_a_bare_one_and_keeps_a_dug_map(lair):
    def works(*rooms):
        items = [doc("dungeon_theme", "Forge"), *(doc("tier3room", room) for room in rooms)]
        plan = {"step1": "Dig", "step6": "Rule"}
        return doc("dungeon", "Works", *items, tier=track("1"), imps="Loud", master_plan=plan)

    load(lair, works("Factory"))
    dungeon = lair.data("dungeon.yaml")
    assert (dungeon["theme"], dungeon["tier"], dungeon["text"]) == ("forge", 1, "Imps: Loud")
    assert {"goal": "Rule", "steps": ["Dig"]}.items() <= lair.data("plan.yaml").items()
    lair("wo dungeon add trap Pit --in factory")
    assert load(lair, works("Factory", "Workshop"), exit=1)["code"] == "exists"
    load(lair, works("Factory", "Workshop"), options="--replace")
    rooms = lair.data("dungeon.yaml")["rooms"]
    assert list(rooms["factory"]["defences"]) == ["pit"]
    assert rooms["workshop"]["type"] == "workshop"


def test_an_actor_is_overwritten_only_when_asked_and_stays_hidden(lair):
    load(lair, grok(), options="--secret")
    load(lair, grok())
    changed = grok(stress=track("5"))
    assert "characters/grok" in load(lair, changed, exit=1)["message"]
    load(lair, changed, options="--replace --dry-run")
    assert lair.data("characters/grok.yaml")["stress"] == 2
    load(lair, changed, options="--replace")
    assert {"stress": 5, "secret": True}.items() <= lair.data("characters/grok.yaml").items()
    load(lair, changed, options="--name ../CON")
    assert lair.data("characters/character-con.yaml")["name"] == "../CON"


def test_a_compendiums_last_word_on_a_document_counts(lair):
    def clock(id, value):
        return {"_id": id, **doc("clock", "Alarm", type=4, value=value)}

    load(
        lair,
        clock("a", 1),
        clock("b", 2),
        clock("c", 0),
        clock("a", 3),
        {"_id": "b", "$$deleted": True},
    )
    assert [lair.data(f"clocks/{id}.yaml")["filled"] for id in ("alarm", "alarm-2")] == [3, 0]


@pytest.mark.parametrize(
    "result",
    [
        {"type": 0, "text": "Fog: Thick & grey, 1d4 days"},
        {
            "type": "text",
            "name": "Fog",
            "description": "<p>Thick &amp; <b>grey</b>, 1d4 days</p>",
        },
    ],
    ids=["v12", "v13"],
)
def test_a_d66_table_needs_no_campaign(cli, result):
    load(
        cli,
        table("(d6 * 10) + d6", {"range": [11, 36], **result}, {"range": [41, 66], "text": "<x>"}),
    )
    assert cli.data("homebrew/tables.yaml")["tables"]["omens"] == {
        "name": "Omens",
        "dice": "d66",
        "rows": {"11-36": "Fog: Thick & grey, 1d4 days", "41-66": "<x>"},
    }


def test_overlapping_results_come_together_and_links_lead_on(cards):
    link = {"type": 1, "collection": "RollTable", "text": "Rain", "range": [2, 2]}
    lost = {"type": "document", "documentUuid": "Actor.x", "name": "Bear", "range": [2, 2]}
    rain = table("1d1", {"range": [1, 1], "text": "Frogs"}, name="Rain")
    remarks = load(cards, table("1d2", {"range": [1, 2], "text": "Cloud"}, link, lost), rain)
    assert remarks == ['Omens: "Bear" links to a document that is not here; kept as text']
    rolled = cards.events("tablekeep table omens --dice 2,1")
    assert [event["text"] for event in rolled] == ["Cloud; Bear", "Frogs"]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (grok(stress=track("9")), "Grok: stress must be from 0 to 6, not 9"),
        (grok(gold=track("lots")), 'Grok: gold.value is "lots", which is not a whole number'),
        (doc("clock", "Long", type=4000), "Long: size must be from 1 to 1000, not 4000"),
        (doc("character", "Nib"), "Nib: the character has no calling"),
        (table("1d6", {"range": [7, 9], "text": "a"}), "1d6 rolls none of its results"),
        (table("1d6+@luck", {"range": [1, 6], "text": "a"}), '"1d6+@luck" is not dice'),
        (table("1d6", {"range": None, "text": "a"}), "has no range"),
        (7, "this is not a document"),
    ],
)
def test_one_bad_document_stops_the_import_at_its_line(lair, bad, message):
    (problem,) = load(lair, doc("clock", "Fine", type=4), bad, exit=3)["problems"]
    assert (problem["file"], problem["line"]) == ("in.db", 2)
    assert message in problem["message"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"name": }', "in.json:2: this is not JSON"),
        ("[" * 5000 + "]" * 5000, "limit of 64 levels"),
        ("[" * 100 + "]" * 100, "limit of 64 levels"),
        ('{"a": ' + "9" * 5000 + "}", "limit of 100 digits"),
    ],
    ids=["torn", "very deep", "deep", "long"],
)
def test_broken_json_is_refused(cli, text, message):
    cli.write("in.json", text)
    assert message in cli("tablekeep import in.json", exit=3).err


def test_actors_need_a_campaign_of_their_game(cli):
    assert load(cli, grok(), exit=1)["code"] == "no_campaign"
    assert "nothing to import" in load(cli, doc("weapon", "Axe"), exit=1)["message"]


def test_several_files_come_in_together_or_not_at_all(lair):
    gut, horn = (doc("specialability", name) for name in ("Iron Gut", "Horns"))
    lair.write("a.json", json.dumps(grok(gut)))
    lair.write("b.json", json.dumps(grok(gut, horn) | {"name": "Nib"}))
    lair.write("c.json", json.dumps(grok(stress=track("9")) | {"name": "Vex"}))
    lair.write("omens.csv", "name,qty\nCrow,2\n")
    before = lair.snapshot()
    assert "c.json:1" in lair("wo import a.json omens.csv c.json", exit=3).err
    assert "--name is for one" in lair("wo import a.json b.json --name X", exit=2).err
    assert lair.snapshot() == before
    added = [event.get("id") for event in lair.events("wo import a.json omens.csv b.json")]
    assert [id for id in added if id] == ["iron-gut", "omens", "horns", "grok", "nib"]
    lair("wo check")


def test_primal_monsters_come_in_as_their_callings(lair):
    def monster(name, race, *items, **fields):
        return doc("character", name, doc("monster_race", race, primal=True), *items, **fields)

    def ability(name, type, **primal):
        return doc("specialability", name, ability_type=type, primal=primal)

    mastery = {"be_psi_name_2": "Warding", "be_psi_checked_2": True, "be_psi_name_1": "Levitation"}
    rays = {"ds_eye_ray_1": "FITD.RayNullMagic", "ds_eye_ray_1_val": 3}
    rays |= {"ds_eye_ray_6": "FITD.RayTransmo", "ds_eye_ray_6_val": "1"}
    discipline = ability("Telekinesis", "be_psi", be_psi_dots="3", **mastery)
    steps = ability("Breath", "gm_path", gm_path_value="2")
    remarks = load(
        lair,
        monster("Zul", "Braineater", discipline, attributes={"guts": skills(invoke="1")}),
        monster("Eye", "Doomseeker", ability("Eye Rays", "ds_eyes", **rays)),
        monster("Sly", "Facestealer", ability("Old Marta", "fs_face")),
        monster("Ash", "Goldmonger", steps, doc("goldmonger_type", "Fire - Ice"), gold=track(1)),
    )
    assert remarks == [
        f"{what} has no field here; kept in notes" for what in ("Zul: invoke", "Ash: gold")
    ]
    zul, eye, sly, ash = (lair.data(f"characters/{id}.yaml") for id in ("zul", "eye", "sly", "ash"))
    assert zul["actions"] == {"telekinesis": 3}
    assert zul["abilities"] == ["psionics", "feasting", "hunger", "warding"]
    assert eye["actions"] == {"null-magic-ray": 3, "transmogrification-ray": 1}
    assert (sly["picked"], sly["counters"]) == ({"first face": ["Old Marta"]}, {"stolen-faces": 1})
    assert ash["abilities"][-2:] == ["breath-1", "breath-2"]
    assert ash["picked"] == {"type": ["fire"], "anti-type": ["ice"]}
    lair("wo check")


def test_edited_text_is_kept_and_listed_and_shipped_text_is_not(lair, monkeypatch):
    monkeypatch.setattr(edits, "_shipped", lambda: {edits.checksum("It's as it came.")})
    fury = doc("specialability", "Fury", description="<p>Only in the rain.</p>")
    worship = doc("revelry", "Worship", description="<p>It’s as it  came.</p>")
    assert load(lair, grok(fury, worship)) == [
        'Grok: Fury has a text of its own, "Only in the rain."; kept in notes'
    ]
    assert lair.data("characters/grok.yaml")["notes"] == ["Fury: Only in the rain."]
    fury["system"]["description"] = "Only at dusk."
    load(lair, grok(fury), options="--replace")
    assert lair.data("characters/grok.yaml")["notes"][-1] == "Fury: Only at dusk."
