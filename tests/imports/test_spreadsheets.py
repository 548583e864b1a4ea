"""CSV files as spreadsheets save them, and the way back."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.imports import cells
from tablekeep.store.homebrew.drafts import Draft

OMENS = 'name,text,qty\nCrow,"Кто-то смотрит, и ждёт",3\nComet,Plans fail,\n'
CARDS = {
    "crow": {"name": "Crow", "text": "Кто-то смотрит, и ждёт", "copies": 3},
    "comet": {"name": "Comet", "text": "Plans fail"},
}
SEMICOLONS = "name;text;qty\r\nCrow;Кто-то смотрит, и ждёт;3\r\nComet;Plans fail;\r\n"
SIDES = "".join(f"{side} hp,{side} attack,{side} trophy," for side in ("Green", "Yellow", "Red"))
HOUND = {
    "name": "Hound",
    "green": {"health": 6, "attack": "1d6-1", "trophy": 150},
    "yellow": {"health": 10, "attack": "1d6+2", "trophy": 400},
    "red": {"health": 16, "attack": "2d6", "trophy": 1200},
}


def imported(cli, content, options="", file="omens.csv"):
    """The one entry that the sheet became, and the remarks on it."""
    cli.write(file, content)
    events = cli.events(f"tablekeep import {file} {options}")
    (event,) = [event for event in events if event["type"] == "import"]
    remarks = [f"{e['line']}: {e['message']}" for e in events if e["type"] == "unmapped"]
    return cli.data(event["file"])[event["kind"]][event["id"]], remarks


def refused(cli, content, options=""):
    cli.write("omens.csv", content)
    before = cli.snapshot()
    error = cli.json(f"tablekeep import omens.csv {options}", exit=3)["error"]
    assert cli.snapshot() == before
    assert {problem["file"] for problem in error["problems"]} == {"omens.csv"}
    return "\n".join(f"{p['line']}: {p['message']}" for p in error["problems"])


@pytest.mark.parametrize(
    "content",
    [
        OMENS,
        ("My omens;;\r\n;;\r\n" + SEMICOLONS + ";;\r\n").encode("utf-8-sig"),
        SEMICOLONS.encode("cp1251"),
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        SEMICOLONS.replace("\r\n", "\r").rstrip(),
        "sep=:\n" + SEMICOLONS.replace(";", ":"),
        "Cards\n" + OMENS,
        f"```csv\n{OMENS}```\n",
        OMENS.replace("name,text,qty", "Card Name , DESCRIPTION,Qty.").replace(",3", ", 3.0"),
        SEMICOLONS.replace("name;text;qty", "Название;Описание;Кол-во").replace("3", "3,0"),
        OMENS + "name,text,qty\n# more to come\nTotal,,4\n",
        ',Count,Title,Effect\n,3,Crow,"Кто-то смотрит, и ждёт"\n,1,Comet,Plans fail\n',
    ],
    ids=range(12),
)
def test_a_card_list_reads_the_same_however_it_was_saved(cli, content):
    assert imported(cli, content)[0] == {"name": "Omens", "cards": CARDS}


def test_whatever_has_no_place_is_listed_and_kept(cli):
    sheet = "Omens, draft 2\nname,Mana,sute\nCrow,2,sky\nCrow,3,sea\nTrumps\n"
    deck, remarks = imported(cli, sheet)
    assert deck["cards"]["crow-2"] == {"name": "Crow", "x-mana": "3", "x-sute": "sea"}
    assert remarks == [
        '1: skipped "Omens draft 2", above the header',
        "2: found no count, so one of each; if there is one, add --column HEADING=copies",
        '2: the column "Mana" is no field; kept as x-mana',
        '2: the column "sute" is no field; kept as x-sute (did you mean suit?)',
        "4: another row is crow, so this one is crow-2",
        '5: "Trumps" is alone in its row; imported as it is',
    ]


@pytest.mark.parametrize("cell", ["12", "+12", "12.0", "12,00", "1.20E+01"])
def test_a_whole_number_however_it_is_formatted(cell):
    assert cells.parse_integer(cell, ";") == 12


def test_only_what_a_spreadsheet_would_change_is_guarded():
    texts = ["Card 1", "3 keys", "May 4", "1/2"]
    assert list(map(cells.format_cell, texts)) == ["Card 1", "3 keys", "'May 4", "'1/2"]


def test_a_single_column_keeps_its_commas(cli):
    assert imported(cli, "result\nFog, thick\nAsh\n")[0]["rows"] == ["Fog, thick", "Ash"]


def test_the_encoding_can_be_named(cli):
    raw = "name\nŻaba\n".encode("cp1250")
    assert list(imported(cli, raw, "--encoding windows-1250")[0]["cards"]) == ["żaba"]
    cli("tablekeep import omens.csv --encoding klingon", exit=2)


@pytest.mark.parametrize(
    ("sheet", "dice", "rows"),
    [
        ("d6,Weather\n1 – 3,Fog\n4.0,Ash\n5 to 6,Hail\n", "1d6", ["1-3", "4", "5-6"]),
        (
            'Roll (2d6),Result\n\'2-6,Fog\n"=""7-9""",Ash\n10-12,Hail\n',
            "2d6",
            ["2-6", "7-9", "10-12"],
        ),
        ("d%,result\n01-05,Fog\n06-95,Ash\n96-00,Hail\n", "1d100", ["1-5", "6-95", "96-100"]),
        ("min,max,text\n1,3,Fog\n4,,Ash\n5,6,Hail\n", None, ["1-3", "4", "5-6"]),
        ("result,weight\nFog,3\nAsh,\nHail,2\n", None, ["1-3", "4", "5-6"]),
        ("#,result\n1,Fog\n2,Ash\n3,Hail\n", None, ["1", "2", "3"]),
    ],
)
def test_a_tables_rows(cli, sheet, dice, rows):
    table, _ = imported(cli, sheet)
    assert table.get("dice") == dice
    assert table["rows"] == dict(zip(rows, ["Fog", "Ash", "Hail"], strict=True))


