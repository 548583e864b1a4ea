"""The `pack` commands."""

import re
from pathlib import Path

import pytest

EXAMPLES = sorted((Path(__file__).parents[3] / "examples" / "packs").iterdir())


def schemas_resolve(folder):
    files = list(Path(folder).rglob("*.yaml"))
    links = [re.match(r"# yaml.*\$schema=(\S+)", file.read_text("utf-8"))[1] for file in files]
    return files and all((f.parent / link).is_file() for f, link in zip(files, links, strict=True))


def uncomment(cli, path, old, new):
    assert f"# {old}" in cli.read(path)
    cli.write(path, cli.read(path).replace(f"# {old}", new))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_the_example_packs_pass(cli, example):
    assert f"No problems in {example.name}" in cli(["tablekeep", "pack", "check", str(example)]).out


@pytest.mark.parametrize("game", ["wicked-ones", "zone", "cards"])
def test_a_new_pack_passes_with_its_commented_examples_on_or_off(cli, game):
    cli(f"tablekeep pack new shelf/swamp --game {game}")
    assert cli.json("tablekeep pack check shelf/swamp")["packs"][-1]["entries"] >= 3
    assert schemas_resolve("shelf/swamp")
    for file in Path("shelf/swamp").glob("*.yaml"):
        text = file.read_text("utf-8")
        file.write_text(re.sub(r"(?m)^( *)# (?=  |[a-z-]+:( +#.*)?$)", r"\1", text), "utf-8")
    assert cli.json("tablekeep pack check shelf/swamp")["packs"][-1]["entries"] >= 4


def test_a_new_pack_is_played_at_once_and_can_be_undone(lair):
    before = lair.snapshot(journal=False)
    lair("wo pack new Болото")
    lair("wo pack new fen")
    assert schemas_resolve("packs")
    assert lair.events("wo table fen-flotsam --dice 1")[0]["text"] == "A boot, still laced."
    lair("wo undo")
    lair("wo undo")
    assert lair.snapshot(journal=False) == before
    lair("wo check")
    lair("wo redo")
    assert "болото" in lair("wo pack check").out


def test_a_pack_that_init_copies_in_still_finds_its_schemas(cli):
    cli("zone pack new swamp")
    cli("zone init trip --bots 2 --pack swamp")
    assert schemas_resolve("trip/packs")


def test_new_overwrites_nothing(cli):
    assert "--game" in cli("tablekeep pack new swamp", exit=2).err
    cli("zone pack new dry --dry-run")
    assert cli.snapshot() == {}
    cli("zone pack new swamp")
    cli.write("notes/todo.yaml", "a: 1\n")
    before = cli.snapshot()
    assert cli.json("zone pack new swamp", exit=1)["error"]["code"] == "exists"
    assert cli.events("zone pack new swamp --if-missing")[0]["type"] == "kept"
    assert "holds YAML files" in cli("zone pack new notes", exit=1).err
    assert "also called zone" in cli("zone pack new zone", exit=1).err
    assert cli.snapshot() == before


def test_a_path_or_another_game_makes_a_pack_outside_the_campaign(lair):
    before = lair.snapshot()
    lair("wo pack new ../mire")
    lair("tablekeep pack new ../swamp --game zone")
    assert lair.snapshot() == before
    assert lair.data("../mire/pack.yaml")["game"] == "wicked-ones"
    assert lair.json("tablekeep pack check ../swamp")["campaign"] is False


def test_list_gives_packs_kinds_and_entries(trip):
    trip("zone pack new swamp")
    overview = trip.json("zone pack list")
    assert [pack["id"] for pack in overview["packs"]] == ["cards", "zone", "swamp"]
    monsters = trip.json("zone pack list Monster")["entries"]
    assert len(monsters) == overview["kinds"]["monsters"]
    assert monsters[-1]["packs"] == ["swamp"]
    assert len(trip.json("zone pack list swamp")["entries"]) == 4
    assert trip("zone pack list gear --from swamp").out == "swamp-mask  Example mask  swamp\n"
    assert "Did you mean monsters?" in trip("zone pack list monstrs", exit=1).err


@pytest.mark.parametrize("words", ["БЕРДАНКА", "older village kill", "berdan"])
def test_search_looks_at_every_value(cli, words):
    found = cli.json(f"zone pack list gear --search '{words}'")["entries"]
    assert [entry["id"] for entry in found] == ["berdan"]


@pytest.mark.parametrize(
    "name", ["berdan", "Berdan Rifle", "берданка", "gear/berdan", "item berdan"]
)
def test_show_finds_an_entry_by_any_name(cli, name):
    assert cli.json(f"tablekeep pack show {name} --game zone")["data"]["price"] == 300


def test_show_gives_each_values_file_and_line(cli):
    cli("zone pack new mod --empty")
    cli.write("mod/a.yaml", "monsters:\n  ditch-dog:\n    patches: true\n    red: {health: 99}\n")
    values = {v["key"]: v for v in cli.json("tablekeep pack show ditch-dog --pack mod")["values"]}
    assert values["red.health"] == {
        "key": "red.health",
        "value": 99,
        "file": "mod/a.yaml",
        "line": 4,
    }
    kept = values["red.attack"]
    lines = (EXAMPLES[0].parents[2] / kept["file"]).read_text("utf-8").splitlines()
    assert f"attack: {kept['value']}" in lines[kept["line"] - 1]


