import json
import random

import pytest

MANIFEST = "format: 1\nid: mine\ngame: cards\n"


@pytest.fixture
def tables(cards):
    cards.write("packs/mine/pack.yaml", MANIFEST)

    def write(text):
        cards.write("packs/mine/tables.yaml", f"tables:\n{text}")
        return cards

    return write


def test_dice_need_no_campaign(cli):
    assert cli("tablekeep dice 1к - 2 --dice 5").out == "1d6-2 [5] = 3\n"
    assert cli.snapshot() == {}


def test_a_d66_is_reported_as_one_die(cli):
    assert cli.events("tablekeep dice 2d66 --dice 3,5,1,2")[0]["dice"] == [35, 12]
    assert cli.events("tablekeep dice d666 --dice 1,2,3")[0]["total"] == 123


def test_a_seed_repeats_and_may_be_negative(cli):
    rolls = [cli(f"wo dice 20d6 --seed {seed}").out for seed in (-42, -42, 42)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_tables_nest(tables):
    cli = tables(
        "  door: {name: Door, rows: {1: Open, 2-6: {text: Locked, table: Lock}}}\n"
        "  lock: {name: Lock, rows: [Rusty, 1984]}\n"
    )
    assert cli("tablekeep table door --dice 4,2").out == "Door [4]: Locked\n  Lock [2]: 1984\n"


def test_an_overlap_and_a_gap_are_both_reported(tables):
    cli = tables("  bad:\n    name: Bad\n    dice: d6\n    rows:\n      1-3: a\n      3-5: b\n")
    problems = cli.json("tablekeep check", exit=3)["error"]["problems"]
    assert [problem["line"] for problem in problems] == [5, 7]
    assert "gap at 6" in problems[0]["message"]
    assert "overlap at 3" in problems[1]["message"]


def test_d66_has_no_gap_between_its_tens(tables):
    cli = tables("  t: {name: T, dice: d66, rows: {11-16: low, 21-66: high}}\n")
    assert cli.events("tablekeep table t --dice 2,1")[0]["text"] == "high"


def test_a_cycle_is_an_error_only_with_no_way_out(tables):
    cycle = "  a: {name: A, rows: [{table: b}]}\n  b: {name: B, rows: [{table: a}%s]}\n"
    assert "a → b → a" in tables(cycle % "")("tablekeep check", exit=3).err
    assert tables(cycle % ", out").events("tablekeep table a")[-1]["text"] == "out"


def test_unique_results_never_repeat_and_cannot_outnumber_the_rows(tables):
    cli = tables("  coin: {name: Coin, rows: [heads, tails]}\n")
    events = cli.events("tablekeep table coin -n 2 --unique --dice 1,1,2")
    assert [event["text"] for event in events] == ["heads", "tails"]
    assert "only 2 rows" in cli("tablekeep table coin -n 3 --unique", exit=1).err


def test_a_pack_can_be_named_outside_a_campaign(tables):
    cli = tables("  coin: {name: Coin, rows: [heads, tails]}\n")
    cli.cd("..")
    assert cli("tablekeep table coin --dice 2 --pack cards/packs/mine").out == "Coin [2]: tails\n"
    assert "coin" in cli.json("tablekeep table --pack cards/packs/mine")["tables"]


def test_odds_are_a_histogram_and_leave_no_trace(cards):
    before = cards.snapshot()
    assert cards("tablekeep dice 2d2 --odds").out.splitlines() == [
        "2d2: 2 to 4, mean 3",
        "total   chance  at least",
        f"    2    25.0%      100%  {'█' * 15}",
        f"    3    50.0%     75.0%  {'█' * 30}",
        f"    4    25.0%     25.0%  {'█' * 15}",
    ]
    odds = cards.json("tablekeep dice 1d6! --odds")
    assert (odds["min"], odds["max"], odds["mean_fraction"]) == (1, None, "21/5")
    assert odds["totals"][5] == {"total": 7, "chance": 1 / 36, "fraction": "1/36"}
    assert cards.snapshot() == before


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("4dF --dice -1,0,1,1", "4dF [-1 0 1 1] = 1\n"),
        ("'3d6>=4' --dice 4,1,6", "3d6>=4 [4 1 6] = 2 successes\n"),
        ("'1d8[Fire]+2 # Bite' --dice 3", "Bite: 1d8[Fire]+2 [3] = 5\n"),
        ("3d6x10 --dice 1,1,1", "3d6*10 [1 1 1] = 30\n"),
    ],
)
def test_an_answer_says_what_was_rolled_and_so_does_the_log(cards, words, answer):
    assert cards(f"tablekeep dice {words}").out == answer
    assert answer in cards("tablekeep log").out


def test_an_x_that_foundry_would_explode_is_said_to_multiply(cli):
    assert "x means times here. For dice that explode, write 1d6!" in cli("wo dice 1d6x6").out


