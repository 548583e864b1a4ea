"""The words for swapping gear."""

from tablekeep.views.wording import wording
from tablekeep.zone.rules.gear import Swapped


@wording
def swapped(event: Swapped) -> str:
    if event.equipped:
        return f"{event.name} equips {event.title}."
    return f"{event.name} puts {event.title} in the backpack."
