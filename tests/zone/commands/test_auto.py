"""`zone auto`."""

import json

from tablekeep.zone.rules.maps import PLACES
from tests.helpers import content


def test_bots_play_until_a_person_must_decide(cli):
    cli("zone init trip --seed 7 --player ann=doctor --bot cy=bruiser --first cy")
    answer = cli.json("zone auto -C trip")
    assert answer["next"]["seat"] == "ann"
    assert {event["seat"] for event in answer["events"] if event["type"] == "buy"} == {"cy"}
    before = cli.snapshot("trip")
    assert cli.events("zone auto -C trip") == []
    assert cli.snapshot("trip") == before


def test_to_end_plays_every_seat_as_one_step(trip):
    before = trip.snapshot(journal=False)
    events = trip.events("zone auto --to-end")
    assert events[-1]["type"] == "victory"
    trip("zone check")
    trip("zone undo")
    assert trip.snapshot(journal=False) == before
    assert trip.events("zone auto --to-end") == events


def test_it_stops_after_the_rounds_given(trip):
    assert "The bots stop after 2 rounds" in trip("zone auto --to-end --rounds 2").out
    assert trip.data("turn.yaml")["round"] == 3


def test_there_are_no_bots_beside_the_box(cli):
    cli("zone init box --table --player ann=doctor")
    assert "table mode" in cli("zone auto --to-end -C box", exit=1).err


def test_bots_finish_a_game_on_a_map_of_ones_own(cli):
    cli("zone pack new isle")
    others = [id for id in content("zone")[PLACES].ids() if id != "materializer"]
    hexes = [f"{column},{row}" for row in (2, 1, 0) for column in range(7 if row == 2 else 5)]
    places = dict(zip(["materializer", *others], ["6,0", *hexes], strict=False))
    grid = ["= = = = = * *", " . . . . . # #", "= = = = = = ="]
    isle = {"name": "Isle", "grid": grid, "entrance": "4,0", "epicentre": ["5,0", "6,0"]}
    pack = {
        "maps": {"isle": isle},
        "places": {id: {"patches": True, "hex": hex} for id, hex in places.items()},
        "rules": {"setup": {"map": "isle"}},
    }
    (cli.cwd / "isle" / "map.yaml").write_text(json.dumps(pack))
    cli("zone init a --bots 2 --express --seed 1 --pack isle")
    assert "Isle" in cli("zone map -C a").out
    assert cli.json("zone auto -C a")["next"]["phase"] == "over"
