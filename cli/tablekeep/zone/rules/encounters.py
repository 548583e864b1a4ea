"""Event cards, and what each of their verbs does (Z12, Z13, Z26)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.effects import EffectRolled, Verbs
from tablekeep.core.events import Event
from tablekeep.zone.rules import holdings
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.cards import EventCard
from tablekeep.zone.rules.contracts import visit
from tablekeep.zone.rules.effects import Colour, ZoneEffect
from tablekeep.zone.rules.fights import meet
from tablekeep.zone.rules.holdings import DeckEmpty, Goods, GoodsLost
from tablekeep.zone.rules.position import SeatEvent, ZoneGame, ZoneLabel
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.turns import die, finish_move


class EventDrawn(SeatEvent, Event, tag="event", public=True):
    """A stalker drew an event card."""

    card: str
    """The card's id."""
    title: str
    """The card's name."""
    text: str
    """What the card says."""
    void: bool = False
    """Whether the card does not apply in the Epicentre, so that the next replaces it."""
    immune: str | None = None
    """The card's hazard, if the stalker is immune to that."""


class Delayed(SeatEvent, Event, tag="delay", public=True):
    """A stalker will miss turns."""

    turns: int
    """How many turns the stalker will miss."""


class Displaced(SeatEvent, Event, tag="displace", public=True):
    """An event moved a stalker."""

    hex: str
    """Where the stalker is now."""
    to: str
    """The name of that place, or else the hex."""
    moved: bool
    """False if there was nowhere to go."""


class NothingHappened(SeatEvent, Event, tag="no_effect", public=True):
    """An event's effects came to nothing."""


class CardInPlay:
    """A card being carried out: on whom, and the fights that it has called for so far."""

    def __init__(
        self, game: ZoneGame, seat: Seat, source: str, dice: Dice, heading: Hex = ""
    ) -> None:
        self.game = game
        self.seat = seat
        self.source = source
        self.dice = dice
        self.heading = heading
        self.monsters: list[Colour] = []
        self.ambush = False

    def apply(self, effects: Iterable[ZoneEffect]) -> list[Event]:
        return _EFFECTS.apply(effects, self, self.dice, who=self.seat.name, source=self.source)

    def lost(self, goods: Goods, id: str, title: str) -> Event:
        return GoodsLost(seat=self.seat.id, name=self.seat.name, goods=goods, item=id, title=title)


_EFFECTS: Verbs[CardInPlay] = Verbs()


def encounter(
    game: ZoneGame, seat: Seat, dice: Dice, heading: Hex = "", *, second: bool = False
) -> list[Event]:
    """Draw an event and carry it out, up to a fight. `heading` is what the move made for."""
    events, card = _draw(game, seat, dice)
    if card is None:
        return [*events, DeckEmpty(deck="events"), *finish_move(game, seat, dice)]
    play, start = CardInPlay(game, seat, card.name, dice, heading), seat.hex
    drawn = _drawn(seat, card)
    if card.hazard and card.hazard in game.stats(seat).immune:
        events.append(drawn.replace(immune=card.hazard))
    else:
        outcome = play.apply(card.effects)
        events += [drawn, *outcome]
        if card.effects and not play.monsters and set(map(type, outcome)) <= {EffectRolled}:
            events.append(NothingHappened(seat=seat.id, name=seat.name))
    if not seat.lost_turns:
        game.put_back("events", seat, card.id, dice)
    if not seat.health:
        return events + die(game, seat, ZoneLabel.parse(card.name), dice)
    if play.monsters:
        return events + meet(game, seat, play.monsters, dice, ambush=play.ambush)
    if seat.hex != start and not second and _draws_again(game, seat):
        return events + encounter(game, seat, dice, heading, second=True)
    return events + finish_move(game, seat, dice)


def _draws_again(game: ZoneGame, seat: Seat) -> bool:
    box = game.box
    sheltered = seat.hex in box.base_at and not box.bases.events
    return box.travel.being_moved_draws and not (sheltered or seat.lost_turns)


def _draw(game: ZoneGame, seat: Seat, dice: Dice) -> tuple[list[Event], EventCard | None]:
    """Draw until a card applies here. Returns the events of the void cards, and that card."""
    deck, inside = game.decks["events"], game.in_epicentre(seat)
    passed: list[Event] = []
    for _ in range(len(deck.draw) + len(deck.discard)):
        id = game.draw("events", seat, dice)
        assert id
        card = game.box.events[id]
        if card.epicentre or not inside:
            return passed, card
        passed.append(_drawn(seat, card).replace(void=True))
        game.put_back("events", seat, id, dice)
    return passed, None