@pytest.mark.parametrize(
    "date", ["03-Jan", "Jan-03", "01.мар", "2024-01-03", "1/3/2024", "01.03.2024 0:00", "45294"]
)
def test_a_range_that_became_a_date_is_restored_only_if_its_neighbours_fit(cli, date):
    table, remarks = imported(cli, f"roll,result\n{date},Fog\n4-6,Ash\n")
    assert table["rows"] == {"1-3": "Fog", "4-6": "Ash"}
    assert remarks == [f'2: took the date "{date}" for the range 1-3']
    assert refused(cli, f"roll,result\n{date},Fog\n5-6,Ash\n").startswith(
        f'2: roll: "{date}" looks like a range that a spreadsheet turned into a date'
    )


@pytest.mark.parametrize(
    "sheet",
    [
        f'Monster,{SIDES}\nHound,6,1d6-1,150,10,1к + 2,400,16,2D6,"1,200"\n',
        "name;colour;HP;Damage;Reward\nHound;Green;6;1d6-1;150\n;жёлтый;10;1d6+2;400\n"
        "Hound;red;16;2d6;1 200\n",
    ],
    ids=["a row each", "a row for each side"],
)
def test_monsters(cli, sheet):
    assert imported(cli, sheet) == (HOUND, [])
    assert cli.data("homebrew/pack.yaml")["game"] == "zone"


def test_any_kind_comes_by_the_files_name_or_by_kind(trip):
    sheet = "name,slot,cost,sold at,effects\nHat,helmet,50,Village; laboratory,defence: +1\n"
    hat, _ = imported(trip, sheet, file="Gear.csv")
    assert (hat["price"], hat["effects"]) == (50, [{"defence": 1}])
    assert trip.json("zone pack show hat")["data"]["sold_at"] == ["village", "laboratory"]
    assert imported(trip, sheet.replace("Hat", "Cap"), "--kind gear")[0]["name"] == "Cap"