def test_show_finds_a_card_and_asks_which_of_two_entries(cards):
    assert cards.json("tablekeep pack show the fool")["id"] == "tarot/the-fool"
    cards("tablekeep pack new mod --empty")
    cards.write("packs/mod/a.yaml", "tables:\n  tarot: {name: T, rows: [a]}\n")
    assert "decks/tarot, tables/tarot" in cards("tablekeep pack show tarot", exit=1).err


def test_copy_starts_a_patch_that_changes_nothing_until_it_is_edited(trip):
    before = trip.json("zone pack show berdan")["data"]
    trip("zone pack copy berdan")
    trip("zone pack copy rules setup")
    assert trip.json("zone pack show berdan")["data"] == before
    uncomment(trip, "packs/homebrew/gear/berdan.yaml", "price: 300", "price: 5")
    uncomment(trip, "packs/homebrew/rules/setup.yaml", "health: 30", "health: 40")
    assert trip.json("zone pack show berdan")["data"] == before | {"price": 5}
    assert trip.json("zone pack show setup")["data"]["health"] == 40
    assert "already has gear/berdan" in trip("zone pack copy berdan", exit=1).err
    assert schemas_resolve("packs")


def test_copy_replaces_or_renames(cli):
    before = cli.json("zone pack show ditch-dog")["data"]
    cli("zone pack copy ditch-dog --replaces --into mod")
    cli.cd("mod")
    cli("tablekeep pack copy ditch-dog --as 'Bog hound'")
    shown = cli.json("tablekeep pack show ditch-dog")
    assert shown["data"] == before
    assert {value["file"] for value in shown["values"]} == {"monsters/ditch-dog.yaml"}
    del before["aliases"]
    assert cli.json("tablekeep pack show bog-hound")["data"] == before | {"name": "Bog hound"}
    assert "exclude" in cli("tablekeep pack copy echo --replaces --as X", exit=2).err


def test_an_entry_alone_says_which_game(cli):
    assert cli.json("tablekeep pack show ditch-dog")["kind"] == "monsters"
    assert "Did you mean ditch-dog?" in cli("tablekeep pack show ditch-dgo", exit=1).err
    cli("tablekeep pack copy tarot --into omens")
    assert "which has no gear" in cli("tablekeep pack copy berdan --into omens", exit=1).err
    cli("tablekeep pack copy berdan")
    assert cli.data("homebrew/pack.yaml")["game"] == "zone"
    assert "pack list homebrew" in cli("tablekeep pack show homebrew --pack homebrew", exit=1).err


def test_copy_removes_an_entry_unless_it_is_in_use(trip):
    trip("zone pack copy pistol --removes")
    trip("zone buy pistol", exit=1)
    before = trip.snapshot()
    assert "contracts.yaml" in trip("zone pack copy tower --removes", exit=1).err
    assert "stalkers/ann.yaml" in trip("zone pack copy doctor --removes", exit=1).err
    assert trip.snapshot() == before


def test_entries_that_were_written_first_are_given_their_manifest(trip):
    trip.write("packs/mine/a.yaml", "tables:\n  rain: {name: Rain, rows: [Frogs]}\n")
    assert "pack new packs/mine --empty" in trip("zone check", exit=3).err
    trip("tablekeep pack new packs/mine --empty")
    assert "No problems in mine" in trip("zone pack check packs/mine/a.yaml").out


def test_an_override_of_homebrew_requires_that_pack(trip):
    trip("zone pack new swamp")
    trip("zone pack copy swamp-mask --into armoury")
    assert trip.data("packs/armoury/pack.yaml")["requires"] == {"zone": "1.1.0", "swamp": "0.1.0"}
    trip("zone check")


def test_a_pack_for_every_game_takes_nothing_of_one_game(trip):
    trip("zone pack new omens --game cards")
    trip("zone pack copy tarot --into omens")
    assert "which has no gear" in trip("zone pack copy berdan --into omens", exit=1).err


def test_check_needs_a_pack_and_reports_its_lines(cli):
    assert "has no pack.yaml" in cli("tablekeep pack check swamp", exit=1).err
    cli("zone pack new swamp")
    assert "`tablekeep pack check swamp`" in cli("tablekeep pack check", exit=1).err
    cli.write("swamp/gear.yaml", "gear:\n  hat:\n    name: Hat\n    slot: helmt\n    price: 1\n")
    (problem,) = cli.json("tablekeep pack check swamp", exit=3)["error"]["problems"]
    assert (problem["file"], problem["line"]) == ("swamp/gear.yaml", 4)


def test_check_names_the_characters_piles_and_rooms_that_an_edit_broke(cli):
    cli("wo pack new mire")
    cli.write("mire/decks.yaml", "decks:\n  omens: {name: Omens, cards: {crow: {name: Crow}}}\n")
    cli("wo init lair --pack mire")
    cli.cd("lair")
    cli("wo character new Nib --calling mire-lurker --random")
    cli("wo dungeon add room mire-cistern")
    cli("deck new fate --from omens")
    assert cli.json("wo pack check")["campaign"] is True

    cli.write("../mire/decks.yaml", "decks:\n  omens: {name: Omens, cards: {owl: {name: Owl}}}\n")
    cli.write("../mire/callings.yaml", "")
    cli.write("../mire/dungeon.yaml", "")
    error = cli.json("wo pack check ../mire", exit=3)["error"]
    assert "characters/nib, decks/fate and dungeon do not fit" in error["message"]
    assert "rooms.example-cistern.type" in error["problems"][-1]["message"]
    cli("wo pack check mire")

    cli.write("packs/mire/dungeon.yaml", "")
    assert "dungeon does not fit" in cli("wo pack check", exit=3).err
