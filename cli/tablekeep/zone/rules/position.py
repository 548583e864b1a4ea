"""A game in play: what everyone at the table can see, and the decks, which nobody can."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from tablekeep.core.chance import Dice
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Refusal
from tablekeep.core.labels import Label
from tablekeep.core.record import Record
from tablekeep.core.world import Shelf, World
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.box import Box, Stats
from tablekeep.zone.rules.cards import Gear, MonsterSide
from tablekeep.zone.rules.effects import COLOURS, Colour
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.state import SEATS, TURN, Fight, Seat, Turn

NAMELESS = "Monster"
"""What a monster is called that is only some numbers."""


class Illegal(Refusal):
    """An action that a numbered rule forbids."""

    def __init__(self, reason: str, rule: str = "", hint: str = "") -> None:
        super().__init__(f"{reason} (rule {rule})." if rule else f"{reason}.", hint)


class ZoneLabel(Label):
    """A phrase in an event. `ZoneLabel.parse(name)` is one that is only a card's name."""

    __slots__ = ()
    templates = "tablekeep.zone.views.labels:TEMPLATES"


class SeatEvent(Record):
    """What the events about one stalker have in common."""

    seat: str
    """The stalker's seat."""
    name: str
    """The player's name."""


class PlayerView:
    """What players see, and all that bots are given: no deck's order, and no seed."""

    def __init__(
        self, box: Box, turn: Turn, seats: Shelf[Seat], hands: Mapping[str, Sequence[str]]
    ) -> None:
        self.box = box
        self.turn = turn
        self.seats = seats
        self._hands = hands
        self._stats: dict[str, tuple[object, Stats]] = {}

    @property
    def seat(self) -> Seat:
        """The seat whose turn it is."""
        return self.seats[self.turn.seat]

    @property
    def winner(self) -> str | None:
        return self.turn.seat if self.turn.phase == "over" else None

    def right_of(self, seat: Seat) -> Seat:
        """The player who rolls for this seat's monsters (Z17)."""
        order = self.turn.seats
        return self.seats[order[order.index(seat.id) - 1]]

    def artifacts(self, seat: Seat) -> Sequence[str]:
        return self._hands.get(seat.id, ())

    def trophies(self, seat: Seat) -> Iterator[tuple[str, Colour]]:
        return ((id, colour) for colour in COLOURS for id in seat.trophies.get(colour, ()))

    def stats(self, seat: Seat) -> Stats:
        """The stalker's totals, which are added up again only once its cards have changed."""
        artifacts = self._hands.get(seat.id, [])
        known = self._stats.get(seat.id)
        if known and known[0] == (seat.gear, artifacts, seat.stalker):
            stats = known[1]
        else:
            stats = self.box.stats(seat.stalker, seat.gear, artifacts)
            self._stats[seat.id] = (list(seat.gear), list(artifacts), seat.stalker), stats
        return stats.replace(**seat.whiteboard()) if self.turn.table else stats

    def in_epicentre(self, seat: Seat) -> bool:
        return seat.hex in self.box.map.epicentre

    def blocked(self, seat: Seat) -> set[Hex]:
        """Where another stalker keeps this one's move from ending (Z11)."""
        if self.box.travel.share_hexes:
            return set()
        return {other.hex for other in self.seats if other is not seat} - self.box.place_at.keys()

    def foe(self, fight: Fight) -> tuple[str, MonsterSide]:
        """The name and the numbers of a fight's monster."""
        if fight.monster and fight.colour:
            monster = self.box.monsters[fight.monster]
            return monster.name, monster.side(fight.colour)
        assert fight.card
        return NAMELESS, fight.card

    def is_trusted_at(self, seat: Seat, base: MapPlace) -> bool:
        """Whether a base does business with this stalker (Z6)."""
        return seat.reputation >= self.box.reputation_needed.get(base.id, 0)

    def market(self, seat: Seat) -> MapPlace | None:
        """The base that the stalker is at, if it deals with them."""
        base = self.box.base_at.get(seat.hex)
        return base if base and self.is_trusted_at(seat, base) else None

    def price(self, seat: Seat, gear: Gear) -> int:
        return self.box.price(gear, self.stats(seat).discount)

    def fee(self, seat: Seat, contract: str, base: str) -> int:
        fee = self.box.contracts[contract].fee_at(base)
        return max(0, fee * (100 + self.stats(seat).fees) // 100)

    def places_left(self, seat: Seat) -> list[str]:
        """The places of the contract that would count if they were done now (Z8)."""
        job = seat.contract
        if job is None:
            return []
        left = [id for id in self.box.contracts[job.card].places if id not in job.done]
        return left if self.box.contract_rules.any_order else left[:1]

    def target(self, seat: Seat) -> Hex:
        """Where to go next: the centre, the contract's nearest place, or a base that deals."""
        box, stats = self.box, self.stats(seat)
        if stats.elements >= box.elements or self.in_epicentre(seat):
            return box.board.centre
        if seat.contract:
            hexes = [box.hex_of[id] for id in self.places_left(seat) or [seat.contract.base]]
        else:
            hexes = [hex for hex, base in box.base_at.items() if self.is_trusted_at(seat, base)]
        if len(hexes) < 2:
            return hexes[0] if hexes else box.start.hex
        return min(hexes, key=lambda hex: box.board.turns(seat.hex, hex, stats.steps))


class ZoneGame(PlayerView):
    """The whole game, as the referee has it. Games in one process can share a `box`."""

    def __init__(self, world: World, box: Box | None = None) -> None:
        self.world = world
        self.decks: Shelf[Deck] = world[DECKS]
        turn = world.one(TURN)
        hands = {} if turn.table else self.decks["artifacts"].hands
        super().__init__(box or Box(world), turn, world[SEATS], hands)

    @cached_property
    def view(self) -> PlayerView:
        """The players' side of this game. It follows the game as it goes on."""
        view = PlayerView(self.box, self.turn, self.seats, self._hands)
        view._stats = self._stats
        return view

    def draw(self, deck_id: str, seat: Seat, dice: Dice) -> str | None:
        """Deal the top card of a deck to a seat, if there is one."""
        deck = self.decks[deck_id]
        if not deck.draw:
            if not deck.discard:
                return None
            deck.draw, deck.discard = dice.shuffled(deck.discard), []
        card = deck.draw.pop(0)
        deck.give(seat.id, card)
        return card

    def put_back(self, deck_id: str, seat: Seat, card: str, dice: Dice) -> None:
        """Return a used card to its deck (Z2). A copy of a trophy has no card to return."""
        deck = self.decks[deck_id]
        if card in deck.hands.get(seat.id, ()):
            deck.draw.append(deck.take_back(seat.id, card))
            if self.box.deck_rules.shuffle_used:
                deck.draw = dice.shuffled(deck.draw)
