"""The options that give a monster by the numbers on its card."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import click

from tablekeep.commands.declare import with_options
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Usage
from tablekeep.zone.commands.naming import number_option
from tablekeep.zone.rules.cards import MonsterSide

R = TypeVar("R")


class _Dice(click.ParamType[Expr]):
    name = "dice"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Expr:
        try:
            return Expr.parse(str(value))
        except ValueError as error:
            self.fail(str(error), param, ctx)


DICE = _Dice()

_options = with_options(
    number_option("--foe-health", 1, 1000, "The monster's health."),
    click.option("--foe-attack", type=DICE, help="Its attack, such as 1d6-2."),
    number_option("--foe-defence", 0, 1000, "Its defence; 0 by default."),
    number_option("--foe-poison", 0, 1000, "Its poison; 0 by default."),
    click.option("--foe-first", is_flag=True, help="It strikes first."),
)


def foe_options(function: Callable[..., R]) -> Callable[..., R]:
    """Add the --foe-* options. The function gets `foe`: a Side, or None if none was given."""

    @wraps(function)
    def with_foe(*arguments: object, **params: Any) -> R:
        card = {key: params.pop(f"foe_{key}") for key in ("health", "attack", "defence", "poison")}
        numbers = {key: value for key, value in card.items() if value is not None}
        first = params.pop("foe_first")
        if not (numbers or first):
            return function(*arguments, foe=None, **params)
        if not {"health", "attack"} <= numbers.keys():
            raise Usage(
                "A monster needs both --foe-health and --foe-attack.",
                "For example: --foe-health 4 --foe-attack 1d6-2.",
            )
        foe = MonsterSide(strikes_first=first, trophy=0, **numbers)
        return function(*arguments, foe=foe, **params)

    return _options(with_foe)
