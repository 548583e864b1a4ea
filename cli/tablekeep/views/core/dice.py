"""Wording for dice expressions."""

from tablekeep.core.dice import Rolled
from tablekeep.views.wording import counted, faces, wording


@wording
def rolled(event: Rolled) -> str:
    expression, dice = event.expression, f" {faces(event.dice)}" if event.dice else ""
    total = counted(event.total, "success", "successes") if expression.counts else event.total
    return f"{expression.label and f'{expression.label}: '}{expression.formula}{dice} = {total}"
