"""The moments at which the effects of Wicked Ones act.

A roll, loot, recovery and building announce their own. Any other is a function of the event that
tells of it.
"""

from typing import Any

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import AT_ONCE
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.events import Event
from tablekeep.wicked.rules.characters import (
    actions,
    advances,
    belongings,
    creation,
    drives,
    harm,
    resistance,
    tracks,
    using,
)
from tablekeep.wicked.rules.characters.character import OfCharacter
from tablekeep.wicked.rules.clocks import Ticked, filled_by
from tablekeep.wicked.rules.cycle import fortune, raids, scenes, sessions, works
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.cycle.state import StepReached
from tablekeep.wicked.rules.dungeon import battle, orders, recruiting, stocking
from tablekeep.wicked.rules.dungeon.invasion import march, run
from tablekeep.wicked.rules.dungeon.powers import type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import WICKED
from tablekeep.wicked.rules.effects.situation import WickedSituation as At

_CHARACTER, _ADVENTURER = frozenset({"character"}), frozenset({"adventurer"})
_FIGHTERS = frozenset({"character", "minions"})
_ROLLED = ("rolls", "outcome")


def _announced(name: str, doc: str, effect: str, **traits: Any) -> None:
    WICKED.add("moment", name, doc, f"{{trigger: {name}, {effect}}}", **traits)


_announced(
    "use",
    "Its owner invokes it, with `wo use` or `--use`. "
    "With no trigger, `may`, `cost` or `uses` says the same.",
    "stress: -1",
)
_announced(
    "dice",
    "Your dice have fallen, and do not count yet.",
    "if: {outcome: failure}, uses: 1, outcome: mixed",
    facts=(*_ROLLED, "faces"),
)
_announced("roll", "You have rolled, whatever the outcome.", "counter: {fury: -1}", facts=_ROLLED)
_announced("failure", "You rolled a failure.", "counter: {fury: +1}", facts=_ROLLED)
_announced("mixed", "You rolled a mixed result.", "counter: {fury: +1}", facts=_ROLLED)
_announced(
    "success",
    "You rolled a success or a critical.",
    "if: {action: threaten}, dark_hearts: +1",
    facts=_ROLLED,
)
_announced(
    "critical", "You rolled a critical.", "dice: +1, lasts: scene, until: roll", facts=_ROLLED
)
_announced("recovery", "Recovery is over.", "gold: +1", common=True, on=_FIGHTERS | {"dungeon"})
_announced(
    "loot",
    "Loot has been rolled. Its `outcome` is that of its dice, read as one roll.",
    "hoard: +1",
    common=True,
    facts=("outcome",),
)
_announced(
    "wound",
    "You are about to be bloodied.",
    "uses: 1, cancel: true",
    on=_FIGHTERS,
    facts=("cancel", AT_ONCE),
)
_announced(
    "spring",
    "This defence has been rolled, and has yet to take its toll.",
    "if: {outcome: success}, cancel: true, then: [{to: adventurers, slash: 1}]",
    needs="a trap",
    facts=("outcome", "cancel", AT_ONCE),
)
_announced("built", "This room has been built.", "hoard: +2", needs="a room")
_announced(
    "sanctum",
    "The engagement in the sanctum has been rolled.",
    "dark_hearts: +1",
    common=True,
    facts=_ROLLED,
)


def _to(who: Bearer | None, when: object = True, **facts: Any) -> Occasion | None:
    return Occasion(who, facts) if who and when else None


def _character(at: At, event: OfCharacter) -> Bearer | None:
    return at.find(f"characters/{event.character}")


def _concerned(at: At, event: Event) -> Bearer | None:
    """Whom an event is first of all about."""
    return next(filter(None, (at.find(subject.ref) for subject in event.subjects)), None)


def _everyone(when: object = True, **facts: Any) -> Occasion | None:
    return Occasion(None, facts) if when else None


@WICKED.moment(
    "{trigger: gain, pick: {name: edges, count: 2, options: [keen, ranged, hidden]}}",
    needs="an ability, a calling, a race or an upgrade",
)
def gain(
    at: At,
    event: creation.CharacterAdded | advances.Learned | recruiting.Recruited | recruiting.Upgraded,
) -> Occasion | None:
    """You came by this card: with your making, or by learning it."""
    who = _concerned(at, event)
    if isinstance(event, advances.Learned):
        return Occasion(who, card=f"abilities/{event.ability}")
    if isinstance(event, recruiting.Upgraded):
        return Occasion(who, card=f"minion_upgrades/{event.upgrade}")
    return _to(who)


