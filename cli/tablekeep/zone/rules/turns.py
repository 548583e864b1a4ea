"""How turns end and begin, and all that then happens by itself (Z2, Z9, Z10, Z13, Z21)."""

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import TURN_START, Verb
from tablekeep.zone.rules.contracts import can_hand_in, give_up, hand_in, visit
from tablekeep.zone.rules.holdings import change_health, check_wounded, drop_artifact, drop_trophy
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent, ZoneGame, ZoneLabel
from tablekeep.zone.rules.state import Seat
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


def pass_turn(game: ZoneGame, dice: Dice) -> list[Event]:
    """Go on to the next seat that has a turn to play."""
    turn = game.turn
    events: list[Event] = []
    turn.phase = "start"
    while True:
        index = (turn.seats.index(turn.seat) + 1) % len(turn.seats)
        turn.seat = turn.seats[index]
        turn.round += index == 0
        seat = game.seats[turn.seat]
        if not seat.lost_turns:
            break
        events.append(_miss(game, seat, dice))
    events.append(TurnBegan(seat=seat.id, name=seat.name, round=turn.round))
    stats = game.stats(seat)
    if stats.regenerate > 0 and seat.health < stats.max_health:
        events.append(change_health(game, seat, stats.regenerate, ZoneLabel("regeneration")))
    if seat.hex in game.box.base_at:
        events += _automatic_business(game, seat, dice)
    return events


def finish_move(game: ZoneGame, seat: Seat, dice: Dice) -> list[Event]:
    """Open business if the move has ended at a base that deals, or else pass the turn."""
    if seat.hex not in game.box.base_at:
        return pass_turn(game, dice)
    events = _automatic_business(game, seat, dice)
    if not (game.market(seat) or can_hand_in(game, seat)):
        return events + pass_turn(game, dice)
    game.turn.phase = "business"
    return events


def _automatic_business(game: ZoneGame, seat: Seat, dice: Dice) -> list[Event]:
    """Count the visit to a base, hand in a finished contract and sell duplicate Elements."""
    events = visit(game, seat)
    if game.box.contract_rules.hand_in_on_arrival and can_hand_in(game, seat):
        events.append(hand_in(game, seat))
    return events + sell_duplicates(game, seat, dice)


def die(
    game: ZoneGame, seat: Seat, cause: ZoneLabel, dice: Dice, monster: str | None = None
) -> list[Event]:
    """Take a death's losses, send the stalker back to the start, and end the turn (Z21)."""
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
    if died.gear_lost:
        seat.gear, seat.backpack = [], []
    if died.contract_lost:
        give_up(game, seat, dice)
    if not game.turn.table:
        seat.hex, seat.track, seat.cell, seat.lost_turns = box.start.hex, None, 0, 0
        _return_held_events(game, seat, dice)
    seat.health = game.stats(seat).max_health
    return [died, *pass_turn(game, dice)]


def _miss(game: ZoneGame, seat: Seat, dice: Dice) -> Event:
    seat.lost_turns -= 1
    if not (seat.lost_turns or game.turn.table):
        _return_held_events(game, seat, dice)
    return TurnMissed(seat=seat.id, name=seat.name, round=game.turn.round, left=seat.lost_turns)


def _return_held_events(game: ZoneGame, seat: Seat, dice: Dice) -> None:
    for card in list(game.decks["events"].hands.get(seat.id, ())):
        game.put_back("events", seat, card, dice)


def _check_rest(view: PlayerView, seat: Seat, what: str) -> None:
    if seat.hex not in view.box.base_at and not view.turn.table:
        raise Illegal(f"{seat.name} can only rest at a base", "Z10")
    check_wounded(view, seat)


def _rest(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    most = game.stats(seat).max_health
    seat.health = min(most, seat.health + most * game.box.bases.rest_percent // 100)
    return [Rested(seat=seat.id, name=seat.name, health=seat.health), *pass_turn(game, dice)]


VERBS = {"rest": Verb(phases=TURN_START, check=_check_rest, do=_rest, at_table=True)}