def _drawn(seat: Seat, card: EventCard) -> EventDrawn:
    return EventDrawn(seat=seat.id, name=seat.name, card=card.id, title=card.name, text=card.text)


@_EFFECTS.verb("money")
def _money(play: CardInPlay, amount: int) -> list[Event]:
    return [holdings.change_money(play.seat, amount)]


@_EFFECTS.verb("damage")
def _damage(play: CardInPlay, amount: Expr) -> list[Event]:
    return _health(play, amount, -1)


@_EFFECTS.verb("heal")
def _heal(play: CardInPlay, amount: Expr) -> list[Event]:
    return _health(play, amount, +1)


def _health(play: CardInPlay, amount: Expr, sign: int) -> list[Event]:
    seat = play.seat
    if not seat.health:
        return []
    what = f"the {'healing' if sign > 0 else 'damage'} of {play.source}"
    roll = amount.roll(play.dice, who=seat.name, what=what)
    change = sign * max(0, roll.total)
    return [
        holdings.change_health(play.game, seat, change, ZoneLabel.parse(play.source), roll.dice)
    ]


@_EFFECTS.verb("fight")
def _fight(play: CardInPlay, colour: Colour) -> list[Event]:
    play.monsters.append(colour)
    return []


@_EFFECTS.verb("ambush")
def _ambush(play: CardInPlay, colour: Colour) -> list[Event]:
    play.ambush = True
    return _fight(play, colour)


@_EFFECTS.verb("artifact")
def _artifact(play: CardInPlay, count: int) -> list[Event]:
    return holdings.find_artifacts(play.game, play.seat, count, play.dice)


@_EFFECTS.verb("lose_artifact")
def _lose_artifact(play: CardInPlay, count: int) -> Iterable[Event]:
    game, seat = play.game, play.seat
    held = map(game.box.artifacts.__getitem__, game.artifacts(seat))
    for card in sorted((c for c in held if not c.element), key=lambda c: c.price)[:count]:
        holdings.drop_artifact(game, seat, card.id, play.dice)
        yield play.lost("artifact", card.id, card.name)


@_EFFECTS.verb("lose_trophy")
def _lose_trophy(play: CardInPlay, count: int) -> Iterable[Event]:
    game, seat, monsters = play.game, play.seat, play.game.box.monsters
    cheapest = sorted(game.trophies(seat), key=lambda t: monsters[t[0]].side(t[1]).trophy)
    for id, colour in cheapest[:count]:
        holdings.drop_trophy(game, seat, id, colour, play.dice)
        yield play.lost("trophy", id, monsters[id].name)


@_EFFECTS.verb("gear")
def _gear(play: CardInPlay, id: str) -> list[Event]:
    return [holdings.find_gear(play.game, play.seat, id)]


@_EFFECTS.verb("lose_gear")
def _lose_gear(play: CardInPlay, slot: str) -> Iterable[Event]:
    for id in holdings.in_slot(play.game, play.seat, slot)[:1]:
        holdings.drop_gear(play.game, play.seat, id, in_use=True)
        yield play.lost("gear", id, play.game.box.gear[id].name)


@_EFFECTS.verb("lose_turns")
def _lose_turns(play: CardInPlay, turns: int) -> list[Event]:
    play.seat.lost_turns += turns
    return [Delayed(seat=play.seat.id, name=play.seat.name, turns=turns)]


@_EFFECTS.verb("move")
def _move(play: CardInPlay, hexes: int) -> list[Event]:
    """Move along the route, stopping at a base or site, and never deeper into the Epicentre."""
    game, seat, board = play.game, play.seat, play.game.box.board
    target = (play.heading or game.target(seat)) if hexes > 0 else game.box.start.hex
    paths, hex = board.paths_to(target, game.stats(seat).steps), seat.hex
    for _ in range(abs(hexes)):
        if hex == target or (hexes > 0 and paths[hex][1] in board.depth):
            break
        hex = paths[hex][1]
        if hex in board.stops:
            break
    return _displace(play, hex)


@_EFFECTS.verb("teleport")
def _teleport(play: CardInPlay, place: str) -> list[Event]:
    return _displace(play, play.game.box.hex_of[place])


def _displace(play: CardInPlay, hex: Hex) -> list[Event]:
    game, seat = play.game, play.seat
    moved, seat.hex = hex != seat.hex, hex
    to = game.box.label(hex)
    return [
        Displaced(seat=seat.id, name=seat.name, hex=hex, to=to, moved=moved),
        *visit(game, seat),
    ]
