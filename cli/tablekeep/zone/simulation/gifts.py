"""Giving a card to a seat, in the way that suits its kind."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.events import Event
from tablekeep.zone.bots.players import Bot
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.cards import Artifact, EventCard, Gear
from tablekeep.zone.rules.effects.language import STATES, ZoneEffects, ZoneState
from tablekeep.zone.rules.encounters import CardKept
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import (
    add_gear,
    find_artifacts,
    find_gear,
    has_room,
    in_slot,
)
from tablekeep.zone.rules.maps import MapPlace, Terrain
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import carry_on, legal_actions
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.simulation.watching import WatchedGame

AGAIN = 3
"""In a game that presses a card on its holders, one draw in so many is that card."""


class RiggedGame(ZoneGame):
    """A game in which only `holders` are given a card. A stalker is given by the seating."""

    def rig(self, ref: str, card: Ruled, holders: Collection[str], *, press: bool) -> None:
        """With `press`, they are dealt it again and again, and keep it whatever they think."""
        self._ref, self._card, self._holders, self._press = ref, card, holders, press
        self._kind = ref.partition("/")[0]
        self._draws: Counter[str] = Counter()
        self._is_ground = isinstance(card, Terrain | MapPlace)
        vars(self.view)["cards"] = self.cards

    def give(self, seat: Seat, dice: Dice) -> list[Event]:
        """Hand over a card that can be had from the start."""
        card, events = self._card, list[Event]()
        self.begin_action()
        if isinstance(card, Gear):
            for id in () if has_room(self, seat, card.slot) else in_slot(self, seat, card.slot)[:1]:
                seat.gear.remove(id)
                seat.backpack.append(id)
            events = [find_gear(self, seat, card.id)]
        elif isinstance(card, Artifact):
            events = find_artifacts(self, seat, 1, dice)
        elif isinstance(card, ZoneState):
            source, effects = self.box.cards(STATES, card.id)[0], [{"state": card.id}]
            events = self.chain(dice).run(source, seat, ZoneEffects.parse(effects))
        elif isinstance(card, EventCard) and card.keep and None not in card.effects.by_trigger:
            self.draw("events", seat, dice)
            events = [CardKept(seat=seat.id, name=seat.name, card=card.id, title=card.name)]
        return carry_on(self, events, dice) if events else []

    def draw(self, deck_id: str, seat: Seat, dice: Dice, wanted: str = "") -> str | None:
        """A holder's first card from the deck is the gift: a copy, if others have them all."""
        if deck_id == self._kind and seat.id in self._holders and not wanted:
            drawn, deck = self._draws[seat.id], self.decks[deck_id]
            self._draws[seat.id] += 1
            if not drawn or (self._press and deck_id != "artifacts" and not drawn % AGAIN):
                wanted = self._card.id
                if wanted not in deck.draw + deck.discard:
                    deck.draw.append(wanted)
        return super().draw(deck_id, seat, dice, wanted)

    def cards(self, bearer: Bearer) -> Sequence[CardInForce]:
        """Ground cannot be handed over, so it acts on its holders alone."""
        cards = super().cards(bearer)
        if self._is_ground and self.ref(bearer) not in self._holders:
            return [card for card in cards if card.ref != self._ref]
        return cards

    def restock(self) -> None:
        """Sell a holder another grenade or medkit, which the shops have for nobody else."""
        card, seat = self._card, self.seat
        if not (isinstance(card, Gear) and self.box.is_supply(card)):
            return
        if seat.id not in self._holders or card.id in seat.gear + seat.backpack:
            return
        base = self.market(seat)
        is_sold = base and (card.sold_at is None or base.id in card.sold_at)
        if is_sold and (price := self.price(seat, card)) <= seat.money:
            seat.money -= price
            add_gear(self, seat, card)


class PressedGame(RiggedGame, WatchedGame):
    """A game for finding out whether a card can fire at all."""


class Keeper:
    """A bot that takes the card that it is given, whatever it thinks of it."""

    def __init__(self, bot: Bot, ref: str, card: Ruled, *, press: bool) -> None:
        self._bot, self._card = bot, card
        self._is_contract = ref.startswith("contracts/")
        self._slot = card.slot if press and isinstance(card, Gear) else None
        self._keeps = bool(self._slot or (isinstance(card, Artifact) and card.effects))
        self._press, self._has_taken = press, False

    def ranked_actions(self, view: PlayerView, dice: Dice) -> Iterator[Action]:
        is_offered = self._is_contract and view.turn.offer == self._card.id
        if is_offered and not view.turn.choices and (self._press or not self._has_taken):
            self._has_taken = True
            yield Action("accept")
        for action in self._bot.ranked_actions(view, dice):
            if not self._loses_it(view, action):
                yield action
        yield from legal_actions(view)

    def _loses_it(self, view: PlayerView, action: Action) -> bool:
        if action.verb in ("buy", "equip"):
            return view.box.slot_of(action.what) == self._slot and action.what != self._card.id
        return self._keeps and action.verb in ("sell", "stow") and action.what == self._card.id
