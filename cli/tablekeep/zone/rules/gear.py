"""Swapping gear between the slots and the backpack, and using medkits (Z4, Z10)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import AT_PEACE, Verb
from tablekeep.zone.rules.cards import GEAR
from tablekeep.zone.rules.exchanges import exchange
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import (
    ItemEvent,
    cap_health,
    check_free,
    check_wounded,
    equipped_items,
    has_room,
    in_slot,
    spend_medkit,
)
from tablekeep.zone.rules.position import Illegal, PlayerView
from tablekeep.zone.rules.state import Phase, Seat, step_of

_ANY_TIME: tuple[Phase, ...] = (*AT_PEACE, "fight")


class Swapped(ItemEvent, Event, tag="swap", public=True):
    """An item went into its slot, or into the backpack."""

    equipped: bool
    """Whether the item is now in its slot."""


def _swap(view: PlayerView, seat: Seat, id: str, *, equipped: bool) -> Event:
    source, home = (seat.backpack, seat.gear) if equipped else (seat.gear, seat.backpack)
    source.remove(id)
    home.append(id)
    title = view.box.gear[id].name
    return Swapped(seat=seat.id, name=seat.name, item=id, title=title, equipped=equipped)


def _check_swap(view: PlayerView, seat: Seat) -> None:
    if not (view.box.gear_rules.swap_anywhere or seat.hex in view.box.base_at):
        raise Illegal("Gear is only swapped at a base", "Z4")


def _check_equip(view: PlayerView, seat: Seat, id: str) -> None:
    gear = view.box.gear[id]
    _check_swap(view, seat)
    if id not in seat.backpack:
        raise Illegal(f"{seat.name} has no {gear.name} in the backpack", "Z4")
    if seat.gear.count(id) >= view.box.gear_rules.slots[gear.slot].holds:
        raise Illegal(f"The {gear.slot} slot is already full with {gear.name}", "Z4")
    if not has_room(view, seat, gear.slot):
        check_free(view, seat, GEAR, _in_the_way(view, seat, id))


def _in_the_way(view: PlayerView, seat: Seat, id: str) -> str:
    return next(other for other in in_slot(view, seat, view.box.slot_of(id)) if other != id)


def _equip(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    slot, events = game.box.gear[id].slot, []
    if not has_room(game, seat, slot):
        events.append(_swap(game, seat, _in_the_way(game, seat, id), equipped=False))
    events.append(_swap(game, seat, id, equipped=True))
    cap_health(game, seat)
    return events


def outclassed(view: PlayerView, seat: Seat, id: str) -> str | None:
    """The item in a full slot that this one is an upgrade on: by its dice, or else by price."""

    def rank(id: str) -> tuple[int, int]:
        gear = view.box.gear[id]
        dice = gear.attack or gear.heals
        return dice.lowest + dice.highest if dice else 0, gear.price

    slot = view.box.slot_of(id)
    worst = min(in_slot(view, seat, slot), key=rank, default=None)
    if not worst or has_room(view, seat, slot) or view.is_bound(seat, f"{GEAR.name}/{worst}"):
        return None
    return worst if rank(worst) < rank(id) else None


def _check_stow(view: PlayerView, seat: Seat, id: str) -> None:
    _check_swap(view, seat)
    if id not in seat.gear:
        raise Illegal(f"{seat.name} has no {view.box.gear[id].name} in a slot", "Z4")
    check_free(view, seat, GEAR, id)


def _stow(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    stowed = _swap(game, seat, id, equipped=False)
    cap_health(game, seat)
    return [stowed]


def _check_use(view: PlayerView, seat: Seat, id: str) -> None:
    gear, fighting = view.box.gear[id], view.turn.phase == "fight"
    if not gear.heals:
        raise Illegal(f"{gear.name} is nothing to use up: it works from its slot", "Z4")
    if fighting and not view.box.fights.medkits:
        raise Illegal("There is no time for a medkit in a fight", "Z10")
    if id not in seat.gear and (fighting or id not in seat.backpack):
        where = f" in the {gear.slot} slot" if fighting else ""
        raise Illegal(f"{seat.name} has no {gear.name}{where}", "Z4")
    check_wounded(view, seat)


def _use(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    if game.turn.phase == "fight":
        return exchange(game, step_of("medkit", id))
    return [spend_medkit(game, seat, id, dice)]


def _packed(view: PlayerView, seat: Seat) -> Iterable[str]:
    return dict.fromkeys(seat.backpack)


def _medkits(view: PlayerView, seat: Seat) -> Iterable[str]:
    return [id for id in dict.fromkeys(seat.gear + seat.backpack) if view.box.gear[id].heals]


VERBS = {
    "use": Verb(phases=_ANY_TIME, options=_medkits, check=_check_use, do=_use),
    "equip": Verb(
        phases=AT_PEACE, out_of_turn=_ANY_TIME, options=_packed, check=_check_equip, do=_equip
    ),
    "stow": Verb(
        phases=AT_PEACE, out_of_turn=_ANY_TIME, options=equipped_items, check=_check_stow, do=_stow
    ),
}
