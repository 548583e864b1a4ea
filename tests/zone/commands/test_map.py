"""`zone map`."""

import re

import pytest
from rich.cells import cell_len

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.views.layout.escapes import escaped
from tablekeep.views.layout.text import TRUE_COLOUR, Canvas
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.views.chart import chart
from tablekeep.zone.views.palette import terrain_colour
from tests.helpers import content


def face(text, hex):
    """What the drawing has in a hex, found as a reader would: by the row's number, then along."""
    column, row = map(int, hex.split(","))
    line = next(line for line in text.splitlines() if re.match(rf"{row:>2} +\|", line))
    return line.split("|")[column + 1].strip()


def drawn(colours, width=80):
    game, _ = set_up(World(content("zone")), [Player("Ann", "doctor")], Dice("1"))
    rows = chart(game.view, game.seat).show().rows(Canvas(width=width, colours=colours))
    return "\n".join(escaped(row, colours) for row in rows)


def test_the_drawing_shows_ground_places_stalkers_targets_and_reach(trip):
    trip("deck stack contracts tower-lamp")
    trip("zone contract draw")
    trip("zone contract accept")
    trip("zone set stalkers/bob hex 9,7")
    text = trip("zone map").out
    faces = [face(text, hex) for hex in ("1,10", "9,7", "8,9", "7,10", "8,10", "9,9", "12,3")]
    assert faces == ["V1", "(2)", "To!", "==+", "===", "~~~", ">>>"]
    assert "ann is bound for Tower" in text
    assert max(map(cell_len, text.splitlines())) <= 80


def test_the_rulers_stand_over_their_columns(trip):
    lines = trip("zone map").out.splitlines()
    rows = {line[:2].strip(): line for line in lines if "|" in line}
    top, bottom = (line for line in lines if line.split()[:3] == ["0", "1", "2"])
    assert top[rows["10"].index("V") : rows["10"].index("V") + 2].strip() == "1"
    assert bottom[rows["9"].index("To") + 1] == "8"


def test_every_hex_in_reach_is_one_move_away_and_no_other_is(trip):
    report = trip.json("zone map")
    costs = {terrain["id"]: terrain["cost"] for terrain in report["terrains"]}
    near = [h["hex"] for h in report["hexes"] if costs[h["terrain"]] and h["row"] in (8, 12)]
    one_turn = {hex for hex in near if trip.json(f"zone route {hex}")["turns"] == 1}
    assert one_turn == set(near) & set(report["reach"]) != set()


def test_the_report_holds_the_whole_map(trip):
    report = trip.json("zone map --as bob")
    hexes = {cell["hex"] for cell in report["hexes"]}
    assert len(hexes) >= 200
    assert {place["hex"] for place in report["places"]} | set(report["epicentre"]) <= hexes
    assert [(pawn["seat"], pawn["hex"]) for pawn in report["stalkers"]] == [
        ("ann", "1,10"),
        ("bob", "1,10"),
    ]
    assert report["seat"] == "bob"


def test_the_epicentre_is_in_reach_only_with_enough_elements(trip):
    trip("zone set stalkers/ann hex 12,3")
    assert "13,3" not in trip.json("zone map")["reach"]
    trip("zone set campaign rules.victory.elements 0")
    report = trip.json("zone map")
    assert "13,3" in report["reach"]
    assert report["targets"] == [report["epicentre"][-1]]


def test_nothing_is_in_reach_once_the_move_is_made(trip):
    trip("deck stack events rustle")
    trip("zone move tower")
    assert trip.json("zone map")["reach"] == []


def test_a_crowd_shares_one_mark(cli):
    cli("zone init six --bots 6")
    assert face(cli("zone map -C six").out, "1,10") == "V&"


@pytest.mark.parametrize(("colours", "fill"), [(TRUE_COLOUR, "48;2;"), (256, "48;5;")])
def test_a_colourful_terminal_gets_filled_hexes(colours, fill):
    text = drawn(colours)
    assert fill in text
    assert "|" not in text
    assert max(len(line) for line in re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()) <= 80


def test_a_narrow_screen_gets_the_map_in_bands():
    text = drawn(0, width=50)
    rows = [line for line in text.splitlines() if line.startswith(" 0 |")]
    assert [row.count("|") - 1 for row in rows] == [11, 7]


def test_a_pack_may_give_any_colour_or_a_wrong_one():
    assert terrain_colour("bold #102030") == (16, 32, 48)
    assert terrain_colour("no such colour") == terrain_colour("")


def test_table_mode_has_no_map(cli):
    cli("zone init board --table --player ann")
    assert "on your table" in cli("zone map -C board", exit=1).err
