"""The words for meeting, fleeing and beating monsters."""

from tablekeep.views.wording import Line, faces, toned, under, wording
from tablekeep.zone.rules.fights import FightEnded, FleeRolled, MonsterMet
from tablekeep.zone.views.combat import fight_numbers
from tablekeep.zone.views.holdings import card_rule


@wording
def monster_met(event: MonsterMet) -> list[Line]:
    return [
        toned(f"{event.name} meets a {event.colour} monster: {event.title}.", "bad"),
        under(f"Health {event.health}, {fight_numbers(event)}, trophy {event.trophy}."),
        *card_rule(event.does),
    ]


@wording
def flee_rolled(event: FleeRolled) -> Line:
    roll = faces(event.dice, event.bonus)
    verdict = "Made it" if event.escaped else "That always fails" if event.fumble else "Too slow"
    return toned(
        f"{event.name} tries to flee, needing {event.needs}: {roll}. {verdict}.",
        "good" if event.escaped else "bad",
    )


@wording
def fight_ended(event: FightEnded) -> Line:
    if event.result == "lost":
        return toned(f"{event.title} wins the fight.", "bad")
    if event.result == "won":
        trophy = f"a {event.colour} trophy" if event.colour else "the trophy"
        text = f"{event.name} wins, with {event.health} health left, and takes {trophy}."
        return toned(text, "good")
    back = f" and falls back to {event.retreat}" if event.retreat else ""
    if event.result == "parted":
        return toned(f"{event.name} and {event.title} are parted, and the fight is over.", "mixed")
    why = "Neither can hurt the other. " if event.result == "stalemate" else ""
    return toned(f"{why}{event.name} leaves {event.title} behind{back}.", "mixed")


MENU = {"flee": ("Try to flee", "")}
