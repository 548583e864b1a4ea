"""The menus of `zone play`, built from the legal actions, any deals, and table mode's whiteboard.

A verb of `rules/trade.py` has its line in the `MENU` of `views/trade.py`: a label and a detail,
or a function of the view and the action's `what` that returns the two.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import groupby
from typing import Any

from tablekeep.core.record import Record
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.barter import partners
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import VERBS, allowed, legal_actions
from tablekeep.zone.rules.travel import turns_to
from tablekeep.zone.views.keys import LIST_KEYS, key_of
from tablekeep.zone.views.referee import SHOWN_ORDER
from tablekeep.zone.views.sites import contract_gain
from tablekeep.zone.views.standing import standing


class MenuOption(Record):
    """A line of a menu: an action, or the way into a list of them."""

    key: str = ""
    label: str
    detail: str = ""
    stakes: str = ""
    verb: str
    action: Action | None = None
    options: tuple["MenuOption", ...] = ()
    entry: str = ""
    """In place of an action, what the player is asked about: a partner, or a thing on the table."""

    @property
    def title(self) -> str:
        return self.label + "..." * bool(self.options or self.entry)


_WHITEBOARD = {
    "health": "he", "money": "mo", "attack": "at", "defence": "de", "reputation": "re",
    "elements": "el",
}  # fmt: skip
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
        verb = lines[0].verb
        key = LIST_KEYS.get(verb, "")
        top += [MenuOption(key=key, label=title, verb=verb, options=lines)] if title else lines
    if view.turn.table:
        return (*top, *_at_the_table(view))
    if _should_arm(view, actions):
        shop = next(one for one in top if one.verb == "buy")
        top.remove(shop)
        top.insert(0, shop.replace(detail="a weapon first: bare hands win few fights"))
    return (*top, *_deals(view))


def option(view: PlayerView, action: Action) -> MenuOption:
    line = menu_lines(action.verb)[action.verb]
    label, detail = line(view, action.what) if callable(line) else line
    key = key_of(view.box, action)
    return MenuOption(key=key, label=label, detail=detail, verb=action.verb, action=action)


def _deals(view: PlayerView) -> Iterator[MenuOption]:
    near = partners(view, view.seat)
    lines = tuple(
        MenuOption(key=f"d{n}", label=f"Trade with {view.seats[id].name}", verb="trade", entry=id)
        for n, id in enumerate(view.turn.seats, 1)
        if id in near
    )
    if len(lines) > 1:
        yield MenuOption(key="t", label="Trade", verb="trade", options=lines)
    else:
        yield from lines


def _at_the_table(view: PlayerView) -> Iterator[MenuOption]:
    if view.seat.health and not view.turn.fight:
        label, detail = "Meet a monster", "copy its card, and see the odds"
        yield MenuOption(key="j", label=label, detail=detail, verb="fight", entry="monster")
    who = standing(view, view.seat)
    lines = [
        MenuOption(key=key, label=it.capitalize(), detail=str(vars(who)[it]), verb="set", entry=it)
        for it, key in _WHITEBOARD.items()
    ]
    lines.append(MenuOption(key="wi", label="Win the game", verb="set", entry="phase"))
    yield MenuOption(key="i", label="Write on the whiteboard", verb="set", options=tuple(lines))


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
    if action.verb == "explore" and not seat.track:
        is_ready = view.target(seat) == view.box.board.centre
        if is_ready or not contract_gain(view, action.what):
            return SHOWN_ORDER.index("move") + 0.5, 0
    if action.verb == "move":
        return rank, turns_to(view, seat, action.what)
    return rank, 0
