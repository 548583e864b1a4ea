"""Noting which cards are seen, taken and used in a game."""

from collections.abc import Iterator, Sequence

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import Effect, Ruled
from tablekeep.core.effects.events import Asked, Fired
from tablekeep.core.effects.situation import Cue
from tablekeep.core.events import Event
from tablekeep.zone.rules.cards import EventCard, Gear
from tablekeep.zone.rules.contracts import HandedIn
from tablekeep.zone.rules.encounters import EventDrawn, NothingHappened
from tablekeep.zone.rules.exchanges import Thrown
from tablekeep.zone.rules.fights import FightEnded, MonsterMet
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import ArtifactFound, GearFound, HealthChanged
from tablekeep.zone.rules.loadout import Loadout
from tablekeep.zone.rules.offers import Accepted, Offered
from tablekeep.zone.rules.playing import live_uses, playable
from tablekeep.zone.rules.trade import Bought, stock


def can_fire(card: Ruled) -> bool:
    """Whether a card has an effect that waits for something, and so might wait for ever."""
    if isinstance(card, EventCard) and not card.keep:
        return bool(card.effects)
    effects = (effect for written in card.written() for effect in written.effects)
    return any(e.trigger or (e.stands and not e.is_fixed) for e in effects)


def _whole(ref: str) -> str:
    """A card, without the side of it."""
    return "/".join(ref.split("/")[:2])


def _gained(event: Event) -> Iterator[str]:
    match event:
        case Bought() | GearFound():
            yield f"gear/{event.item}"
        case ArtifactFound():
            yield f"artifacts/{event.artifact}"
        case Accepted():
            yield f"contracts/{event.contract}"
        case FightEnded(result="won"):
            yield f"monsters/{event.monster}"


class WatchedGame(ZoneGame):
    """A game that keeps notes on its cards, each as KIND/ID."""

    def start_watching(self) -> None:
        self.seen: set[str] = set()
        self.taken: set[str] = set()
        self.fired: set[str] = set()
        self.offered: set[str] = set()
        """The cards that a bot could have played, or that asked it something."""
        self.held: set[tuple[str, str]] = set()
        """The cards that have been in force or drawn, each with its seat."""
        self._spent: set[str] = set()
        self._markets: set[str] = set()
        self._medkits = {gear.name: gear.id for gear in self.box.gear if gear.heals}

    def varying_on(self, who: Bearer, own: Loadout) -> Iterator[tuple["Cue[WatchedGame]", Effect]]:
        """A bonus with a condition has no event, and may hold for one strike of a fight."""
        for cue, effect in super().varying_on(who, own):
            if any(value for _, value in cue.modifiers(effect, who)):
                self.fired.add(_whole(cue.card.ref))
            yield cue, effect

    def note(self, events: Sequence[Event]) -> None:
        """Take in one action's events, and the position after it."""
        for index, event in enumerate(events):
            if isinstance(event, EventDrawn):
                self._note_draw(event, events[index + 1 :])
            else:
                self._note(event)
                self.taken.update(_gained(event))
        for seat in self.seats:
            self.held.update((card.ref, seat.id) for card in self.in_force(seat))
            if base := self.market(seat):
                self._markets.add(base.id)
        for card in playable(self, self.seat).values():
            if card.ref not in self.offered and live_uses(self, self.seat, card):
                self.offered.add(card.ref)

    def _note_draw(self, drawn: EventDrawn, later: Sequence[Event]) -> None:
        ref = f"events/{drawn.card}"
        self.seen.add(ref)
        if drawn.void or drawn.immune:
            return
        self.taken.add(ref)
        self.held.add((ref, drawn.seat))
        next_word = next((e for e in later if isinstance(e, EventDrawn | NothingHappened)), None)
        if not (self.box.events[drawn.card].keep or isinstance(next_word, NothingHappened)):
            self.fired.add(ref)

    def _note(self, event: Event) -> None:
        match event:
            case Fired():
                self.fired.add(_whole(event.card))
            case Asked():
                self.offered.add(_whole(event.card))
            case Thrown():
                self._spent.add(f"gear/{event.item}")
            case HealthChanged():
                # A game with no effects leaves the id out, and gives only the name.
                if medkit := event.medkit or self._medkits.get(str(event.source)):
                    self._spent.add(f"gear/{medkit}")
            case Offered():
                self.seen.add(f"contracts/{event.contract}")
            case HandedIn():
                self._spent.add(f"contracts/{event.contract}")
            case MonsterMet():
                self.held.add((f"monsters/{event.monster}", event.seat))

    def notes(self, cards: dict[str, Ruled]) -> tuple[set[str], set[str], set[str]]:
        """Those of `cards` that were seen, taken and used."""
        held = {ref for ref, _ in self.held}
        shown = (gear for id in self._markets for gear in stock(self.box, self.box.places[id]))
        taken = self.taken | {ref for ref in held if not ref.startswith("monsters/")}
        seen = self.seen | held | taken | {f"gear/{gear.id}" for gear in shown}

        def was_used(ref: str, card: Ruled) -> bool:
            if can_fire(card):
                return ref in self.fired
            is_spent = isinstance(card, Gear) and self.box.is_supply(card)
            return ref in (self._spent if is_spent or ref.startswith("contracts/") else held)

        used = {ref for ref, card in cards.items() if was_used(ref, card)}
        return seen & cards.keys(), taken & cards.keys(), used
