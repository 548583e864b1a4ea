"""Rolls, weights and counts, told by their values; and the flags that overrule a guess."""

import pytest

BELL = {"2": "Sleet", "3-11": "Haze", "12": "Sun"}
SIXTHS = {"1-3": "Elk", "4-5": "Fox", "6": "Owl"}


@pytest.mark.parametrize("heading", ["Throw", "W6", "%", "Chance", "Odds", "Rolls", ""])
def test_ranges_are_rolls_under_any_heading(load, heading):
    tables, remarks = load("t.csv", f"{heading},Result\n2,Sleet\n3-11,Haze\n12,Sun\n")
    assert tables["t"] == {"name": "T", "dice": "2d6", "rows": BELL}
    assert "took the dice for 2d6" in remarks


@pytest.mark.parametrize(
    "sheet",
    [
        "1-3\tElk\n4-5\tFox\n6\tOwl\n",
        "Beast,Cast\nElk,1–3\nFox,4 or 5\nOwl,6\n",
        "Start,End,Beast\n1,3,Elk\n4,5,Fox\n6,6,Owl\n",
        "Beast,Odds\nElk,1/2\nFox,1 in 3\nOwl,1/6\n",
        "Name,Weight\nElk,3\nFox,2\nOwl,1\n",
    ],
)
def test_odds_are_kept_and_the_guess_is_listed(load, sheet):
    tables, remarks = load("t.csv", sheet)
    assert tables["t"]["rows"] == SIXTHS
    assert "; if it is not, add --column " in remarks


@pytest.mark.parametrize(
    ("sheet", "dice", "keys"),
    [
        ('2d6,Result\n4 or less,a\n"5,7",b\n6,c\n8+,d\n', "2d6", ["4 or less", "5,7", "6", "8+"]),
        ("d100,Result\n01-99,a\n00,b\n", "1d100", ["1-99", "100"]),
        ("d100,Result\n00,b\n51-99,c\n01-50,a\n", "1d100", ["100", "51-99", "1-50"]),
        ("d100,Result\n00,a\n01-99,b\n", "1d100", ["0", "1-99"]),
        ("Roll,Result\n11-36,a\n41-66,b\n", "d66", ["11-36", "41-66"]),
        ("d666,Result\n1-600,a\n601-666,b\n", "1d{1..666}", ["1-600", "601-666"]),
        ("2d6,Result\n2-12,a\n13,b\n14,c\n", "2d6", ["2-12", "13", "14+"]),
        ("Chance,Result\n75%,a\n0%,b\n25%,c\n", None, ["1-3", "4"]),
        ("d4,Result,d4,Result\n1,a,3,c\n2,b,4,d\n", "1d4", ["1", "2", "3", "4"]),
        ("d4,1-3,4\nResult,a,b\n", "1d4", ["1-3", "4"]),
        ("d2/d2,1,2\n1,a,b\n2,c,d\n", "1d2*10+1d2", ["11", "12", "21", "22"]),
        ("d2,d2,Result\n1,1,a\n,2,b\n2,1-2,c\n", "1d2*10+1d2", ["11", "12", "21-22"]),
    ],
)
def test_the_ways_of_writing_rolls(load, sheet, dice, keys):
    (table,) = load("t.csv", sheet)[0].values()
    assert (table.get("dice"), [*table["rows"]]) == (dice, keys)


@pytest.mark.parametrize(
    ("sheet", "copies"),
    [
        ("Name,Num\nEel,5\nCod,2\n", [5, 2]),
        ("Title,Cards in deck\nEel,1\nCod,4\n", [1, 4]),
        ("Name,Print\nEel,x3\nCod,x2\n", [3, 2]),
        ("Eel,4\nCod,1\n", [4, 1]),
        ("3x Eel\nCod x2\n", [3, 2]),
        ("No,Name\n1,Eel\n2,Cod\n", [1, 1]),
        ('Name,Qty,Power\nEel,2,"1,200"\nCod,1,2\nRay,1,5\n', [2, 1, 1]),
        ("Name,Range\nEel,2\nCod,1\n", [1, 1]),
        ("Name,Damage (d6)\nEel,2\nCod,1\n", [1, 1]),
        ("Name,Suit,Number\nEel,Sea,4\nCod,Sea,2\nRay,Sea,3\n", [1, 1, 1]),
    ],
)
def test_what_counts_copies(load, sheet, copies):
    cards = load("t.csv", sheet)[0]["t"]["cards"]
    assert [card.get("copies", 1) for card in cards.values()] == copies
    assert [*cards][:2] == ["eel", "cod"]