@WICKED.moment(
    "{trigger: stress, counter: {fury: {each: amount}}}", on=_CHARACTER, facts=("amount",)
)
def stress(at: At, event: tracks.StressChanged) -> Occasion | None:
    """You marked stress, which is the `amount`."""
    return _to(_character(at, event), event.amount > 0, amount=event.amount)


@WICKED.moment("{trigger: gold, stress: -1}", on=_CHARACTER, facts=("amount",))
def gold(at: At, event: tracks.GoldChanged) -> Occasion | None:
    """You gained gold, which is the `amount`."""
    return _to(_character(at, event), event.amount > 0, amount=event.amount)


@WICKED.moment("{trigger: heart-spent, stress: -1}", on=_CHARACTER)
def heart_spent(at: At, event: tracks.HeartsChanged) -> Occasion | None:
    """You spent or lost a dark heart."""
    return _to(_character(at, event), event.amount < 0)


@WICKED.moment("{trigger: feral, whose: ally, stress: -1}", on=_CHARACTER)
def feral(at: At, event: tracks.WentFeral) -> Occasion | None:
    """You went feral."""
    return _to(_character(at, event))


@WICKED.moment("{trigger: shock, dark_hearts: +1}", on=_CHARACTER)
def shock(at: At, event: harm.Shocked) -> Occasion | None:
    """You were shocked."""
    return _to(_character(at, event))


@WICKED.moment("{trigger: bloodied, effect: +1, lasts: scene}", on=_FIGHTERS)
def bloodied(at: At, event: harm.Bloodied | orders.ConditionChanged) -> Occasion | None:
    """You were bloodied."""
    return _to(_concerned(at, event), getattr(event, "condition", "bloodied") == "bloodied")


@WICKED.moment("{trigger: death, uses: 1, per: game, mend: death}", on=_FIGHTERS | _ADVENTURER)
def death(at: At, event: harm.Died | orders.ConditionChanged | battle.Slashed) -> Occasion | None:
    """A character died, a pack was destroyed, or an adventurer was taken out."""
    if isinstance(event, battle.Slashed):
        return _to(_concerned(at, event), event.down and event.amount, foe=event.by)
    return _to(_concerned(at, event), getattr(event, "condition", "destroyed") == "destroyed")


@WICKED.moment("{trigger: hurt, to: foe, stress: +1}", on=_ADVENTURER, facts=("amount",))
def hurt(at: At, event: battle.Slashed) -> Occasion | None:
    """An adventurer took slashes, which are the `amount`, and still stands."""
    stands = event.amount > 0 and not event.down
    return _to(_concerned(at, event), stands, amount=event.amount, foe=event.by)


@WICKED.moment("{trigger: slash, counter: {fury: +1}}", on=_FIGHTERS, facts=("amount",))
def slash(at: At, event: battle.Slashed) -> Occasion | None:
    """You slashed an adventurer's hearts. The slashes are the `amount`."""
    return _to(at.find(event.by), event.amount > 0, amount=event.amount, foe=event.subjects[0].ref)


@WICKED.moment("{trigger: kill, gold: +1}", on=_FIGHTERS)
def kill(at: At, event: battle.Slashed) -> Occasion | None:
    """You slashed an adventurer's last heart."""
    return _to(at.find(event.by), event.down and event.amount, foe=event.subjects[0].ref)


@WICKED.moment("{trigger: move, whose: any, to: them, slash: 1}", on=_ADVENTURER)
def move(at: At, event: battle.MoveMade) -> Occasion | None:
    """An adventurer made a move."""
    return _to(_concerned(at, event), event.kind != "wasted")


@WICKED.moment(
    "{trigger: resist, if: {outcome: [success, critical]}, dice: +1, lasts: roll}",
    on=_CHARACTER,
    facts=("outcome",),
)
def resist(at: At, event: resistance.Resisted) -> Occasion | None:
    """You resisted a consequence, with a roll or a defence."""
    return _to(_character(at, event), outcome=event.outcome)


@WICKED.moment("{trigger: assist, stress: -1}", on=_CHARACTER)
def assist(at: At, event: actions.Assisted) -> Occasion | None:
    """You assisted a roll."""
    return _to(_character(at, event))


@WICKED.moment("{trigger: bargain, dark_hearts: +1}", on=_FIGHTERS)
def bargain(at: At, event: actions.Bargained) -> Occasion | None:
    """You took a dark bargain."""
    return _to(_concerned(at, event))


@WICKED.moment("{trigger: cast, counter: {fury: {each: amount}}}", on=_FIGHTERS, facts=("amount",))
def cast(at: At, event: using.SpellCast) -> Occasion | None:
    """You cast a spell, whose tier is the `amount`."""
    return _to(_concerned(at, event), amount=event.tier)


