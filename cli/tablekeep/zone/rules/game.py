"""A game as the referee has it: the decks, the agenda, and the effects that an action sets off."""

from collections.abc import Container
from functools import cache, cached_property
from typing import TYPE_CHECKING

from tablekeep.core.chance import Dice
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.events import Event
from tablekeep.core.world import Shelf, World
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.combat import Fighter
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import DECK_IDS, SEATS, TURN, Fight, Seat, TurnStep, step_of

if TYPE_CHECKING:
    from tablekeep.core.effects.chain import Chain


class ZoneGame(PlayerView):
    """The whole game, as the referee has it. Games in one process can share a `box`."""

    def __init__(self, world: World, box: Box | None = None) -> None:
        self.world = world
        self.decks: Shelf[Deck] = world[DECKS]
        turn = world.one(TURN)
        decks, empty = self.decks, Deck(id="", source="")
        super().__init__(
            box or Box(world),
            turn,
            world[SEATS],
            lambda id: (decks.get(id) or empty).hands,
        )
        self.sides: tuple[Fighter, Fighter] | None = None
        """The fighters as this action found them, where no effect can change them."""
        self.stop_before: Container[str] = ()
        """Steps that are not taken, in a game that is only for trying something out."""
        self._chain: Chain | None = None

    @cached_property
    def view(self) -> PlayerView:
        """The players' side of this game. It follows the game as it goes on."""
        view = PlayerView(self.box, self.turn, self.seats, self._hands)
        view._stats, view._loadouts = self._stats, self._loadouts
        view.has_whiteboard = self.has_whiteboard
        vars(view)["question"] = self.question  # a card may show cards that only the referee has
        return view

    def copy(self) -> "ZoneGame":
        """The same game in memory, to try things out in."""
        world = World(self.box.world)
        world.put(TURN, self.turn.copy())
        for seat in self.seats:
            world[SEATS].put(seat.id, seat.copy())
        for id in DECK_IDS:
            world[DECKS].put(
                id, self.decks[id].copy() if id in self.decks else Deck(id=id, source=id)
            )
        twin = ZoneGame(world, self.box)
        twin.has_whiteboard = self.has_whiteboard
        return twin

    def begin_action(self) -> None:
        self.sides = self._chain = None

    def chain(self, dice: Dice) -> "Chain":
        """All the effects that the action at hand sets off."""
        if self._chain is None or self._chain.dice is not dice:
            self._chain = _chains()(self, dice)
        return self._chain

    def fire(self, moment: str, who: Bearer | None, dice: Dice) -> list[Event]:
        """Announce a moment that comes before something happens."""
        if not self.has_effects or moment not in self.content.index:
            return []
        is_idle = who and not (who.states or moment in self.loadout(who).waiting)
        if is_idle and f"{moment}:others" not in self.content.index:
            return []
        return self.chain(dice).fire(moment, Occasion(who))

    def then(self, *steps: TurnStep) -> None:
        """Put `steps` next on the agenda. Only those who have fallen are seen to sooner."""
        agenda, place = self.turn.agenda, 0
        for step in agenda:
            if step.do not in ("fall", "die"):
                break
            place += 1
        agenda[place:place] = steps

    def instead(self, *steps: TurnStep) -> None:
        """Drop the rest of the agenda for `steps`."""
        self.turn.agenda = [step for step in self.turn.agenda if step.do in ("fall", "die")]
        self.turn.agenda += steps
        self.turn.roll = None

    def fall(self, who: Seat | Fight, cause: str) -> None:
        self.then(step_of("fall", cause, self.ref(who)))

    def lapse(self, period: str, *bearers: Bearer) -> list[Event]:
        """End a period for these bearers."""
        for who in bearers:
            if who.states or who.used or who.counters:
                from tablekeep.core.effects.lasting import renew

                return renew(self, period, bearers)
        return []

    def draw(self, deck_id: str, seat: Seat, dice: Dice, wanted: str = "") -> str | None:
        """Deal the top card of a deck to a seat, if there is one, or else the `wanted` card."""
        deck = self.decks[deck_id]
        if wanted:
            for pile in (pile for pile in (deck.draw, deck.discard) if wanted in pile):
                del pile[len(pile) - 1 - pile[::-1].index(wanted)]
                deck.give(seat.id, wanted)
                break
            return wanted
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


@cache
def _chains() -> "type[Chain]":
    """Most commands set no effect off, and need not load what runs them."""
    from tablekeep.core.effects.chain import Chain

    return Chain
