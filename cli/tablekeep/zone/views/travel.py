"""The words for moving and winning."""

from collections.abc import Iterator

from tablekeep.core.effects.events import RuleText
from tablekeep.views.wording import Line, counted, toned, worded, wording
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.travel import (
    GameWon,
    StalkerMoved,
    Stayed,
    destination,
    next_leg,
    staying_draws,
    turns_to,
)

worded(Stayed, lambda e: f"{e.name} stays put.")


@wording
def moved(event: StalkerMoved) -> str:
    if event.depth:
        text = f"{event.name} moves to {event.to}, hex {event.depth} of the Epicentre."
    else:
        lost = f", {event.unused} lost" if event.unused else ""
        text = f"{event.name} moves to {event.to} ({counted(event.steps, 'step')}{lost})."
    return f"{text} {event.target} is {counted(event.turns, 'turn')} away." if event.turns else text


@wording
def won(event: GameWon) -> Line:
    text = f"{event.name} reaches {event.place} in round {event.round}, and wins the game!"
    return toned(text, "great")


def _move(view: PlayerView, what: str) -> tuple[str, str]:
    hex, turns = destination(view, view.seat, what), turns_to(view, view.seat, what)
    label = f"{'Move to' if turns == 1 else 'Head for'} {view.box.label(hex)}"
    about = _about(view, view.box.place_at[hex]) if hex in view.box.place_at else ()
    way = ", ".join([counted(turns, "turn"), *about])
    return label, "; ".join([way, *_hazards(view, hex, in_full=not what)])


def _hazards(view: PlayerView, target: Hex, *, in_full: bool) -> Iterator[str]:
    """Any ground that would act where this turn's move stops, and what the Epicentre holds."""
    stop = next_leg(view, view.seat, target, view.stats(view.seat))[-1]
    for card in view.box.cards_at(stop) if stop != target else ():
        if effects := card.effects.by_trigger.get("arrive"):
            where = "at" if isinstance(card.entry, MapPlace) else "in"
            rule = f" ({RuleText.on_card(view, effects)})" if in_full else ""
            yield f"stops {where} {card.entry.name}{rule}"
    if view.box.map.depth(target) and not view.in_epicentre(view.seat):
        rules = view.box.epicentre
        bans = {"fleeing": rules.may_flee, "turning back": rules.may_walk_back}
        banned = (f"no {deed}" for deed, is_allowed in bans.items() if not is_allowed)
        yield ", ".join([f"in the Epicentre all monsters are {rules.colour}", *banned])


def _about(view: PlayerView, place: MapPlace) -> Iterator[str]:
    if place.type == "site":
        yield f"{place.colour} site"
    elif place.type == "base":
        needs = view.box.reputation_needed.get(place.id, 0)
        yield "base" if view.seat.reputation >= needs else f"base, deals from reputation {needs}"
    if place.id in view.places_left(view.seat):
        yield "in the contract"


def _end(view: PlayerView, what: str) -> tuple[str, str]:
    if view.turn.table:
        return "End the turn", "" if view.seat.health else "applies the death"
    if view.turn.phase == "business":
        return "End the turn", ""
    return "Stay put", "draws an event" if staying_draws(view, view.seat) else "ends the turn"


MENU = {"move": _move, "end": _end}
