"""The words for themes, rooms and passages."""

from tablekeep.views.wording import Line, Words, aside, listed, wording
from tablekeep.wicked.rules.dungeon.building import PassageChanged, RoomAdded, ThemeChosen


@wording
def theme(event: ThemeChosen) -> Words:
    return [f"The theme is {event.name}, with the feature {event.feature}.", aside(event.text)]


@wording
def room(event: RoomAdded) -> Words:
    where = f", next to {listed(event.neighbours)}" if event.neighbours else ""
    return [Line(text=f"New room: {event.name}{where}.", tone="good"), aside(event.text)]


@wording
def passage(event: PassageChanged) -> Words:
    ends = listed(event.names)
    return f"A passage now joins {ends}." if event.open else f"No passage joins {ends} any more."