@pytest.mark.parametrize(
    ("table", "results"),
    [
        (
            'dice: 2d6, rows: {3 or less: a, "4,5": b, 6-9: c, 10+: d}',
            {"1,1": "a", "2,3": "b", "5,6 --modifier +3": "d", "1,1 --modifier -9": "a"},
        ),
        ('dice: d6, rows: {"1,6": a, 2-5: b}', {"6": "a", "2": "b", "5 --modifier 9": "a"}),
        ("dice: d4, rows: {1-4: a, 5-6: b, 7+: c}", {"4": "a", "4 --modifier 1": "b"}),
        ("rows: {01-60: a, 61-99: b, 00: c}", {"00": "c", "100": "c", "99 --modifier 1": "c"}),
        ("dice: d100, rows: {01-95: a, 96-00: b}", {"00": "b", "95": "a"}),
        ("dice: d100, rows: {00-49: a, 50-98: b, 99: c}", {"00": "a", "50": "b", "99": "c"}),
        ("rows: {0: a, 1-8: b, 9: c}", {"0": "a", "10": "a", "9": "c"}),
        ("dice: d100-1, rows: {00-49: a, 50-99: b}", {"50": "a", "100": "b"}),
        ("rows: [{text: a, weight: 3}, b]", {"3": "a", "4": "b"}),
        ("rows: {1: a, 2: b, 3-4: {reroll: true}}", {"4,3,2": "b"}),
        ("dice: d666, rows: {111-366: a, 411-666: b}", {"4,1,1": "b"}),
        ("dice: d666, rows: {1-100: a, 101-666: b}", {"100": "a"}),
        ("rows: ['{2d6} [[1d4]] 1d6', {text: '{t}'}]", {"1": "{2d6} [[1d4]] 1d6", "2": "{t}"}),
    ],
)
def test_a_roll_finds_its_row(tables, table, results):
    cli = tables(f"  t: {{name: T, {table}}}\n")
    for faces, text in results.items():
        assert cli.events(f"tablekeep table t --dice {faces}")[0]["text"] == text


def test_a_row_rolls_dice_and_tables_inside_its_sentence(tables):
    cli = tables(
        "  met:\n    name: Met\n    rows:\n"
        "      - {says: '{2d6} goblins, {Moods} \\{sic\\}', x-wants: Dry socks}\n"
        "  moods: {name: Moods, rows: [asleep, {says: 'quarrelling over {1d4} bells'}]}\n"
    )
    assert cli("tablekeep table met --dice 1,1,2,2,4").out == (
        "Met [1]: 3 goblins, quarrelling over 4 bells {sic} (wants: Dry socks)\n"
        "  2d6 [1 2] = 3; Moods [2]; 1d4 [4]\n"
    )
    assert cli.events("tablekeep table met")[0]["fields"] == {"wants": "Dry socks"}


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("rows: [{says: '{mods} x'}]", "{mods}: "),
        ("rows: [{says: '{2d6r1}'}]", "ambiguous"),
        ("rows: [{says: 'more {t}'}]", "t → t"),
        ("rows: [{reroll: true}]", "t → t"),
        ("rows: [{says: a, text: b}]", "not both"),
        ("rows: {1: {text: a, weight: 2}}", "`weight` is for a list"),
        ("rows: {1: a, 2+: b}", "add `dice`"),
        ("dice: d4, rows: {1-4: a, 5-7: b, 7+: c}", "overlap"),
        ("dice: d4, rows: {1-4: a, 5: b}", "never rolls 5"),
        ('dice: d4, rows: {"1,3": a, 3-4: b, 2: c}', "overlap at 3"),
        ("dice: d6!, rows: {1-6: a}", "gap at 7"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_reported(tables, table, fault):
    assert fault in tables(f"  t: {{name: T, {table}}}\n")("tablekeep check", exit=3).err


def test_a_sentence_that_grows_without_bound_is_refused(tables):
    cli = tables("  t: {name: T, rows: [{says: '{t}{t}{t}', weight: 9999}, end]}\n")
    assert "limit" in cli("tablekeep table t --seed 1", exit=1).err


def invented_table(chance, id):
    """A table that is often sound, and whose rows may lead to `a`, `b` or nowhere."""
    pick = chance.choice

    def row():
        blanks = ["{a}", "{b}", "{2d6}", "{999d999}", "{1d2!}", "\\{", "{", "{c}", "x", "y", "z"]
        says = " ".join(chance.choices(blanks, k=chance.randint(1, 3)))
        weighted = {"text": "w", "weight": pick([1, 2, 0, 10**6])}
        return pick(
            [*["plain"] * 6, {"says": says}, {"table": pick("ab")}, {"reroll": True}, weighted]
        )

    dice, keys = pick(
        [
            (None, ["1", "2-3", "4"]),
            ("2d6", ["3 or less", "4,5", "6-9", "10+"]),
            ("d100", ["00-49", "50-99"]),
            (pick(["d6!", "4dF", "5d6>=4", "1000d1000", "d4*d6"]), ["2 or less", "3+"]),
            (
                pick([None, "d66"]),
                chance.choices(["1", "00", "9-3", "-4", "7+", "1-99999999"], k=2),
            ),
        ]
    )
    rows = pick([{key: row() for key in keys}] * 3 + [[row() for _ in keys]])
    table = {"name": id, "rows": rows} | ({"dice": dice} if dice and isinstance(rows, dict) else {})
    return f"  {id}: {json.dumps(table)}\n"


def rolls_or_is_refused(cli, chance):
    flags = chance.choice(["", "", "-n 1000", "-n 3 --unique", "--modifier 99", "--modifier -99"])
    result = cli(f"tablekeep table a {flags} --json", exit=None)
    assert result.code in (0, 1, 3), result.err
    return result.code == 0


def test_invented_tables_roll_or_are_refused(tables):
    chance = random.Random(1)
    rolled = [
        rolls_or_is_refused(
            tables(invented_table(chance, "a") + invented_table(chance, "b")), chance
        )
        for _ in range(20)
    ]
    assert 5 < sum(rolled) < 20
