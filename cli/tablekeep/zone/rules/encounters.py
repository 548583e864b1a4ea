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
from tablekeep.zone.rules.holdings import DeckEmpty, Goods, Lost
from tablekeep.zone.rules.position import Deed, Game
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.turns import die, settle


class EventDrawn(Deed, Event, tag="event", public=True):
    """A stalker drew an event card."""

    card: str
    """Its id."""
    title: str
    """Its name."""
    text: str
    """What it says."""
    void: bool = False
    """Whether it does not apply in the Epicentre, so that the next card replaces it."""
    immune: str | None = None
    """Its hazard, if the stalker is immune to that."""


class Delayed(Deed, Event, tag="delay", public=True):
    """A stalker will miss turns."""

    turns: int
    """How many."""


class Displaced(Deed, Event, tag="displace", public=True):
    """An event moved a stalker."""

    hex: str
    """Where the stalker is now."""
    to: str
    """The name of that place, or else the hex."""
    moved: bool
    """False if there was nowhere to go."""


class Spared(Deed, Event, tag="no_effect", public=True):
    """An event's effects came to nothing."""


class Scene:
    """A card being carried out: on whom, and the fights that it has called for so far."""

    def __init__(self, game: Game, seat: Seat, source: str, dice: Dice, heading: Hex = "") -> None:
        self.game = game
        self.seat = seat
        self.source = source
        self.dice = dice
        self.heading = heading
        self.monsters: list[Colour] = []
        self.ambush = False

    def play(self, effects: Iterable[ZoneEffect]) -> list[Event]:
        return _EFFECTS.apply(effects, self, self.dice, who=self.seat.name, source=self.source)

    def lost(self, goods: Goods, id: str, title: str) -> Event:
        return Lost(seat=self.seat.id, name=self.seat.name, goods=goods, item=id, title=title)


_EFFECTS: Verbs[Scene] = Verbs()


def encounter(
    game: Game, seat: Seat, dice: Dice, heading: Hex = "", *, second: bool = False
) -> list[Event]:
    """Draw an event and carry it out, up to a fight. `heading` is what the move made for."""
    events, card = _draw(game, seat, dice)
    if card is None:
        return [*events, DeckEmpty(deck="events"), *settle(game, seat, dice)]
    scene, start = Scene(game, seat, card.name, dice, heading), seat.hex
    drawn = _drawn(seat, card)
    if card.hazard and card.hazard in game.stats(seat).immune:
        events.append(drawn.replace(immune=card.hazard))
    else:
        outcome = scene.play(card.effects)
        events += [drawn, *outcome]
        if card.effects and not scene.monsters and set(map(type, outcome)) <= {EffectRolled}:
            events.append(Spared(seat=seat.id, name=seat.name))
    if not seat.lost_turns:
        game.put_back("events", seat, card.id, dice)
    if not seat.health:
        return events + die(game, seat, card.name, dice)
    if scene.monsters:
        return events + meet(game, seat, scene.monsters, dice, ambush=scene.ambush)
    if seat.hex != start and not second and _draws_again(game, seat):
        return events + encounter(game, seat, dice, heading, second=True)
    return events + settle(game, seat, dice)


def _draws_again(game: Game, seat: Seat) -> bool:
    box = game.box
    sheltered = seat.hex in box.base_at and not box.bases.events
    return box.travel.being_moved_draws and not (sheltered or seat.lost_turns)


def _draw(game: Game, seat: Seat, dice: Dice) -> tuple[list[Event], EventCard | None]:
    """The first card that applies here, after those that do not."""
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
def _money(scene: Scene, amount: int) -> list[Event]:
    return [holdings.change_money(scene.seat, amount)]


@_EFFECTS.verb("damage")
def _damage(scene: Scene, amount: Expr) -> list[Event]:
    return _health(scene, amount, -1)


@_EFFECTS.verb("heal")
def _heal(scene: Scene, amount: Expr) -> list[Event]:
    return _health(scene, amount, +1)


