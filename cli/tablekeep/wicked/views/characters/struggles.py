"""The words for a power struggle."""

from tablekeep.views.wording import Line, listed, wording
from tablekeep.wicked.rules.characters.struggles import Struggled


@wording
def struggled(event: Struggled) -> Line:
    leaders = listed(event.leaders)
    if event.winner:
        return Line(text=f"{leaders} prevails, and tells how.", tone="good")
    again = (
        "and roll different actions" if event.goes_on else "so struggle again with other actions"
    )
    return Line(text=f"{leaders} tie, {again}.", tone="mixed")
