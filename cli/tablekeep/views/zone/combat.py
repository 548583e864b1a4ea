"""The words for strikes."""

from tablekeep.views.wording import Line, faces, wording
from tablekeep.zone.combat import Struck


@wording
def struck(event: Struck) -> Line:
    if event.dice or event.health:
        roll = faces(event.dice) if event.dice else "strikes"
        blow = f"{roll}: {_working(event)}. {event.target}: {event.health}."
    else:
        blow = f"strikes {event.target} down; no roll is needed."
    hurts = event.by == "monster" and event.damage
    return Line(text=f"  {event.name} {blow}", tone="mixed" if hurts else "plain")


def _working(event: Struck) -> str:
    defence = f" - {event.defence} defence" if event.defence else ""
    poison = f" + {event.poison} poison" if event.poison else ""
    steps = f"{max(0, event.attack)}{defence}{poison} → " if defence or poison else ""
    return f"{steps}{event.damage} damage"
