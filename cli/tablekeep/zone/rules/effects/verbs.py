"""The verbs that change a fighter, or where a stalker is and what comes next."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Amount, Few, Scaled
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.events import Cancelled
from tablekeep.core.effects.firing import Firing
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Ref
from tablekeep.zone.rules import holdings, rolls
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.cards import check_outside
from tablekeep.zone.rules.contracts import visit
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.encounters import Delayed, Displaced, ExtraTurn, Hunted
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import ZoneLabel
from tablekeep.zone.rules.state import (
    MOST_LOST_TURNS,
    CalledMonster,
    Fight,
    Seat,
    step_of,
)
from tablekeep.zone.rules.values import Colour

ZoneFiring: TypeAlias = Firing[ZoneGame]

MOST_WAITING = 20


@ZONE.verb("{money: 1d6*100}")
def money(firing: ZoneFiring, seat: Seat, amount: Amount) -> list[Event]:
    """Gain this many greens, or lose them as far as the purse goes."""
    greens = firing.amount(amount, seat)
    return [holdings.change_money(seat, greens)] if greens or amount == 0 else []


@ZONE.verb("{reputation: +1}")
def reputation(firing: ZoneFiring, seat: Seat, amount: Amount) -> list[Event]:
    """Gain this much reputation, or lose it."""
    return [holdings.change_reputation(seat, firing.amount(amount, seat))]


@ZONE.verb("{damage: 1d6}", causes=("hurt",))
def damage(firing: ZoneFiring, who: Seat | Fight, amount: Amount) -> list[Event]:
    """Lose this much health, whatever the defence."""
    if not who.health:
        return []
    roll = firing.roll(amount, who, f"the damage of {firing.title}")
    return _health(firing, who, -max(0, roll.total - firing.at.stats(who).protection), roll.dice)


@ZONE.verb("{heal: 1d6}")
def heal(firing: ZoneFiring, who: Seat | Fight, amount: Amount) -> list[Event]:
    """Regain this much health. At 0 health, only a `death` trigger can."""
    if not who.health and firing.facts.get("moment") != "death":
        return []
    roll = firing.roll(amount, who, f"the healing of {firing.title}")
    return _health(firing, who, max(0, roll.total), roll.dice)


def _health(
    firing: ZoneFiring, who: Seat | Fight, change: int, dice: tuple[int, ...]
) -> list[Event]:
    game, source = firing.at, ZoneLabel.parse(firing.title)
    if isinstance(who, Seat):
        event = holdings.change_health(game, who, change, source, dice)
    else:
        event = holdings.change_monster_health(game, who, change, source, dice)
    if change < 0 and not who.health:
        game.fall(who, firing.title)
    return [event]


@ZONE.verb("{fight: {monster: ditch-dog, colour: yellow}}")
def fight(firing: ZoneFiring, seat: Seat, monster: Colour | CalledMonster) -> list[Event]:
    """Fight a monster of this colour, or a named one, once the card is done. It takes the rest of
    the turn; if yours is over, it waits for your next."""
    seat.hunted_by = [*seat.hunted_by, monster][:MOST_WAITING]
    return [] if seat is firing.at.seat else [Hunted(seat=seat.id, name=seat.name)]


@ZONE.verb("{ambush: green}")
def ambush(firing: ZoneFiring, seat: Seat, monster: Colour | CalledMonster) -> list[Event]:
    """As `fight`, but the card's monsters strike first."""
    seat.ambushed = True
    return fight(firing, seat, monster)


@ZONE.verb("{trigger: use, if: {in: fight}, escape: true}")
def escape(firing: ZoneFiring, who: Seat | Fight, wanted: bool) -> list[Event]:
    """Leave the fight. A stalker does so as if by fleeing, and a monster leaves no trophy."""
    if wanted and firing.at.opponent(who):
        firing.at.then(step_of("end-fight", "fled" if isinstance(who, Seat) else "parted"))
    return []


@ZONE.verb("{trigger: strike-roll, if: {die: 1}, reroll: true}", needs="die")
def reroll(firing: ZoneFiring, who: Bearer, wanted: bool) -> list[Event]:
    """Roll the dice again, and keep the second result."""
    return rolls.again(firing.at, firing.dice) if wanted else []


