"""Table mode, where the map and the cards are physical and only the whiteboard is kept."""

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import Verb
from tablekeep.zone.rules.cards import MonsterSide
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import Illegal, PlayerView, ZoneLabel
from tablekeep.zone.rules.state import Fight, Seat
from tablekeep.zone.rules.turns import PASS, die


def check_on_the_map(view: PlayerView) -> None:
    if view.turn.table:
        raise Illegal(
            "In table mode the map and the cards are on your table, not here",
            hint="`zone status` shows the whiteboard, and `zone adjust` changes it.",
        )


def check_alive(seat: Seat) -> None:
    if not seat.health:
        raise Illegal(f"{seat.name} is down", "Z21", "`zone end` applies the death.")


def begin_fight(game: ZoneGame, card: MonsterSide) -> None:
    """Begin a fight with the monster on a physical card, in place of any that was at hand."""
    check_alive(game.seat)
    game.turn.phase, game.turn.fight = "fight", Fight(card=card, health=card.health)


def _end(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    """End the turn, even in a fight, which a card on the table may have decided."""
    game.turn.fight = None
    game.then(PASS)
    return [] if seat.health else die(game, seat, ZoneLabel("wounds"), dice)


END = Verb(phases=("start", "fight"), do=_end)
