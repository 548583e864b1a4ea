"""W18-W21: making a character, what they carry, and how they advance."""

from collections import Counter

import pytest

from tablekeep.commands.running.runner import Runner
from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import advances, creation, tracks
from tablekeep.wicked.rules.characters import content as kinds
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle import sessions
from tests.helpers import content


def test_the_core_pack_has_the_whole_inventory():
    world = World(content("wicked-ones"))
    common = [calling.id for calling in world[kinds.CALLINGS] if not calling.rare]
    abilities = [ability for ability in world[kinds.ABILITIES] if ability.calling in common]
    assert list(Counter(ability.calling for ability in abilities).values()) == [8] * 9
    assert sorted(a.calling for a in abilities if a.core) == sorted(common)
    assert [len(world[kind]) for kind in (kinds.RACES, kinds.IMPULSES, kinds.REVELRIES)] == [
        6,
        8,
        6,
    ]
    offered = [path for path in world[kinds.PATHS] if not path.retired]
    assert sorted(Counter(path.school for path in offered).values()) == [5, 6, 13]


def test_w18_a_name_and_a_calling_are_enough(table):
    event = table.event("wo character new Стрелок --calling Hunter", "character_new")
    sheet = table.sheet("стрелок")
    assert (sheet["stress"], sheet["dark_hearts"], sheet["gold"]) == (0, 1, 1)
    assert (sheet["abilities"], set(sheet["actions"].values())) == (["thrill-of-the-hunt"], {0})
    assert {"race", "actions", "abilities", "gear"} <= set(event["open"])


def test_w18_a_valuable_item_takes_the_place_of_the_gold(table):
    table("wo character new Nib --calling shadow --valuable Ruby --impulse параноик --ability grit")
    sheet = table.sheet("nib")
    assert (sheet["gold"], sheet["valuables"], sheet["impulse"]) == (0, ["Ruby"], "paranoid")


@pytest.mark.parametrize(
    "flags",
    [
        "--actions smash=3,scan=3",
        "--actions smash=1,scan=1,skulk=1,trick=1,banter=1,invoke=1",
        "--ability fury --ability menace",
        "--ability sorcery",
        "--path illusion",
        "--gear a --gear b --gear c --gear d --gear e",
        "--supply a --supply b --supply c --supply d",
        "--valuable a --valuable b",
    ],
)
def test_w18_limits_hold_unless_the_gm_overrules_them(table, flags):
    assert "--force" in table.refused(f"wo character new Nib --calling brute {flags}")
    table(f"wo character new Nib --calling brute {flags} --force")


@pytest.mark.parametrize(
    ("flags", "exit"),
    [
        ("Nib", 2),
        ("--calling brute", 2),
        ("Nib --calling brute --guided", 2),
        ("Nib --calling brute --actions smash", 2),
        ("Nib --calling brute --actions smash=1,крушить=2", 2),
        ("Nib --calling brute --actions smash=4 --force", 1),
        ("Nib --calling brutte", 1),
        ("GROK --calling brute", 1),
    ],
)
def test_a_bad_character_is_refused(table, flags, exit):
    assert table.refused(f"wo character new {flags}", exit)


@pytest.mark.parametrize("seed", range(8))
def test_w18_a_random_character_is_complete_and_legal(seed):
    world = World(content("wicked-ones"))
    made = creation.draw(world, creation.Choices(), Dice(str(seed)))
    assert advances.still_open(world, made) == ()
    assert sorted(made.actions.values(), reverse=True) == [3, 2, 2, 1, 1, 0, 0, 0, 0]
    assert made.actions[world[kinds.CALLINGS][made.calling].best_at] == 3
    assert (len(made.abilities), len(made.supply)) == (2, 3)
    assert vars(made) == vars(creation.draw(world, creation.Choices(), Dice(str(seed))))


def test_random_fills_in_only_what_is_left_out(table):
    table("wo character new Nib --random --calling zealot --actions invoke=2 --gear Censer")
    sheet = table.sheet("nib")
    assert (sheet["actions"]["invoke"], sum(sheet["actions"].values())) == (2, 9)
    assert (sheet["gear"][0], len(sheet["gear"]), len(sheet["paths"])) == ("Censer", 4, 1)


def test_guided_creation_asks_again_after_a_bad_answer(table, monkeypatch):
    monkeypatch.setattr(Runner, "interactive", True)
    answers = "Grok|Nib|warlok|warlock|3||occult|A hag|invoke|invoke|scan||||reaper|4|Staff|||"
    asked = table("wo character new", stdin=answers.replace("|", "\n") + "\n").err
    assert "Did you mean warlock?" in asked
    sheet = table.sheet("nib")
    assert (sheet["race"], sheet["abilities"]) == ("goblin", ["sorcery", "reaper"])
    assert (sheet["actions"]["invoke"], sheet["actions"]["scan"]) == (3, 2)
    assert (sheet["paths"], sheet["gear"], sheet.get("impulse")) == (["illusion"], ["Staff"], None)


