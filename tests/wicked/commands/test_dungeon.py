import json
from collections import Counter
from pathlib import Path

import pytest

from tablekeep.wicked.rules.dungeon import minions, parties, powers
from tests.helpers import content

EXAMPLE = Path(__file__).parents[3] / "examples/packs/grave-matters"


def passages(cli):
    return {frozenset(ends) for ends in cli.json("wo dungeon show")["passages"]}


def joined(*pairs):
    return {frozenset(pair.split()) for pair in pairs}


def defences(cli, room):
    return cli.data("dungeon.yaml")["rooms"][room].get("defences", {})


def test_the_pack_holds_the_whole_inventory():
    world = content("wicked-ones")
    assert Counter(room.tier for room in world[powers.ROOMS]) == {1: 6, 2: 5, 3: 35}
    themed = Counter(room.theme for room in world[powers.ROOMS] if room.theme)
    assert themed == dict.fromkeys(world[powers.THEMES].ids(), 7)
    kinds = (minions.JOBS, minions.MINION_IMPULSES, minions.UPGRADES, parties.CLASSES)
    assert [len(world[kind]) for kind in kinds] == [18, 8, 9, 30]


def test_w29_a_new_dungeon_says_what_is_still_to_choose(lair):
    sheet = lair.json("wo dungeon show")
    assert sheet["tier"] == 0
    assert passages(lair) == joined("entrance stairway", "stairway sanctum")
    assert len(sheet["to_choose"]) == 8
    lair("wo dungeon theme forge")
    for thing in (
        *("room window", "room prison", "room factory"),
        *("lock Gate", "trap Pit", "trick Echo", "creature Bear"),
    ):
        assert lair.json("wo dungeon show")["to_choose"]
        lair(f"wo dungeon add {thing}")
    assert lair.json("wo dungeon show")["to_choose"] == []


def test_w29_later_tier_3_rooms_need_materials_and_only_one_is_off_theme(lair):
    assert "no theme yet" in lair("wo dungeon add room factory", exit=1).err
    lair("wo dungeon theme forge")
    lair("wo dungeon add room factory")
    assert "--materials" in lair("wo dungeon add room workshop", exit=1).err
    lair("wo dungeon add room workshop --materials")
    lair("wo dungeon add room reliquary")
    assert "off theme" in lair("wo dungeon add room tavern --materials", exit=1).err
    lair("wo dungeon add room tavern --force")
    assert "off theme" in lair("wo dungeon theme enclave", exit=1).err
    lair("wo dungeon theme enclave --force")


def test_w29_limits_on_defences_can_be_overruled(lair):
    lair("wo dungeon add trap Pit --tier 4", exit=1)
    lair("wo dungeon add trap Pit --tier 4 --force")
    lair("wo dungeon add creature Bear")
    assert "limit on lairs" in lair("wo dungeon add creature Wolf", exit=1).err
    lair("wo dungeon add creature Wolf --force")
    assert list(defences(lair, "stairway")) == ["pit", "bear", "wolf"]


def test_a_creature_leaves_its_lair_to_the_next(lair):
    lair("wo dungeon add creature Bear --in entrance --tier 2")
    lair("wo dungeon remove bear")
    assert "empty lair" in lair("wo dungeon show").out
    lair("wo dungeon add creature Wolf")
    assert defences(lair, "entrance")["wolf"]["tier"] == 2
    lair("wo dungeon remove wolf --lair")
    assert defences(lair, "entrance") == {}


def test_a_prison_has_four_cells(lair):
    assert "no free cell" in lair("wo dungeon add prisoner Ann", exit=1).err
    lair("wo dungeon add room prison")
    for name in "ABCD":
        lair(f"wo dungeon add prisoner {name}")
    lair("wo dungeon add prisoner Eve", exit=1)
    lair("wo dungeon remove a")
    assert lair.events("wo dungeon add prisoner Eve")[0]["room"] == "prison"


def test_passages_are_dug_and_filled_in_without_cutting_rooms_off(lair):
    lair("wo dungeon add room --name Hall --between entrance stairway")
    assert passages(lair) == joined("entrance hall", "hall stairway", "stairway sanctum")
    assert "sanctum, stairway" in lair("wo dungeon disconnect stairway hall", exit=1).err
    lair("wo dungeon connect entrance stairway")
    lair("wo dungeon connect stairway entrance", exit=1)
    lair("wo dungeon disconnect stairway hall")
    assert passages(lair) == joined("entrance hall", "entrance stairway", "stairway sanctum")
    lair("wo dungeon disconnect entrance hall --force")
    assert "no known way" in lair("wo dungeon show").out


def test_removing_a_room_joins_what_lay_beyond_and_moves_its_pack_out(lair):
    lair("wo dungeon add room prison --off stairway")
    lair("wo minions new Lads --job grunts --in stairway")
    lair("wo dungeon remove stairway")
    assert passages(lair) == joined("entrance prison", "entrance sanctum")
    assert "room" not in lair.data("minions/lads.yaml")
    lair("wo dungeon remove sanctum", exit=1)
    lair("wo check")


