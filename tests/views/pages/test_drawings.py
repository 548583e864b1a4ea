"""Clocks, the dungeon and the map, measured from their SVG."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tablekeep.views.pages.dial import dial

SVG = "{http://www.w3.org/2000/svg}"


def position(group):
    return tuple(map(float, re.findall(r"-?[\d.]+", group.get("transform"))))


@pytest.mark.parametrize(("filled", "size"), [(0, 4), (3, 8), (1, 1), (12, 12)])
def test_a_clock_has_its_segments_and_the_first_ones_are_filled(filled, size):
    segments = [path.get("class") for path in ElementTree.fromstring(dial(filled, size).source)]
    assert segments == ["on"] * filled + [None] * (size - filled)


def test_the_dungeon_has_every_room_and_passage_and_no_room_covers_another(lair):
    for room in ("Den --off entrance", "Pit --off entrance", "Well --off den --off sanctum"):
        lair(f"wo dungeon add room --name {room}")
    lair("wo dungeon add room --name Crawl --off pit --secret")
    lair("wo dungeon add room --name Island --off crawl")
    lair("wo export markdown out")
    drawing = ElementTree.fromstring(lair.read("out/rooms.svg"))
    sheet = lair.json("wo dungeon show --players")
    rooms = {g.find(f"{SVG}text").text: g for g in drawing.findall(f"{SVG}g")}
    assert set(rooms) == {room["name"] for room in sheet["rooms"]} > {"Island", "Well"}
    assert len(drawing.findall(f"{SVG}path")) == len(sheet["passages"])
    for pair in combinations(rooms.values(), 2):
        upper, lower = sorted(pair, key=lambda room: position(room)[1])
        (x, y), (other_x, other_y) = position(upper), position(lower)
        width, height = (float(upper[0].get(key)) for key in ("width", "height"))
        assert abs(x - other_x) > width or other_y - y > height
    assert position(rooms["Entrance"])[0] == position(rooms["Sanctum"])[0]


def test_rooms_behind_a_hidden_one_keep_their_places_and_do_not_tell_where_it_is(lair):
    def drawn():
        lair("wo export markdown out")
        return lair.read("out/rooms.svg")

    lair("wo dungeon add room --name Pantry --off sanctum")
    lair("wo hide stairway")
    drawing = ElementTree.fromstring(before := drawn())
    rooms = {g.find(f"{SVG}text").text: position(g) for g in drawing.findall(f"{SVG}g")}
    assert rooms["Entrance"][0] == rooms["Sanctum"][0] < rooms["Pantry"][0]
    assert rooms["Entrance"][1] < rooms["Sanctum"][1] == rooms["Pantry"][1]
    assert [path.get("stroke-dasharray") for path in drawing.findall(f"{SVG}path")] == [None]
    assert len(drawing.findall(f"{SVG}line")) == before.count("no known way in") == 1
    lair("wo dungeon connect stairway pantry")
    lair("wo dungeon disconnect stairway sanctum")
    assert drawn() == before
