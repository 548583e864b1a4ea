"""Locks, tricks, traps and creatures at work on the invaders."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, Subject, concerning
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.modifiers import roll_with
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.dungeon.battle import gm_dice, slash, spend_move
from tablekeep.wicked.rules.dungeon.invasion.course import (
    PRISONERS,
    candidates,
    expect,
    invaders,
    with_moves,
)
from tablekeep.wicked.rules.dungeon.invasion.march import approach
from tablekeep.wicked.rules.dungeon.invasion.state import (
    INVASION_RULES,
    DefenceResult,
    Invasion,
    PendingHarm,
    add_once,
    current,
)
from tablekeep.wicked.rules.dungeon.parties import Foe, standing
from tablekeep.wicked.rules.dungeon.rules import DefenceKind
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence
from tablekeep.wicked.rules.dungeon.stocking import vacate
from tablekeep.wicked.rules.effects import RollContext
from tablekeep.wicked.rules.pool import Outcome, Part, Pool


class DefenceRolled(Event, tag="invasion_defence", public=True):
    """A lock, a trick, a trap or a creature was rolled."""

    defence: str
    """Its id."""
    name: str
    """Its name."""
    kind: DefenceKind
    """What sort of defence it is."""
    outcome: Outcome
    """How its roll went."""
    text: str
    """What that means."""


class PrisonFound(Event, tag="invasion_prison", public=True):
    """The invaders found the prisoners, and a fortune roll said how the cells hold."""

    outcome: Outcome
    """How it went for the dungeon."""


class DefenceSkipped(Event, tag="invasion_skipped", public=True):
    """The GM ruled that something does not come into play."""

    name: str
    """What it is."""


def roll_defence(
    world: World, id: str, defence: Defence, dice: Dice, bonus: int = 0, use: Sequence[str] = ()
) -> list[Event]:
    """Roll the defence that is due, and do all that takes no choice."""
    invasion, rules = current(world), world.one(INVASION_RULES)
    place = _room_of_defence(world, invasion)
    room, subject = world.one(DUNGEON).rooms[place], _subject(world, place, id)
    likeness = f"{defence.kind} {fold(defence.name)}"
    parts = [Part(reason="its tier", dice=defence.tier), *gm_dice(bonus)]
    if likeness in invasion.met and rules.repeat_dice:
        parts.append(Part(reason="met before", dice=rules.repeat_dice))
    pool = Pool(kind="defence", parts=tuple(parts), who=defence.name, what=f"the {defence.kind}")
    rolled = roll_with(world, pool, RollContext(kind="defence"), dice, use=use)
    result = rules.result(defence.kind, rolled.outcome)
    if not invasion.rolling_again:
        invasion.last_hit = None
    if rules.rerolls_repeat or not result.again:
        add_once(invasion.met, likeness)
    if result.slain and id in room.defences and defence.kind == "creature":
        vacate(room, id)
    told = DefenceRolled(
        defence=id, name=defence.name, kind=defence.kind, outcome=rolled.outcome, text=result.text
    )
    events = concerning([*rolled.events, told], subject)
    return events + _harm(world, invasion, result) + _finish_defence(world, invasion, id, result)


def roll_prison(world: World, dice: Dice, bonus: int = 0, use: Sequence[str] = ()) -> list[Event]:
    invasion = current(world)
    dungeon, room = world.one(DUNGEON), _room_of_defence(world, invasion)
    chance = GmOdds(odds=world.one(DUNGEON).tier + bonus, why="dungeon tier", use=tuple(use))
    rolled = gm_roll(world, dice, "fortune", chance)
    invasion.waiting.remove(PRISONERS)
    held = [dungeon.subject(room, id) for id in dungeon.rooms[room].held]
    known = [prisoner for prisoner in held if not prisoner.secret] or held
    return concerning([*rolled.events, PrisonFound(outcome=rolled.outcome)], *known[:1])


def hit(
    world: World, victims: Sequence[Foe], slashes: int | None = None, *, force: bool = False
) -> list[Event]:
    """Let the waiting blow fall on `victims`, in order."""
    invasion = current(world)
    expect(world, "pick")
    events: list[Event] = []
    for foe in victims:
        allowed = [candidate.id for candidate in candidates(world, invasion)]
        if not allowed:
            raise Refusal(f"No blow is left for {foe.member.name}.", "Name fewer victims.")
        if foe.id not in allowed and foe.slashes_left and not force:
            twice = invasion.blow is not None and invasion.blow.harm == "hit"
            why = "cannot be hit twice running" if twice else "has no adventurer's move to lose"
            raise Refusal(
                f"{foe.member.name} {why} (W34).",
                f"Choose from {', '.join(allowed)}, or add --force to overrule.",
            )
        events += _land(world, invasion, foe, slashes)
    return events + _land_if_no_choice(world, invasion)


def skip(world: World) -> list[Event]:
    """Pass over the defence, the prisoners' roll or the blow that is due."""
    invasion, now = current(world), expect(world, "defence", "prison", "pick")
    if now.step == "pick":
        invasion.blow = None
        return [DefenceSkipped(name="The blow")]
    defence = now.defence
    subject = _subject(world, _room_of_defence(world, invasion), now.options[0])
    skipped = DefenceSkipped(
        name=defence.name if defence else "The roll for the cells", subjects=(subject,)
    )
    passed = DefenceResult(text="", spent=invasion.heading is not None)
    return [skipped, *_finish_defence(world, invasion, now.options[0], passed)]


