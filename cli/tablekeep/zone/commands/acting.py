"""Carrying out the actions that a command stands for."""

from collections.abc import Iterable, Iterator

from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Candidate, NotFound
from tablekeep.core.names import fold, suggestion
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.gear import outclassed
from tablekeep.zone.rules.holdings import in_slot
from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import Illegal
from tablekeep.zone.rules.referee import allowed, apply
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.trade import belongings
from tablekeep.zone.views.referee import (
    Played,
    face_down,
    first_face_down,
    legal_hint,
    next_decision,
    played,
)


def find_belonging(game: ZoneGame, seat: Seat, name: str, purpose: str = "to sell") -> str:
    """The id of an item, an artifact or a trophy that the stalker has."""
    box, owned = game.box, belongings(game, seat)
    shelves = box.gear, box.artifacts, box.monsters
    for id in (shelf.match(name) for shelf in shelves):
        if id in owned:
            return id
    hint = suggestion(name, owned) if owned else f"{seat.name} carries no item, artifact or trophy."
    if any(shelf.match(name) for shelf in shelves):  # it is a whole name, of something else
        raise NotFound(f"{seat.name} has no {name} {purpose}.", hint)
    # It may be a word for a sort of thing, such as `grenades`, of which the stalker has some.
    missing = NotFound(f"No item, artifact or trophy is called {name}.", hint)
    raise missing.among(name, (c for s in shelves for c in s.candidates() if c.key in owned))


def action_for(game: ZoneGame, name: str) -> Action:
    """What using a card means: playing it, throwing a grenade, or spending a medkit."""
    box, at_hand = game.box, playable(game, game.seat)
    for id, card in at_hand.items():
        if fold(name) in map(fold, (id, card.entry.name, *card.entry.aliases)):
            return Action("play", id)
    if not box.gear.match(name):
        if elsewhere := box.events.match(name) or box.artifacts.match(name):
            return Action("play", elsewhere)
        hint = suggestion(name, [*at_hand, *box.gear.ids()])
        cards = [Candidate.of(id, card.entry) for id, card in at_hand.items()]
        missing = NotFound(f"There is no item called {name}.", hint)
        raise missing.among(name, cards, box.gear.candidates())
    gear = box.gear.find(name)
    if "use" in gear.effects.by_trigger and not box.is_supply(gear):
        return Action("play", gear.id)
    return Action("throw" if box.is_grenade(gear) else "use", gear.id)


def buying_to_use(game: ZoneGame, purchase: Action) -> Iterator[Action]:
    """A purchase and then, once it is made, the swap that puts it in use if it is an upgrade."""
    seat = game.seats[purchase.seat]
    old = outclassed(game, seat, purchase.what)
    yield purchase
    if old and allowed(game, stow := Action("stow", old, seat.id)):
        # A plain swap keeps the health that both items give, but only where there is one to swap.
        yield from [stow] * (len(in_slot(game, seat, game.box.slot_of(old))) > 1)
        yield purchase._replace(verb="equip")


def perform(game: ZoneGame, request: Request, actions: Iterable[Action]) -> Played:
    """Carry out `actions` in order. If one is refused, the command saves none."""
    events, before = [], request.dry_run and next_decision(game)
    for action in actions:
        try:
            events += apply(game, action, request.dice)
        except Illegal as refusal:
            refusal.hint = f"{refusal.hint}\n{legal_hint(game, action.seat)}".lstrip()
            raise
        if before and first_face_down(events) is not None:
            break  # even a refusal of the next action might tell what the card is
    return face_down(game, events, before) if before else played(game, events)


def perform_verb(request: Request, verb: str, what: str = "") -> Played:
    return perform(ZoneGame(request.world), request, [Action(verb, what)])
