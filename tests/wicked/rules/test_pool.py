"""W4, and the exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tablekeep.core.world import World
from tablekeep.wicked.rules import odds
from tablekeep.wicked.rules.clocks import CLOCK_RULES
from tablekeep.wicked.rules.pool import OUTCOMES, POOL, Part, Pool, roll_pool
from tests.helpers import content, faces

TABLE = {
    0: "3/4 2/9 1/36 0",
    1: "1/2 1/3 1/6 0",
    2: "1/4 4/9 5/18 1/36",
    3: "1/8 49/108 25/72 2/27",
    4: "1/16 34/81 125/324 19/144",
    5: "1/32 1441/3888 3125/7776 763/3888",
    6: "1/64 931/2916 3125/7776 12281/46656",
}


def rules(**house):
    return World(content("wicked-ones", {"pool": house} if house else None)).one(POOL)


@pytest.mark.parametrize(
    ("size", "dice", "outcome"),
    [
        (3, (1, 2, 3), "failure"),
        (3, (1, 4, 3), "mixed"),
        (2, (5, 5), "mixed"),
        (3, (6, 5, 1), "success"),
        (3, (6, 1, 6), "critical"),
        (0, (6, 3), "failure"),
        (0, (6, 6), "success"),
        (-1, (6, 6), "success"),
    ],
)
def test_w4_a_pool_is_read_by_its_highest_die_or_if_empty_its_lowest(size, dice, outcome):
    pool = Pool(kind="action", parts=(Part(reason="pool", dice=size),))
    roll = roll_pool(World(content("wicked-ones")), pool, faces(*dice))
    assert (roll.dice, roll.outcome) == (dice, outcome)


@pytest.mark.parametrize("size", TABLE)
def test_wo_odds_gives_the_exact_table(cli, size):
    answer = cli.json(f"wo odds {size}")
    expected = [Fraction(chance) for chance in TABLE[size].split()]
    assert [Fraction(answer["exact"][outcome]) for outcome in OUTCOMES] == expected
    assert [answer["chances"][outcome] for outcome in OUTCOMES] == list(map(float, expected))


@pytest.mark.parametrize("house", [{}, {"mixed": 3, "success": 5, "critical": 3, "empty": 3}])
@pytest.mark.parametrize("size", range(-1, 5))
def test_the_odds_agree_with_counting_every_roll(house, size):
    pool = rules(**house)
    rolls = list(product(range(1, 7), repeat=size if size > 0 else pool.empty))
    counted = Counter(pool.read(roll, lowest=size <= 0) for roll in rolls)
    assert odds.chances(pool, size) == {o: Fraction(counted[o], len(rolls)) for o in OUTCOMES}


def test_a_team_with_teamwork_has_the_odds_of_one_large_pool():
    pool = rules()
    members = [odds.chances(pool, 2), odds.chances(pool, 3)]
    assert odds.teamed(pool, members, teamwork=True) == odds.chances(pool, 5)
    assert odds.teamed(pool, members)["critical"] == 1 - Fraction(35, 36) * Fraction(25, 27)


def test_the_chance_to_fill_a_clock_agrees_with_counting_every_sequence():
    ticks = World(content("wicked-ones")).one(CLOCK_RULES).ticks["default"]
    pool = rules()
    rolls = [ticks[pool.read(roll)] for roll in product(range(1, 7), repeat=2)]
    filled = sum(sum(three) >= 4 for three in product(rolls, repeat=3))
    assert odds.filling(odds.chances(pool, 2), ticks, 4, 3)[-1] == Fraction(filled, 36**3)


def test_odds_for_a_clock_need_no_campaign(cli):
    clock = cli.json("wo odds 1 --size 4 --rolls 2")["clock"]
    assert (clock["chance_exact"], clock["within"][0]) == ("1/36", 0)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("wo odds 999999999", "refused"),
        ("wo odds 3 --rolls 2", "usage"),
        ("wo roll 999999999", "refused"),
        ("wo roll 2d6", "usage"),
        ("wo roll 3 --heart", "usage"),
        ("wo roll 3 --result 7", "usage"),
        ("wo roll 3 --result 5 --pool", "usage"),
        ("wo roll 3 --result 5,6", "dice_mismatch"),
        ("wo roll 1 --result crit", "dice_mismatch"),
        ("wo roll 3 --dice 1,2", "dice_mismatch"),
        ("wo roll grok smash", "no_campaign"),
    ],
)
def test_bad_rolls_are_refused(cli, line, code):
    assert cli.json(line, exit=2 if code == "usage" else 1)["error"]["code"] == code


@pytest.mark.parametrize(
    ("given", "dice", "outcome"),
    [
        ("3 --dice 1,2,6", [1, 2, 6], "success"),
        ("-1 --dice 6,6", [6, 6], "success"),
        ("3d --result 5", [5], "mixed"),
        ("3 --result CRIT", [], "critical"),
        ("3 --result провал", [], "failure"),
    ],
)
def test_a_bare_pool_needs_no_campaign(cli, given, dice, outcome):
    roll = cli.events(f"wo roll {given}")[0]
    assert (roll["type"], roll["dice"], roll["outcome"]) == ("roll", dice, outcome)
    assert cli.snapshot() == {}
