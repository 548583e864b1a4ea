"""Fights in table mode, where the monster is a physical card and only the whiteboard is kept."""

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.combat import Bout, Fighter, stalker_fighter
from tablekeep.zone.fights import FightEnded, roll_to_flee
from tablekeep.zone.position import Game, View
from tablekeep.zone.turns import die


def facing(view: View, foe: Fighter) -> tuple[Fighter, Fighter]:
    """The stalker whose turn it is, and the card's monster."""
    seat = view.seat
    stalker = stalker_fighter(seat.name, seat.health, view.stats(seat))
    return stalker, foe.replace(roller=view.right_of(seat).name)


def fight_card(game: Game, foe: Fighter, dice: Dice, *, once: bool = False) -> list[Event]:
    bout = Bout(*facing(game, foe), dice)
    if once:
        bout.exchange()
    else:
        bout.finish()
    return _record(game, bout, dice)


def flee_card(game: Game, foe: Fighter, dice: Dice) -> list[Event]:
    seat = game.seat
    attempt = roll_to_flee(game, seat, dice)
    if attempt.escaped:
        fled = FightEnded(
            seat=seat.id, name=seat.name, result="fled", title=foe.name, health=seat.health
        )
        return [attempt, fled]
    bout = Bout(*facing(game, foe), dice)
    bout.suffer()
    return [attempt, *_record(game, bout, dice)]


def _record(game: Game, bout: Bout, dice: Dice) -> list[Event]:
    """Write the wounds on the whiteboard. Only a death ends the turn; the table does the rest."""
    seat, title = game.seat, bout.monster.name
    seat.health = bout.health
    if bout.result is None:
        return bout.events
    ended = FightEnded(
        seat=seat.id, name=seat.name, result=bout.result, title=title, health=seat.health
    )
    return [*bout.events, ended, *(() if seat.health else die(game, seat, title, dice))]
