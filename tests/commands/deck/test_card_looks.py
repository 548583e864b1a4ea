"""A printed card's picture, colour and fields, and the marks to cut it by."""

import base64
import json
import os
import re
from pathlib import Path

import pytest

from tablekeep.core.colors import WHITE, Color, contrast
from tablekeep.views.pages.cards import Face, front
from tests import git

PNG = b"\x89PNG\r\n\x1a\n and the rest of it"
SCRIPTED = b'<svg xmlns="http://www.w3.org/2000/svg" onload="ran=1"><script>ran=1</script></svg>'


@pytest.fixture
def omens(cards):
    cards("tablekeep pack new mine --empty")
    cards.write("packs/mine/art/moon.png", PNG)

    def write(**moon):
        deck = {"name": "Omens", "cards": {"moon": {"name": "Moon", **moon}}}
        cards.write("packs/mine/cards.yaml", json.dumps({"decks": {"omens": deck}}))
        return cards

    return write


def embedded(page):
    found = re.findall(r"url\(data:([^;]+);base64,([^)]*)\)", page)
    return [(kind, base64.b64decode(data)) for kind, data in found]


def test_a_card_has_its_picture_once_with_its_fields_and_line_breaks(omens):
    cli = omens(image="./art/moon.png", copies=3, text="One\nTwo\n", **{"x-power": "<3"})
    cli("tablekeep check")
    cli("deck print omens")
    page = cli.read("omens.html")
    assert embedded(page) == [("image/png", PNG)]
    assert page.count('class="picture picture-') == page.count(">One\nTwo</p>") == 3
    assert "<dt>power</dt> <dd>&lt;3</dd>" in page


def test_a_drawing_with_a_script_is_only_ever_a_background(omens):
    cli = omens(image="art/moon.svg")
    cli.write("packs/mine/art/moon.svg", SCRIPTED)
    cli("deck print omens")
    assert embedded(cli.read("omens.html")) == [("image/svg+xml", SCRIPTED)]
    assert "ran=1" not in cli.read("omens.html")


@pytest.mark.parametrize(
    ("image", "fault"),
    [
        ("../../outside.png", "leads outside packs/mine"),
        ("{here}/outside.png", "leads outside"),
        ("link.png", "leads outside"),
        ("https://example.invalid/moon.png", "nothing is fetched"),
        ("art/sun.png", "is not in packs/mine"),
        ("pack.yaml", "is not a PNG"),
        ("words.svg", "is not a PNG"),
        ("folder.png", "cannot be read"),
        ("huge.png", "limit of 2 MiB"),
    ],
)
def test_a_bad_picture_is_reported_and_stops_printing_but_not_play(omens, image, fault):
    cli = omens(image=image.format(here=Path.cwd()))
    cli.write("outside.png", PNG)
    cli.write("packs/mine/words.svg", "<svg>with no namespace</svg>")
    cli.write("packs/mine/folder.png/inside", "")
    cli.write("packs/mine/huge.png", PNG + bytes(2 << 20))
    if image == "link.png":
        os.symlink(cli.cwd / "outside.png", "packs/mine/link.png")
    for line in ("tablekeep check", "tablekeep pack check", "deck print omens"):
        (problem,) = cli.json(line, exit=3)["error"]["problems"]
        assert (problem["file"], fault in problem["message"]) == ("packs/mine/cards.yaml", True)
    assert not Path("omens.html").exists()
    cli("deck new fate --from omens")


def test_a_picture_is_from_the_pack_that_names_it_and_goes_where_that_pack_goes(cli):
    for pack, id in (("one", "elk"), ("two", "owl")):
        cli(f"tablekeep pack new {pack} --game zone --empty")
        cli.write(f"{pack}/art.png", PNG + id.encode())
    cli.write("one/cards.yaml", "events:\n  elk: {name: Elk, image: art.png}\n")
    cli.write("two/cards.yaml", "events:\n  elk: {patches: true, color: teal}\n")
    cli("zone init trip --bots 2 --pack one --pack two")
    cli.cd("trip")
    cli("deck print events/elk -o elk.html")
    assert embedded(cli.read("elk.html")) == [("image/png", PNG + b"elk")]
    assert not Path("packs/two/art.png").exists()
    cli("tablekeep pack copy events/elk --as Moose --into two")
    cli("tablekeep check")


def test_a_picture_that_is_not_staged_is_missed(omens):
    cli = omens(image="art/moon.png")
    git.start()
    cli("tablekeep check --staged")
    git.git("rm", "--cached", "packs/mine/art/moon.png")
    assert "art/moon.png is not in" in cli("tablekeep check --staged", exit=3).err


@pytest.mark.parametrize(
    ("color", "advice"),
    [("red;background:url(x)", "is not a colour"), ("#12", "is not a colour"), (None, "in quotes")],
)
def test_what_is_no_colour_is_reported(omens, color, advice):
    assert advice in omens(color=color)("tablekeep check", exit=3).err


@pytest.mark.parametrize("color", ["white", "Yellow", "777777", "#757575", "#00f", "black"])
def test_words_can_be_read_on_any_colour_and_in_it(color):
    card = front(Face("Moon", "Omen", shade=Color.parse(color).rgb)).source
    band, words, line = (Color.parse(hex).rgb for hex in re.findall(r":(#\w{6})", card))
    assert band == Color.parse(color).rgb
    assert min(contrast(band, words), contrast(line, WHITE)) >= 4.5


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_every_cut_is_marked_a_quarter_of_an_inch_inside_the_paper(cli, paper, size):
    cli(f"deck print the-fool --paper {paper} -o fool.html")
    strokes = re.findall(r"M(\S+) (\S+?)([vh])([\d.]+)", cli.read("fool.html").split("marks")[-1])
    assert {float(x) for x, _, way, _ in strokes if way == "v"} == {0, 63, 126, 189}
    assert {float(y) for _, y, way, _ in strokes if way == "h"} == {0, 88, 176, 264}
    for x, y, way, length in strokes:
        start, side, grid = (float(y), size[1], 264) if way == "v" else (float(x), size[0], 189)
        start += (side - grid) / 2
        assert 6.35 < start < start + float(length) - 3 < side - 6.35 - 3
