import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.errors import DiceMismatch
from tablekeep.core.spans import Span
from tests.helpers import faces

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    ("text", "rolled", "total"),
    [
        ("2d6+3", (4, 5), 12),
        ("2D6 + 3", (4, 5), 12),
        ("0d6+2", (), 2),
        ("4d6kh3", (1, 6, 3, 4), 13),
        ("4d6kh", (1, 6, 3, 4), 6),
        ("4d6d1", (1, 6, 3, 4), 13),
        ("4d6dh1", (1, 6, 3, 4), 8),
        ("2d20kl", (17, 3), 3),
        ("d66", (3, 5), 35),
        ("d%", (100,), 100),
        ("1к-2", (6,), 4),
        ("1к - 2", (6,), 4),
        ("1к − 2", (1,), -1),
        ("2К10", (10, 1), 11),
        ("2d6*100", (1, 2), 300),
        ("-1d4+1d6", (4, 1), -3),
    ],
)
def test_an_expression_comes_to_its_total(text, rolled, total):
    dice = faces(*rolled)
    assert Expr.parse(text).roll(dice).total == total
    assert tuple(dice.rolled) == rolled


@pytest.mark.parametrize(
    "text", ["", "2d6+", "1d6 2", "2d0", "d6?", "2d6kh3", "1.5d6", "2d6+++1", "two", "٣d٦"]
)
def test_what_is_not_dice_is_refused_not_misread(text):
    with pytest.raises(ValueError, match=r"dice|die"):
        Expr.parse(text)


@pytest.mark.parametrize("text", ["999999999d6", "600d6+600d6", "1" * 5000, "d9999999"])
def test_a_limit_is_named(text):
    with pytest.raises(ValueError, match=r"1,000|200 characters"):
        Expr.parse(text)


@seeded
@given(st.text("0123456789dкkhl%+-−* x", max_size=12))
def test_any_text_is_refused_or_read_the_same_when_written_back(text):
    try:
        expression = Expr.parse(text)
    except ValueError:
        return
    again = Expr.parse(str(expression))
    assert again.roll(Dice("a")) == expression.roll(Dice("a"))
    assert expression.lowest <= expression.roll(Dice("b")).total <= expression.highest


@seeded
@given(st.integers(0, 20), st.integers(1, 60), st.integers(-99, 99), st.sampled_from("dDкК"))
def test_plain_dice_have_the_range_that_arithmetic_gives(count, sides, bonus, letter):
    expression = Expr.parse(f"{count}{letter}{sides} {bonus:+}")
    assert (expression.lowest, expression.highest) == (count + bonus, count * sides + bonus)


def test_a_span_runs_upwards():
    assert [total in Span.parse("2 – 3") for total in (1, 2, 3, 4)] == [False, True, True, False]
    with pytest.raises(ValueError, match="rising"):
        Span.parse("3-1")


def test_seeded_dice_are_the_same_on_every_python():
    dice = Dice("7:1")
    assert (dice.roll(6), dice.shuffled("abcd")) == ([6, 5, 1, 3, 3, 6], ["c", "b", "a", "d"])


def test_too_few_faces_say_who_rolls_what():
    with pytest.raises(DiceMismatch, match="ann rolls 2d6 for the chick"):
        faces(1).roll(2, who="ann", what="the chick")


def test_a_spare_face_is_accepted_only_for_a_waived_die_at_the_end():
    dice = faces(1, 2)
    dice.roll(1)
    with pytest.raises(DiceMismatch):
        dice.finish()
    dice.waive(1)
    dice.finish()


def test_a_weight_is_a_share_of_the_lot_and_equal_weights_are_a_shuffle():
    firsts = [Dice(str(n)).drawn_by_weight([1, 3], int)[0] for n in range(2000)]
    assert 1440 < firsts.count(3) < 1560
    assert Dice("1").drawn_by_weight(range(50), lambda _: 1) == Dice("1").shuffled(range(50))


def test_a_count_of_repeats_is_not_taken_for_a_labelled_number():
    with pytest.raises(ValueError, match="rolls no dice"):
        Expr.parse("3#1d20+5")
