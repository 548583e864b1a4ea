"""A Foundry table rolls as it does in Foundry."""

import json

import pytest


def table(formula, *results, **more):
    rows = [{"range": [low, high], **r} for low, high, r in results]
    return {"name": "T", "formula": formula, "results": rows, **more}


def text(words, **more):
    return {"type": "text", "description": words, **more}


def test_a_gap_is_rolled_again(cli, load):
    _, remarks = load("t.json", json.dumps(table("1d8", (2, 3, text("Oar")), (6, 7, text("Net")))))
    assert remarks == "T: there is a gap at 1,4-5,8, which is rolled again"
    (event,) = cli.events("tablekeep table t --pack homebrew --dice 8,4,6")
    assert event["text"] == "Net"


def test_a_result_out_of_reach_is_listed(load):
    written = table("1d2", (1, 2, text("Oar")), (3, 3, text("Net")))
    tables, remarks = load("t.json", json.dumps(written))
    assert tables["t"]["rows"] == {"1-2": "Oar"}
    assert remarks == 'T: left out "Net" at 3: 1d2 never rolls it'


def test_1d66_has_66_sides(cli, load):
    load("t.json", json.dumps(table("1d66", (1, 11, text("Oar")), (12, 66, text("Net")))))
    assert cli.events("tablekeep table t --pack homebrew --dice 7")[0]["text"] == "Oar"


@pytest.mark.parametrize(("formula", "keys"), [("1d2", ["1", "2"]), ("", ["1-3", "4"])])
def test_weights_count_only_without_a_formula(load, formula, keys):
    written = table(formula, (1, 1, text("Oar", weight=3)), (2, 2, text("Net", weight=1)))
    assert [*load("t.json", json.dumps(written))[0]["t"]["rows"]] == keys


@pytest.mark.parametrize(
    ("written", "row"),
    [
        ("<p>[[1d4]] eels, [[/r 2d6 # size]] feet</p>", {"says": "{1d4} eels, {2d6} feet"}),
        ("[[/r 1d4]]{1d4 crabs}", {"says": "{1d4} crabs"}),
        ("[[1d6x6]] gulls", {"says": "{1d6!} gulls"}),
        ("2d6 gulls", "2d6 gulls"),
        ("Take [[/r 1d6]] cold damage", "Take 1d6 cold damage"),
        ("[[1d4+@level]] gulls", "1d4+@level gulls"),
        ("A @UUID[Compendium.sea.beasts.Actor.x1]{seal} &lt;asleep&gt;", "A seal <asleep>"),
    ],
)
def test_inline_rolls_and_links(load, written, row):
    assert (
        load("t.json", json.dumps(table("1d1", (1, 1, text(written)))))[0]["t"]["rows"]["1"] == row
    )


@pytest.mark.parametrize(
    "link",
    [
        {"type": 1, "collection": "RollTable", "resultId": "b2", "text": "Old name"},
        {"type": 2, "documentCollection": "sea.extras", "documentId": "b2", "text": "Old name"},
        {"type": "document", "documentUuid": "Compendium.sea.x.RollTable.b2", "name": "Old name"},
    ],
    ids=["v9", "v11", "v13"],
)
def test_a_result_finds_its_table_by_id_across_a_folder(cli, load, link):
    cli.write("pack/a.json", json.dumps(table("1d1", (1, 1, link))))
    cli.write("pack/b.json", json.dumps(table("1d1", (1, 1, text("Eel")), name="Fish", _id="b2")))
    assert load("pack", None)[0]["t"]["rows"] == {"1": {"table": ["fish"]}}


def test_a_result_that_is_an_item_keeps_its_description(load):
    item = {"type": "document", "documentUuid": "Item.x", "name": "Horn", "description": "Loud"}
    tables, _ = load("t.json", json.dumps(table("1d1", (1, 1, item))))
    assert tables["t"]["rows"] == {"1": "Horn: Loud"}
