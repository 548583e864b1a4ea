"""How turns end and begin, and all that then happens by itself (Z2, Z9, Z10, Z13, Z21)."""

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import TURN_START, Steps, Verb
from tablekeep.zone.rules.contracts import can_hand_in, give_up, hand_in, visit
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import (
    change_health,
    check_wounded,
    drop_artifact,
    drop_gear,
    drop_trophy,
)
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent, ZoneLabel
from tablekeep.zone.rules.state import Seat, TurnStep, step_of
from tablekeep.zone.rules.trade import sell_duplicates


class TurnBegan(SeatEvent, Event, tag="turn", public=True):
    """A stalker's turn began."""

    round: int
    """The number of the round."""


class TurnMissed(SeatEvent, Event, tag="turn_missed", public=True):
    """A stalker lost a turn."""

    round: int
    """The number of the round."""
    left: int
    """How many more the stalker will miss."""


class Rested(SeatEvent, Event, tag="rest", public=True):
    """A stalker spent the turn resting."""

    health: int
    """The health now."""


class StalkerDied(SeatEvent, Event, tag="death", public=True):
    """A stalker fell to 0 health."""

    cause: ZoneLabel
    """The name of the monster or event."""
    monster: str | None = None
    """The monster's id, if a card of the game did it."""
    money_lost: int
    """The greens lost."""
    trophies_lost: int
    """How many trophies were lost."""
    gear_lost: int
    """How many items were lost."""
    artifacts_lost: int
    """How many artifacts were lost."""
    reputation_lost: int
    """The reputation lost."""
    contract_lost: bool
    """Whether a contract was lost."""
    base: str
    """The name of the base where the stalker starts again."""


class BotsStopped(Event, tag="bots_stop", public=True):
    """The bots reached their limit before anyone won."""

    rounds: int
    """How many rounds they played."""
    stuck: bool
    """Whether they stopped because one round would not end."""


MEET, FINISH, PASS = step_of("meet"), step_of("finish"), step_of("pass")
_NEXT, _BEGIN, _OPEN = step_of("next"), step_of("begin"), step_of("open")


