"""An exchange of strikes in a game, a step at a time so that effects can take part (Z15-Z20)."""

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr, Roll
from tablekeep.core.effects.bearers import THIS_MOMENT
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import Cue
from tablekeep.core.events import Event
from tablekeep.zone.rules import combat, rolls
from tablekeep.zone.rules.actions import Steps, Verb
from tablekeep.zone.rules.combat import Bout, Fighter, Side
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import ItemEvent, drop_gear, equipped_items, spend_medkit
from tablekeep.zone.rules.position import THE_MONSTER, Illegal, PlayerView
from tablekeep.zone.rules.state import Fight, Seat, TurnStep, step_of

MOST_EXCHANGES = 100
"""A fight with effects in it is a stalemate after so many, since healing may never let it end."""

_DURING = frozenset({
    "strike", "defend", "strike-roll", "hit", "miss", "block", "hurt", "healed", "death", "kill",
    "fight-end",
})  # fmt: skip
_TURNS = frozenset({"turn-start", "turn-end"})
_CHANGING = frozenset({"health", "wounds", "health_percent", "exchange"})

_OPENING, _EXCHANGE, _AGAIN = step_of("opening"), step_of("exchange"), step_of("again")
_ATTACK, _MONSTERS_ATTACK = step_of("attack"), step_of("attack", who=THE_MONSTER)
REPLY = (_MONSTERS_ATTACK, step_of("close"))
"""The monster's part of an exchange."""


class Thrown(ItemEvent, Event, tag="throw", public=True):
    """A stalker spent a grenade on the next strike."""

    attack: Expr
    """The dice that the item adds."""


def at_hand(view: PlayerView) -> Fight:
    assert view.turn.fight
    return view.turn.fight


def fighters(view: PlayerView) -> tuple[Fighter, Fighter]:
    """The stalker and the monster of the fight at hand, as they stand now."""
    seat, fight = view.seat, at_hand(view)
    own, foe = view.stats(seat), view.stats(fight)
    first = (foe.first or fight.ambush) and not fight.begun
    stalker = combat.fighter(seat.name, seat.health, own, foe, roller=seat.name)
    name, roller = view.foe(fight)[0], view.right_of(seat).name
    monster = combat.fighter(name, fight.health, foe, own, roller=roller, first=first)
    return stalker, monster


def _may_have_effects(view: PlayerView) -> bool:
    """A state can be written into a file by hand, whatever the packs have."""
    return view.has_effects or bool(view.seat.states or at_hand(view).states)


def is_plain(view: PlayerView, *, fresh: bool = False) -> bool:
    """Whether the fight at hand goes by numbers alone. A `fresh` one has yet to start."""
    if not _may_have_effects(view):
        return True
    sides: list[Seat | Fight] = [view.seat, at_hand(view)]
    if any(stats.strikes or stats.miss for stats in map(view.stats, sides)):
        return False
    during = _DURING | {"fight-start"} if fresh else _DURING
    for who in view.everyone():
        loadout, fights, is_monster = view.loadout(who), who in sides, who is sides[1]
        moments = during | _TURNS if is_monster else during
        if (
            fights
            and who.states
            and any(is_monster or s.until in moments for s in who.states.values())
        ):
            return False
        for _, effect in loadout.varying:
            if (fights or effect.to) and any(e.asks_about & _CHANGING for e in effect.walk()):
                return False
        for moment in loadout.waiting.keys() & (during | _TURNS):
            for card in loadout.waiting[moment]:
                for effect in card.effects.by_trigger[moment]:
                    watches = effect.whose != "own"
                    if watches and moment in _TURNS:
                        return False
                    answers = moment in moments and (fights or watches)
                    if answers and not _is_spent(Cue(view, card, who), effect):
                        return False
    return True


def _is_spent(cue: Cue[PlayerView], effect: Effect) -> bool:
    """Whether an effect can do nothing more in this fight."""
    return effect.per != "turn" and not effect.otherwise and cue.uses_left(effect) == 0


def exchange(game: ZoneGame, instead_of_a_strike: TurnStep) -> list[Event]:
    """Spend the stalker's part of an exchange on an item, if a first strike leaves them alive."""
    game.then(_OPENING, instead_of_a_strike, *REPLY)
    return []


def _sides(game: ZoneGame) -> tuple[Fighter, Fighter]:
    if game.sides is None or game.has_effects:
        game.sides = fighters(game)
    return game.sides


def _parts(game: ZoneGame, step: TurnStep) -> tuple[Side, Seat | Fight, Seat | Fight]:
    """Which side strikes in this step, the striker and the target."""
    if step.who == THE_MONSTER:
        return "monster", at_hand(game), game.seat
    return "stalker", game.seat, at_hand(game)


def _numbers(game: ZoneGame, side: Side) -> tuple[Fighter, Fighter]:
    stalker, monster = _sides(game)
    return (stalker, monster) if side == "stalker" else (monster, stalker)