@pytest.mark.parametrize(
    "thing", ["room prison", "trap Pit", "creature Bear", "prisoner A --force"]
)
def test_a_prep_script_can_run_again(lair, thing):
    lair(f"wo dungeon add {thing}")
    before = lair.read("dungeon.yaml")
    assert lair.json(f"wo dungeon add {thing}", exit=1)["error"]["code"] == "exists"
    lair(f"wo dungeon add {thing} --if-missing")
    assert lair.read("dungeon.yaml") == before


def test_finishing_a_room_carries_out_its_effects(lair):
    lair("wo character new Grok --calling brute")
    lair("wo minions new Lads --job grunts")
    lair("wo set minions/lads morale 0")
    lair("wo set dungeon tier 2")
    lair("wo dungeon theme temple")
    lair("wo dungeon add room minor-room")
    lair("wo dungeon add room scriptorium")
    assert lair.data("minions/lads.yaml")["morale"] == 1
    assert lair.data("characters/grok.yaml")["wicked_xp"] == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("- entrance", "- entrnce", "Did you mean entrance?"),
        ("tier: 0", "tier: 9", "from 0 to 4"),
        ("  sanctum:", "  throne:", "id sanctum"),
    ],
)
def test_a_bad_hand_edit_is_reported_at_its_line(lair, old, new, message):
    lair.write("dungeon.yaml", lair.read("dungeon.yaml").replace(old, new))
    error = lair("wo dungeon show", exit=3).err
    assert "dungeon.yaml:" in error
    assert message in error


def test_the_sheet_draws_branches_and_loops_within_80_columns(lair):
    lair("wo dungeon add room --name Cellar --off entrance --off stairway")
    lair(f"wo dungeon add trap '[bold]Pit' --in cellar --text '{'very deep ' * 12}'")
    for depth in range(45):
        lair(f"wo dungeon add room --name r{depth} --off {f'r{depth - 1}' if depth else 'cellar'}")
    lair("wo dungeon add trap Last --in r44")
    shown = lair("wo dungeon show").out
    assert "├─○ Cellar" in shown
    assert "also to  Stairway" in shown
    assert "[bold]Pit" in shown
    assert max(map(len, shown.splitlines())) == 80


def test_rooms_lists_the_dungeons_theme_and_needs_no_campaign(cli):
    assert len(cli.json("wo dungeon rooms")["rooms"]) == 46
    assert len(cli.json("wo dungeon rooms --theme temple")["rooms"]) == 18


def test_players_see_nothing_secret(lair):
    for line in (
        "character new Marker0 --calling brute --secret",
        "dungeon add room prison --name Marker1 --between entrance stairway --secret",
        "dungeon add trap Marker2 --in marker1",
        "dungeon add trap Marker3 --in entrance --secret",
        "dungeon add prisoner Marker4 --in entrance --secret --force",
        "dungeon add room --name Side --off marker1",
        "minions new Marker5 --job grunts --in entrance --secret",
        "minions new Lads --job grunts --in marker1 --master marker0",
        "party new Marker6 --secret",
        "party add marker6 Marker7 --class bard",
        "party new Heroes",
        "party add heroes Ann --class knight --tier 4 --notes marker8",
        "party add heroes Marker9 --class assassin --secret",
        "set dungeon notes marker",
        "set minions/lads notes marker",
        "set parties/heroes notes marker",
        "invasion start heroes",
        "invasion next --auto --seed 1",
    ):
        lair(f"wo {line}")
    for view in (
        *("dungeon show", "invasion show", "log"),
        *("minions list", "minions show lads", "party list", "party show heroes"),
    ):
        assert "marker" in json.dumps(lair.json(f"wo {view}")).lower()
        assert "marker" not in lair(f"wo {view} --players").out.lower()
        assert "marker" not in lair(f"wo {view} --players --json").out.lower()
    assert "marker6" not in lair("wo party show marker --players", exit=1).err
    lair("wo minions show marker5 --players", exit=1)


def test_the_example_pack_works_from_yaml_alone(cli):
    cli(["wo", "init", "crypt", "--pack", str(EXAMPLE)])
    cli.cd("crypt")
    cli("wo character new Mould --calling gravedigger --actions smash=1")
    assert cli.events("wo roll mould smash")[0]["pool"] == 2
    cli("wo dungeon add room ossuary --between entrance stairway")
    cli("wo gen party --name Heroes --save")
    cli("wo invasion start heroes")
    assert "Ossuary" in [event.get("who") for event in cli.events("wo invasion next --auto")]
    assert cli.events("wo blowback even")[0]["pool"] == 3
    assert "gold" in cli("wo table grave-goods --dice 1").out
    cli("wo check")


def test_the_main_way_is_the_one_that_invaders_take(lair):
    lair("wo dungeon add room crawlway --off entrance --off sanctum")
    lair("wo dungeon add room prison --between entrance stairway")
    rooms = {room["id"]: room for room in lair.json("wo dungeon")["rooms"]}
    assert [id for id, room in rooms.items() if not room["main"]] == ["crawlway"]
    assert rooms["crawlway"]["parent"] == "entrance"


def test_the_file_leaves_out_what_is_rarely_set(lair):
    for line in ("add room prison", "add trap Darts", "add prisoner Odo", "remove odo"):
        lair(f"wo dungeon {line}")
    rooms = lair.read("dungeon.yaml").partition("rooms:")[2]
    assert [key for key in ("secret", "empty", "text", "prisoners") if key in rooms] == []
