"""The referee: what is legal now, and carrying one action out. People and bots share it."""

from collections.abc import Iterable, Iterator

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.zone import fights, gear, offers, sites, trade, travel, turns
from tablekeep.zone.actions import Action, Verb
from tablekeep.zone.position import Game, Illegal, View
from tablekeep.zone.state import Phase, Seat

VERBS: dict[str, Verb] = {
    **fights.VERBS,
    **offers.VERBS,
    **sites.VERBS,
    **trade.VERBS,
    **gear.VERBS,
    **turns.VERBS,
    **travel.VERBS,
}
_WIDTH = 80
_TABLE_VERBS = ("rest", "end")
_PLACEHOLDERS = {"move": "PLACE", "explore": "COLOUR"}

_BUSY = {
    "offer": ("{} must first accept or decline the contract", "Z7"),
    "move": ("{} has drawn a contract, so the rest of this turn is for moving", "Z7"),
    "fight": ("{} must first fight the monster or flee", "Z15"),
    "business": ("{} has reached a base, and the rest of this turn is for business", "Z9"),
    "over": ("The game is over: {} has won", "Z27"),
}
_MISSING: dict[tuple[Phase, ...], tuple[str, str]] = {
    ("fight",): ("{} has no monster to face: events and sites bring them", "Z14"),
    ("offer",): ("{} has drawn no contract to answer", "Z7"),
}


def apply(game: Game, action: Action, dice: Dice) -> list[Event]:
    """Carry out `action`, then all that follows without a decision. A refusal changes nothing."""
    seat = game.seats[action.seat or game.turn.seat]
    try:
        verb = _checked(game, seat, action)
    except Illegal as refusal:
        refusal.hint = _advice(game, seat)
        raise
    return verb.do(game, seat, action.what, dice)


def allowed(view: View, action: Action) -> bool:
    try:
        _checked(view, view.seats[action.seat or view.turn.seat], action)
    except Refusal:
        return False
    return True


def legal_actions(view: View, seat: str = "") -> list[Action]:
    """What a seat may do, by default the one whose turn it is, in a stable order.

    Moves are listed by place; a move towards any other hex is legal as well.
    """
    return [action for actions in _by_verb(view, seat) for action in actions]


def outline(view: View, seat: str = "") -> list[str]:
    """One command for each legal verb, with a placeholder where there is a choice."""
    commands = []
    for actions in _by_verb(view, seat):
        if first := next(actions, None):
            choice = first._replace(what=_PLACEHOLDERS.get(first.verb, "ITEM"))
            commands.append((choice if next(actions, None) else first).command())
    return commands


def in_rows(commands: Iterable[str]) -> list[str]:
    """Commands side by side, in as few lines as fit a terminal."""
    rows: list[str] = []
    for command in commands:
        if rows and len(longer := f"{rows[-1]} | {command}") <= _WIDTH:
            rows[-1] = longer
        else:
            rows.append(f"  {command}")
    return rows


def check_on_the_map(view: View) -> None:
    if view.turn.table:
        raise Illegal(
            "In table mode the map and the cards are on your table, not here",
            hint="`zone status` shows the whiteboard, and `zone adjust` changes it.",
        )


def _by_verb(view: View, seat: str) -> Iterator[Iterator[Action]]:
    """Each verb's legal actions, found only as they are asked for."""
    who = view.seats[seat or view.turn.seat]
    other = "" if who.id == view.turn.seat else who.id
    for name, verb in VERBS.items():
        if view.turn.phase in (verb.out_of_turn if other else verb.phases):
            options = (Action(name, what, other) for what in verb.options(view, who))
            yield (action for action in options if allowed(view, action))


def _checked(view: View, seat: Seat, action: Action) -> Verb:
    verb, turn = VERBS[action.verb], view.turn
    if turn.table and action.verb not in _TABLE_VERBS:
        check_on_the_map(view)
    if seat.id != turn.seat and turn.phase != "over":
        if turn.phase not in verb.out_of_turn:
            raise Illegal(f"It is {view.seat.name}'s turn, not {seat.name}'s", "Z2")
    elif turn.phase not in verb.phases:
        missing = turn.phase != "over" and _MISSING.get(verb.phases)
        reason, rule = missing or _BUSY[turn.phase]
        raise Illegal(reason.format(view.seat.name), rule)
    verb.check(view, seat, action.what)
    return verb


def _advice(view: View, seat: Seat) -> str:
    commands = outline(view, seat.id if view.turn.phase == "shopping" else "")
    if not commands:
        return "`zone undo` takes the last action back, and `zone init` starts a new game."
    return "\n".join(["Legal now (`zone actions` lists them in full):", *in_rows(commands)])
