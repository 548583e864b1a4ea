"""`wo character print`: what is on a sheet, what is kept off it, and that a page holds it."""

import html
import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.browser import command_line

SAYING = "Широкоплечий вожак шепчет жуткие заклинания, и мыши мчатся прочь. "


def leaves(cli, words=""):
    """Each sheet as text, with X for a box that is marked and O for one that is not."""
    cli(f"wo character print {words}")
    found = []
    for leaf in cli.read("sheets.html").split('<section class="leaf')[1:]:
        text = leaf.partition(">")[2].partition('<div class="space')[0]
        text = text.replace('<i class="on"></i>', "X").replace("<i></i>", "O")
        found.append(" ".join(html.unescape(re.sub("<[^>]*>", " ", text)).split()))
    return found


@pytest.fixture
def grok(lair):
    lair("wo character new Grok --calling brute --actions smash=3,scan=1 --gear '<b>Club'")
    return lair


def test_a_sheet_has_its_tracks_as_they_stand_and_no_commands(grok):
    for change in ("stress 2", "shock [guts]", "practice_xp.trick 1"):
        grok(f"wo set characters/grok {change}")
    grok("wo character advance grok living-weapon --force")
    grok("wo set characters/grok wicked_xp 11")
    (sheet,) = leaves(grok)
    for part in (
        "Grok Brute O bloodied O feral Stress XXOOOO",
        "Wicked XP XXXXXXXXX+2",
        "Scan XOO Tinker OOO XPOOO Trick OOO XPXOO",
        "Guts X shocked",
        "Gear <b>Club",
        "Did you behave like a monster?",
        *(ability["text"] for ability in grok.json("wo character show grok")["abilities"]),
    ):
        assert part in sheet
    assert "`wo " not in sheet


def test_no_ability_has_a_command_in_the_text_that_is_printed(lair):
    for calling in lair.json("wo character callings")["callings"]:
        assert not re.findall(r"`|--\w", json.dumps(calling)), calling["id"]


def test_secrets_and_notes_are_on_the_gms_paper_alone(grok):
    grok("wo character new Hushed --calling shadow --secret")
    grok("wo minions new Lads --job grunts --master hushed")
    grok("wo minions new Hushlings --job grunts --secret")
    grok("wo dungeon add room --name Hushroom --off entrance --secret")
    grok("wo set characters/grok notes Hushnote")
    grok("wo set characters/grok valuables [Hushblade]")
    grok("wo set characters/grok secret_items '{blade: {name: Hushblade}}'")
    assert len(leaves(grok)) == 1
    assert len(leaves(grok, "grok minions dungeon --blank dungeon")) == 4
    assert "Hush" not in grok.read("sheets.html")
    assert "--gm" in grok("wo character print hushed", exit=1).err
    sheets = leaves(grok, "grok hushed minions dungeon --gm")
    assert all("FOR THE GM ONLY" in sheet for sheet in sheets)
    assert len(set(re.findall(r"Hush\w+", " ".join(sheets)))) == 5


def test_the_dungeon_has_its_rooms_and_minions_their_dots(grok):
    grok("wo dungeon add room --name Den --off entrance")
    grok("wo dungeon add trap Pit --in den")
    grok("wo minions new Lads --job grunts")
    dungeon, lads = leaves(grok, "dungeon lads")
    assert re.search("Rooms Entrance.* Den: .*off Entrance Trap: Pit", dungeon)
    assert "Morale X" in lads
    assert "Smash XXO" in lads


def test_blank_sheets_need_no_campaign_and_offer_what_there_is_to_choose(cli):
    brute, minions, dungeon = leaves(cli, "--blank Brute --blank minions --blank dungeon")
    (calling,) = cli.json("wo character callings brute")["callings"]
    for ability in calling["abilities"]:
        assert (f"O {ability['name']}" in brute) != ability["core"]
        assert ability["text"] in brute
    assert "Dots: 3, 2, 2, 1 and 1" in brute
    assert "O Equipped O Their kit" in minions
    assert "Tier OOOO" in dungeon
    assert "O Forge: Power Source." in dungeon


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("", "--blank all"),
        ("brute", "--blank brute"),
        ("dungeonn", "Did you mean dungeon?"),
        ("minions", "--blank minions"),
        ("--blank brut", "Did you mean brute?"),
    ],
)
def test_with_nothing_to_print_nothing_is_written(lair, words, advice):
    assert advice in lair(f"wo character print {words}", exit=1).err
    assert not Path("sheets.html").exists()


def test_a_page_holds_a_veteran_and_what_it_cannot_hold_runs_on(lair, tmp_path):
    lair("tablekeep pack new mine --empty")
    abilities = {
        f"gift-{n}": {"name": f"Мрачный дар {n}", "calling": "brute", "text": SAYING * 4}
        for n in range(45)
    }
    lair.write("packs/mine/gifts.yaml", json.dumps({"abilities": abilities}))
    for name, count in (("Veteran", 8), ("Elder", 16), ("Legend", 45)):
        sheet = {"name": name, "calling": "brute", "abilities": list(abilities)[:count]}
        lair.write(f"characters/{name.lower()}.yaml", json.dumps(sheet))
    blanks = "--blank doomseeker --blank goldmonger --blank dungeon"
    made = lair.json(f"wo character print veteran elder legend {blanks} --paper letter")
    assert made["run_on"] == ["Legend"]

    flags = ["--print-to-pdf=sheets.pdf", "--no-pdf-header-footer"]
    line = command_line(tmp_path / "profile", *flags, Path("sheets.html").resolve().as_uri())
    subprocess.run(line, capture_output=True, check=True, timeout=120)
    pages = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", Path("sheets.pdf").read_bytes())
    assert pages == [(b"612", b"792")] * (len(made["sheets"]) + 2)
