"""The menus of `zone play`, built from the legal actions and from nothing else."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from tablekeep.core.record import Record
from tablekeep.views.wording import counted
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed, legal_actions
from tablekeep.zone.rules.travel import destination
from tablekeep.zone.views.bonuses import gear_does
from tablekeep.zone.views.referee import COMMANDS
from tablekeep.zone.views.shop import bid_for


class MenuOption(Record):
    """A line of a menu: an action, or the way into a list of them."""

    label: str
    detail: str = ""
    action: Action | None = None
    options: tuple["MenuOption", ...] = ()


Words: TypeAlias = tuple[str, str]

_LISTS = {
    "move": "Choose where to move",
    "buy": "Buy",
    "sell": "Sell",
    "equip": "Change gear",
    "stow": "Change gear",
}
_ORDER = tuple(COMMANDS)


def menu(view: PlayerView) -> tuple[MenuOption, ...]:
    """What the seat whose turn it is may do, with long lists folded away."""
    actions = sorted(legal_actions(view), key=lambda action: _rank(view, action))
    onward = Action("move")
    if allowed(view, onward):
        actions.insert(next(i for i, a in enumerate(actions) if a.verb == "move"), onward)
    top: list[MenuOption] = []
    for action in actions:
        choice = option(view, action)
        title = _LISTS.get(action.verb) if action.what else None
        if title is None:
            top.append(choice)
        elif top and top[-1].options and top[-1].label == title:
            top[-1] = top[-1].replace(options=(*top[-1].options, choice))
        else:
            top.append(MenuOption(label=title, options=(choice,)))
    if _should_arm(view, actions):
        shop = next(one for one in top if one.label == _LISTS["buy"])
        top.remove(shop)
        top.insert(0, shop.replace(detail="a weapon first: bare hands win few fights"))
    return tuple(top)


def option(view: PlayerView, action: Action) -> MenuOption:
    label, detail = _WORDS[action.verb](view, action.what)
    return MenuOption(label=label, detail=detail, action=action)


def _should_arm(view: PlayerView, actions: list[Action]) -> bool:
    box, seat = view.box, view.seat
    weapons = {gear.id for gear in box.gear if box.is_weapon(gear)}
    on_sale = {action.what for action in actions if action.verb == "buy"}
    return bool(weapons & on_sale) and weapons.isdisjoint(seat.gear + seat.backpack)


def _rank(view: PlayerView, action: Action) -> tuple[float, int]:
    seat, rank = view.seat, _ORDER.index(action.verb)
    if action.verb == "end" and view.turn.phase == "business":
        return -1, 0
    if action.verb == "explore" and not (seat.track or _wanted_here(view)):
        return _ORDER.index("move") + 0.5, 0
    if action.verb == "move":
        return rank, _turns(view, action.what)
    return rank, 0


def _wanted_here(view: PlayerView) -> bool:
    return view.box.place_at[view.seat.hex].id in view.places_left(view.seat)


def _turns(view: PlayerView, what: str) -> int:
    seat = view.seat
    return view.box.board.turns(seat.hex, destination(view, seat, what), view.stats(seat).steps)


def _move(view: PlayerView, what: str) -> Words:
    box, seat, turns = view.box, view.seat, _turns(view, what)
    hex = destination(view, seat, what)
    label = f"{'Move to' if turns == 1 else 'Head for'} {box.label(hex)}"
    return label, ", ".join([counted(turns, "turn"), *_about_place(view, hex)])


def _about_place(view: PlayerView, hex: str) -> Iterator[str]:
    place, seat = view.box.place_at.get(hex), view.seat
    if place is None:
        return
    if place.type == "site":
        yield f"{place.colour} site"
    elif place.type == "base":
        needs = view.box.reputation_needed.get(place.id, 0)
        yield "base" if view.is_trusted_at(seat, place) else f"base, deals from reputation {needs}"
    if place.id in view.places_left(seat):
        yield "in the contract"


def _accept(view: PlayerView, what: str) -> Words:
    places = view.box.contracts[view.turn.offer or ""].places
    nearest = min(places, key=lambda id: _turns(view, id))
    away = counted(_turns(view, nearest), "turn")
    return "Accept the contract", f"{view.box.places[nearest].name} is {away} away"


def _explore(view: PlayerView, track: str) -> Words:
    if view.seat.track:
        return "Go on through the site", ""
    gain = "an artifact at the exit" if _wanted_here(view) else "not in the contract"
    return f"Explore the {track} track", f"{track} monsters, {gain}"


def _buy(view: PlayerView, id: str) -> Words:
    gear, seat = view.box.gear[id], view.seat
    owned = (seat.gear + seat.backpack).count(id)
    detail = f"{view.price(seat, gear):>5}  {gear.slot}: {gear_does(view.box, gear)}"
    return f"Buy {gear.name}", detail + (f" (has {owned})" if owned else "")


def _sell(view: PlayerView, id: str) -> Words:
    bid = bid_for(view, view.seat, id)
    return f"Sell {bid.name}", f"{bid.price:>5}  {bid.about}"


def _end(view: PlayerView, what: str) -> Words:
    if view.turn.phase == "business":
        return "End the turn", ""
    draws = view.box.travel.staying_draws and view.seat.hex not in view.box.base_at
    return "Stay put", "draws an event" if draws else "ends the turn"


def _abandon(view: PlayerView, what: str) -> Words:
    return (
        "Give up the contract",
        "takes the turn" if view.box.contract_rules.abandon_takes_turn else "",
    )


def _gear(verb: str) -> Callable[[PlayerView, str], Words]:
    return lambda view, id: (
        f"{verb} {view.box.gear[id].name}",
        gear_does(view.box, view.box.gear[id]),
    )


def _plain(label: str, detail: str = "") -> Callable[[PlayerView, str], Words]:
    return lambda view, what: (label, detail)


_WORDS: dict[str, Callable[[PlayerView, str], Words]] = {
    "hand-in": _plain("Hand in the contract"),
    "accept": _accept,
    "decline": _plain("Decline it", "loses the turn"),
    "fight": _plain("Fight to the end"),
    "strike": _plain("Strike once"),
    "flee": _plain("Try to flee", "if that fails, it strikes"),
    "throw": _gear("Throw"),
    "draw": _plain("Draw a contract"),
    "explore": _explore,
    "move": _move,
    "use": _gear("Use"),
    "rest": _plain("Rest", "heals, and takes the turn"),
    "buy": _buy,
    "sell": _sell,
    "equip": _gear("Equip"),
    "stow": _gear("Stow"),
    "abandon": _abandon,
    "end": _end,
}
