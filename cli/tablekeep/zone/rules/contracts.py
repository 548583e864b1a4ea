"""A contract in hand: its places, its reward, and losing it (Z8, Z24)."""

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import Cue
from tablekeep.core.events import Event
from tablekeep.zone.rules.cards import CONTRACTS, Contract
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import forget
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView, SeatEvent
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.values import COLOURS, Colour


class ContractEvent(SeatEvent):
    """What the events about one contract have in common."""

    contract: str
    """The contract's id."""
    title: str
    """The contract's name."""


class PlaceDone(SeatEvent, Event, tag="contract_place", public=True):
    """One place of a contract was done."""

    place: str
    """The place's id."""
    title: str
    """The place's name."""
    left: tuple[str, ...]
    """The names of the places still to do."""
    base: str
    """The name of the base that pays."""


class HandedIn(ContractEvent, Event, tag="contract_hand_in", public=True):
    """A contract was handed in."""

    fee: int
    """What the contract paid."""
    money: int
    """The greens now."""
    reputation: int
    """The reputation now."""
    opens: tuple[str, ...]
    """The names of the bases that deal with the stalker from now on."""


def complete_place(view: PlayerView, seat: Seat, place: MapPlace) -> list[Event]:
    """Count `place` as done, if the contract is waiting for it."""
    job = seat.contract
    if job is None or place.id not in view.places_left(seat):
        return []
    seat.contract = job = job.replace(done=(*job.done, place.id))
    places = view.box.places
    left = [id for id in view.box.contracts[job.card].places if id not in job.done]
    done = PlaceDone(
        seat=seat.id,
        name=seat.name,
        place=place.id,
        title=place.name,
        left=tuple(places[id].name for id in left),
        base=places[job.base].name,
    )
    return [done]


def visit(view: PlayerView, seat: Seat) -> list[Event]:
    """Count the place where the stalker stands as done, unless it is a site to explore."""
    place = view.box.place_at.get(seat.hex)
    return complete_place(view, seat, place) if place and place.type != "site" else []


def can_pay_for(view: PlayerView, seat: Seat, contract: str) -> bool:
    """Whether the stalker has all that must be handed over with a contract."""
    cost = view.box.contracts[contract].cost
    return not cost or Cue(view, view.box.cards(CONTRACTS, contract)[0], seat).affords(cost)


def trophies_lacking(seat: Seat, contract: Contract) -> tuple[Colour, int] | None:
    """The easiest colour of trophy that a bounty still needs, and how many."""
    wanted = contract.cost.get("trophies")
    if isinstance(wanted, int):
        lacking = [(COLOURS[0], wanted - sum(map(len, seat.trophies.values())))]
    else:
        counts = wanted if isinstance(wanted, dict) else {}
        lacking = [(c, counts.get(c, 0) - len(seat.trophies.get(c, ()))) for c in COLOURS]
    return next((each for each in lacking if each[1] > 0), None)


def can_hand_in(view: PlayerView, seat: Seat) -> bool:
    job = seat.contract
    if job is None or view.box.hex_of[job.base] != seat.hex or view.places_left(seat):
        return False
    return can_pay_for(view, seat, job.card)


def hand_in(game: ZoneGame, seat: Seat, dice: Dice) -> list[Event]:
    """Take the fee. The card stays in the stalker's hand, as a mark of reputation."""
    assert seat.contract
    card, events = game.box.cards(CONTRACTS, seat.contract.card)[0], []
    if cost := game.box.contracts[card.entry.id].cost:
        events += game.chain(dice).firing(card, seat).pay(cost)
    events += [_paid(game, seat), *game.fire("hand-in", seat, dice)]
    seat.contract = None
    forget(game, seat, CONTRACTS, card.entry.id)
    return events


def _paid(view: PlayerView, seat: Seat) -> Event:
    box, job, before = view.box, seat.contract, seat.reputation
    assert job
    fee = view.fee(seat, job.card, job.base)
    seat.money += fee
    seat.reputation += box.contract_rules.reputation
    opened = [
        id for id, needed in box.reputation_needed.items() if before < needed <= seat.reputation
    ]
    return HandedIn(
        seat=seat.id,
        name=seat.name,
        contract=job.card,
        title=box.contracts[job.card].name,
        fee=fee,
        money=seat.money,
        reputation=seat.reputation,
        opens=tuple(box.places[id].name for id in opened if id in box.hex_of),
    )


def give_up(game: ZoneGame, seat: Seat, dice: Dice) -> None:
    if seat.contract:
        id, seat.contract = seat.contract.card, None
        game.put_back("contracts", seat, id, dice)
        forget(game, seat, CONTRACTS, id)
