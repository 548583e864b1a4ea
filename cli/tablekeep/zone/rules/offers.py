"""Drawing a contract, answering it, giving it up and handing it in (Z2, Z7, Z8)."""

from tablekeep.core.chance import Dice
from tablekeep.core.effects.events import RuleText
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import AT_PEACE, TURN_START, Steps, Verb
from tablekeep.zone.rules.cards import CONTRACTS
from tablekeep.zone.rules.contracts import (
    ContractEvent,
    can_hand_in,
    can_pay_for,
    give_up,
    hand_in,
    visit,
)
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import DeckEmpty, check_free
from tablekeep.zone.rules.position import Illegal, PlayerView, ZoneLabel
from tablekeep.zone.rules.state import HeldContract, Seat, TurnStep, step_of
from tablekeep.zone.rules.trade import require_market
from tablekeep.zone.rules.turns import PASS

_OFFER = step_of("offer")


class Offered(ContractEvent, Event, tag="contract_draw", public=True):
    """A stalker drew a contract."""

    text: str
    """What the card says."""
    places: tuple[ZoneLabel, ...]
    """The names of the contract's places, a site's with its colour."""
    fee: int
    """What this base pays for the contract."""
    cost: RuleText | None = None
    """What must be handed over with it."""
    does: RuleText | None = None
    """What it does while it is held."""


class Accepted(ContractEvent, Event, tag="contract_accept", public=True):
    """A stalker accepted the contract that it drew."""


class Declined(ContractEvent, Event, tag="contract_decline", public=True):
    """A stalker declined the contract that it drew, and lost the turn."""


class Abandoned(ContractEvent, Event, tag="contract_abandon", public=True):
    """A stalker gave up its contract."""


def _check_draw(view: PlayerView, seat: Seat, what: str) -> None:
    require_market(view, seat)
    if seat.contract:
        raise Illegal(f"{seat.name} already has a contract", "Z7")
    if view.turn.phase == "business" and not view.box.contract_rules.draw_on_arrival:
        raise Illegal("A contract is drawn at the start of a turn, not on arriving", "Z7")


def _draw(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    game.then(_OFFER)
    return game.fire("contract-draw", seat, dice)


def _offer(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    box, turn, seat = game.box, game.turn, game.seat
    if seat.hex not in box.base_at:  # an effect has moved the stalker since
        return []
    deck = game.decks["contracts"]
    # A few cards that nobody wants would otherwise keep the deck from ever running out.
    if box.deck_rules.recycle_contracts and turn.declined >= len(deck.draw) + len(deck.discard):
        _recycle(game, dice)
    id = game.draw("contracts", seat, dice)
    arrived = turn.phase == "business"
    if id is None:
        turn.phase = "move"
        game.then(*[PASS] * arrived)
        return [DeckEmpty(deck="contracts")]
    turn.phase, turn.offer, turn.arrived = "offer", id, arrived or None
    contract = box.contracts[id]
    places, price = map(box.places.__getitem__, contract.places), dict(contract.cost)
    offered = Offered(
        seat=seat.id,
        name=seat.name,
        contract=id,
        title=contract.name,
        text=contract.text,
        places=tuple(ZoneLabel(p.type, name=p.name, colour=p.colour) for p in places),
        fee=game.fee(seat, id, box.base_at[seat.hex].id),
        cost=RuleText.of(game, game.effects.parse([{"cost": price}])) if price else None,
        does=RuleText.on_card(game, contract.effects),
    )
    return [offered]


def _recycle(game: ZoneGame, dice: Dice) -> None:
    """Shuffle back the contracts that were handed in. Reputation stays (Z2)."""
    deck, game.turn.declined = game.decks["contracts"], 0
    for seat in map(game.seats.__getitem__, game.turn.seats):
        cards = list(deck.hands.get(seat.id, ()))
        if seat.contract:
            cards.remove(seat.contract.card)
        deck.draw += [deck.take_back(seat.id, card) for card in cards]
    deck.draw = dice.shuffled(deck.draw)


def _take_offer(game: ZoneGame) -> tuple[str, str]:
    id, game.turn.offer, game.turn.arrived = game.turn.offer, None, None
    assert id
    return id, game.box.contracts[id].name


def _accept(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    game.turn.phase = "business" if game.turn.arrived else "move"
    id, title = _take_offer(game)
    game.turn.declined = 0
    seat.contract = HeldContract(card=id, base=game.box.base_at[seat.hex].id)
    return [Accepted(seat=seat.id, name=seat.name, contract=id, title=title), *visit(game, seat)]


def _decline(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    id, title = _take_offer(game)
    game.put_back("contracts", seat, id, dice)
    game.turn.declined += 1
    game.then(PASS)
    return [Declined(seat=seat.id, name=seat.name, contract=id, title=title)]


def _held_contract(seat: Seat) -> HeldContract:
    if seat.contract is None:
        raise Illegal(f"{seat.name} has no contract", "Z7")
    return seat.contract


def _check_abandon(view: PlayerView, seat: Seat, what: str) -> None:
    job = _held_contract(seat)
    require_market(view, seat)
    check_free(view, seat, CONTRACTS, job.card)


def _abandon(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    card = game.box.contracts[_held_contract(seat).card]
    give_up(game, seat, dice)
    game.then(*[PASS] * game.box.contract_rules.abandon_takes_turn)
    return [Abandoned(seat=seat.id, name=seat.name, contract=card.id, title=card.name)]


def _check_hand_in(view: PlayerView, seat: Seat, what: str) -> None:
    job, places = _held_contract(seat), view.box.places
    if left := view.places_left(seat):
        raise Illegal(f"{seat.name} has yet to do {', '.join(places[i].name for i in left)}", "Z8")
    if not can_pay_for(view, seat, job.card):
        raise Illegal(
            f"{seat.name} lacks what is to be handed over", "Z8", "`zone status` says what."
        )
    if not can_hand_in(view, seat):
        raise Illegal(f"This contract is handed in at {places[job.base].name}", "Z8")


def _hand_in(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    return hand_in(game, seat, dice)


VERBS = {
    "hand-in": Verb(phases=AT_PEACE, check=_check_hand_in, do=_hand_in),
    "draw": Verb(phases=(*TURN_START, "business"), check=_check_draw, do=_draw),
    "accept": Verb(phases=("offer",), check=_check_draw, do=_accept),
    "decline": Verb(phases=("offer",), do=_decline),
    "abandon": Verb(phases=TURN_START, check=_check_abandon, do=_abandon),
}
STEPS: Steps = {"offer": _offer}
