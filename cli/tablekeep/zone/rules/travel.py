"""Crossing the Zone, staying put, and the way to victory (Z9, Z11, Z12, Z26, Z27)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import BEFORE_MOVING, Action, Verb
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.contracts import visit
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent
from tablekeep.zone.rules.state import Seat, step_of
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.turns import FINISH, MEET, PASS


class StalkerMoved(SeatEvent, Event, tag="move", public=True):
    """A stalker made the turn's move."""

    path: tuple[str, ...]
    """The hexes entered, in order."""
    hex: str
    """Where the stalker is now."""
    to: str
    """The name of that place, or else the hex."""
    steps: int
    """The steps spent."""
    unused: int
    """The steps lost."""
    depth: int = 0
    """Which of the Epicentre's hexes this is, or 0 outside it."""
    target: str
    """The name of the place that the stalker is making for, or else its hex."""
    turns: int
    """How many turns away that target still is."""


class Stayed(SeatEvent, Event, tag="stay", public=True):
    """A stalker chose not to move."""


class GameWon(SeatEvent, Event, tag="victory", public=True):
    """A stalker reached the centre of the Epicentre, and won."""

    place: str
    """The centre's name."""
    round: int
    """The number of the round."""


def destination(view: PlayerView, seat: Seat, what: str) -> Hex:
    """The hex that a place's id, a hex, or nothing at all stands for. A way must lead there."""
    box = view.box
    if not what:
        return view.target(seat)
    if what in box.hex_of:
        return box.hex_of[what]
    if what not in box.ground:
        raise Illegal(f"The map has no hex {what}", "Z11", "`zone map` shows the hexes.")
    if what not in box.board.costs:
        raise Illegal(f"{what} is {box.ground[what].name.lower()}, which cannot be entered", "Z11")
    if seat.hex not in view.board(seat).paths_to(what, view.stats(seat).steps):
        raise Illegal(f"No way leads to {what}", "Z11")
    return what


def move_to(box: Box, hex: Hex) -> Action:
    """The move towards a hex, by the id of its place if it has one."""
    return Action("move", box.place_at[hex].id if hex in box.place_at else hex)


def turns_to(view: PlayerView, seat: Seat, what: str) -> int:
    return view.board(seat).turns(seat.hex, destination(view, seat, what), view.stats(seat).steps)


def staying_draws(view: PlayerView, seat: Seat) -> bool:
    return view.box.travel.staying_draws and seat.hex not in view.box.base_at


def _check_outside(view: PlayerView, seat: Seat, what: str) -> None:
    if seat.track:
        raise Illegal(f"{seat.name} is inside a site, where the only way is on", "Z23")


def _places(view: PlayerView, seat: Seat) -> Iterable[str]:
    box, centre = view.box, view.box.map.epicentre[-1]
    return () if seat.track else list(box.hex_of) + ([] if centre in box.place_at else [centre])


def _check_move(view: PlayerView, seat: Seat, what: str) -> None:
    _check_outside(view, seat, what)
    box, target = view.box, destination(view, seat, what)
    if target == seat.hex:
        more = "" if what else ", and has no further target"
        raise Illegal(f"{seat.name} is already at {box.label(target)}{more}", "Z11")
    here, there = box.map.depth(seat.hex), box.map.depth(target)
    if there and not here and (held := view.stats(seat).elements) < box.elements:
        raise Illegal(
            f"The Epicentre takes {box.elements} different Elements, and {seat.name} has {held}",
            "Z26",
        )
    if there < here and not box.epicentre.may_walk_back:
        raise Illegal("There is no turning back in the Epicentre", "Z26")
    if box.contract_rules.required and _could_draw_contract(view, seat):
        raise Illegal(f"{seat.name} needs a contract to leave the base", "Z7")
    if not (box.travel.share_hexes or next_leg(view, seat, target, view.stats(seat))):
        raise Illegal(f"Another stalker is in the way to {box.label(target)}", "Z11")


def next_leg(view: PlayerView, seat: Seat, target: Hex, stats: Stats) -> tuple[Hex, ...]:
    """The hexes that this turn's move enters."""
    board, blocked = view.box.board_with(stats.terrain_cost), view.blocked(seat)
    path = board.leg(seat.hex, target, stats.steps)
    while path and path[-1] in blocked:
        path = path[:-1]
    return path


def _could_draw_contract(view: PlayerView, seat: Seat) -> bool:
    return not seat.contract and view.turn.phase != "move" and view.market(seat) is not None


def _move(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    box, stats = game.box, game.stats(seat)
    board, steps = box.board_with(stats.terrain_cost), stats.steps
    target = destination(game, seat, what)
    path = next_leg(game, seat, target, stats)
    start, (path, met) = seat.hex, _walk(game, seat, path, dice)
    spent, hex = board.spent(start, path, steps), path[-1]
    moved = StalkerMoved(
        seat=seat.id,
        name=seat.name,
        path=path,
        hex=hex,
        to=box.label(hex),
        steps=spent,
        unused=max(0, steps - spent),
        depth=board.depth.get(hex, 0),
        target=box.label(target),
        turns=board.turns(hex, target, steps),
    )
    if hex == board.centre == seat.hex and seat.health:
        game.turn.phase, game.turn.agenda = "over", []
        return [
            moved,
            *met,
            GameWon(seat=seat.id, name=seat.name, place=moved.to, round=game.turn.round),
        ]
    if seat.hex in box.base_at and not box.bases.events:
        game.then(MEET, FINISH)
        return [moved, *met]
    game.then(MEET, step_of("encounter", target))
    return [moved, *met, *visit(game, seat)]


def _walk(
    game: ZoneGame, seat: Seat, path: tuple[Hex, ...], dice: Dice
) -> tuple[tuple[Hex, ...], list[Event]]:
    """Go along `path` for as far as effects allow. Returns that much of it, and what they did."""
    if not game.has_effects or "enter" not in game.content.index:
        seat.hex = path[-1]
        return path, []
    from tablekeep.core.effects.events import is_cancelled  # which a plain move need not load

    events, blocked = list[Event](), game.blocked(seat)
    for count, hex in enumerate(path, 1):
        if hex in blocked:  # nobody could be stopped there
            continue
        seat.hex = hex
        events += game.fire("enter", seat, dice)
        if seat.hex != hex or not seat.health or is_cancelled(events):
            return path[:count], events
    return path, events


def _check_end(view: PlayerView, seat: Seat, what: str) -> None:
    if seat.track and "explore" not in view.stats(seat).forbid:
        _check_outside(view, seat, what)


def _end(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    if game.turn.phase == "business":
        game.then(PASS)
        return []
    draws = staying_draws(game, seat) and not seat.track
    game.then(MEET, step_of("encounter") if draws else PASS)
    return [Stayed(seat=seat.id, name=seat.name)]


VERBS = {
    "move": Verb(phases=BEFORE_MOVING, options=_places, check=_check_move, do=_move),
    "end": Verb(phases=(*BEFORE_MOVING, "business"), check=_check_end, do=_end),
}
