"""Wording for dice expressions."""

from tablekeep.core.dice import Rolled
from tablekeep.views.wording import faces, wording


@wording
def rolled(event: Rolled) -> str:
    dice = f" {faces(event.dice)}" if event.dice else ""
    return f"{event.expression}{dice} = {event.total}"
