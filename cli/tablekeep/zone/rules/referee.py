"""The referee: what is legal now, and carrying one action out. People and bots share it."""

from collections.abc import Iterable, Iterator

from tablekeep.core.chance import Dice
from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.effects.situation import VARIES
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.zone.rules import (
    encounters,
    exchanges,
    fights,
    gear,
    offers,
    playing,
    sites,
    table,
    trade,
    travel,
    turns,
)
from tablekeep.zone.rules.actions import Action, Verb
from tablekeep.zone.rules.effects.language import FORBID
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import cap_health
from tablekeep.zone.rules.position import Illegal, PlayerView
from tablekeep.zone.rules.state import Phase, Seat

VERBS: dict[str, Verb] = {
    **exchanges.VERBS,
    **fights.VERBS,
    **offers.VERBS,
    **sites.VERBS,
    **trade.VERBS,
    **gear.VERBS,
    **turns.VERBS,
    **travel.VERBS,
    **playing.VERBS,
}
"""In the order that legal actions are listed. Seeded bots pick from that list, so keep it."""
_TABLE_VERBS = {name: verb for name, verb in VERBS.items() if verb.at_table} | {"end": table.END}
_STEPS = (
    turns.STEPS | encounters.STEPS | fights.STEPS | exchanges.STEPS | offers.STEPS | sites.STEPS
)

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


def apply(game: ZoneGame, action: Action, dice: Dice) -> list[Event]:
    """Carry out `action`, then all that follows without a decision. A refusal changes nothing."""
    seat = game.seats[action.seat or _usual_seat(game, action)]
    verb = _checked(game, seat, action)
    game.begin_action()
    return carry_on(game, verb.do(game, seat, action.what, dice), dice)


def apply_first(game: ZoneGame, ranked_actions: Iterable[Action], dice: Dice) -> list[Event]:
    """Carry out the first of `ranked_actions` that is legal for the seat that must decide."""
    seat = game.seats[game.deciding]
    for action in ranked_actions:
        try:
            verb = _checked(game, seat, action)
        except Refusal:
            continue
        game.begin_action()
        return carry_on(game, verb.do(game, seat, action.what, dice), dice)
    raise Illegal(f"{seat.name} has chosen nothing that is legal")


def carry_on(game: ZoneGame, events: list[Event], dice: Dice) -> list[Event]:
    """Let effects answer `events`, and work through the agenda until someone must decide."""
    turn, answered = game.turn, 0
    chain = game.chain(dice) if game.has_effects else None
    while True:
        if chain:
            chain.count_step(1 + 2 * (len(events) - answered))  # events are most of the work
            if answered < len(events):
                events += chain.react(events[answered:])
                answered = len(events)
        if not (agenda := turn.agenda) or turn.choices or agenda[0].do in game.stop_before:
            break
        step = agenda.pop(0)
        events += _STEPS[step.do](game, step, dice)
    if chain and f"{VARIES}:max_health" in game.content.index:
        for seat in game.seats:
            cap_health(game, seat)
    return events


def _usual_seat(view: PlayerView, action: Action) -> str:
    return view.deciding if action.verb == "choose" else view.turn.seat


def allowed(view: PlayerView, action: Action) -> bool:
    try:
        _checked(view, view.seats[action.seat or _usual_seat(view, action)], action)
    except Refusal:
        return False
    return True


def legal_actions(view: PlayerView, seat: str = "") -> list[Action]:
    """What a seat may do, by default the one that must decide, in a stable order.

    Moves are listed by place; a move towards any other hex is legal as well.
    """
    return [action for actions in legal_by_verb(view, seat).values() for action in actions]


def legal_by_verb(view: PlayerView, seat: str = "") -> dict[str, Iterator[Action]]:
    """Each verb's legal actions, found only as they are asked for."""
    who = view.seats[seat or view.deciding]
    other = "" if who.id == view.deciding else who.id

    def legal(name: str, verb: Verb) -> Iterator[Action]:
        for what in verb.options(view, who):
            if allowed(view, action := Action(name, what, other)):
                yield action

    if view.turn.choices:
        return {"choose": legal("choose", VERBS["choose"])}
    return {
        name: legal(name, verb)
        for name, verb in (_TABLE_VERBS if view.turn.table else VERBS).items()
        if view.turn.phase in (verb.out_of_turn if other else verb.phases)
    }


def _checked(view: PlayerView, seat: Seat, action: Action) -> Verb:
    turn = view.turn
    verb = _at_the_table(view, seat, action.verb) if turn.table else VERBS[action.verb]
    if turn.choices and (action.verb != "choose" or seat.id != view.deciding):
        asked = view.question()
        raise Illegal(f"{asked.name} must first answer {asked.title}")
    if action.verb == "choose":
        pass  # a card may ask in any phase, and anyone
    elif seat.id != turn.seat and turn.phase != "over":
        if turn.phase not in verb.out_of_turn:
            raise Illegal(f"It is {view.seat.name}'s turn, not {seat.name}'s", "Z2")
    elif turn.phase not in verb.phases:
        missing = turn.phase != "over" and _MISSING.get(verb.phases)
        reason, rule = missing or _BUSY[turn.phase]
        raise Illegal(reason.format(view.seat.name), rule)
    if view.has_effects or seat.states:
        _check_not_forbidden(view, seat, "use" if action.verb == "play" else action.verb)
    verb.check(view, seat, action.what)
    return verb


def _check_not_forbidden(view: PlayerView, seat: Seat, deed: str) -> None:
    if deed in view.stats(seat).forbid:
        bearing = view.bearing_on(seat)
        title = next(card.entry.name for card, it in bearing if deed in as_tuple(it.get(FORBID)))
        raise Illegal(f"{title} does not let {seat.name} {deed}")


def _at_the_table(view: PlayerView, seat: Seat, verb: str) -> Verb:
    if verb not in _TABLE_VERBS:
        table.check_on_the_map(view)
    if verb != "end":
        table.check_alive(seat)
    return _TABLE_VERBS[verb]