@WICKED.moment("{trigger: compel, wicked_xp: 1}", on=_CHARACTER)
def compel(at: At, event: drives.Compelled) -> Occasion | None:
    """You followed a compel."""
    return _to(_character(at, event), event.answer == "follow")


@WICKED.moment("{trigger: flashback, dice: +1, lasts: roll}", on=_CHARACTER)
def flashback(at: At, event: drives.FlashedBack) -> Occasion | None:
    """You called for a flashback."""
    return _to(_character(at, event))


@WICKED.moment("{trigger: supply, dice: +1, lasts: roll}", on=_CHARACTER)
def supply(at: At, event: belongings.Produced) -> Occasion | None:
    """You produced an item from supply."""
    return _to(_character(at, event))


@WICKED.moment("{trigger: session-start, dark_hearts: +1}", common=True)
def session_start(at: At, event: sessions.SessionStarted) -> Occasion | None:
    """A session begins."""
    return _everyone()


@WICKED.moment("{trigger: session-end, if: {bloodied: false}, wicked_xp: 1}", common=True)
def session_end(at: At, event: sessions.SessionEnded) -> Occasion | None:
    """A session ends."""
    return _everyone()


@WICKED.moment("{trigger: scene-start, dice: +1, lasts: roll}", common=True)
def scene_start(at: At, event: scenes.SceneStarted) -> Occasion | None:
    """A scene begins."""
    return _everyone()


@WICKED.moment("{trigger: scene-end, counter: {fury: -1}}", common=True)
def scene_end(at: At, event: scenes.SceneEnded) -> Occasion | None:
    """A scene is ended with `wo scene end`."""
    return _everyone()


@WICKED.moment("{trigger: downtime, stress: -1}", common=True)
def downtime(at: At, event: StepReached) -> Occasion | None:
    """Downtime begins."""
    return _everyone(event.step == "downtime")


@WICKED.moment("{trigger: project, morale: true}", common=True)
def project(at: At, event: works.ProjectFinished) -> Occasion | None:
    """A downtime project is finished."""
    return _everyone()


@WICKED.moment("{trigger: calamity, table: omens}", common=True, facts=("outcome",))
def calamity(at: At, event: fortune.Verdict) -> Occasion | None:
    """Calamity has been rolled, whatever the outcome."""
    return _everyone(event.kind == "calamity", outcome=event.outcome)


@WICKED.moment(
    "{trigger: blowback, if: {outcome: failure}, hoard: -1}", common=True, facts=("outcome",)
)
def blowback(at: At, event: fortune.Verdict) -> Occasion | None:
    """Blowback has been rolled, whatever the outcome."""
    return _everyone(event.kind == "blowback", outcome=event.outcome)


@WICKED.moment("{trigger: raid-start, dark_hearts: +1}", common=True)
def raid_start(at: At, event: raids.RaidBegun) -> Occasion | None:
    """A raid begins."""
    return _everyone()


@WICKED.moment("{trigger: raid-end, if: {won: true}, loot: +1}", common=True, facts=("won",))
def raid_end(at: At, event: raids.RaidEnded) -> Occasion | None:
    """A raid ends."""
    return _everyone(won=event.won)


@WICKED.moment("{trigger: invasion-start, morale: true}", common=True)
def invasion_start(at: At, event: run.InvasionBegan) -> Occasion | None:
    """An invasion begins."""
    return _everyone()


@WICKED.moment(
    "{trigger: invasion-end, if: {won: true}, dark_hearts: +1}", common=True, facts=("won",)
)
def invasion_end(at: At, event: run.InvasionEnded) -> Occasion | None:
    """An invasion ends."""
    return _everyone(won=not event.standing)


@WICKED.moment("{trigger: goal, tier: +1}", on=frozenset({"faction"}))
def goal(at: At, event: Ticked) -> Occasion | None:
    """The clock of one of this faction's goals has filled."""
    owners = (each for each in at.world[FACTIONS] if event.clock in each.clocks)
    return _to(next(owners, None)) if filled_by(at.world, event) else None


@WICKED.moment("{trigger: enter, to: adventurers, slash: 1}", needs="a room")
def enter(at: At, event: march.Marched) -> Occasion | None:
    """Invaders come into this room."""
    dungeon, type = at.world.one(DUNGEON), type_of(at.world, event.room)
    is_in_force = not (event.back or dungeon.rooms[event.room].secret)
    return Occasion(dungeon, card=f"rooms/{type.id}") if type and is_in_force else None


@WICKED.moment("{trigger: tier, to: all, wicked_xp: 1}", common=True)
def tier(at: At, event: stocking.TierRaised) -> Occasion | None:
    """The dungeon gains a tier."""
    return _everyone()