def _health(scene: Scene, amount: Expr, sign: int) -> list[Event]:
    seat = scene.seat
    if not seat.health:
        return []
    what = f"the {'healing' if sign > 0 else 'damage'} of {scene.source}"
    roll = amount.roll(scene.dice, who=seat.name, what=what)
    change = sign * max(0, roll.total)
    return [holdings.change_health(scene.game, seat, change, scene.source, roll.dice)]


@_EFFECTS.verb("fight")
def _fight(scene: Scene, colour: Colour) -> list[Event]:
    scene.monsters.append(colour)
    return []


@_EFFECTS.verb("ambush")
def _ambush(scene: Scene, colour: Colour) -> list[Event]:
    scene.ambush = True
    return _fight(scene, colour)


@_EFFECTS.verb("artifact")
def _artifact(scene: Scene, count: int) -> list[Event]:
    return holdings.find_artifacts(scene.game, scene.seat, count, scene.dice)


@_EFFECTS.verb("lose_artifact")
def _lose_artifact(scene: Scene, count: int) -> Iterable[Event]:
    game, seat = scene.game, scene.seat
    held = map(game.box.artifacts.__getitem__, game.artifacts(seat))
    for card in sorted((c for c in held if not c.element), key=lambda c: c.price)[:count]:
        holdings.drop_artifact(game, seat, card.id, scene.dice)
        yield scene.lost("artifact", card.id, card.name)


@_EFFECTS.verb("lose_trophy")
def _lose_trophy(scene: Scene, count: int) -> Iterable[Event]:
    game, seat, monsters = scene.game, scene.seat, scene.game.box.monsters
    cheapest = sorted(game.trophies(seat), key=lambda t: monsters[t[0]].side(t[1]).trophy)
    for id, colour in cheapest[:count]:
        holdings.drop_trophy(game, seat, id, colour, scene.dice)
        yield scene.lost("trophy", id, monsters[id].name)


@_EFFECTS.verb("gear")
def _gear(scene: Scene, id: str) -> list[Event]:
    return [holdings.find_gear(scene.game, scene.seat, id)]


@_EFFECTS.verb("lose_gear")
def _lose_gear(scene: Scene, slot: str) -> Iterable[Event]:
    for id in holdings.in_slot(scene.game, scene.seat, slot)[:1]:
        holdings.drop_gear(scene.game, scene.seat, id, in_use=True)
        yield scene.lost("gear", id, scene.game.box.gear[id].name)


@_EFFECTS.verb("lose_turns")
def _lose_turns(scene: Scene, turns: int) -> list[Event]:
    scene.seat.lost_turns += turns
    return [Delayed(seat=scene.seat.id, name=scene.seat.name, turns=turns)]


@_EFFECTS.verb("move")
def _move(scene: Scene, hexes: int) -> list[Event]:
    """Along the usual way. Places stop it, and nothing speeds a stalker through the Epicentre."""
    game, seat, board = scene.game, scene.seat, scene.game.box.board
    target = (scene.heading or game.target(seat)) if hexes > 0 else game.box.start.hex
    field, hex = board.field(target, game.stats(seat).steps), seat.hex
    for _ in range(abs(hexes)):
        if hex == target or (hexes > 0 and field[hex][1] in board.depth):
            break
        hex = field[hex][1]
        if hex in board.stops:
            break
    return _displace(scene, hex)


@_EFFECTS.verb("teleport")
def _teleport(scene: Scene, place: str) -> list[Event]:
    return _displace(scene, scene.game.box.places[place].hex)


def _displace(scene: Scene, hex: Hex) -> list[Event]:
    game, seat = scene.game, scene.seat
    moved, seat.hex = hex != seat.hex, hex
    to = game.box.label(hex)
    return [
        Displaced(seat=seat.id, name=seat.name, hex=hex, to=to, moved=moved),
        *visit(game, seat),
    ]
