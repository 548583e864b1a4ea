"""The words for exploring."""

from tablekeep.views.wording import faces, wording
from tablekeep.zone.rules.sites import Explored


@wording
def explored(event: Explored) -> str:
    roll = faces(event.dice, event.bonus)
    where = "the exit" if event.cell == event.exit else f"cell {event.cell} of {event.exit}"
    return f"{event.name} explores {event.title} on the {event.track} track: {roll}, to {where}."