def _exchange(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    if combat.are_harmless(*_sides(game)) and is_plain(game):
        game.instead(step_of("end-fight", "stalemate"))
        return []
    return exchange(game, _ATTACK)


def _opening(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    fight = at_hand(game)
    if _sides(game)[1].first and not fight.begun:
        game.then(_MONSTERS_ATTACK)
    fight.begun = True
    return []


def _attack(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """One side's strikes. A grenade goes with the first."""
    side, who, _ = _parts(game, step)
    if not _may_have_effects(game):
        return _roll(game, step, dice)
    more = [step_of("aim", who=step.who)] * game.stats(who).strikes
    game.then(step.replace(do="aim"), *more, *[step_of("rally")] * (side == "monster"))
    if side == "stalker":
        return []
    who.count_down("turn")
    return game.fire("turn-start", who, dice)


def _aim(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    _, who, target = _parts(game, step)
    game.then(step.replace(do="roll"))
    return [*game.fire("strike", who, dice), *game.fire("defend", target, dice)]


def _roll(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    side, who, target = _parts(game, step)
    by, against = _numbers(game, side)
    grenade = game.box.gear[step.what] if step.what else None
    attack = by.attack + grenade.attack if grenade and grenade.attack else by.attack
    is_open = game.has_effects and _waits_for(game, "strike-roll")
    roll = (
        None
        if is_open and not is_plain(game)
        else combat.sure_kill(by, against, target.health, attack, dice)
    )
    roll = roll or combat.roll_strike(side, by, against, target.health, dice, grenade)
    if not (is_open and roll.dice):
        return [_hit(game, step, roll)]
    game.then(step_of("land", str(by.attack.bonus), step.who))
    return rolls.hold(game, "strike-roll", who, attack, roll, dice)


def _waits_for(view: PlayerView, moment: str) -> bool:
    """Whether any card or state that is in play has to do with a moment."""
    return moment in view.content.index and any(
        view.waiting_for(moment, who)
        or (who.states and any(state.until == moment for state in who.states.values()))
        for who in view.everyone()
    )


def _land(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Let a strike count, with what effects have added to the attack since it was rolled."""
    roll, bonus = rolls.take(game), _numbers(game, _parts(game, step)[0])[0].attack.bonus
    return [_hit(game, step, Roll(dice=roll.dice, total=roll.total + bonus - int(step.what)))]


def _hit(game: ZoneGame, step: TurnStep, roll: Roll) -> Event:
    side, who, target = _parts(game, step)
    by, against = _numbers(game, side)
    if _may_have_effects(game) and game.stats(who).miss:
        by, roll = by.replace(poison=0), roll.replace(total=0)
    struck = combat.landed(side, by, against, target.health, roll)
    target.health = struck.health
    game.lapse(THIS_MOMENT, who, target)
    if not target.health:
        game.fall(target, by.name)
    return struck


def _rally(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """End the monster's turn."""
    fight = at_hand(game)
    return [*game.fire("turn-end", fight, dice), *game.lapse("turn", fight)]


def _close(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    fight = at_hand(game)
    if _may_have_effects(game):
        fight.exchanges += 1
        if fight.exchanges >= MOST_EXCHANGES and not is_plain(game):
            game.instead(step_of("end-fight", "stalemate"))
    return []


def _again(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    """Fight to the end: all at once, from the point at which no effect has a part in it."""
    if not is_plain(game):
        game.then(_EXCHANGE, _AGAIN)
        return []
    seat, fight, bout = game.seat, at_hand(game), Bout(*fighters(game), dice)
    seat.health, fight.health = bout.health, bout.foe_health
    if bout.result == "stalemate":
        game.then(step_of("end-fight", "stalemate"))
    else:
        game.fall(fight if seat.health else seat, bout.monster.name)
    return bout.events


def _medkit(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    is_there = step.what in game.seat.gear  # the monster's first strike may have broken it
    return [spend_medkit(game, game.seat, step.what, dice, in_use=True)] if is_there else []


def _throw(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    seat, gear = game.seat, game.box.gear[step.what]
    if not (gear.attack and gear.id in seat.gear):
        game.then(_ATTACK)
        return []
    game.then(step_of("attack", gear.id))
    drop_gear(game, seat, gear.id, in_use=True)
    return [Thrown(seat=seat.id, name=seat.name, item=gear.id, title=gear.name, attack=gear.attack)]


def _check_throw(view: PlayerView, seat: Seat, id: str) -> None:
    gear = view.box.gear[id]
    if not view.box.is_grenade(gear):
        raise Illegal(f"{gear.name} is nothing to throw", "Z20")
    if id not in seat.gear:
        raise Illegal(f"{seat.name} has no {gear.name} in the {gear.slot} slot", "Z4")


def _fight(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    return _again(game, _AGAIN, dice)


def _strike(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    return _exchange(game, _EXCHANGE, dice)


def _lob(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    return exchange(game, step_of("throw", id))


VERBS = {
    "fight": Verb(phases=("fight",), do=_fight, at_table=True),
    "strike": Verb(phases=("fight",), do=_strike, at_table=True),
    "throw": Verb(phases=("fight",), options=equipped_items, check=_check_throw, do=_lob),
}
STEPS: Steps = {
    "exchange": _exchange,
    "again": _again,
    "opening": _opening,
    "throw": _throw,
    "medkit": _medkit,
    "attack": _attack,
    "aim": _aim,
    "roll": _roll,
    "land": _land,
    "rally": _rally,
    "close": _close,
}
