"""The menus of `zone play`, built from the legal actions and from nothing else.

A verb of `rules/trade.py` has its line in the `MENU` of `views/trade.py`: a label and a detail,
or a function of the view and the action's `what` that returns the two.
"""

from importlib import import_module
from itertools import groupby
from typing import Any

from tablekeep.core.record import Record
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import VERBS, allowed, legal_actions
from tablekeep.zone.rules.travel import turns_to
from tablekeep.zone.views.referee import SHOWN_ORDER
from tablekeep.zone.views.sites import in_contract


class MenuOption(Record):
    """A line of a menu: an action, or the way into a list of them."""

    label: str
    detail: str = ""
    verb: str
    action: Action | None = None
    options: tuple["MenuOption", ...] = ()


_LISTS = {
    "move": "Choose where to move",
    "buy": "Buy",
    "sell": "Sell",
    "equip": "Change gear",
    "stow": "Change gear",
}


def menu(view: PlayerView) -> tuple[MenuOption, ...]:
    """What the seat whose turn it is may do, with long lists folded away."""
    actions = sorted(legal_actions(view), key=lambda action: _rank(view, action))
    onward = Action("move")
    if allowed(view, onward):
        actions.insert(next(i for i, a in enumerate(actions) if a.verb == "move"), onward)
    top: list[MenuOption] = []
    for title, group in groupby(actions, lambda action: action.what and _LISTS.get(action.verb)):
        lines = tuple(option(view, action) for action in group)
        top += [MenuOption(label=title, verb=lines[0].verb, options=lines)] if title else lines
    if _should_arm(view, actions):
        shop = next(one for one in top if one.verb == "buy")
        top.remove(shop)
        top.insert(0, shop.replace(detail="a weapon first: bare hands win few fights"))
    return tuple(top)


def option(view: PlayerView, action: Action) -> MenuOption:
    line = menu_lines(action.verb)[action.verb]
    label, detail = line(view, action.what) if callable(line) else line
    return MenuOption(label=label, detail=detail, verb=action.verb, action=action)


def menu_lines(verb: str) -> Any:
    """The `MENU` of the module that words the events of `verb`."""
    return import_module(VERBS[verb].do.__module__.replace(".rules.", ".views.")).MENU


def _should_arm(view: PlayerView, actions: list[Action]) -> bool:
    box, seat = view.box, view.seat
    weapons = {gear.id for gear in box.gear if box.is_weapon(gear)}
    on_sale = {action.what for action in actions if action.verb == "buy"}
    return bool(weapons & on_sale) and weapons.isdisjoint(seat.gear + seat.backpack)


def _rank(view: PlayerView, action: Action) -> tuple[float, int]:
    seat, rank = view.seat, SHOWN_ORDER.index(action.verb)
    if action.verb == "end" and view.turn.phase == "business":
        return -1, 0
    if action.verb == "explore" and not (seat.track or in_contract(view)):
        return SHOWN_ORDER.index("move") + 0.5, 0
    if action.verb == "move":
        return rank, turns_to(view, seat, action.what)
    return rank, 0
