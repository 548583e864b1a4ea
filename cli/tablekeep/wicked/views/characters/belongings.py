"""The words for gear and supply."""

from tablekeep.views.wording import counted, wording
from tablekeep.wicked.rules.characters.belongings import ItemChanged, Produced


@wording
def produced(event: Produced) -> str:
    left = counted(event.slots_left, "slot")
    return f"{event.name} produces {event.item} from supply ({left} left)."


@wording
def changed(event: ItemChanged) -> str:
    if event.gained:
        return f"{event.name} adds {event.item} to their {event.place}."
    return f"{event.name} loses {event.item} from their {event.place}."
