"""How dice are written back, added together and limited, and how rows must cover them."""

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.errors import DiceMismatch, Refusal
from tablekeep.core.spans import Span, check_coverage
from tests.helpers import faces


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest"),
    [
        ("d", "1d6", 1, 6),
        ("d%", "1d100", 1, 100),
        ("d1", "1d1", 1, 1),
        ("d66", "d66", 11, 66),
        ("2d66", "2d66", 22, 132),
        ("1 - 2d4*3", "-2d4*3+1", -23, -5),
        ("-d6+2*3", "-1d6+6", 0, 5),
        ("4d6dl", "4d6kh3", 3, 18),
        ("4d6dh3", "4d6kl1", 1, 6),
        ("2d6kh2", "2d6", 2, 12),
        ("0d6+d4*0", "0", 0, 0),
        ("1000d1", "1000d1", 1000, 1000),
        ("d1000000", "1d1000000", 1, 1_000_000),
        ("+1" * 100, "100", 100, 100),
    ],
)
def test_an_expression_has_one_spelling_and_its_range(text, written, lowest, highest):
    dice = Expr.parse(text)
    assert (str(dice), dice.lowest, dice.highest) == (written, lowest, highest)


def test_expressions_add_up():
    assert str(Expr.parse("d6+1") + Expr.parse("2d4+2") + 4) == "1d6+2d4+7"


def test_the_dice_remember_what_they_rolled_up_to_a_thousand_at_once():
    dice = Dice("1")
    assert dice.roll(2) + dice.roll(1000) == dice.rolled
    with pytest.raises(Refusal, match="1,000 dice"):
        dice.roll(1001)


def test_too_many_or_too_few_faces_are_counted():
    dice = faces(1, 2, 3)
    dice.roll(1)
    with pytest.raises(DiceMismatch, match="rolled 1 die, but --dice gives 3") as spare:
        dice.finish()
    with pytest.raises(DiceMismatch, match="than the 3 given") as short:
        dice.roll(4)
    assert spare.value.hint.startswith("Leave out the last 2;")
    assert short.value.hint.startswith("Add 2 more faces")


@pytest.mark.parametrize(
    ("dice", "rows", "flaws"),
    [
        ("2d6", "7-12 2-6", []),
        ("d6", "1-6 7", ["1d6 never rolls 7"]),
        ("d6", "1-6 2-3 5", ["rows overlap at 2, 3", "rows overlap at 5"]),
        ("d6", "2 4-5", ["there is a gap at 1, 3, 6"]),
        ("d20", "11-20", ["there is a gap at 1, 2, 3, 4, 5, 6, 7, 8, 9, 10"]),
        ("d20", "1-20 1-11", ["rows overlap at 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, …"]),
    ],
)
def test_each_total_needs_exactly_one_row(dice, rows, flaws):
    found = check_coverage(map(Span.parse, rows.split()), Expr.parse(dice), ())
    assert [flaw.message.partition(":")[0] for flaw in found] == flaws
