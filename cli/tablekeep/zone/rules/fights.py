"""Fights in a game: meeting a monster, fleeing, and what the result brings (Z14, Z18-Z20, Z26)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.events import Event
from tablekeep.zone.rules.actions import Verb
from tablekeep.zone.rules.board import Hex
from tablekeep.zone.rules.combat import Bout, Fighter, monster_fighter, stalker_fighter
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.rules.holdings import (
    DeckEmpty,
    ItemEvent,
    drop_gear,
    equipped_items,
    find_artifacts,
    release_monster,
    spend_medkit,
)
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent, ZoneGame, ZoneLabel
from tablekeep.zone.rules.state import Fight, Seat
from tablekeep.zone.rules.turns import die, finish_move

Ending: TypeAlias = Literal["won", "lost", "fled", "stalemate"]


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


class Thrown(ItemEvent, Event, tag="throw", public=True):
    """A stalker spent a grenade on the next strike."""

    attack: Expr
    """The dice that the item adds."""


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
    """How, for the stalker."""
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


def meet(
    game: ZoneGame, seat: Seat, colours: Sequence[Colour], dice: Dice, *, ambush: bool = False
) -> list[Event]:
    """Draw a monster for the first colour; the others wait. With none to draw, the turn goes on."""
    id = game.draw("monsters", seat, dice) or _copy_of_trophy(game, dice)
    if id is None:
        return [DeckEmpty(deck="monsters"), *finish_move(game, seat, dice)]
    colour = game.box.epicentre.colour if game.in_epicentre(seat) else colours[0]
    monster = game.box.monsters[id]
    side = monster.side(colour)
    game.turn.phase = "fight"
    game.turn.fight = Fight(
        monster=id, colour=colour, health=side.health, ambush=ambush, then=tuple(colours[1:])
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
    )
    return [met]


def fighters(view: PlayerView) -> tuple[Fighter, Fighter]:
    """The stalker and the monster of the fight at hand, as they stand now."""
    seat, fight = view.seat, _current_fight(view)
    stats = view.stats(seat)
    monster = monster_fighter(*view.foe(fight), stats.antidote)
    return stalker_fighter(seat.name, seat.health, stats), monster.replace(
        health=fight.health,
        first=(monster.first or fight.ambush) and not fight.begun,
        roller=view.right_of(seat).name,
    )


def flee_chance(view: PlayerView, seat: Seat) -> float:
    rules, ways = view.box.fights, view.box.fights.flee_roll.ways()
    least = view.box.flee_needs(seat.reputation) - view.stats(seat).flee
    good = [count for roll, count in ways.items() if roll >= least and roll > rules.flee_fumble]
    return sum(good) / sum(ways.values())


def _roll_to_flee(view: PlayerView, seat: Seat, dice: Dice) -> FleeRolled:
    """Make one attempt to flee (Z19)."""
    rules, bonus = view.box.fights, view.stats(seat).flee
    roll = rules.flee_roll.roll(dice, who=seat.name, what="fleeing")
    needs, fumble = view.box.flee_needs(seat.reputation), roll.total <= rules.flee_fumble
    return FleeRolled(
        seat=seat.id,
        name=seat.name,
        dice=roll.dice,
        bonus=bonus,
        needs=needs,
        fumble=fumble,
        escaped=not fumble and roll.total + bonus >= needs,
    )


def heal_in_fight(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    """Use a medkit in place of a strike, and let the monster strike back (Z10)."""
    bout = Bout(*fighters(game), dice)
    if bout.survives_opening():
        seat.health = bout.health
        bout.events.append(spend_medkit(game, seat, id, dice, in_use=True))
        bout.health = seat.health
        bout.monster_strikes()
    return _save_bout(game, seat, bout, dice)


def _current_fight(view: PlayerView) -> Fight:
    assert view.turn.fight
    return view.turn.fight


def _copy_of_trophy(game: ZoneGame, dice: Dice) -> str | None:
    """Pick a monster from the players' trophies, for when the deck is empty (Z2)."""
    hands = game.decks["monsters"].hands
    held = [card for holder in sorted(hands) for card in hands[holder]]
    return dice.pick(held) if held and game.box.deck_rules.copy_trophies else None