def test_monsters_are_not_quietly_taken_for_cards(lair):
    lair.write("a.csv", f"name,{SIDES}\nHound,6,1d6,150,10,1d6,400,16,2d6,900\n")
    assert "looks like a list of monsters" in lair("wo import a.csv", exit=2).err


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("", "1: the file is empty"),
        ("name,qty\n", "1: there are no rows below the header"),
        ("qty,text\n1,a\n2,\n", "1: no column has the names"),
        ("name,qty,count\na,1,2\n", "1: two columns give the copies"),
        ('name,text\na,"open\nb,c\n', "2: the quotes do not pair up"),
        ("name,text\na,Fog, thick\n", '2: "thick" is beyond the last column'),
        ("name,qty\n,2\n", "2: the name is blank"),
        ("name,qty\na,2.5\nb,many\n", '2: copies: "2.5" is not a whole number\n3: copies: "many"'),
        ("name,qty\na,1.2E+03\n", "may have lost digits"),
        ("name,qty\na,about 3\n", "is not a whole number"),
        ("name;qty\na;1.000\n", "could be thousands or a fraction"),
        ("name,text\na,#NAME?\n", "2: text: #NAME? is a spreadsheet's error"),
        ("id,name\na,A\nA,B\n", "3: the id A is also on line 2"),
        ('name,text,qty\na,"two\nlines",1\nb,,-1\n', "4: omens: cards.b.copies must be from 0"),
        (
            "d6,result\n1-3,a\n3-5,b\n",
            "gap at 6: 1d6 can roll it, but no row has it\n3: rows overlap",
        ),
        ("d2,result\n1,a\n1,b\n", "3: 1 is also the roll on line 2"),
        (f"name,{SIDES}\nHound,6,1-3,1,6,1d6,1,6,1d6,1\n", '2: green attack: "1-3" is not dice'),
        ("name,hp,attack,trophy\nHound,6,1d6,1\n", "2: hound: green is missing"),
        (b"PK\3\4\0", "this is an archive"),
        ("name\nЖук\n".encode() + b"\xff\n", "3: the text is damaged"),
        ("name\n" + "a\n" * 10_001, "limit of 10,000 rows"),
        ("name\n" + "a" * 200_000, "2: a cell is past the limit"),
        ("name\n" + "a\n" * 2_000_000, "limit of 2 MiB"),
    ],
    ids=lambda value: ascii(value)[1:30],
)
def test_what_cannot_be_read_is_refused_at_its_line(cli, sheet, message):
    assert message in refused(cli, sheet)


def test_nothing_is_overwritten_unasked_and_an_import_can_be_undone(cards):
    cards.write("omens.csv", OMENS)
    empty = cards.snapshot()
    cards("tablekeep import omens.csv --dry-run")
    assert cards.snapshot() == empty
    cards("tablekeep import omens.csv")
    path = "packs/homebrew/decks.yaml"
    cards.write(path, cards.read(path).replace("name: Omens", "name: Signs  # mine"))
    first = cards.read(path)
    assert cards.events("tablekeep import omens.csv")[0]["how"] == "unchanged"
    cards.write("omens.csv", OMENS.replace(",3", ",4"))
    assert "it would change decks/omens" in cards("tablekeep import omens.csv", exit=1).err
    cards("tablekeep import omens.csv --replace")
    assert cards.read(path) == first.replace("copies: 3", "copies: 4")
    assert "Replaced decks/omens" in cards("tablekeep log").out
    cards("tablekeep import omens.csv")  # changes nothing, so it is no step to undo
    cards("tablekeep undo")
    assert cards.read(path) == first


def test_replace_takes_lost_cards_out_of_a_deck_in_play(cards):
    imported(cards, OMENS)
    cards("deck new fate --from omens")
    imported(cards, "name,qty\nCrow,1\nOwl,1\n", "--replace")
    assert sorted(cards.data("decks/fate.yaml")["draw"]) == ["crow", "owl"]


def test_replace_overrides_a_built_in_entry_and_keeps_what_has_no_column(trip):
    before = trip.json("zone pack show berdan")["data"]
    trip("zone pack copy berdan")
    trip.write("gear.csv", "name,price\nBerdan rifle,350\n")
    trip("zone import gear.csv", exit=1)
    trip("zone import gear.csv --replace")
    assert trip.json("zone pack show berdan")["data"] == before | {"price": 350}
    trip.write("gear.csv", "name,price\nBerdan rifle,360\n")
    trip("zone import gear.csv --replace")
    assert trip.json("zone pack show berdan")["data"] == before | {"price": 360}


@pytest.mark.parametrize(
    ("game", "sheets"),
    [
        ("zone", "monsters events gear contracts artifacts stalkers places terrains maps"),
        ("wicked-ones", "abilities rooms classes calamity-minor dungeon-generator tricks"),
        ("cards", "tarot standard-52"),
    ],
)
def test_built_in_content_comes_back_unchanged(cli, game, sheets):
    for sheet in sheets.split():
        cli(f"tablekeep export csv {sheet}.csv")
        events = cli.events(f"tablekeep import {sheet}.csv --game {game}")
        assert {event.get("how") for event in events} == {"unchanged"}, sheet


