"""A game in play, as everyone at the table can see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self, TypeAlias

from tablekeep.core.effects.bearers import Bearer, PendingChoice
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import AURAS, CardInForce, Cue, Situation
from tablekeep.core.errors import Refusal
from tablekeep.core.labels import Label
from tablekeep.core.record import Record
from tablekeep.core.world import Shelf
from tablekeep.zone.rules.board import Board, Hex
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import (
    ARTIFACTS,
    CONTRACTS,
    EVENTS,
    GEAR,
    MONSTERS,
    STALKERS,
    Gear,
    MonsterSide,
)
from tablekeep.zone.rules.effects.language import BOUND, STATES, ZONE, ZoneEffects
from tablekeep.zone.rules.loadout import Loadout
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.state import Fight, Seat, Turn
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.values import COLOURS, Colour

if TYPE_CHECKING:
    from tablekeep.core.effects.events import Asked

NAMELESS = "Monster"
"""What a monster is called that is only some numbers."""
THE_MONSTER = "the monster"
"""What files call the monster at hand. No seat's id has a space."""

Hands: TypeAlias = Mapping[str, Sequence[str]]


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


class PlayerView(Situation):
    """What players see, and all that bots are given: no deck's order, and no seed."""

    effects = ZoneEffects
    language = ZONE
    states = STATES

    def __init__(self, box: Box, turn: Turn, seats: Shelf[Seat], hands: Callable[[str], Hands]):
        """`hands` gives what each seat holds of a deck."""
        self.box = box
        self.content = box.world
        self.turn = turn
        self.seats = seats
        self.has_effects = bool(box.world.index) and not turn.table
        """Whether any card does more than add a number, or act as it is drawn."""
        self.has_whiteboard = turn.table
        """Whether a seat may have totals written down, which stand in for those of its cards."""
        self._hands = hands
        self._artifacts, self._events = hands("artifacts"), hands("events")
        self._has_auras = AURAS in box.world.index
        # Each is kept beside all that it was worked out from, and is used only while that is so.
        self._stats: dict[Bearer, tuple[object, Stats]] = {}
        self._loadouts: dict[Bearer, tuple[object, Loadout]] = {}
        self._is_adding_up = False

    @property
    def seat(self) -> Seat:
        """The seat whose turn it is."""
        return self.seats[self.turn.seat]

    @property
    def deciding(self) -> str:
        """The seat that the game waits for: a card may put a question to any."""
        turn = self.turn
        return turn.choices[0].who if turn.choices else turn.seat

    def question(self) -> "Asked":
        """The choice that must be made first."""
        from tablekeep.core.effects.choices import question

        return question(self, self.turn.choices[0])

    @property
    def winner(self) -> str | None:
        return self.turn.seat if self.turn.phase == "over" else None

    def right_of(self, seat: Seat) -> Seat:
        """The player who rolls for this seat's monsters (Z17)."""
        order = self.turn.seats
        return self.seats[order[order.index(seat.id) - 1]]

    def hands(self, deck: str) -> Hands:
        """The cards of a deck that lie face up before each seat."""
        return self._hands(deck)

    def artifacts(self, seat: Seat) -> Sequence[str]:
        return self._artifacts.get(seat.id, ())

    def trophies(self, seat: Seat) -> Iterator[tuple[str, Colour]]:
        return ((id, colour) for colour in COLOURS for id in seat.trophies.get(colour, ()))

    def kept_events(self, seat: Seat) -> list[str]:
        return [id for id in self._events.get(seat.id, ()) if self.box.events[id].keep]

    def stats(self, who: Seat | Fight) -> Stats:
        """A fighter's totals now. Conditions that ask about them get those that never vary."""
        if self.has_effects or who.states:
            return self._with_effects(who)
        if self.has_whiteboard or not isinstance(who, Seat):
            return self._sums(who).within_limits()
        gear, artifacts = who.gear, self._artifacts.get(who.id, [])
        if (known := self._stats.get(who)) and known[0] == (gear, artifacts, who.stalker):
            return known[1]
        stats = self.box.stats(who.stalker, gear, artifacts)
        self._stats[who] = (gear.copy(), list(artifacts), who.stalker), stats
        return stats

    def _sums(self, who: Seat | Fight) -> Stats:
        if isinstance(who, Seat):
            sums = self.box.sums(who.stalker, who.gear, self.artifacts(who))
            return sums.replace(**who.whiteboard()) if self.has_whiteboard else sums
        if who.monster and who.colour:
            return self.box.monster_stats(who.monster, who.colour)
        return Stats.of_monster(self.foe(who)[1])

    def _with_effects(self, who: Seat | Fight) -> Stats:
        loadout = self.loadout(who)
        if self._is_adding_up:
            return loadout.sums.within_limits()
        if not (loadout.varying or self._has_auras):
            return loadout.steady
        self._is_adding_up = True
        try:
            modifiers: list[tuple[str, object]] = []
            for cue, effect in self.varying_on(who, loadout):
                modifiers += cue.modifiers(effect, who)
        finally:
            self._is_adding_up = False
        return loadout.plus(modifiers)

    def varying_on(self, who: Bearer, own: Loadout) -> Iterator[tuple["Cue[Self]", Effect]]:
        """The effects that change `who` only as things stand: their own cards', then others'."""
        others = [each for each in self.everyone() if each is not who] if self._has_auras else ()
        for holder in (who, *others):
            for card, effect in (own if holder is who else self.loadout(holder)).varying:
                if effect.to or holder is who:
                    cue = Cue(self, card, holder)
                    for each in cue.in_effect(effect, who):
                        yield cue, each

    def bearing_on(self, who: Bearer) -> Iterator[tuple[CardInForce, Effect]]:
        """All the standing effects that change `who` now."""
        own = self.loadout(who)
        for card in own.cards:
            yield from ((card, effect) for effect in card.effects.standing if effect.is_fixed)
        yield from ((cue.card, effect) for cue, effect in self.varying_on(who, own))

    def loadout(self, who: Bearer) -> Loadout:
        """Sorted afresh whenever anything that decides a fighter's cards has changed."""
        basis: tuple[object, ...]
        states = [(i, s.name, s.gives) for i, s in who.states.items()] if who.states else None
        if isinstance(who, Seat):
            finds, events = self._artifacts.get(who.id), self._events.get(who.id)
            written = self.has_whiteboard and who.whiteboard()
            basis = who.gear, finds, events, who.hex, who.contract, who.stalker, written, states
        else:
            assert isinstance(who, Fight)
            basis = who.monster, who.colour, who.card, states
        if (known := self._loadouts.get(who)) and known[0] == basis:
            return known[1]
        cards = [*self.cards(who), *self.carried(who)] if states else self.cards(who)
        loadout = Loadout(cards, self._sums(who), lambda card: Cue(self, card, who))
        self._loadouts[who] = tuple([x.copy() if type(x) is list else x for x in basis]), loadout
        return loadout

    def in_force(self, bearer: Bearer) -> Sequence[CardInForce]:
        return self.loadout(bearer).cards

    def waiting_for(self, moment: str, bearer: Bearer) -> Sequence[CardInForce]:
        return self.loadout(bearer).waiting.get(moment, ())

    def board(self, seat: Seat) -> Board:
        """The board, with what each terrain costs this stalker."""
        own_costs = (self.has_effects or seat.states) and self.stats(seat).terrain_cost
        return self.box.board_with(own_costs) if own_costs else self.box.board

    def is_bound(self, seat: Seat, card: str) -> bool:
        """Whether a stalker cannot part with a card by choice."""
        return self.stats(seat).bound and any(
            it.ref == card and effect.get(BOUND) for it, effect in self.bearing_on(seat)
        )

    def stalkers(self) -> list[Seat]:
        """In order of play, from the one whose turn it is."""
        order, now = self.turn.seats, self.turn.seats.index(self.turn.seat)
        return [self.seats[id] for id in order[now:] + order[:now]]

    def opponent(self, who: Bearer) -> Seat | Fight | None:
        fight = self.turn.fight
        return self.seat if who is fight else fight if who is self.seat else None

    def everyone(self) -> list[Seat | Fight]:
        first, *others = self.stalkers()
        return [first, self.turn.fight, *others] if self.turn.fight else [first, *others]

    def cards(self, bearer: Bearer) -> Sequence[CardInForce]:
        """A monster's card, or a stalker's: perk, gear, artifacts, events, contract and ground."""
        if isinstance(bearer, Fight):
            sides = self.box.cards(MONSTERS, bearer.monster) if bearer.monster else ()
            return [sides[0], sides[1 + COLOURS.index(bearer.colour or "green")]] if sides else []
        assert isinstance(bearer, Seat)
        box, job = self.box, bearer.contract
        return [
            *box.cards_of(STALKERS, (bearer.stalker,) if bearer.stalker else ()),
            *box.cards_of(GEAR, tuple(bearer.gear)),
            *box.cards_of(ARTIFACTS, tuple(self.artifacts(bearer))),
            *box.cards_of(EVENTS, tuple(self.kept_events(bearer))),
            *box.cards_of(CONTRACTS, (job.card,) if job else ()),
            *box.cards_at(bearer.hex),
        ]

    def copies(self, card: CardInForce, keeper: Bearer) -> int:
        packed = keeper.backpack if isinstance(keeper, Seat) else []
        spare = packed.count(card.entry.id) if card.ref.startswith("gear/") else 0
        return spare + sum(other.ref == card.ref for other in self.cards(keeper))

    def ref(self, bearer: Bearer) -> str:
        return bearer.id if isinstance(bearer, Seat) else THE_MONSTER

    def find(self, ref: str) -> Seat | Fight | None:
        return self.turn.fight if ref == THE_MONSTER else self.seats.get(ref)

    def name(self, bearer: Bearer) -> str:
        assert isinstance(bearer, Seat | Fight)
        return bearer.name if isinstance(bearer, Seat) else self.foe(bearer)[0]

    def decider(self, bearer: Bearer) -> Seat:
        return bearer if isinstance(bearer, Seat) else self.seat

    @property
    def choices(self) -> list[PendingChoice]:
        return self.turn.choices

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

    def score(self, seat: Seat) -> tuple[int, int, int]:
        """What puts one stalker ahead of another."""
        return self.stats(seat).elements, seat.reputation, seat.money

    def places_left(self, seat: Seat) -> list[str]:
        """The places of the contract that would count if they were done now (Z8)."""
        job = seat.contract
        if job is None:
            return []
        places = self.box.contracts[job.card].places
        left = [id for id in places if id not in job.done] if job.done else list(places)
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
        board = box.board_with(stats.terrain_cost)
        return min(hexes, key=lambda hex: board.turns(seat.hex, hex, stats.steps))