@ZONE.verb("{trigger: enter, if: {in: marsh}, cancel: true}", needs="cancel")
def cancel(firing: ZoneFiring, who: Bearer, wanted: bool) -> list[Event]:
    """The move goes no further."""
    return [Cancelled(source=firing.title)] if wanted else []


@ZONE.verb("{lose_turns: 1}")
def lose_turns(firing: ZoneFiring, seat: Seat, amount: Few) -> list[Event]:
    """Miss this many turns."""
    turns = min(firing.amount(amount, seat), MOST_LOST_TURNS - seat.lost_turns)
    if turns <= 0:
        return []
    seat.lost_turns += turns
    return [Delayed(seat=seat.id, name=seat.name, turns=turns)]


@ZONE.verb("{extra_turn: true}")
def extra_turn(firing: ZoneFiring, seat: Seat, wanted: bool) -> list[Event]:
    """Take another turn after this one, unless this is one already."""
    turn = firing.at.turn
    if not wanted or seat.id != turn.seat or turn.extra:
        return []
    turn.extra = "due"
    return [ExtraTurn(seat=seat.id, name=seat.name)]


@ZONE.verb("{move: -2}")
def move(
    firing: ZoneFiring, seat: Seat, amount: Annotated[int, Between(-20, 20)] | Expr | Scaled
) -> list[Event]:
    """Go this many hexes further on the way or, if negative, away from where it leads. It stops
    at a base or a site, and never goes deeper into the Epicentre."""
    game, board, hexes = firing.at, firing.at.board(seat), firing.amount(amount, seat)
    heading = str(firing.facts.get("heading", "")) if seat is game.seat else ""
    hex, steps = seat.hex, game.stats(seat).steps
    # Whoever has got to a plain hex that they made for is still on the way to somewhere.
    is_waypoint = hexes < 0 and heading == hex and hex not in board.stops
    target = game.target(seat) if is_waypoint or not heading else heading
    for _ in range(abs(hexes)):
        if hexes > 0:
            onward = board.paths_to(target, steps)[hex][1]
            hex = hex if onward in board.depth else onward
        else:
            hex = board.behind(hex, target, steps, game.box.start.hex)
        if hex in board.stops:
            break
    return _displace(game, seat, hex)


@ZONE.verb("{teleport: village}", check=check_outside)
def teleport(firing: ZoneFiring, seat: Seat, place: Annotated[str, Ref("places")]) -> list[Event]:
    """Go straight to this place, if it is on the map."""
    return _displace(firing.at, seat, firing.at.box.hex_of.get(place, seat.hex))


@ZONE.verb("{to: rival, swap: true}")
def swap(firing: ZoneFiring, seat: Seat, wanted: bool) -> Iterable[Event]:
    """Change places with `self`, unless either is in the Epicentre."""
    game, own = firing.at, firing.actor
    if wanted and isinstance(own, Seat) and not any(map(game.in_epicentre, (seat, own))):
        here, there = own.hex, seat.hex
        yield from _displace(game, own, there)
        yield from _displace(game, seat, here)


def _displace(game: ZoneGame, seat: Seat, hex: Hex) -> list[Event]:
    """Put a stalker on a hex, and so out of any site or fight."""
    moved, seat.hex = hex != seat.hex, hex
    if moved:
        seat.track, seat.cell = None, 0
        if game.opponent(seat):
            game.then(step_of("end-fight", "parted"))
    to = game.box.label(hex)
    return [
        Displaced(seat=seat.id, name=seat.name, hex=hex, to=to, moved=moved),
        *visit(game, seat),
    ]


@ZONE.verb("{artifact: 1}")
def artifact(firing: ZoneFiring, seat: Seat, count: Few) -> list[Event]:
    """Draw this many artifacts."""
    return holdings.find_artifacts(firing.at, seat, firing.amount(count, seat), firing.dice)


@ZONE.verb("{gear: medkit}")
def gear(firing: ZoneFiring, seat: Seat, id: Annotated[str, Ref("gear")]) -> list[Event]:
    """Gain this item."""
    return [holdings.find_gear(firing.at, seat, id)]