def _fight(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    return _save_bout(game, seat, Bout(*fighters(game), dice).finish(), dice)


def _strike(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    bout = Bout(*fighters(game), dice)
    bout.exchange()
    return _save_bout(game, seat, bout, dice)


def _check_throw(view: PlayerView, seat: Seat, id: str) -> None:
    gear = view.box.gear[id]
    if not view.box.is_grenade(gear):
        raise Illegal(f"{gear.name} is nothing to throw", "Z20")
    if id not in seat.gear:
        raise Illegal(f"{seat.name} has no {gear.name} in the {gear.slot} slot", "Z4")


def _throw(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    gear, bout = game.box.gear[id], Bout(*fighters(game), dice)
    assert gear.attack
    if bout.survives_opening():
        bout.events.append(
            Thrown(seat=seat.id, name=seat.name, item=id, title=gear.name, attack=gear.attack)
        )
        bout.exchange(gear)
        seat.health = bout.health
        drop_gear(game, seat, id, in_use=True)
        bout.health = seat.health
    return _save_bout(game, seat, bout, dice)


def _check_flee(view: PlayerView, seat: Seat, what: str) -> None:
    if view.in_epicentre(seat) and not view.box.epicentre.may_flee:
        raise Illegal("Nobody may flee in the Epicentre", "Z26")
    if _current_fight(view).begun and not view.box.fights.flee_again:
        raise Illegal("It is too late to flee once blows are struck", "Z19")


def _flee(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    attempt = _roll_to_flee(game, seat, dice)
    if attempt.escaped:
        return [attempt, *_end(game, seat, "fled", dice)]
    bout = Bout(*fighters(game), dice)
    bout.monster_strikes()
    return [attempt, *_save_bout(game, seat, bout, dice)]


def _save_bout(game: ZoneGame, seat: Seat, bout: Bout, dice: Dice) -> list[Event]:
    seat.health = bout.health
    if bout.result:
        return bout.events + _end(game, seat, bout.result, dice)
    game.turn.fight = _current_fight(game).replace(health=bout.foe_health, begun=True)
    return bout.events


def _end(game: ZoneGame, seat: Seat, result: Ending, dice: Dice) -> list[Event]:
    fight, game.turn.fight, game.turn.phase = _current_fight(game), None, "start"
    title, _ = game.foe(fight)
    retreats = result == "fled" or (result == "stalemate" and game.box.fights.stalemate_retreats)
    retreat = _retreat(game, seat) if retreats else None
    events: list[Event] = [
        FightEnded(
            seat=seat.id,
            name=seat.name,
            result=result,
            monster=fight.monster,
            title=title,
            colour=fight.colour,
            health=seat.health,
            retreat=retreat and game.box.label(retreat),
        )
    ]
    if result == "won" and fight.monster and fight.colour:
        seat.trophies.setdefault(fight.colour, []).append(fight.monster)
        events += find_artifacts(game, seat, game.box.fights.artifacts[fight.colour], dice)
    elif fight.monster:
        release_monster(game, seat, fight.monster, dice)
    if result == "lost":
        return events + die(game, seat, ZoneLabel.parse(title), dice, fight.monster)
    if result == "won" and fight.then:
        return events + meet(game, seat, fight.then, dice, ambush=fight.ambush)
    # Beside the boxed game, the players say when the turn is over.
    return events if game.turn.table else events + finish_move(game, seat, dice)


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


VERBS = {
    "fight": Verb(phases=("fight",), do=_fight, at_table=True),
    "strike": Verb(phases=("fight",), do=_strike, at_table=True),
    "throw": Verb(phases=("fight",), options=equipped_items, check=_check_throw, do=_throw),
    "flee": Verb(phases=("fight",), check=_check_flee, do=_flee, at_table=True),
}
