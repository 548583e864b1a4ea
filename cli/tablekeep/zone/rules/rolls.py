"""A roll between its dice falling and its result counting, when effects may still change it."""

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr, Roll
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.events import Event
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.state import OpenRoll


class Fell(Event, tag="dice_fell", public=True):
    """Dice fell that an effect may yet change."""

    name: str
    """Whose roll it is."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """What the roll comes to."""
    again: bool = False
    """Whether it takes the place of the roll before."""


def hold(
    game: ZoneGame, moment: str, who: Bearer, expression: Expr, roll: Roll, dice: Dice
) -> list[Event]:
    """Keep a roll until `take`, and let the effects of `moment` see it."""
    name = game.name(who)
    game.turn.roll = OpenRoll(name=name, expression=expression, dice=roll.dice, total=roll.total)
    events = game.fire(moment, who, dice)
    return [Fell(name=name, dice=roll.dice, total=roll.total), *events] if events else events


def again(game: ZoneGame, dice: Dice) -> list[Event]:
    held = game.turn.roll
    if held is None:
        return []
    roll = held.expression.roll(dice, who=held.name, what="the second try")
    game.turn.roll = held.replace(dice=roll.dice, total=roll.total)
    return [Fell(name=held.name, dice=roll.dice, total=roll.total, again=True)]


def take(game: ZoneGame) -> OpenRoll:
    roll, game.turn.roll = game.turn.roll, None
    assert roll
    return roll
