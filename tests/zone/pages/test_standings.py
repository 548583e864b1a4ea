"""Zone's page: the ranking, and the map measured from its SVG."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tablekeep.views.pages.measure import width

SVG = "{http://www.w3.org/2000/svg}"


def position(group):
    return tuple(map(float, re.findall(r"-?[\d.]+", group.get("transform"))))


def drawn(cli):
    cli("zone export markdown out")
    return ElementTree.fromstring(cli.read("out/hexes.svg"))


def of_class(parent, name):
    return parent.findall(f".//{SVG}g[@class='{name}']")


def standing_on(drawing, kind):
    hexes = drawing.findall(f"{SVG}g[@transform]")
    return {each[0].text: position(hex) for hex in hexes for each in of_class(hex, kind)}


def test_the_map_has_every_hex_and_each_stalker_and_target_is_on_its_own(trip):
    trip("zone set stalkers/bob hex 4,10")
    trip("zone contract draw")
    trip("zone contract accept")
    chart, drawing = trip.json("zone map"), drawn(trip)

    hexes = {g[0].text: position(g) for g in of_class(drawing, "wide")[0][0]}
    assert set(hexes) == {hex["hex"] for hex in chart["hexes"]}
    assert len(drawing.findall(f".//{SVG}polygon")) == len(hexes)
    assert (hexes["1,0"][0] - hexes["0,0"][0], hexes["0,1"][0] - hexes["0,0"][0]) == (20, 10)
    pawns = {"ann is at Village": hexes["1,10"], "bob is at 4,10": hexes["4,10"]}
    assert standing_on(drawing, "pawn") == pawns
    wanted = [place for place in chart["places"] if place["hex"] in chart["targets"]]
    flags = {f"ann has a target at {place['name']}": hexes[place["hex"]] for place in wanted}
    assert standing_on(drawing, "target") == flags != {}
    assert re.search(f"ann.*at Village; targets?: .*{wanted[0]['name']}", trip.read("out/map.md"))


@pytest.mark.parametrize("packs", ["--pack zone-expansion", "--pack zone-island"])
def test_six_pawns_differ_and_a_phone_has_every_name_clear_of_the_others(cli, packs):
    cli(f"zone init trip --seed 7 --bots 6 {packs}")
    cli.cd("trip")
    drawing = drawn(cli)

    shapes = [pawn.find(f".//{SVG}path") for pawn in of_class(drawing, "pawn")]
    assert len({s.get("d") for s in shapes}) == len({s.get("fill") for s in shapes}) == 6
    labels = of_class(of_class(drawing, "narrow")[0], "label")
    names = {" ".join(row.text for row in label) for label in labels}
    assert names == {place["name"] for place in cli.json("zone map")["places"]}
    size = float(labels[0].get("font-size"))
    assert size * 328 / float(drawing.get("viewBox").split()[2]) > 11, "pixels, on a phone"
    rows = [(float(r.get("x")), float(r.get("y")), r.text) for label in labels for r in label]
    for (x, y, one), (other_x, other_y, other) in combinations(rows, 2):
        reach = (width(one) + width(other)) * size * 0.45
        assert abs(x - other_x) > reach or abs(y - other_y) > size * 0.8, (one, other)


def test_the_ranking_is_by_standing_and_not_by_seat(cli):
    cli("zone init trip --table --player ann=doctor --player bob=rhino --player cy=hare")
    cli.cd("trip")
    cli("zone set stalkers/cy reputation 2")
    cli("zone export markdown out.md")
    rows = re.findall(r"^\| (.*?) \| (\d of \d) \|", cli.read("out.md"), re.MULTILINE)
    assert rows[0] == ("1st: cy", "0 of 6")
    assert sorted(row for row, _ in rows[1:]) == ["Joint 2nd: ann", "Joint 2nd: bob"]
