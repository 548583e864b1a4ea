"""The words for advances."""

from tablekeep.views.wording import Line, aside, wording
from tablekeep.wicked.rules.characters.advances import Learned, Mastered


@wording
def learned(event: Learned) -> list[Line]:
    return [
        Line(text=f"{event.name} learns {event.ability_name}.", tone="good"),
        aside(event.text),
    ]


@wording
def mastered(event: Mastered) -> Line:
    return Line(text=f"{event.name} masters the path of {event.path_name}.", tone="good")
