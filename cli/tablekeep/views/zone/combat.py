"""The words for strikes."""

from tablekeep.views.wording import Line, faces, wording
from tablekeep.zone.combat import Struck


@wording
def struck(event: Struck) -> Line:
    if not event.dice and not event.health:
        text = f"{event.name} strikes {event.target} down; no roll is needed."
    else:
        defence = f" - {event.defence} defence" if event.defence else ""
        poison = f" + {event.poison} poison" if event.poison else ""
        roll = f"rolls {faces(event.dice)}" if event.dice else "strikes"
        working = f"{event.attack}{defence}{poison} → " if _worked(event) else ""
        text = (
            f"{event.name} {roll}: {working}{event.damage} damage. {event.target}: {event.health}."
        )
    hurts = event.by == "monster" and event.damage
    return Line(text=f"  {text}", tone="mixed" if hurts else "plain")


def _worked(event: Struck) -> bool:
    return bool(event.defence or event.poison or event.attack != event.damage)
