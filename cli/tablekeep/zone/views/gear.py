"""The words for swapping gear."""

from functools import partial

from tablekeep.views.wording import wording
from tablekeep.zone.rules.gear import Swapped
from tablekeep.zone.views.bonuses import item_line


@wording
def swapped(event: Swapped) -> str:
    if event.equipped:
        return f"{event.name} equips {event.title}."
    return f"{event.name} puts {event.title} in the backpack."


MENU = {verb: partial(item_line, verb.capitalize()) for verb in ("use", "equip", "stow")}
