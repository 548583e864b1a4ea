"""The land that `wo init --sandbox` lays out."""

from pathlib import Path

import pytest

from tablekeep.core.links import called, links_in
from tablekeep.store.yaml.read import parse

FOLDER = Path(__file__).parents[3] / "content" / "sandbox"
THINGS = {
    f"{path.parent.name}/{path.stem}": parse(path.read_bytes(), path.name).data
    for path in sorted(FOLDER.glob("*/*.yaml"))
}
NAMES = {ref: [thing["name"]] for ref, thing in THINGS.items()}
SECRETS = {ref: thing["name"] for ref, thing in THINGS.items() if thing.get("secret")}
SCENES = {ref.removeprefix("scenes/"): THINGS[ref] for ref in THINGS if ref.startswith("scenes/")}


@pytest.fixture
def land(cli):
    cli("wo init land --sandbox --seed 7")
    cli.cd("land")
    return cli


def test_every_link_and_relation_leads_to_one_thing():
    assert len({name.lower() for (name,) in NAMES.values()}) == len(THINGS) > 50
    for ref, thing in THINGS.items():
        written = [thing, *(thing["clocks"].values() if "cast" in thing else ())]
        texts = (each.get(key, "") for each in written for key in ("text", "notes", "then"))
        for link in (link for text in texts for link in links_in(text)):
            assert len(called(link, NAMES)) == 1, (ref, link)
        for targets in (*thing.get("relations", {}).values(), thing.get("cast", ())):
            assert THINGS.keys() >= set(targets), ref


def test_no_open_text_gives_a_secret_away():
    """The players would lose the whole line."""
    for ref, thing in THINGS.items():
        if ref not in SECRETS:
            text = thing.get("text", "").lower()
            assert [name for name in SECRETS.values() if name.lower() in text] == [], ref


def test_each_scene_starts_with_its_clocks_and_foes(land):
    assert land("wo check").out.startswith("No problems")
    assert len(SCENES) == 3
    for id, scene in SCENES.items():
        land(f"wo scene start {id}")
        for clock, prepared in scene["clocks"].items():
            assert land.data(f"clocks/{clock}.yaml")["then"] == prepared["then"]
        assert land.data(f"parties/{id}.yaml")["members"].keys() == scene["foes"].keys()
    assert land("wo check").out.startswith("No problems")


def test_the_players_handout_has_the_land_and_none_of_its_secrets(land):
    land("wo scene start stoker-at-the-toll")
    land("wo export markdown ../handout.md")
    handout = " ".join(land.read("../handout.md").replace("\\", "").split())
    assert "Hob Tanner" in handout
    hidden = [*SECRETS.values(), "The chest splits", "gilded lead"]
    assert [name for name in hidden if name in handout] == []
    land("wo export markdown ../screen.md --gm")
    assert "Cantor Vesk" in land.read("../screen.md")
