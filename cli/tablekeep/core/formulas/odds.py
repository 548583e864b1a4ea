"""The chance of each total, exactly, even where explosions leave the totals without an end."""

from fractions import Fraction
from math import prod

from tablekeep.core.formulas.counting import Census, Ways
from tablekeep.core.formulas.terms import Handful, LikeDice, Product, Sum, Term
from tablekeep.core.record import Record

_TAIL = Fraction(1, 1000)
_WITHOUT_END = 10**200


class Distribution(Record):
    """How an expression falls."""

    chances: dict[int, Fraction]
    """By total, lowest first. Where an end is open, its total stands for all those beyond it."""
    lowest: int | None
    highest: int | None
    mean: Fraction
    exact: bool
    """Whether no chance depends on explosions that were too unlikely to follow."""
    exact_mean: bool


def distribution(formula: Sum) -> Distribution:
    """An end is open if explosions can move it, and a chance inexact if one more would."""
    ways = Census().of_sum(formula)
    deeper = Census().of_sum(_deepened(formula, 1)) if _explodes(formula) else ways
    near, far = formula.bounds(), _deepened(formula, _WITHOUT_END).bounds()
    lowest = min(ways) if near[0] == far[0] else None
    highest = max(ways) if near[1] == far[1] else None
    low = _end(ways, rising=True) if lowest is None else lowest
    high = _end(ways, rising=False) if highest is None else highest
    chances = _gathered(ways, low, high)
    exact = deeper is ways or chances == _gathered(deeper, low, high)
    is_whole = exact and lowest is not None and highest is not None
    mean = None if is_whole else _mean(formula)
    return Distribution(
        chances=chances,
        lowest=lowest,
        highest=highest,
        mean=_average(ways) if mean is None else mean,
        exact=exact,
        exact_mean=is_whole or mean is not None,
    )


def _end(ways: Ways, *, rising: bool) -> int:
    """The total at which an open end becomes likely enough to show."""
    enough, beyond = _TAIL * sum(ways.values()), 0
    for total in sorted(ways, reverse=not rising):
        beyond += ways[total]
        if beyond >= enough:
            break
    return total


def _gathered(ways: Ways, low: int, high: int) -> dict[int, Fraction]:
    within: dict[int, int] = {}
    for total in sorted(ways):
        shown = min(max(total, low), high)
        within[shown] = within.get(shown, 0) + ways[total]
    every = sum(ways.values())
    return {total: Fraction(count, every) for total, count in within.items()}


def _average(ways: Ways) -> Fraction:
    return Fraction(sum(total * count for total, count in ways.items()), sum(ways.values()))


def _deepened(formula: Sum, further: int) -> Sum:
    def deepen(term: Term) -> Term:
        if isinstance(term, LikeDice | Handful) and term.die.explodes:
            term = term.replace(die=term.die.replace(further=further))
        return term.replace(parts=tuple(_deepened(part, further) for part in term.parts))

    return formula.replace(terms=tuple(map(deepen, formula.terms)))


def _explodes(formula: Sum) -> bool:
    return _deepened(formula, 1) != formula


def _mean(formula: Sum) -> Fraction | None:
    """The mean with explosions followed for ever, where a formula gives it."""
    means = [mean * term.times for term in formula.terms if (mean := _mean_of(term)) is not None]
    return sum(means, Fraction(formula.bonus)) if len(means) == len(formula.terms) else None


def _mean_of(term: Term) -> Fraction | None:
    alone = Sum(terms=(term,))
    if not _explodes(alone):
        return _average(Census().of_term(term))
    if isinstance(term, LikeDice) and not term.keep:
        die = term.die
        if die.again == "!" or term.successes is None:
            return term.count * Fraction(term.score(die.faces), len(die.faces) - len(die.on))
    if isinstance(term, Product | Handful):
        each = (Sum(terms=(term.pool(1),)),) if isinstance(term, Handful) else ()
        means = [mean for part in (*term.parts, *each) if (mean := _mean(part)) is not None]
        return prod(means, start=Fraction(1)) if len(means) == len(term.parts + each) else None
    return None
