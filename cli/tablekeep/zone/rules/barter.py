"""Deals between two stalkers on one hex (Z11). Their terms are free, so they are no `Verb`."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import AT_PEACE
from tablekeep.zone.rules.cards import ARTIFACTS, GEAR
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import (
    GoodsGained,
    HeldCard,
    add_gear,
    change_money,
    check_free,
    hand_over,
    has_room,
    title_of,
)
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent
from tablekeep.zone.rules.referee import carry_on
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.trade import appraise


class Stake(NamedTuple):
    """What one side of a deal hands over: greens, and the ids of items, artifacts and trophies."""

    seat: Seat
    money: int = 0
    goods: tuple[str, ...] = ()


class Traded(SeatEvent, Event, tag="trade", public=True):
    """Two stalkers struck a deal. What changed hands follows."""

    partner: str
    """The other stalker's seat."""
    partner_name: str
    """That player's name."""


def partners(view: PlayerView, seat: Seat) -> tuple[str, ...]:
    """The seats that `seat` could trade with now."""
    return tuple(other.id for other in view.seats if not obstacle(view, seat, other))


def obstacle(view: PlayerView, seat: Seat, other: Seat) -> str:
    """Why two stalkers cannot trade now, if they cannot."""
    turn = view.turn
    if turn.table or not view.box.travel.trading:
        return "Stalkers do not trade with each other in this game"
    if other is seat:
        return f"{seat.name} needs someone else to trade with"
    if turn.choices or turn.phase not in AT_PEACE:
        return "There is no trading in a fight, while a card waits for an answer, or after the end"
    if turn.phase != "shopping" and turn.seat not in (seat.id, other.id):
        return f"It is {view.seat.name}'s turn, so {view.seat.name} must be in the deal"
    if other.hex != seat.hex:
        here, there = map(view.box.label, (seat.hex, other.hex))
        return f"{seat.name} is at {here} and {other.name} at {there}, and a deal needs one hex"
    return next((f"{one.name} is inside a site" for one in (seat, other) if one.track), "")


def check_stake(view: PlayerView, stake: Stake) -> None:
    seat = stake.seat
    if stake.money > seat.money:
        raise Illegal(f"{seat.name} has {seat.money} greens, not {stake.money}", "Z11")
    trophies = (id for id, _ in view.trophies(seat))
    held = Counter([*trophies, *view.artifacts(seat), *seat.backpack, *seat.gear])
    for id, count in Counter(stake.goods).items():
        goods, title, _ = appraise(view, seat, id)
        if count > held[id]:
            raise Illegal(f"{seat.name} has {held[id]} of {title}, not {count}", "Z11")
        if goods == "artifact":
            check_free(view, seat, ARTIFACTS, id)
        elif goods == "gear" and count > seat.backpack.count(id):
            check_free(view, seat, GEAR, id)


def trade(game: ZoneGame, own: Stake, theirs: Stake, dice: Dice) -> list[Event]:
    """Exchange two stakes that have passed their checks. It takes no time."""
    game.begin_action()
    seat, other = own.seat, theirs.seat
    events: list[Event] = [
        Traded(seat=seat.id, name=seat.name, partner=other.id, partner_name=other.name)
    ]
    if paid := own.money - theirs.money:
        events += [change_money(seat, -paid), change_money(other, paid)]
    # Each side's cards are named before any has moved: both may have a trophy of one monster.
    cards = [(seat, other, card) for card in cards_in(game, own)]
    cards += [(other, seat, card) for card in cards_in(game, theirs)]
    for giver, taker, card in cards:
        hand_over(game, giver, taker, card, dice, in_use=False)
        goods, id, _ = card
        title = title_of(game, goods, id)
        events.append(
            GoodsGained(seat=taker.id, name=taker.name, goods=goods, item=id, title=title)
        )
    # An item that came while its slot was still full takes the place of the one that went.
    for _, taker, (goods, id, _) in cards:
        if goods == "gear" and id in taker.backpack and has_room(game, taker, game.box.slot_of(id)):
            taker.backpack.remove(id)
            add_gear(game, taker, game.box.gear[id])
    return carry_on(game, events, dice)


def cards_in(view: PlayerView, stake: Stake) -> Iterator[HeldCard]:
    """Of several trophies of one monster, the cheapest go first."""
    for id, count in Counter(stake.goods).items():
        goods = appraise(view, stake.seat, id)[0]
        colours = [colour for held, colour in view.trophies(stake.seat) if held == id]
        yield from ((goods, id, colours[n] if colours else None) for n in range(count))
