"""What `zone play` asks for beside the boxed game: a monster's card, and whiteboard numbers."""

import re

from tablekeep.commands.running.request import Request
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.store import values
from tablekeep.zone.rules.cards import MonsterSide
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.table import begin_fight
from tablekeep.zone.views.keys import in_latin
from tablekeep.zone.views.standing import standing

_NUMBER = r"[0-9]{1,3}"
_CARD = re.compile(rf"({_NUMBER}) (\S+)(?: ({_NUMBER}))?(?: ({_NUMBER}))?( first)?")


def question(entry: str) -> str:
    """What to ask for an entry of the menu. An empty answer leaves things as they are."""
    return {
        "monster": "Health, attack, and any defence, poison and `first`, as in 4 1d6-2 0 1",
        "attack": "The whole attack, as in 1d6+2",
        "phase": "Type y to end the game",
    }.get(entry, f"The new {entry}, or a change such as +2 or -2")


def written(game: ZoneGame, entry: str, typed: str) -> tuple[str, str, str]:
    """The file, key and value that an answer comes to, as `zone set` takes them."""
    file = f"stalkers/{game.seat.id}"
    if entry == "phase":
        if in_latin(typed) not in ("y", "yes"):
            raise Refusal("The game goes on.")
        return "turn", entry, "over"
    if entry == "attack":
        return file, entry, str(_dice(typed))
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
        raise Refusal(f"{typed} is not a number.", "Type one such as 12, +2 or -2.")
    who = standing(game, game.seat)
    new = int(typed) + (getattr(who, entry) if typed[0] in "+-" else 0)
    if entry == "health":
        new = max(0, min(new, who.max_health))
    if new < 0:
        raise Refusal(f"{who.name} has only {getattr(who, entry)} {entry}.")
    return file, entry, str(new)


def write(request: Request, file: str, key: str, value: str) -> list[Event]:
    campaign, new = request.saved, int(value) if value.isdecimal() else value
    return [values.set_value(campaign, values.find_file(campaign, file), (key,), new, value)]


def meet(request: Request, typed: str) -> list[Event]:
    card = _CARD.fullmatch(" ".join(in_latin(typed).split()))
    if not (card and int(card[1])):
        raise Refusal("That is not a monster's card.", "Type its health and attack: 4 1d6-2.")
    side = MonsterSide(
        health=int(card[1]),
        attack=_dice(card[2]),
        defence=int(card[3] or 0),
        poison=int(card[4] or 0),
        strikes_first=bool(card[5]),
        trophy=0,
    )
    begin_fight(ZoneGame(request.world), side)
    return []


def _dice(typed: str) -> Expr:
    if "d" not in typed:  # the D key on a Russian keyboard, or the keys of its к and д
        typed = re.sub("[вrl]", "d", typed)
    try:
        return Expr.parse(typed)
    except ValueError as error:
        raise Refusal(f"{error}".rstrip(".") + ".") from None
