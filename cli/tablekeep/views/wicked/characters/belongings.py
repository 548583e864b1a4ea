"""The words for gear and supply."""

from tablekeep.views.wording import counted, wording
from tablekeep.wicked.characters.belongings import ItemChanged, Produced


@wording
def produced(event: Produced) -> str:
    left = counted(event.slots_left, "slot")
    return f"{event.name} produces {event.item} from supply ({left} left)."


@wording
def changed(event: ItemChanged) -> str:
    return f"{event.name} {'gains' if event.gained else 'loses'} {event.item} ({event.place})."
