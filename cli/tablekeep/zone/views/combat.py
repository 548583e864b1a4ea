"""The words for strikes."""

from tablekeep.views.wording import Line, faces, under, wording
from tablekeep.zone.rules.combat import Fighter, Struck
from tablekeep.zone.rules.fights import MonsterMet


def fight_numbers(side: Fighter | MonsterMet) -> str:
    """All that matters of a side in a fight, but for its health."""
    extras = [f"poison {side.poison}"] * bool(side.poison) + ["strikes first"] * side.first
    return ", ".join([f"attack {side.attack}", f"defence {side.defence}", *extras])


@wording
def struck(event: Struck) -> Line:
    if event.dice or event.health:
        roll = faces(event.dice) if event.dice else "strikes"
        blow = f"{roll}: {_working(event)}. {event.target}: {event.health}."
    else:
        blow = f"strikes {event.target} down; no roll is needed."
    hurts = event.by == "monster" and event.damage
    return under(f"{event.name} {blow}", "mixed" if hurts else "plain")


def _working(event: Struck) -> str:
    poison = f" + {event.poison} poison" if event.poison else ""
    if event.attack <= event.defence:
        failed = "blocked" if event.attack > 0 else "a miss"
        return f"{failed}, but poison does {event.damage} damage" if poison else failed
    defence = f" - {event.defence} defence" if event.defence else ""
    steps = f"{event.attack}{defence}{poison} → " if defence or poison else ""
    return f"{steps}{event.damage} damage"
