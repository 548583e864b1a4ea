"""Notes, lists, workbooks and oracles; and naming the formats that are not read."""

import io
import json
import zipfile
from datetime import datetime

import pytest

from tablekeep.store.yaml.write import dump
from tests.imports.samples import workbook

NOTE = """\
---
tags: [moor]
---
# The moor

## Walker

| dice: 2d4 | Who |
|:-:|-|
| 2–4 | **Lost** |
| 5–7 | Wet \\| cold |
| 8 | Back from [[High Tor\\|the tor]] |
^walker

## Finds

|  |  |
|-|-|
| **d2** | **Find** |
| **1** | Flint |
| **2** | A glove of `dice: [[moor#^walker]]` |

## Tolls

| Gate | Price |
|-|-|
| North | 2 |
| South | 9 |

## Birds
- Lark
- Snipe, far off

## Guide
A quiet man.
- Staff
- Lamp

## Rules
- Walk by day.
- Rest by night.

> [!note] Sky (d4)
> 1-3. Grey
> 4. Blue
"""
ORACLES = {
    "datasworn_version": "0.1.0",
    "oracles": {
        "moor": {
            "name": "Moor",
            "contents": {
                "path": {
                    "_id": "oracle_rollable:moor/moor/path",
                    "name": "Path",
                    "rows": [
                        {"roll": {"min": 1, "max": 70}, "text": "__Dry__"},
                        {"roll": None, "text": "Flooded"},
                        {
                            "min": 71,
                            "max": 100,
                            "text": "By a [Stone](datasworn:oracle_rollable:moor/moor/stone)",
                            "oracle_rolls": [{"oracle": "oracle_rollable:moor/moor/stone"}],
                        },
                    ],
                },
                "stone": {
                    "name": "Stone",
                    "dice": "1d2",
                    "rows": [{"min": 1, "max": 2, "text": "cairn"}],
                },
            },
        }
    },
}


@pytest.mark.parametrize("file", ["moor.md", "moor.txt"])
def test_a_notes_tables_and_lists(load, file):
    tables, remarks = load(file, NOTE)
    assert {id: table["rows"] for id, table in tables.items()} == {
        "walker": {"2-4": "Lost", "5-7": "Wet | cold", "8": "Back from the tor"},
        "finds": {"1": "Flint", "2": {"says": "A glove of {walker}"}},
        "birds": ["Lark", "Snipe, far off"],
        "sky": {"1-3": "Grey", "4": "Blue"},
    }
    assert tables["walker"]["dice"] == "2d4"
    assert 'skipped "Tolls"' in remarks
    assert 'skipped the list under "Rules"' in remarks


def test_a_folder_is_one_import_in_which_broken_parts_are_skipped(cli, load):
    cli.write("notes/a.md", "# Loot (d2)\n1. `dice: [[b]]`\n2. Coin\n")
    cli.write("notes/deep/b.md", "# Loot\n| d2 | Gem |\n|-|-|\n| 1-2 | Jet |\n")
    cli.write("notes/c.md", "# Holes\n| d6 | Hole |\n|-|-|\n| 1-2 | Small |\n| 5-6 | Big |\n")
    cli.write("notes/d.json", "{")
    cli.write("notes/.trash/e.md", "# Old (d2)\n1. a\n2. b\n")
    tables, remarks = load("notes", None)
    assert {id: table["rows"] for id, table in tables.items()} == {
        "loot": {"1": {"says": "{loot-gem}"}, "2": "Coin"},
        "loot-gem": {"1-2": "Jet"},
    }
    assert 'skipped "Holes": there is a gap at 3, 4' in remarks
    assert "skipped the file: this is not JSON" in remarks


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("A cart\nBells, far off\nTwo hares\n", ["A cart", "Bells, far off", "Two hares"]),
        ("Sights:\n- A cart\n- Bells\n", ["A cart", "Bells"]),
        ("d4 sights\n1-3 A cart, empty\n4 Bells\n", {"1-3": "A cart, empty", "4": "Bells"}),
        ("A cart ^3\nBells\n", {"1-3": "A cart", "4": "Bells"}),
        ('["A cart", "Bells"]', ["A cart", "Bells"]),
        ('[{"text": "A", "weight": 2}, {"text": "B", "weight": 1}]', {"1-2": "A", "3": "B"}),
        ("<table><tr><th>d2<th>Sight<tr><td>1-2<td><b>A</b> &amp; B</table>", {"1-2": "A & B"}),
    ],
)
def test_lists_and_pages(load, text, rows):
    assert load("t.txt", text)[0]["t"]["rows"] == rows


def test_each_sheet_of_a_workbook_is_a_deck_or_a_table(load):
    raw = workbook(
        Fish=[["Name", "Qty"], ["Eel", 3.0], ["Cod", 1]],
        Empty=[],
        Tides=[["d6", "Tide"], [datetime(2024, 1, 5), "Ebb"], [6, "Flood"]],
    )
    entries, _ = load("sea.bin", raw)
    assert entries["fish"]["cards"]["eel"] == {"name": "Eel", "copies": 3}
    assert entries["tides"]["rows"] == {"1-5": "Ebb", "6": "Flood"}
    assert len(entries) == 2


@pytest.mark.parametrize("syntax", ["json", "yaml"])
def test_datasworn(load, syntax):
    tables, remarks = load("o.txt", (json.dumps if syntax == "json" else dump)(ORACLES))
    rows = {"1-70": "Dry", "71-100": {"says": "By a {stone}"}}
    assert tables["path"] == {"name": "Path", "dice": "1d100", "rows": rows}
    assert remarks == "Path: left out 1 of its rows, which no roll brings"


def inflated():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b"<" + bytes(17 << 20))
    return out.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<?xml version="1.0"?>\n<map version="1.9"></map>', "a Tiled map; Zone's maps are"),
        ("decks:\n  fish:\n    name: Fish\n", "a pack's file, which needs no import; put it"),
        (b"%PDF-1.7\n", "a PDF"),
        ('{"version": 3}', "JSON that is not Foundry's or Datasworn's"),
        ("import os\nx = 1\ny = 2\n", "a program's source"),
        ("Some\nlines\n", "a .dat file with no table in it"),
        (lambda: workbook(A=[["name", "qty"], ["Eel", "=1+1"]]), "has no saved value"),
        (lambda: workbook(A=[["name"], ["Eel"]])[:-40], "the workbook is damaged"),
        (inflated, "limit of 16 MiB unpacked"),
    ],
    ids=range(9),
)
def test_what_is_not_read_is_named(cli, content, message):
    cli.write("t.dat", content() if callable(content) else content)
    assert message in cli("tablekeep import t.dat", exit=3).err


def test_dice_above_a_table_are_not_its_own_unless_they_fit(load):
    note = "# Pit\nA fall deals 1d6.\n\n| Roll | Floor |\n|-|-|\n| 1-5 | Mud |\n| 6-20 | Rock |\n"
    tables, remarks = load("t.md", note)
    assert "dice" not in tables["pit"]
    assert "took the dice for 1d20" in remarks