def _room_of_defence(world: World, invasion: Invasion) -> str:
    """The id of the room whose defence is due."""
    rooms = world.one(DUNGEON).rooms
    return next(id for id in (invasion.heading, invasion.room) if id and id in rooms)


def _subject(world: World, room: str, id: str) -> Subject:
    """The defence that has `id`, or else the room whose scene it is."""
    dungeon = world.one(DUNGEON)
    homes = [place for place, other, _ in dungeon.defences() if other == id]
    return (
        dungeon.subject(room if room in homes else homes[0], id) if homes else dungeon.subject(room)
    )


def _harm(world: World, invasion: Invasion, result: DefenceResult) -> list[Event]:
    if result.wastes == "all":
        return [spend_move(foe, "wasted") for foe in with_moves(standing(world, invaders(world)))]
    if result.wastes:
        invasion.blow = PendingHarm(harm="move", victims=1, chooser=result.chooser)
    elif result.hits:
        invasion.blow = PendingHarm(harm="hit", victims=result.hits, chooser=result.chooser)
    return _land_if_no_choice(world, invasion)


def _land_if_no_choice(world: World, invasion: Invasion) -> list[Event]:
    """Land the blow wherever there is nobody else that it could fall on."""
    events: list[Event] = []
    while len(victims := candidates(world, invasion)) == 1:
        events += _land(world, invasion, victims[0], None)
    if not victims:
        invasion.blow = None
    return events


def _land(world: World, invasion: Invasion, foe: Foe, slashes: int | None) -> list[Event]:
    blow = invasion.blow
    invasion.blow = blow.replace(victims=blow.victims - 1) if blow and blow.victims > 1 else None
    if blow and blow.harm == "move":
        return [spend_move(foe, "wasted", force=True)]
    invasion.last_hit = foe.id
    return slash(world, foe, world.one(INVASION_RULES).slashes if slashes is None else slashes)


def _finish_defence(
    world: World, invasion: Invasion, id: str, result: DefenceResult
) -> list[Event]:
    """Finish with a defence, unless it rolls again."""
    invasion.rolling_again = result.again and not result.spent
    if result.spent:
        add_once(invasion.spent, id)
    if invasion.rolling_again:
        return []
    if id in invasion.waiting:
        invasion.waiting.remove(id)
    elif room := invasion.heading:
        invasion.heading = None
        if result.spent:
            return approach(world, room)
        add_once(invasion.barred, room)
    return []