@pytest.mark.parametrize("delimiter", ["comma", "semicolon", "tab"])
def test_formulas_stay_text_in_a_spreadsheet_and_come_back(cards, delimiter):
    names = ["=1+1", "+1d", "-x", "@a", "'=1", "'Tis", "1-3", "007", 'a "b"; c, d', "<b>", "#N/A"]
    listed = "".join(f"      c{n}:\n        name: |-\n          {x}\n" for n, x in enumerate(names))
    cards("tablekeep pack new mine --empty")
    cards.write("packs/mine/a.yaml", f"decks:\n  odd:\n    name: Odd\n    cards:\n{listed}")
    cards(f"tablekeep export csv out.csv --delimiter {delimiter}")
    text = cards.read("out.csv")
    assert text.startswith("\ufeffid")
    rows = list(csv.reader(io.StringIO(text), delimiter=text[3]))
    assert [row[1] for row in rows[1:4]] == ["'=1+1", "'+1d", "'-x"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    cards("tablekeep import out.csv --name again")
    again = cards.json("tablekeep pack show again")["data"]["cards"]
    assert [card["name"] for card in again.values()] == names


def test_export_keeps_ranges_from_becoming_dates_and_overwrites_nothing(cli):
    imported(cli, "2d6,result,mood\n2-7,Fog,grey\n8-12,Ash,\n")
    line = "tablekeep export csv omens.csv --pack homebrew"
    assert "--force" in cli(line, exit=1).err
    cli(f"{line} --force")
    assert cli.read("omens.csv").splitlines() == [
        "\ufefffrom (2d6),to,result,x-mood",
        "2,7,Fog,grey",
        "8,12,Ash,",
    ]
    assert [e["how"] for e in cli.events("tablekeep import omens.csv")] == ["unchanged"]


def test_a_later_file_sees_what_an_earlier_one_added(cli):
    cli.write("rain.csv", "result\nFrogs\n")
    cli.write("weather.csv", "result,table\nRain of,rain\n")
    cli.write("again/rain.csv", "result\nAsh\n")
    assert "tables/rain" in cli("tablekeep import rain.csv again/rain.csv", exit=1).err
    cli("tablekeep import rain.csv weather.csv again/rain.csv --replace")
    assert "Ash" in cli("tablekeep table weather --pack homebrew").out


def test_export_takes_the_only_deck_in_play_or_says_what_to_type(cards):
    assert "`tablekeep export csv a.csv standard-52`" in cards("tablekeep export csv a.csv", 1).err
    cards("deck new fate --from tarot")
    assert cards.events("tablekeep export csv a.csv")[0]["rows"] == 78
    cards("tablekeep export csv a.csv")


@settings(max_examples=200, derandomize=True, database=None)
@given(st.text("'=+-@\"#1 0./aN", min_size=1, max_size=6))
def test_any_text_survives_its_guard(text):
    assert cells.parse_cell(cells.format_cell(text), {"type": "string"}, ",") == text


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("Name,Day,Night\nBat,x,x\nHen,X,\n", 2),
        ("Name,Coat,Eyes\nBat,red,green\nHen,red,red\n", 2),
        ("name,x,y\nBat,0,3\nHen,9,1\n", 2),
        ("name,x\nBat,x\nHen,\n", 2),
        ("name,x,qty\nBat,7,2\nHen,7,1\n", 3),
        ("name,x\nBat,3\nHen,1\n", 4),
    ],
)
def test_an_x_counts_copies_only_when_it_can_mean_nothing_else(cards, text, copies):
    cards.write("beasts.csv", text)
    assert f"({copies} cards)" in cards("tablekeep import beasts.csv").out
    assert [*cards.data("packs/homebrew/decks.yaml")["decks"]["beasts"]["cards"]] == ["bat", "hen"]


@pytest.mark.parametrize(("columns", "rows"), [(20_000, 1), (400, 2000)])
def test_a_sheet_that_is_too_wide_is_refused(cards, columns, rows):
    cards.write("wide.csv", "name" + ",other" * columns + "\nBat" * rows)
    assert "past the limit of 500" in cards("tablekeep import wide.csv", exit=3).err


def test_a_pack_saved_during_an_import_keeps_the_edit(cli, monkeypatch):
    imported(cli, OMENS)
    mine = cli.read("homebrew/decks.yaml") + "# Mine\n"
    monkeypatch.setattr(Draft, "check", lambda _: cli.write("homebrew/decks.yaml", mine))
    error = cli("tablekeep import omens.csv --name Signs", exit=3).err
    assert "decks.yaml was edited while the command ran" in error
    assert cli.read("homebrew/decks.yaml") == mine
