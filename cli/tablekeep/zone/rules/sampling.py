"""Fights apart from any real game, for when effects make them too tangled to count."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.chance import Dice
from tablekeep.core.decks import new_deck
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.core.world import World
from tablekeep.zone.rules import fights
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.kit import Kit, consumables, spending
from tablekeep.zone.rules.odds import Odds
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.referee import allowed, apply, carry_on
from tablekeep.zone.rules.sites import Explored
from tablekeep.zone.rules.state import DECK_IDS, SEATS, TURN, Fight, Seat, Turn
from tablekeep.zone.rules.turns import StalkerDied

Answers = Callable[[PlayerView], Iterable[Action]]

USUAL_EVENTS = 30
"""More events than most fights come to."""
MOST_TRACK_ACTIONS = 200


def bare_game(box: Box, names: Sequence[str], stalker: str = "") -> ZoneGame:
    """Stalkers with nothing, on plain ground, in a game that lives in memory."""
    world, dice = World(box.world), Dice("sample")
    for id in DECK_IDS:
        new_deck(world, id, world[DECK_LISTS][id], dice, len(names))
    open = (h for h in box.board.costs if h not in box.place_at and h not in box.board.depth)
    hex = min(open, key=lambda hex: len(box.ground[hex].effects), default=box.start.hex)
    for name in names:
        health, money = box.stats(stalker).max_health, box.setup.money
        seat = Seat(
            id=slug(name, "seat"), name=name, stalker=stalker, health=health, money=money, hex=hex
        )
        world[SEATS].put(seat.id, seat)
    ids = [slug(name, "seat") for name in names]
    world.put(TURN, Turn(seats=ids, seat=ids[0], phase="start"))
    return ZoneGame(world, box)


def stage(game: ZoneGame, seat: Seat, fight: Fight | None) -> None:
    """Put a copy of a game at the start of this fight, whatever it was waiting for."""
    turn = game.turn
    turn.seat, turn.phase, turn.fight, turn.offer, turn.roll = seat.id, "fight", fight, None, None
    turn.agenda, turn.choices = [], []
    _hide_the_decks(game)


def _hide_the_decks(game: ZoneGame) -> None:
    """An effect may draw, and must not show what the real game will."""
    for deck in game.decks:
        deck.draw = Dice("sample").shuffled(sorted(deck.draw))


def fight_out(
    game: ZoneGame, dice: Dice, answers: Answers, *, fresh: bool, items: bool | str = False
) -> list[Event]:
    """Play the fight at hand to its end, which is the last event. A `fresh` one has to start.

    It spends all the `items` that help, or none, or at once the one with that id.
    """
    fight = game.turn.fight
    assert fight
    fight.then, game.stop_before = (), ("finish", "next")
    game.begin_action()
    events = carry_on(game, fights.start(game, fight, dice) if fresh else [], dice)
    while game.turn.fight:
        if game.turn.choices:
            action = next(iter(answers(game)))
        elif isinstance(items, str) and allowed(game, action := spending(game, items)):
            items = False
        else:
            action = _sparing_nothing(game) if items is True else Action("fight")
        events += apply(game, action, dice)
    end = next(index for index, event in enumerate(events) if isinstance(event, FightEnded))
    return events[: end + 1]


def _sparing_nothing(game: ZoneGame) -> Action:
    if not consumables(game):
        return Action("fight")
    kit = Kit(game)
    item = kit.choice(kit.stalker.health, kit.foe.health, kit.items)
    if item and allowed(game, action := spending(game, item)):
        return action
    return Action("strike" if kit.heals and max(kit.taken) else "fight")


def sampled_odds(
    game: ZoneGame, answers: Answers, wanted: int, *, fresh: bool, items: bool | str = False
) -> Odds:
    """The odds of the fight at hand over so many tries, with dice that are always the same.

    A very long fight gets fewer tries, so that the answer takes no longer.
    """
    dice, ends, drawn, work = Dice("odds"), Counter[int](), 0, 0
    game = game.copy()
    _hide_the_decks(game)
    while ends.total() < wanted and work < wanted * USUAL_EVENTS:
        events = fight_out(game.copy(), dice, answers, fresh=fresh, items=items)
        ended, work = events[-1], work + len(events)
        assert isinstance(ended, FightEnded)
        ends[ended.health] += 1
        drawn += bool(ended.health) and ended.result != "won"
    return Odds(ways=ends, drawn=drawn, samples=ends.total())


def track_odds(game: ZoneGame, site: Hex, track: str, answers: Answers, wanted: int) -> Odds:
    """The odds of reaching a track's exit, alone, fleeing from nothing and sparing no item."""
    game = game.copy()
    stage(game, game.seat, None)
    game.seat.hex, game.turn.phase, game.turn.seats = site, "start", [game.turn.seat]
    game.turn.arrived = None
    dice, ends, drawn, work = Dice("track"), Counter[int](), 0, 0
    while ends.total() < wanted and work < 2 * wanted * USUAL_EVENTS:
        trial = game.copy()
        monsters = trial.decks["monsters"]
        monsters.draw = dice.shuffled(monsters.draw)
        events = _walk_track(trial, track, answers, dice)
        died = any(isinstance(e, StalkerDied) and e.seat == game.turn.seat for e in events)
        is_out = any(isinstance(e, Explored) and e.cell == e.exit for e in events)
        ends[0 if died else trial.seat.health] += 1
        drawn, work = drawn + (not (died or is_out)), work + len(events)
    return Odds(ways=ends, drawn=drawn, samples=ends.total())


def _walk_track(game: ZoneGame, track: str, answers: Answers, dice: Dice) -> list[Event]:
    events = apply(game, onward := Action("explore", track), dice)
    for _ in range(MOST_TRACK_ACTIONS):
        if game.turn.choices:
            action = next(iter(answers(game)))
        elif not game.seat.track:
            break
        elif game.turn.fight:
            action = _sparing_nothing(game)
        else:
            action = onward if allowed(game, onward) else Action("end")
        events += apply(game, action, dice)
    return events
