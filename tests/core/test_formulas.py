"""Dice as other rollers and books write them, held to known values and to icepool."""

import random
from fractions import Fraction

import icepool
import pytest
from icepool import d

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.formulas.odds import distribution
from tests.helpers import faces

FATE = icepool.Die([-1, 0, 1])
D66 = d(6) * 10 + d(6)


def wild(sides):
    return d(sides).explode(depth=30)


@pytest.mark.parametrize(
    ("texts", "oracle"),
    [
        ("4d6kh3 4d6k3 4d6d1 4d6pl1", lambda: d(6).highest(4, 3)),
        ("2d20kl1 2d20ph1 min(d20,d20)", lambda: d(20).lowest(2)),
        ("d% 1W100", lambda: d(100)),
        ("d66 (d6*10)+d6", lambda: D66),
        ("d666", lambda: D66 * 10 + d(6)),
        ("d{1..66}", lambda: d(66)),
        ("3*1d6 1d6x3 1d6×3", lambda: d(6) * 3),
        ("1d20+-2 1d20-+2 -2+d20", lambda: d(20) - 2),
        ("(2d6+6)*5", lambda: (2 @ d(6) + 6) * 5),
        ("10-(1d4-2)*1d6", lambda: 10 - (d(4) - 2) * d(6)),
        ("floor(1d6/2)", lambda: d(6) // 2),
        ("ceil(1d6/2) round(1d6/2)", lambda: (d(6) + 1) // 2),
        ("floor((1d6-4)/2)", lambda: (d(6) - 4) // 2),
        ("4dF 4d{-1..1}", lambda: 4 @ FATE),
        ("5d6>=4 5d6≥4", lambda: 5 @ (d(6) >= 4).map(lambda hit: int(hit))),
        ("2d6ro1 2d6ro=1 2d6ro", lambda: 2 @ d(6).reroll([1], depth=1)),
        ("2d6ro<=2", lambda: 2 @ d(6).reroll([1, 2], depth=1)),
        ("2d6rr1", lambda: 2 @ (d(5) + 1)),
        ("4d6ro1kh3", lambda: d(6).reroll([1], depth=1).highest(4, 3)),
        ("1d20min10 1d20mi10", lambda: d(20).clip(10, 20)),
        ("{1d8,1d6}kh1 max(d8,d6)", lambda: icepool.highest(d(8), d(6))),
        ("1d8[fire]+2 1d8+2[str] 1d8+2#hit", lambda: d(8) + 2),
        ("(1d4)d6", lambda: d(4) @ d(6)),
        ("1d6! 1d6x 1d6e6 1d6!!", lambda: wild(6)),
        ("3d6!! 3d6!", lambda: 3 @ wild(6)),
        ("1d6!>=5", lambda: d(6).explode([5, 6], depth=30)),
        ("{1d8!,1d6!}kh1", lambda: icepool.highest(wild(8), wild(6))),
        ("2d4!!kl1", lambda: wild(4).lowest(2)),
        ("floor(1d6!/10)", lambda: wild(6) // 10),
        ("-1d6!", lambda: -wild(6)),
        ("2d6!kh1", lambda: d(6).highest(2)),
    ],
)
def test_the_odds_are_icepools(texts, oracle):
    die = oracle()
    for text in texts.split():
        odds = distribution(Expr.parse(text).formula)
        shown = die.clip(min(odds.chances), max(odds.chances))
        assert odds.exact
        assert odds.chances == {t: shown.probability(t) for t in shown if shown.quantity(t)}
        assert odds.mean == pytest.approx(die.mean(), abs=1e-4)
        for end, theirs in ((odds.lowest, die.min_outcome()), (odds.highest, die.max_outcome())):
            assert end == theirs or (end is None and "!" in str(Expr.parse(text)))


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "mean"),
    [
        ("1d6!", 1, None, Fraction(21, 5)),
        ("3d6!!", 3, None, Fraction(63, 5)),
        ("5d10!10>=8", 0, None, Fraction(5, 3)),
        ("1d6!6<=2", 0, 1, Fraction(2, 5)),
        ("1d6!*1d4", 1, None, Fraction(21, 2)),
        ("1d6!-1d6!", None, None, 0),
        ("4d6pl1", 3, 18, Fraction(15869, 1296)),
    ],
)
def test_the_mean_is_exact_where_dice_explode_for_ever(text, lowest, highest, mean):
    odds = distribution(Expr.parse(text).formula)
    assert (odds.lowest, odds.highest, odds.mean, odds.exact_mean) == (lowest, highest, mean, True)


def test_what_cannot_be_counted_to_the_end_is_not_called_exact():
    assert not distribution(Expr.parse("1d6!-1d6!").formula).exact
    odds = distribution(Expr.parse("floor(1d6!/10)").formula)
    assert (odds.highest, odds.exact_mean) == (None, False)


@pytest.mark.parametrize(
    ("text", "rolled", "total"),
    [
        ("2d6!", (6, 2, 6, 1), 15),
        ("3d6!kh2", (6, 2, 1, 5), 11),
        ("3d6!!kh2", (6, 2, 1, 5), 13),
        ("2d6!dl1", (6, 2, 5), 11),
        ("2d6ro1", (1, 4, 1), 5),
        ("2d6rr1", (1, 4, 1, 3), 7),
        ("4dF", (-1, 0, 1, 1), 1),
        ("(1d4)d6", (2, 6, 5), 11),
        ("3d10!10>=8", (10, 8, 7, 9), 3),
        ("{1d8,1d6+1}kl1", (7, 2), 3),
    ],
)
def test_every_die_takes_a_face(text, rolled, total):
    roll = Expr.parse(text).roll(faces(*rolled))
    assert (roll.dice, roll.total) == (rolled, total)


@pytest.mark.parametrize(
    ("text", "offers", "in_foundry"),
    [
        ("2d6r1", ("2d6ro1", "2d6rr1"), "2d6ro1"),
        ("2d6ro<2", ("2d6ro<=1", "2d6ro<=2"), "2d6ro1"),
        ("5d6>4", ("5d6>=5", "5d6>=4"), "5d6>=5"),
        ("5d6cs>=4", ("5d6>=4", "5d6"), "5d6>=4"),
        ("1d4d6", ("(1d4)d6", "1d4dl1"), "1d4kh0"),
        ("2+1d6/2", ("2+floor(1d6/2)", "2+ceil(1d6/2)"), None),
    ],
)
def test_where_rollers_differ_both_meanings_are_offered(text, offers, in_foundry):
    with pytest.raises(ValueError, match="ambiguous") as refusal:
        Expr.parse(text)
    for offer in offers:
        assert f" {offer} " in str(refusal.value)
        Expr.parse(offer)
    if in_foundry:
        assert str(Expr.parse(text, foundry=True)) == in_foundry


@pytest.mark.parametrize(
    ("text", "typed", "in_foundry"),
    [("1d66", "d66", "1d{1..66}"), ("1d666", "d666", "1d{1..666}"), ("1d6x6", "1d6*6", "1d6!")],
)
def test_foundry_has_meanings_of_its_own(text, typed, in_foundry):
    assert (str(Expr.parse(text)), str(Expr.parse(text, foundry=True))) == (typed, in_foundry)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[lowest 3 of 4d6]", "write 4d6kl3"),
        ("2d6>=7", "no one die can"),
        ("1d1!", "every face"),
        ("1d6rr<=6", "every face"),
        ("1d6ro7", "no face"),
        ("4d6kh3!", "straight after the die"),
        ("floor(1d6+1/2)", "over a number"),
        ("floor(1d6/0)", "above 0"),
        ("(1d4-2)d6", "fewer than no dice"),
        ("(1d1000)d6", "1,000 dice"),
        ("(" * 50 + "1" + ")" * 50, "20 deep"),
    ],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        Expr.parse(text)


def test_explosions_count_towards_the_limit():
    with pytest.raises(Refusal, match="1,000 dice"):
        Expr.parse("900d2!").roll(Dice("1"))


def invented(chance, depth=0):
    """Mostly dice, with now and then a slip of the keyboard."""
    pick, number = chance.choice, lambda: str(chance.randint(0, 7))

    def test():
        return pick(["", "=", ">=", "<="]) + number()

    def inner():
        return invented(chance, depth + 1)

    def pool():
        again = pick(["", "", "", "!", "!!", *(word + test() for word in ("ro", "rr", "!", "!!"))])
        limit = pick(["", "", "", "min" + number(), "max" + number()])
        keep = pick(["", "", pick(["kh", "kl", "dh", "dl"]) + pick("012")])
        count = pick(["", "", "", pick(["=", ">=", "<="]) + number()])
        return f"{pick('123')}d{pick([*'2346F', '66', '{0..3}'])}{again}{limit}{keep}{count}"

    compounds = [
        lambda: f"{inner()}{pick('+-*')}{inner()}",
        lambda: f"({inner()}){pick(['', '', '[a b]', 'd4', 'd3!'])}",
        lambda: f"{pick(['floor', 'ceil', 'round'])}(({inner()})/{number()})",
        lambda: f"{{{inner()},{inner()}}}{pick(['kh', 'kl', ''])}",
    ]
    text = pick([pool, pool, number, *(compounds if depth < 2 else [])])()
    at = chance.randrange(len(text))
    return text[:at] + pick("d!(){}[]#x-, ") + text[at:] if chance.random() < 0.05 else text


def holds_together(text):
    """Whether `text` is dice. If so, its spelling, bounds, rolls and ways must agree."""
    try:
        dice = Expr.parse(text)
    except ValueError:
        return False
    again = Expr.parse(str(dice))
    assert again == dice, text
    try:
        rolls = [dice.roll(Dice(str(seed))) for seed in range(5)]
        assert rolls == [again.roll(Dice(str(seed))) for seed in range(5)], text
        ways = dice.ways()
    except Refusal:
        return True
    assert dice.lowest <= min(ways) <= max(ways) <= dice.highest, text
    assert all(roll.total in ways for roll in rolls), text
    return True


def test_invented_dice_are_refused_or_hold_together():
    chance = random.Random(1)
    assert sum(holds_together(invented(chance)) for _ in range(200)) > 40
