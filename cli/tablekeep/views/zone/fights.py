"""The words for meeting, fleeing and beating monsters."""

from tablekeep.views.wording import Line, faces, wording
from tablekeep.zone.fights import FightEnded, FleeRolled, MonsterMet, Thrown


@wording
def monster_met(event: MonsterMet) -> list[Line]:
    numbers = [
        f"Health {event.health}",
        f"attack {event.attack}",
        f"defence {event.defence}",
        *([f"poison {event.poison}"] if event.poison else []),
        *(["strikes first"] if event.first else []),
        f"trophy {event.trophy}",
    ]
    return [
        Line(text=f"{event.name} meets a {event.colour} monster: {event.title}.", tone="bad"),
        Line(text=f"  {', '.join(numbers)}."),
    ]


@wording
def thrown(event: Thrown) -> str:
    return f"  {event.name} throws {event.title}, adding {event.attack} to the strike."


@wording
def flee_rolled(event: FleeRolled) -> Line:
    roll = faces(event.dice) + (f" {event.bonus:+}" if event.bonus else "")
    verdict = "Made it" if event.escaped else "That always fails" if event.fumble else "Too slow"
    return Line(
        text=f"{event.name} tries to flee, needing {event.needs}: {roll}. {verdict}.",
        tone="good" if event.escaped else "bad",
    )


@wording
def fight_ended(event: FightEnded) -> Line:
    if event.result == "lost":
        return Line(text=f"{event.title} wins the fight.", tone="bad")
    if event.result == "won":
        trophy = f"a {event.colour} trophy" if event.colour else "the trophy"
        text = f"{event.name} wins, with {event.health} health left, and takes {trophy}."
        return Line(text=text, tone="good")
    back = f" and falls back to {event.retreat}" if event.retreat else ""
    why = "Neither can hurt the other. " if event.result == "stalemate" else ""
    return Line(text=f"{why}{event.name} leaves {event.title} behind{back}.", tone="mixed")
