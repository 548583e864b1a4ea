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
