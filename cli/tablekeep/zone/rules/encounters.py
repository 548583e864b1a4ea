"""Drawing an event card and carrying it out (Z12, Z13, Z26)."""

from tablekeep.core.chance import Dice
from tablekeep.core.effects.events import RuleText
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import Steps
from tablekeep.zone.rules.cards import EVENTS, EventCard
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import DeckEmpty
from tablekeep.zone.rules.position import SeatEvent
from tablekeep.zone.rules.state import Seat, TurnStep
from tablekeep.zone.rules.turns import FINISH, MEET


class EventDrawn(SeatEvent, Event, tag="event", public=True):
    """A stalker drew an event card."""

    card: str
    """The card's id."""
    title: str
    """The card's name."""
    text: str
    """What the card says."""
    void: bool = False
    """Whether the card does not apply in the Epicentre, so that the next replaces it."""
    immune: str | None = None
    """The card's hazard, if the stalker is immune to that."""
    rule: RuleText | None = None
    """What a movement card does, in words."""


class Delayed(SeatEvent, Event, tag="delay", public=True):
    """A stalker will miss turns."""

    turns: int
    """How many turns the stalker will miss."""


class Displaced(SeatEvent, Event, tag="displace", public=True):
    """An event moved a stalker."""

    hex: str
    """Where the stalker is now."""
    to: str
    """The name of that place, or else the hex."""
    moved: bool
    """False if there was nowhere to go."""


class NothingHappened(SeatEvent, Event, tag="no_effect", public=True):
    """An event's effects came to nothing."""


class CardKept(SeatEvent, Event, tag="keep", public=True):
    """A stalker took an event card into its hand."""

    card: str
    """The card's id."""
    title: str
    """The card's name."""
    does: RuleText | None = None
    """What it does in the hand."""


class Hunted(SeatEvent, Event, tag="hunted", public=True):
    """A monster will meet a stalker at the start of its next turn."""


class ExtraTurn(SeatEvent, Event, tag="extra_turn", public=True):
    """A stalker will take another turn after this one."""


def _encounter(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Draw an event and carry it out. The step says which hex the move made for."""
    seat, start = game.seat, game.seat.hex
    if game.has_effects and not step.who and "event-draw" in game.content.index:
        game.then(step.replace(who=seat.id))  # so marked, it is not announced again
        return game.fire("event-draw", seat, dice)
    events, card = _draw(game, seat, dice)
    if card is None:
        game.then(FINISH)
        return [*events, DeckEmpty(deck="events")]
    game.then(MEET, FINISH)
    drawn, kept = _drawn(seat, card), card.keep
    if not kept and card.event_type() == "movement":  # a move alone does not show why it was made
        drawn = drawn.replace(rule=RuleText.of(game, card.effects.by_trigger.get(None, ())))
    if card.hazard and card.hazard in game.stats(seat).immune:
        events, kept = [*events, drawn.replace(immune=card.hazard)], False
    else:
        events += [drawn, *_carry_out(game, seat, card, step.what, dice)]
    if not (kept or (seat.lost_turns and not card.keep)):
        game.put_back("events", seat, card.id, dice)
    moved = seat.hex != start and not game.turn.choices
    if moved and step.do == "encounter" and _draws_again(game, seat):
        game.instead(MEET, step.replace(do="second-encounter", who=""))
    return events


def _carry_out(
    game: ZoneGame, seat: Seat, card: EventCard, heading: str, dice: Dice
) -> list[Event]:
    effects = card.effects.by_trigger.get(None, ())
    source = game.box.cards(EVENTS, card.id)[0]
    events = game.chain(dice).run(source, seat, effects, {"heading": heading}) if effects else []
    if card.keep:
        kept = CardKept(seat=seat.id, name=seat.name, card=card.id, title=card.name)
        return [*events, kept.replace(does=RuleText.on_card(game, card.effects))]
    if effects and not seat.hunted_by and all(event.tag == "effect_roll" for event in events):
        events.append(NothingHappened(seat=seat.id, name=seat.name))
    return events


def _draws_again(game: ZoneGame, seat: Seat) -> bool:
    box = game.box
    sheltered = seat.hex in box.base_at and not box.bases.events
    return box.travel.being_moved_draws and not (sheltered or seat.lost_turns)


def _draw(game: ZoneGame, seat: Seat, dice: Dice) -> tuple[list[Event], EventCard | None]:
    """Draw until a card applies here. Returns the events of the void cards, and that card."""
    deck, inside = game.decks["events"], game.in_epicentre(seat)
    passed: list[Event] = []
    for _ in range(len(deck.draw) + len(deck.discard)):
        id = game.draw("events", seat, dice)
        assert id
        card = game.box.events[id]
        if card.epicentre or not inside:
            return passed, card
        passed.append(_drawn(seat, card).replace(void=True))
        game.put_back("events", seat, id, dice)
    return passed, None


def _drawn(seat: Seat, card: EventCard) -> EventDrawn:
    return EventDrawn(seat=seat.id, name=seat.name, card=card.id, title=card.name, text=card.text)


STEPS: Steps = {"encounter": _encounter, "second-encounter": _encounter}
