"""Fights in a game: meeting a monster, fleeing, and what the result brings (Z14, Z18-Z20, Z26)."""

from typing import Literal, TypeAlias, cast

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.effects.bearers import THIS_MOMENT
from tablekeep.core.effects.events import RuleText
from tablekeep.core.events import Event
from tablekeep.zone.rules import exchanges, rolls
from tablekeep.zone.rules.actions import Steps, Verb
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import DeckEmpty, find_artifacts, release_monster
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent, ZoneLabel
from tablekeep.zone.rules.state import CalledMonster, Fight, Seat, TurnStep, step_of
from tablekeep.zone.rules.turns import FINISH, die
from tablekeep.zone.rules.values import Colour

Ending: TypeAlias = Literal["won", "lost", "fled", "stalemate", "parted"]


class MonsterMet(SeatEvent, Event, tag="monster", public=True):
    """A stalker met a monster."""

    monster: str
    """The monster's id."""
    title: str
    """The monster's name."""
    colour: Colour
    """The monster's side."""
    health: int
    """The monster's health."""
    attack: Expr
    """The monster's attack."""
    defence: int
    """The monster's defence."""
    poison: int
    """The monster's poison."""
    first: bool
    """Whether the monster strikes first."""
    trophy: int
    """What the monster's trophy sells for."""
    does: RuleText | None = None
    """The monster's powers."""


class FleeRolled(SeatEvent, Event, tag="flee", public=True):
    """A stalker tried to flee."""

    dice: tuple[int, ...]
    """Each die as it fell."""
    bonus: int
    """What gear and perks add."""
    needs: int
    """The total that was needed."""
    fumble: bool
    """Whether the roll was so low that no bonus helps."""
    escaped: bool
    """Whether the stalker got away."""


class FightEnded(SeatEvent, Event, tag="fight_end", public=True):
    """A fight ended."""

    result: Ending
    """How, for the stalker. They have `parted` if an effect took either away."""
    monster: str | None = None
    """The monster's id; none in table mode."""
    title: str
    """The monster's name."""
    colour: Colour | None = None
    """The monster's side, and so the trophy's colour."""
    health: int
    """The health that the stalker has left."""
    retreat: str | None = None
    """The place or hex that the stalker fell back to."""


