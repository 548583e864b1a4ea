"""Setting up a game (Z1-Z3)."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.chance import Dice
from tablekeep.core.decks import new_deck
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold, slug
from tablekeep.core.world import World
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import STALKERS, Stalker
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import Illegal, SeatEvent
from tablekeep.zone.rules.referee import carry_on
from tablekeep.zone.rules.state import DECK_IDS, SEATS, TURN, BotKind, Seat, Turn
from tablekeep.zone.rules.styles import STYLES


class Player(NamedTuple):
    """Who takes a seat. With no stalker, one is drawn by lot; with no name, it is the stalker's."""

    name: str = ""
    stalker: str = ""
    bot: BotKind | None = None
    style: str | None = None


class Seated(SeatEvent, Event, tag="seat", public=True):
    """A player took a seat."""

    stalker: str
    """The stalker's id."""
    title: str
    """The stalker's name."""
    bot: BotKind | None = None
    """The bot that plays the stalker."""
    health: int
    """The stalker's health."""
    money: int
    """The stalker's greens."""
    gear: tuple[str, ...]
    """The names of the items that it starts with."""


class GameBegan(SeatEvent, Event, tag="game", public=True):
    """The game was set up. The seat is the one that plays first."""

    by_lot: bool
    """Whether a lot chose that seat."""
    elements: int
    """How many different Elements open the Epicentre."""


def set_up(
    world: World,
    players: Sequence[Player],
    dice: Dice,
    first: str | None = None,
    table: bool = False,
    box: Box | None = None,
) -> tuple[ZoneGame, list[Event]]:
    """Seat `players` in order, shuffle the decks, and open the shop."""
    box = box or Box(world)
    if not 1 <= len(players) <= box.setup.most_players:
        raise Illegal(
            f"Zone is for 1 to {box.setup.most_players} players, not {len(players)}",
            "Z1",
            "Seat them with --player NAME=STALKER, --bot NAME=STALKER or --bots N.",
        )
    elements = sum(card.element and card.copies > 0 for card in box.artifacts)
    if box.elements > elements and not table:
        reason = f"Nobody could win with {box.elements} different Elements: there are {elements}"
        raise Illegal(reason, "Z5", f"Give --elements {elements} or fewer.")
    for id in () if table else DECK_IDS:
        new_deck(world, id, world[DECK_LISTS][id], dice, len(players))
    stalkers = _stalkers(box, players, dice)
    seats = [_seat(world, box, *pair) for pair in zip(players, stalkers, strict=True)]
    leader = dice.pick(seats) if first is None else world[SEATS].find(first)
    lead = seats.index(leader)
    order = [seat.id for seat in seats[lead:] + seats[:lead]]
    world.put(
        TURN, Turn(seats=order, seat=leader.id, phase="start" if table else "shopping", table=table)
    )
    for seat in () if table else seats:  # first, since a perk may ask where the others are
        seat.hex = box.start.hex
    game = ZoneGame(world, box)
    events = [_give_starting_kit(game, seat, dice) for seat in seats]
    began = GameBegan(seat=leader.id, name=leader.name, by_lot=not first, elements=box.elements)
    opening = [*game.fire("round-start", None, dice), *game.fire("turn-start", leader, dice)]
    return game, [*events, began, *carry_on(game, opening, dice)]


def _stalkers(box: Box, players: Sequence[Player], dice: Dice) -> list[Stalker]:
    chosen = [box.stalkers.find(player.stalker) if player.stalker else None for player in players]
    taken = [stalker.id for stalker in chosen if stalker]
    free = dice.shuffled(id for id in box.stalkers.ids() if id not in taken)
    wanted = len(players) - len(taken)
    if box.setup.different_stalkers:
        for twice in (id for id in taken if taken.count(id) > 1):
            reason = f"Only one player may be {box.stalkers[twice].name}"
            raise Illegal(reason, "Z1", f"These are free: {', '.join(sorted(free))}.")
        if wanted > len(free):
            reason = f"There are only {len(box.stalkers)} stalkers"
            raise Illegal(reason, "Z1", "Seat fewer players, or add a pack with more.")
    free += [dice.pick(box.stalkers.ids()) for _ in range(wanted - len(free))]
    return [stalker or box.stalkers[free.pop(0)] for stalker in chosen]


def _seat(world: World, box: Box, player: Player, stalker: Stalker) -> Seat:
    name = player.name or stalker.name
    taken = set(map(fold, world[SEATS].ids()))
    if fold(slug(name, "seat")) in taken:
        if player.name:
            raise Usage(f"Two players are called {name}.", "Give each a different name.")
        name = f"{name} {len(taken) + 1}"
    seat = Seat(
        id=slug(name, "seat"),
        name=name,
        stalker=stalker.id,
        bot=player.bot,
        style=player.style and world[STYLES].find(player.style).id,
        health=box.setup.health,
        money=box.setup.money,
    )
    return world[SEATS].add(seat)


def _give_starting_kit(game: ZoneGame, seat: Seat, dice: Dice) -> Event:
    """Give a stalker what its perk starts it with."""
    box, stalker = game.box, game.box.stalkers[seat.stalker]
    if game.turn.table:
        seat.money = max(0, seat.money + stalker.starting_money())
        stats = game.stats(seat)
        seat.attack, seat.defence, seat.elements = stats.attack, max(0, stats.defence), 0
    elif kit := [e for e in stalker.effects.by_trigger.get(None, ()) if not e.stands or e.verbs]:
        game.chain(dice).run(box.cards(STALKERS, stalker.id)[0], seat, kit)
    seat.health = game.stats(seat).max_health
    return Seated(
        seat=seat.id,
        name=seat.name,
        stalker=stalker.id,
        title=stalker.name,
        bot=seat.bot,
        health=seat.health,
        money=seat.money,
        gear=tuple(box.gear[id].name for id in seat.gear + seat.backpack),
    )
