"""Chances, as both games show them."""

from fractions import Fraction

_LONGEST_FRACTION = 21
BAR_WIDTH = 30


def percent(chance: Fraction | float) -> str:
    """Only what is certain is 0% or 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{float(chance):.1%}"


def as_fraction(number: Fraction) -> str:
    """With a denominator even if it is 1, so that a script can always split it."""
    return f"{number.numerator}/{number.denominator}"


def is_readable(fraction: str) -> bool:
    """Whether a fraction tells a person more than its rounded value does."""
    return len(fraction) <= _LONGEST_FRACTION and not fraction.endswith("/1")


def bar(share: Fraction | float, width: int = BAR_WIDTH) -> str:
    return "█" * round(width * share)
