"""A contract in hand: its places, its reward, and losing it (Z8, Z24)."""

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView, SeatEvent, ZoneGame
from tablekeep.zone.rules.state import Seat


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


def can_hand_in(view: PlayerView, seat: Seat) -> bool:
    job = seat.contract
    return job is not None and view.box.hex_of[job.base] == seat.hex and not view.places_left(seat)


def hand_in(view: PlayerView, seat: Seat) -> Event:
    """Take the fee. The card stays in the stalker's hand, as a mark of reputation."""
    box, job, before = view.box, seat.contract, seat.reputation
    assert job
    fee = view.fee(seat, job.card, job.base)
    seat.contract = None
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
        opens=tuple(box.places[id].name for id in opened),
    )


def give_up(game: ZoneGame, seat: Seat, dice: Dice) -> None:
    if seat.contract:
        game.put_back("contracts", seat, seat.contract.card, dice)
        seat.contract = None
