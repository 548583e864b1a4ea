"""`zone status` and `zone shop`."""

import pytest
from rich.cells import cell_len


@pytest.fixture
def tower(trip):
    """Ann is four cells into the Tower, and faces a chick."""
    trip("zone buy berdan helmet medkit")
    trip("deck stack contracts tower-lamp")
    trip("zone contract draw")
    trip("zone contract accept")
    trip("zone set stalkers/ann hex 8,9")
    trip("zone set turn phase start")
    trip("deck stack monsters yellowbreast-chick")
    trip("zone explore --dice 4")
    return trip


def test_status_shows_the_contract_the_track_and_the_fight_with_its_odds(tower):
    text = tower("zone status").out
    for words in (
        "The lamp on the Tower: Tower (green); 900 at Village",
        "○─○─○─●─○─○─○─exit  green, cell 4 of 8",
        "Yellowbreast chick (green)",
        "Odds: 100% to win",
        "Fleeing: 83.3%",
        "Berdan rifle (attack 1d6)",
        "Medkit (heals 10)  1 of 3",
        "Next: ann",
    ):
        assert words in text
    assert tower.json("zone status")["fight"]["flee"] == pytest.approx(5 / 6)


def test_status_shows_trophies_elements_and_the_backpack(tower):
    tower("zone fight --dice 4")
    tower("zone stow helmet --as ann")
    tower("deck stack artifacts element-of-fire")
    tower("deck draw artifacts --to ann")
    ann, bob = tower.json("zone status")["stalkers"]
    assert [(one["id"], one["colour"]) for one in ann["trophies"]] == [
        ("yellowbreast-chick", "green")
    ]
    assert (ann["elements"], ann["defence"], bob["defence"]) == (1, 0, 1)
    text = tower("zone status doctor").out
    assert "Element of Fire" in text
    assert "Backpack   Helmet (defence +2)" in text
    assert "Element of Fire" not in tower("zone status").out


def test_status_shows_a_contract_on_offer(trip):
    trip("deck stack contracts tower-lamp")
    trip("zone contract draw")
    assert trip.json("zone status")["offer"]["fee"] == 900


def test_table_mode_shows_the_whiteboard_alone(cli):
    cli("zone init board --table --player ann=doctor")
    cli("zone set stalkers/ann attack 2d6+1 -C board")
    text = cli("zone status -C board").out
    assert "2d6+1" in text
    assert "Backpack" not in text
    assert cli.json("zone status -C board")["stalkers"][0]["slots"] == []


@pytest.mark.parametrize("command", ["status", "map"])
def test_players_see_no_seed_note_or_deck_order(cli, command):
    cli("zone init trip --seed 918273 --player ann")
    cli.cd("trip")
    cli("zone set stalkers/ann notes MARKER")
    before = cli(f"zone {command} --players --json").out
    cli("deck shuffle events")
    cli("deck shuffle artifacts")
    assert cli(f"zone {command} --players --json").out == before
    assert "918273" not in before
    assert "MARKER" not in before


@pytest.mark.parametrize("command", ["status", "map", "shop"])
def test_long_and_odd_names_stay_text_within_80_columns(cli, command):
    name = "[red]" + "長い名前" * 8
    cli(["zone", "init", "g", "--player", name, "--player", "Стрелок", "--first", name])
    lines = cli(f"zone {command} -C g").out.splitlines()
    assert max(map(cell_len, lines)) <= 80
    assert "[red]" in "".join(lines)


def test_the_shop_marks_what_can_be_afforded_and_pays_what_selling_does(trip):
    trip("zone buy helmet")
    shop = trip.json("zone shop")
    wares = {ware["id"]: ware for ware in shop["wares"]}
    assert (wares["berdan"]["affordable"], wares["shotgun"]["affordable"]) == (True, False)
    assert (wares["helmet"]["owned"], wares["helmet"]["does"]) == (1, "defence +2")
    assert "ak-47" not in wares
    assert shop["bids"][0]["price"] == trip.events("zone sell helmet")[0]["price"]


def test_another_base_can_be_seen_from_afar_with_its_own_rates(trip):
    trip("deck stack artifacts element-of-fire")
    trip("deck draw artifacts --to ann")
    here, there = trip.json("zone shop"), trip.json("zone shop laboratory")
    assert here["bids"][0]["price"] * 2 == there["bids"][0]["price"]
    assert "deals only from reputation 6" in " ".join(trip("zone shop laboratory").out.split())
    assert trip.data("stalkers/ann.yaml")["hex"] == "1,10"


def test_the_shop_names_the_bases_to_one_who_is_at_none(tower):
    assert "village, military-base or laboratory" in tower("zone shop", exit=1).err
    assert "Tower is not a base" in tower("zone shop tower", exit=1).err


def test_a_bot_named_after_its_stalker_is_named_once(cli):
    cli("zone init a --bot Rhino=rhino")
    shown = cli("zone status -C a").out
    assert ">1 (bot)  Rhino" in shown
    assert "Rhino: Rhino" not in shown
