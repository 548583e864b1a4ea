"""Locks, tricks, traps and creatures at work on the invaders."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import CardInForce, Occasion
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event, Subject, concerning
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.invoking import about_to
from tablekeep.wicked.rules.characters.modifiers import roll_with
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.dungeon import duties
from tablekeep.wicked.rules.dungeon.battle import slash, spend_move
from tablekeep.wicked.rules.dungeon.invasion import course, state
from tablekeep.wicked.rules.dungeon.invasion.march import approach
from tablekeep.wicked.rules.dungeon.parties import Foe, standing
from tablekeep.wicked.rules.dungeon.powers import TRAPS, dungeon_cards
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, OfDefence
from tablekeep.wicked.rules.dungeon.stocking import vacate
from tablekeep.wicked.rules.effects.language import OWN_DUTY, TICKS
from tablekeep.wicked.rules.effects.situation import RollContext
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import Outcome, Part, Pool, gm_dice


class DefenceRolled(OfDefence, Event, tag="invasion_defence", public=True):
    """A lock, a trick, a trap or a creature was rolled."""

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

    name: Why
    """What was passed over."""


def roll_defence(
    world: World, id: str, defence: Defence, dice: Dice, bonus: int = 0, use: Sequence[str] = ()
) -> list[Event]:
    """Roll the defence that is due, and do all that takes no choice."""
    invasion, rules = state.current(world), world.one(state.INVASION_RULES)
    place = _room_of_defence(world, invasion)
    room, subject = world.one(DUNGEON).rooms[place], _subject(world, place, id)
    likeness = f"{defence.kind} {fold(defence.name)}"
    parts = [Part(reason=Why("its_tier"), dice=defence.tier), *gm_dice(bonus)]
    if likeness in invasion.met and rules.repeat_dice:
        parts.append(Part(reason=Why("met_before"), dice=rules.repeat_dice))
    what = Why("defence", kind=defence.kind)
    pool = Pool(kind="defence", parts=tuple(parts), who=named(defence.name), what=what)
    types = [world[TRAPS][defence.type]] if defence.type else []
    own = [
        CardInForce(f"traps/{t.id}", t, t.effects, world.one(DUNGEON), (subject,)) for t in types
    ]
    if keeper := duties.keeper(world, defence):
        cards = dungeon_cards(world, world.one(DUNGEON))
        own += [c._replace(keeper=keeper) for c in cards if any(e.get(OWN_DUTY) for e in c.effects)]
    rolled = roll_with(world, pool, RollContext(kind="defence"), dice, use=use, also=own)
    result = rules.result(defence.kind, rolled.outcome)
    occasion = Occasion(world.one(DUNGEON), {"outcome": rolled.outcome}, cards=own)
    instead, happens = about_to(world, "spring", occasion, dice)
    if not happens:
        result = state.DefenceResult(text="", spent=result.spent)
    if not invasion.rolling_again:
        invasion.last_hit = None
    if rules.rerolls_repeat or not result.again:
        state.add_once(invasion.met, likeness)
    if result.slain and id in room.defences and defence.kind == "creature":
        vacate(room, id)
    told = DefenceRolled(
        defence=id, name=defence.name, kind=defence.kind, outcome=rolled.outcome, text=result.text
    )
    events = concerning([*rolled.events, *instead, *[told] * happens], subject)
    events += _harm(world, invasion, result, rolled.modifiers.total(TICKS))
    return events + _finish_defence(world, invasion, id, result)


def roll_prison(world: World, dice: Dice, bonus: int = 0, use: Sequence[str] = ()) -> list[Event]:
    invasion = state.current(world)
    dungeon, room = world.one(DUNGEON), _room_of_defence(world, invasion)
    chance = GmOdds(odds=world.one(DUNGEON).tier + bonus, why=Why("dungeon_tier"), use=tuple(use))
    rolled = gm_roll(world, dice, "fortune", chance)
    invasion.waiting.remove(course.PRISONERS)
    held = [dungeon.subject(room, id) for id in dungeon.rooms[room].held]
    known = [prisoner for prisoner in held if not prisoner.secret] or held
    return concerning([*rolled.events, PrisonFound(outcome=rolled.outcome)], *known[:1])


def hit(
    world: World, victims: Sequence[Foe], slashes: int | None = None, *, force: bool = False
) -> list[Event]:
    """Let the waiting blow fall on `victims`, in order."""
    invasion = state.current(world)
    course.expect(world, "pick")
    if slashes is not None and invasion.blow and invasion.blow.harm == "move":
        raise Usage("This costs a move, and deals no slashes.", "Leave out --slashes.")
    events: list[Event] = []
    for foe in victims:
        allowed = [candidate.id for candidate in course.candidates(world, invasion)]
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
    invasion, now = state.current(world), course.expect(world, "defence", "prison", "pick")
    if now.step == "pick":
        invasion.blow = None
        return [DefenceSkipped(name=Why("blow"))]
    defence = now.defence
    subject = _subject(world, _room_of_defence(world, invasion), now.options[0])
    name = named(defence.name) if defence else Why("cells_roll")
    skipped = DefenceSkipped(name=name, subjects=(subject,))
    passed = state.DefenceResult(text="", spent=invasion.heading is not None)
    return [skipped, *_finish_defence(world, invasion, now.options[0], passed)]


def _room_of_defence(world: World, invasion: state.Invasion) -> str:
    """The id of the room whose defence is due."""
    rooms = world.one(DUNGEON).rooms
    return next(id for id in (invasion.heading, invasion.room) if id and id in rooms)


def _subject(world: World, room: str, id: str) -> Subject:
    """The defence that has `id`, or else `room`, which itself acts as the defence."""
    dungeon = world.one(DUNGEON)
    homes = [place for place, other, _ in dungeon.defences() if other == id]
    return (
        dungeon.subject(room if room in homes else homes[0], id) if homes else dungeon.subject(room)
    )


def _harm(
    world: World, invasion: state.Invasion, result: state.DefenceResult, extra: int
) -> list[Event]:
    if result.wastes == "all":
        return [
            spend_move(foe, "wasted")
            for foe in course.with_moves(standing(world, course.invaders(world)))
        ]
    if result.wastes:
        invasion.blow = state.PendingHarm(harm="move", victims=1, chooser=result.chooser)
    elif result.hits:
        invasion.blow = state.PendingHarm(
            harm="hit", victims=result.hits, chooser=result.chooser, extra=extra
        )
    return _land_if_no_choice(world, invasion)


def _land_if_no_choice(world: World, invasion: state.Invasion) -> list[Event]:
    """Deal the waiting harm for as long as it has only one possible victim."""
    events: list[Event] = []
    while len(victims := course.candidates(world, invasion)) == 1:
        events += _land(world, invasion, victims[0], None)
    if not victims:
        invasion.blow = None
    return events


def _land(world: World, invasion: state.Invasion, foe: Foe, slashes: int | None) -> list[Event]:
    blow = invasion.blow
    invasion.blow = blow.replace(victims=blow.victims - 1) if blow and blow.victims > 1 else None
    if blow and blow.harm == "move":
        return [spend_move(foe, "wasted", force=True)]
    invasion.last_hit = foe.id
    usual = max(0, world.one(state.INVASION_RULES).slashes + (blow.extra if blow else 0))
    return slash(world, foe, usual if slashes is None else slashes)


def _finish_defence(
    world: World, invasion: state.Invasion, id: str, result: state.DefenceResult
) -> list[Event]:
    """Finish with a defence, unless it rolls again."""
    invasion.rolling_again = result.again and not result.spent
    if result.spent:
        state.add_once(invasion.spent, id)
    if invasion.rolling_again:
        return []
    if id in invasion.waiting:
        invasion.waiting.remove(id)
    elif room := invasion.heading:
        invasion.heading = None
        if result.spent:
            return approach(world, room)
        state.add_once(invasion.barred, room)
    return []