def _pass(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    game.turn.phase = "start"
    if not game.has_effects:
        return _next(game, _NEXT, dice)
    game.then(_NEXT)
    return game.fire("turn-end", game.seat, dice)


def _next(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Go on to the next seat, or to this one's extra turn."""
    turn, events = game.turn, game.lapse("turn", game.seat)
    turn.phase, turn.played = "start", []
    turn.extra = "taken" if turn.extra == "due" else None
    if not turn.extra:
        index = (turn.seats.index(turn.seat) + 1) % len(turn.seats)
        turn.seat = turn.seats[index]
        if index == 0:
            turn.round += 1
            events += game.lapse("round", *map(game.seats.__getitem__, turn.seats))
            events += game.fire("round-start", None, dice)
    if not events:
        return _begin(game, _BEGIN, dice)
    game.then(_BEGIN)
    return events


def _begin(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    seat = game.seat
    if seat.states:
        seat.count_down("turn")
    if seat.lost_turns:
        game.then(_NEXT)
        return [_miss(game, seat, dice)]
    events: list[Event] = [TurnBegan(seat=seat.id, name=seat.name, round=game.turn.round)]
    stats = game.stats(seat)
    if stats.regenerate > 0 and seat.health < stats.max_health:
        events.append(change_health(game, seat, stats.regenerate, ZoneLabel("regeneration")))
    if not (game.has_effects or seat.hunted_by):
        return events + _automatic_business(game, seat, dice)
    game.then(MEET, _OPEN)
    return events + game.fire("turn-start", seat, dice)


def _open(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    return _automatic_business(game, game.seat, dice)


def _finish(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Open business if the move has ended at a base that deals, or else pass the turn."""
    seat = game.seat
    events = _automatic_business(game, seat, dice)
    if seat.hex in game.box.base_at and (game.market(seat) or can_hand_in(game, seat)):
        game.turn.phase = "business"
    else:
        game.then(PASS)
    return events


def _automatic_business(game: ZoneGame, seat: Seat, dice: Dice) -> list[Event]:
    """Count the visit to a base, hand in a finished contract and sell duplicate Elements."""
    if seat.hex not in game.box.base_at:
        return []
    events = visit(game, seat)
    if game.box.contract_rules.hand_in_on_arrival and can_hand_in(game, seat):
        events += hand_in(game, seat, dice)
    return events + sell_duplicates(game, seat, dice)


def die(
    game: ZoneGame, seat: Seat, cause: ZoneLabel, dice: Dice, monster: str | None = None
) -> list[Event]:
    """Take a death's losses, send the stalker back to the start, and end its turn (Z21)."""
    box, rules = game.box, game.box.death
    trophies = list(game.trophies(seat)) if rules.loses_trophies and not game.turn.table else []
    artifacts = list(game.artifacts(seat)) if rules.loses_artifacts else []
    died = StalkerDied(
        seat=seat.id,
        name=seat.name,
        cause=cause,
        monster=monster,
        money_lost=seat.money * rules.money_percent // 100,
        trophies_lost=len(trophies),
        gear_lost=len(seat.gear + seat.backpack) if rules.loses_gear else 0,
        artifacts_lost=len(artifacts),
        reputation_lost=seat.reputation if rules.loses_reputation else 0,
        contract_lost=rules.loses_contract and seat.contract is not None,
        base=box.start.name,
    )
    seat.money -= died.money_lost
    seat.reputation -= died.reputation_lost
    for id, colour in trophies:
        drop_trophy(game, seat, id, colour, dice)
    for id in artifacts:
        drop_artifact(game, seat, id, dice)
    for id in seat.gear + seat.backpack if died.gear_lost else ():
        drop_gear(game, seat, id)
    if died.contract_lost:
        give_up(game, seat, dice)
    if not game.turn.table:
        seat.hex, seat.track, seat.cell, seat.lost_turns = box.start.hex, None, 0, 0
        _return_held_events(game, seat, dice)
    seat.hunted_by, seat.ambushed = [], False
    seat.states = {id: state for id, state in seat.states.items() if state.lasts == "game"}
    game.lapse("life", seat)
    seat.health = game.stats(seat).max_health
    if (turn := game.turn).seat == seat.id:
        if turn.offer:
            game.put_back("contracts", seat, turn.offer, dice)
        turn.phase, turn.offer, turn.arrived, turn.extra = "start", None, None, None
        game.instead(_NEXT)
    return [died]


def _miss(game: ZoneGame, seat: Seat, dice: Dice) -> Event:
    seat.lost_turns -= 1
    if not (seat.lost_turns or game.turn.table):
        _return_held_events(game, seat, dice)
    return TurnMissed(seat=seat.id, name=seat.name, round=game.turn.round, left=seat.lost_turns)


def _return_held_events(game: ZoneGame, seat: Seat, dice: Dice) -> None:
    """Return the cards that were held only while their turns were missed."""
    for card in list(game.decks["events"].hands.get(seat.id, ())):
        if not game.box.events[card].keep:
            game.put_back("events", seat, card, dice)


def _check_rest(view: PlayerView, seat: Seat, what: str) -> None:
    if seat.hex not in view.box.base_at and not view.turn.table:
        raise Illegal(f"{seat.name} can only rest at a base", "Z10")
    check_wounded(view, seat)


def rested_health(view: PlayerView, seat: Seat) -> int:
    most = view.stats(seat).max_health
    return min(most, seat.health + most * view.box.bases.rest_percent // 100)


def _rest(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    seat.health = rested_health(game, seat)
    game.then(PASS)
    return [Rested(seat=seat.id, name=seat.name, health=seat.health)]


VERBS = {"rest": Verb(phases=TURN_START, check=_check_rest, do=_rest, at_table=True)}
STEPS: Steps = {"finish": _finish, "pass": _pass, "next": _next, "begin": _begin, "open": _open}