@pytest.mark.parametrize(
    ("sheet", "flag", "key", "value"),
    [
        ("Roll,Result\n6-,a\n7+,b\n", "--roll 2d6", "rows", {"6 or less": "a", "7+": "b"}),
        ("Old,Fox\nBig,Elk\n", "--header 0 --kind table", "name", "T"),
        (
            "2 Eel\n1 Cod\n",
            "--kind cards",
            "cards",
            {"eel": {"name": "Eel", "copies": 2}, "cod": {"name": "Cod"}},
        ),
        ("2 eels\n1 cod\n", "--kind table", "rows", ["2 eels", "1 cod"]),
        (
            "Name,Suit,Num\nEel,Sea,2\n",
            "--column Num=copies",
            "cards",
            {"eel": {"name": "Eel", "copies": 2, "suit": "Sea"}},
        ),
    ],
)
def test_a_doubt_asks_for_the_flag_that_settles_it(cli, load, sheet, flag, key, value):
    cli.write("t.csv", sheet)
    assert flag.split()[0] in cli("tablekeep import t.csv", exit=3).err
    assert load("t.csv", sheet, flag)[0]["t"][key] == value


def test_a_column_can_be_named_and_must_be_there(cli, load):
    sheet = "Result,Lots\nElk,3\nFox,2\nOwl,1\n"
    assert "add --column Lots=weight" in load("t.csv", sheet)[1]
    assert load("t.csv", sheet, "--column lots=weight --replace")[0]["t"]["rows"] == SIXTHS
    assert "no column Odds" in cli("tablekeep import t.csv --column Odds=weight", exit=2).err


def test_a_dry_run_shows_the_rows_and_writes_nothing(cli):
    cli.write("t.csv", "d4,Result,Fears\n1-3,A drover,Dogs\n4,[[1d4]] monks,Rain\n")
    cli.write("d.csv", "name,qty\nEel,2\n")
    before = cli.snapshot()
    events = cli.events("tablekeep import t.csv d.csv --dry-run")
    table, deck = (event for event in events if event["type"] == "import_preview")
    assert table["columns"] == ["1d4", "result", "fears"]
    assert table["rows"] == [["1-3", "A drover", "Dogs"], ["4", "{1d4} monks", "Rain"]]
    assert deck["rows"] == [["eel", "Eel", "", "2"]]
    assert "1-3  A drover" in cli("tablekeep import t.csv --dry-run").out
    assert cli.snapshot() == before


def test_which_dice_in_a_result_are_rolled(load):
    results = {
        "2d6 rats and 1d4+1 cats": {"says": "{2d6} rats and {1d4+1} cats"},
        "A band of [[2d4]] {odd} men": {"says": "A band of {2d4} \\{odd\\} men"},
        "`dice: 1d4`+2 geese": {"says": "{1d4+2} geese"},
        "A club that deals 1d6 damage": "A club that deals 1d6 damage",
        "1d6 fire damage": "1d6 fire damage",
        "See [[the map]]": "See [[the map]]",
    }
    assert load("t.csv", "\n".join(["result", *results]))[0]["t"]["rows"] == [*results.values()]


def test_a_heading_that_is_also_a_rows_key_may_mean_something_else(load):
    tables, _ = load("t.csv", "d2,Stranger,Says,Reroll\n1-2,A tinker,Good day,on Sundays\n")
    row = {"text": "A tinker", "x-says": "Good day", "x-reroll": "on Sundays"}
    assert tables["t"]["rows"] == {"1-2": row}


def test_a_bonus_in_the_heading_keeps_its_die(load):
    tables, _ = load("t.csv", "d6 + level,Result\n2-5,a\n6-9,b\n10-12,c\n")
    assert (tables["t"]["dice"], [*tables["t"]["rows"]]) == ("1d6", ["5 or less", "6-9", "10+"])


def test_percentages_that_are_no_whole_are_refused_or_listed(cli, load):
    cli.write("t.csv", "Result,%\nA,10\nB,35\nC,100\n")
    assert "rises to 100" in cli("tablekeep import t.csv", exit=3).err
    assert "come to 130%" in load("t.csv", "Result,%\nA,80\nB,50\n")[1]


def test_a_line_with_no_count_leaves_the_other_counts(load):
    decks, _ = load("d.txt", "4 Otter\n20 Reed\nHeron\n", "--kind cards")
    copies = {id: card.get("copies", 1) for id, card in decks["d"]["cards"].items()}
    assert copies == {"otter": 4, "reed": 20, "heron": 1}


def test_an_amount_is_listed_as_a_guess(load):
    assert "--column Amount=x-amount" in load("d.csv", "Name,Amount\nTax,20\nFine,5\n")[1]


def test_a_table_under_a_bullet_is_read_and_its_list_is_not(load):
    note = "## Heat\n\n- First\n- Roll:\n\n  | d2 | Sky |\n  |-|-|\n  | 1 | Hot |\n  | 2 | Cold |\n"
    tables, _ = load("n.md", note)
    assert {id: [*table["rows"].values()] for id, table in tables.items()} == {
        "heat": ["Hot", "Cold"]
    }


def test_what_a_note_loses_is_listed(load):
    table = "| d2 | CP | SP |\n|-|-|-|\n| 1 | a | `dice: 1d6` |\n| 2 | b | c |\n"
    _, remarks = load("n.md", f"{table}\n```\n1: Elk\n2: Owl\n```\n")
    for words in ("x-sp stay text", '"CP" for the results', "code fence"):
        assert words in remarks