def _meet(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Meet the first monster that hunts the stalker, if any does. The fight takes the turn."""
    seat = game.seat
    if not seat.hunted_by or game.turn.fight:
        return []
    waiting, ambush = tuple(seat.hunted_by), seat.ambushed
    seat.hunted_by, seat.ambushed = [], False
    game.instead()
    return _face(game, seat, waiting, ambush, dice)


def _face(
    game: ZoneGame,
    seat: Seat,
    waiting: tuple[Colour | CalledMonster, ...],
    ambush: bool,
    dice: Dice,
) -> list[Event]:
    """Draw the first monster; the others wait. With none to draw, the turn goes on."""
    called = waiting[0]
    wanted, colour = (
        (called.monster, called.colour) if isinstance(called, CalledMonster) else ("", called)
    )
    id = game.draw("monsters", seat, dice, wanted) or _copy_of_trophy(game, dice)
    if id is None:
        game.then(FINISH)
        return [DeckEmpty(deck="monsters")]
    colour = game.box.epicentre.colour if game.in_epicentre(seat) else colour
    monster = game.box.monsters[id]
    side = monster.side(colour)
    game.turn.phase = "fight"
    game.turn.fight = fight = Fight(
        monster=id, colour=colour, health=side.health, ambush=ambush, then=waiting[1:]
    )
    met = MonsterMet(
        seat=seat.id,
        name=seat.name,
        monster=id,
        title=monster.name,
        colour=colour,
        health=side.health,
        attack=side.attack,
        defence=side.defence,
        poison=side.poison,
        first=ambush or side.strikes_first,
        trophy=side.trophy,
        does=RuleText.on_card(game, [*monster.effects, *side.effects], "it"),
    )
    return [met, *start(game, fight, dice)]


def start(game: ZoneGame, fight: Fight, dice: Dice) -> list[Event]:
    return _announce("fight-start", game, fight, dice)


def flee_chance(view: PlayerView, seat: Seat) -> float:
    rules, ways = view.box.fights, view.box.fights.flee_roll.ways()
    least = view.box.flee_needs(seat.reputation) - view.stats(seat).flee
    good = [count for roll, count in ways.items() if roll >= least and roll > rules.flee_fumble]
    return sum(good) / sum(ways.values())


def _copy_of_trophy(game: ZoneGame, dice: Dice) -> str | None:
    """Pick a monster from the players' trophies, for when the deck is empty (Z2)."""
    hands = game.decks["monsters"].hands
    held = [card for holder in sorted(hands) for card in hands[holder]]
    return dice.pick(held) if held and game.box.deck_rules.copy_trophies else None


def _check_flee(view: PlayerView, seat: Seat, what: str) -> None:
    if view.in_epicentre(seat) and not view.box.epicentre.may_flee:
        raise Illegal("Nobody may flee in the Epicentre", "Z26")
    if exchanges.at_hand(view).begun and not view.box.fights.flee_again:
        raise Illegal("It is too late to flee once blows are struck", "Z19")


def _try_to_flee(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    expression = game.box.fights.flee_roll
    roll = expression.roll(dice, who=seat.name, what="fleeing")
    game.then(step_of("flee"))
    return rolls.hold(game, "flee-roll", seat, expression, roll, dice)


def _flee(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Get away, or be struck (Z19)."""
    seat, roll = game.seat, rolls.take(game)
    bonus, needs = game.stats(seat).flee, game.box.flee_needs(seat.reputation)
    game.lapse(THIS_MOMENT, seat)
    fumble = roll.total <= game.box.fights.flee_fumble
    escaped = not fumble and roll.total + bonus >= needs
    game.then(*[step_of("end-fight", "fled")] if escaped else exchanges.REPLY)
    exchanges.at_hand(game).begun |= not escaped
    attempt = FleeRolled(
        seat=seat.id,
        name=seat.name,
        dice=roll.dice,
        bonus=bonus,
        needs=needs,
        fumble=fumble,
        escaped=escaped,
    )
    return [attempt]


def _fall(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Someone's health has reached 0, and effects may yet avert the death."""
    game.turn.agenda.insert(0, step_of("die", step.what, step.who))
    who = game.find(step.who)
    return game.fire("death", who, dice) if who and not who.health else []


def _die(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    who = game.find(step.who)
    if who is None or who.health:
        return []
    foe = game.opponent(who)
    events = game.fire("kill", foe, dice) if foe else []
    if isinstance(who, Fight):
        game.instead(step_of("end-fight", "won"))
        return events
    if not isinstance(foe, Fight):
        return die(game, who, ZoneLabel.parse(step.what), dice)
    events += [
        *_announce("fight-end", game, foe, dice),
        *_close(game, who, "lost" if foe.health else "won", dice),
    ]
    return events + die(game, who, ZoneLabel.parse(game.foe(foe)[0]), dice, foe.monster)


def _end_fight(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    fight = game.turn.fight
    if fight is None or any(later.do == "leave" for later in game.turn.agenda):
        return []
    game.instead(step_of("leave", step.what if fight.health else "won"))
    return _announce("fight-end", game, fight, dice)


def _announce(moment: str, game: ZoneGame, fight: Fight, dice: Dice) -> list[Event]:
    """Announce a moment that comes to both sides."""
    if not game.has_effects:
        return []
    return [*game.fire(moment, game.seat, dice), *game.fire(moment, fight, dice)]


def _leave(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    seat, fight, result = game.seat, exchanges.at_hand(game), cast(Ending, step.what)
    game.instead()
    events = _close(game, seat, result, dice)
    if result == "won" and fight.then:
        return events + _face(game, seat, fight.then, fight.ambush, dice)
    # Beside the boxed game, the players say when the turn is over.
    game.then(*[FINISH] * (not game.turn.table))
    return events


def _close(game: ZoneGame, seat: Seat, result: Ending, dice: Dice) -> list[Event]:
    """Take the trophy or let the monster go."""
    fight, game.turn.fight, game.turn.phase = exchanges.at_hand(game), None, "start"
    retreats = result == "fled" or (result == "stalemate" and game.box.fights.stalemate_retreats)
    retreat = _retreat(game, seat) if retreats else None
    events: list[Event] = [
        FightEnded(
            seat=seat.id,
            name=seat.name,
            result=result,
            monster=fight.monster,
            title=game.foe(fight)[0],
            colour=fight.colour,
            health=seat.health,
            retreat=retreat and game.box.label(retreat),
        ),
        *game.lapse(THIS_MOMENT, seat),
        *game.lapse("fight", seat),
    ]
    if result == "won" and fight.monster and fight.colour:
        seat.trophies.setdefault(fight.colour, []).append(fight.monster)
        events += find_artifacts(game, seat, game.box.fights.artifacts[fight.colour], dice)
    elif fight.monster:
        release_monster(game, seat, fight.monster, dice)
    return events


def _retreat(view: PlayerView, seat: Seat) -> Hex | None:
    """Move the stalker out of a site, or one hex back in the Epicentre (Z19, Z20)."""
    map = view.box.map
    if seat.track and view.box.fights.flee_leaves_site:
        seat.track, seat.cell = None, 0
    elif depth := map.depth(seat.hex):
        seat.hex = (map.entrance, *map.epicentre)[depth - 1]
    else:
        return None
    return seat.hex


VERBS = {"flee": Verb(phases=("fight",), check=_check_flee, do=_try_to_flee, at_table=True)}
STEPS: Steps = {
    "meet": _meet,
    "flee": _flee,
    "fall": _fall,
    "die": _die,
    "end-fight": _end_fight,
    "leave": _leave,
}
