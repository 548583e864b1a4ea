"""Reading a dice expression: sums, products, brackets, rounding, groups and labels."""

import re

from tablekeep.core.chance import MOST_DICE
from tablekeep.core.formulas.pools import PoolReader
from tablekeep.core.formulas.scanning import Scanner
from tablekeep.core.formulas.terms import (
    Best,
    Handful,
    Keep,
    Product,
    Quotient,
    Rounding,
    Sum,
    Term,
)

_ROUNDINGS: tuple[Rounding, ...] = ("floor", "ceil", "round")
_DEEPEST = 20


def read(written: str, *, foundry: bool) -> tuple[Sum, str]:
    """An expression and the label after its `#`. Raises ValueError with a message for the user."""
    text = Scanner(written)
    if text.take("["):
        _offer_for_anydice(text)
    formula = _FormulaReader(text, foundry).sum()
    label = text.text[text.at :] if text.sign("#") else ""
    if not (label or text.is_done):
        raise text.not_dice()
    if label and not formula.dice:  # Discord's rollers repeat what follows the sign
        raise ValueError(f"{written} rolls no dice, as what follows # is a label; roll each apart")
    if formula.dice > MOST_DICE:
        raise ValueError(f"{written} is more than the limit of {MOST_DICE:,} dice a roll")
    return formula, " ".join(label.split())


def _offer_for_anydice(text: Scanner) -> None:
    found = re.fullmatch(r"(highest|lowest) ([0-9]+) of ([0-9]*d[0-9]+)\]", text.text[1:].lower())
    if not found:
        raise text.not_dice()
    raise ValueError(f"{text.text} is AnyDice's wording; write {found[3]}k{found[1][0]}{found[2]}")


class _FormulaReader:
    def __init__(self, text: Scanner, foundry: bool) -> None:
        self._text = text
        self._pools = PoolReader(text, foundry=foundry)
        self._depth = 0

    def sum(self) -> Sum:
        total = self._whole()
        while sign := self._text.sign("+", "-"):
            total += self._whole() * (-1 if sign == "-" else 1)
        return total

    def _whole(self) -> Sum:
        """A product that is not divided, since nothing has said how to round it."""
        text, start = self._text, self._text.at
        product = self._product()
        if not text.sign("/"):
            return product
        quotient = f"{product.as_factor() if product.terms else product}/{self._divisor()}"
        raise text.unclear(
            f"write {text.rewritten(start, f'floor({quotient})')} to round down",
            f"{text.rewritten(start, f'ceil({quotient})')} to round up; a total has no fraction",
        )

    def _product(self) -> Sum:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise ValueError(f"dice may have brackets {_DEEPEST} deep, and no deeper")
        factors = [self._factor()]
        while self._text.sign("*", "x"):
            factors.append(self._factor())
        self._depth -= 1
        return factors[0] if len(factors) == 1 else _multiplied(factors)

    def _factor(self) -> Sum:
        text = self._text
        sign = -1 if text.sign("+", "-") == "-" else 1
        factor = self._operand()
        if text.sign("["):
            factor = _labelled(factor, " ".join(text.until("]").split()))
        return factor if sign == 1 else factor * sign

    def _operand(self) -> Sum:
        text = self._text
        if rounding := text.take(*_ROUNDINGS):
            return self._quotient(rounding)
        if word := text.take("max", "min"):
            text.expect("(")
            return _alone(Best(parts=self._parts(")"), keep=Keep(1, highest=word == "max")))
        if text.sign("{"):
            parts = self._parts("}")
            keep = self._pools.keep(len(parts))
            if len(parts) == 1 and parts[0].terms:
                raise text.not_dice()  # rollers keep from the dice within, or else the one total
            return _alone(Best(parts=parts, keep=keep)) if keep else sum(parts, Sum())
        if text.sign("("):
            inner = self.sum()
            text.expect(")")
            return self._dice(inner) if text.take("d") else inner
        count = text.number()
        if text.take("d"):
            return self._dice(Sum(bonus=1 if count is None else count))
        if count is None:
            raise text.not_dice()
        return Sum(bonus=count)

    def _dice(self, number: Sum) -> Sum:
        if number.bounds()[0] < 0:
            raise ValueError(f"{self._text.text} may ask for fewer than no dice")
        if number.terms:
            return _alone(Handful(parts=(number,), die=self._pools.die()))
        pool = self._pools.pool(number.bonus)
        return _alone(pool) if pool.count else Sum()

    def _parts(self, end: str) -> tuple[Sum, ...]:
        parts = [self.sum()]
        while self._text.sign(","):
            parts.append(self.sum())
        self._text.expect(end)
        return tuple(parts)

    def _quotient(self, rounding: Rounding) -> Sum:
        text = self._text
        text.expect("(")
        dividend = self._product()
        divisor = text.sign("/") and self._divisor()
        if not (divisor and text.sign(")")):
            raise ValueError(f"{rounding} takes dice over a number, as in {rounding}((2d6+1)/2)")
        return _alone(Quotient(parts=(dividend,), rounding=rounding, divisor=divisor))

    def _divisor(self) -> int:
        if divisor := self._text.number():
            return divisor
        raise ValueError(f"{self._text.text} must divide by a whole number above 0")


def _alone(term: Term) -> Sum:
    """A term as a sum. One with no dice is only a number."""
    return Sum(terms=(term,)) if term.dice else Sum(bonus=term.bounds()[0])


def _multiplied(factors: list[Sum]) -> Sum:
    diced = tuple(factor for factor in factors if factor.terms)
    product = diced[0] if len(diced) == 1 and diced[0].lone else _alone(Product(parts=diced))
    for factor in factors:
        if not factor.terms:
            product *= factor.bonus
            product = _labelled(product, factor.named[0][1]) if factor.named else product
    return product


def _labelled(value: Sum, label: str) -> Sum:
    if not value.terms:
        return value.replace(named=((value.bonus, label),)) if label else value
    return _alone((value.lone or Product(parts=(value,))).replace(label=label))