def test_w19_two_supply_slots_produce_listed_items(table):
    table("wo character gear grok 'Coil of rope' Torch --supply")
    assert table.event("wo use grok rope", "supply")["item"] == "Coil of rope"
    assert "--supply" in table.refused("wo use grok ladder")
    table("wo use grok ladder --supply")
    assert "every supply slot" in table.refused("wo use grok torch")


def test_w19_gear_is_swapped_within_its_slots(table):
    table("wo character gear grok a b c d")
    table.refused("wo character gear grok e")
    table.refused("wo use grok ' ' --supply", exit=2)
    table.refused("wo character gear grok --drop z")
    table("wo character gear grok ' e ' --drop A")
    assert table.sheet()["gear"] == ["b", "c", "d", "e"]


def test_w19_gold_buys_things_and_what_cannot_be_kept_goes_to_the_hoard(table):
    table("wo spend mora --item Wand")
    assert (table.sheet("mora")["gold"], table.sheet("mora")["valuables"]) == (0, ["Wand"])
    assert "has 0 gold" in table.refused("wo spend mora")
    table.edit(gold=3)
    assert "1 to the hoard" in table("wo spend grok 3 --to vex").out
    assert (table.sheet("vex")["gold"], table.data("dungeon.yaml")["hoard"]) == (3, 1)
    table("wo adjust vex gold +1", exit=1)
    table.edit("vex", abilities=["sticky-fingers"])
    table("wo adjust vex gold +1")


def test_w20_nine_wicked_xp_buy_an_ability_and_one_may_be_foreign(table):
    table("wo character advance grok fury")  # left open at creation, so free
    assert "0 of the 9" in table.refused("wo character advance grok menace")
    assert "An advance is due" in table("wo character xp grok 19").out
    assert "core ability" in table.refused("wo character advance grok prowler")
    table("wo character advance grok grit")
    assert "other callings" in table.refused("wo character advance grok pounce")
    table("wo character advance grok menace")
    assert (table.sheet()["wicked_xp"], len(table.sheet()["abilities"])) == (1, 4)


def test_ratings_left_open_are_given_best_first_and_cost_nothing(table):
    for action in ("trick", "skulk", "banter"):
        table(f"wo character advance mora {action}")
    assert [table.sheet("mora")["actions"][id] for id in ("trick", "skulk", "banter")] == [2, 1, 1]
    assert "0 of the 3" in table.refused("wo character advance mora smash")


def test_a_sheet_of_two_lines_has_its_callings_core_ability(table):
    table.write("characters/hag.yaml", "name: Hag\ncalling: Shaman\n")
    assert "Witchcraft" in table("wo character show hag").out
    assert table.event("wo cast hag --tier 2 --result 6", "stress")["total"] == 1
    assert "already has" in table.refused("wo character advance hag witchcraft")


def test_w21_three_reckless_xp_buy_a_dot_and_the_surplus_is_kept(table):
    table.edit(reckless_xp=2)
    table.refused("wo character advance grok scan")
    table("wo suffer grok bloodied")
    table("wo suffer grok stress 6")
    assert "all 3 dots" in table.refused("wo character advance grok smash")
    table("wo character advance grok scan")
    assert (table.sheet()["actions"]["scan"], table.sheet()["reckless_xp"]) == (2, 1)


def test_w21_reckless_xp_can_be_limited_and_the_surplus_dropped():
    house = {"xp": {"reckless_once_a_session": True, "carry_over": False}}
    world = World(content("wicked-ones", house))
    grok = creation.build(world, creation.Choices(name="Grok", calling="brute"))
    assert [len(tracks.give_reckless_xp(world, grok, "")) for _ in range(2)] == [1, 0]
    world[CHARACTERS].add(grok)
    sessions.start(world)
    sessions.end(world)
    tracks.give_reckless_xp(world, grok, "")
    assert (grok.reckless_xp, tracks.give_xp(world, grok, 12).total) == (2, 9)


def test_the_sheet_fits_80_columns_and_keeps_text_as_text(table):
    table("wo character new '[bold]x' --random --calling shaman --player Ann")
    lines = table("wo character show '[bold]x'").out.splitlines()
    assert "[bold]x" in lines[0]
    assert {len(line) for line in lines} == {80}


def test_players_see_no_notes_and_no_secret_character(table):
    table.edit(notes="Owes the lich")
    table("wo character new Mole --calling shadow --secret")
    assert "Owes the lich" in table("wo character show grok").out
    for line in ("show grok --players", "list --players --json", "list --players"):
        assert not {"lich", "Mole"} & set(
            table(f"wo character {line}").out.replace('"', " ").split()
        )
    assert "Mole" not in table("wo character show mole --players", exit=1).err
    assert all(event["secret"] for event in table.events("wo roll mole scan --result 1 --go-hard"))


def test_a_character_can_be_removed(table):
    table("wo minions new Lads --job grunts --master vex")
    table("wo character remove vex")
    assert [each["id"] for each in table.json("wo character")["characters"]] == ["grok", "mora"]
    assert "master" not in table.data("minions/lads.yaml")


def test_callings_can_be_read_with_no_campaign(cli):
    callings = cli.json("wo character callings")["callings"]
    assert [calling.get("rare", False) for calling in callings] == [False] * 9 + [True] * 4
    assert "Sorcery (core)" in cli("wo character callings warlock").out
