"""The GM's rolls, the result of each outcome, and placing what they discover (W9, W28)."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, Subject
from tablekeep.core.record import Count, Record
from tablekeep.core.table_rolls import pick
from tablekeep.core.tables import TABLES, TableId
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.character import active_characters
from tablekeep.wicked.rules.characters.tracks import give_hearts
from tablekeep.wicked.rules.cycle.state import CYCLE, Odds, Severity
from tablekeep.wicked.rules.dungeon.building import add_room, find_room
from tablekeep.wicked.rules.dungeon.minions import raise_morale
from tablekeep.wicked.rules.dungeon.state import Room
from tablekeep.wicked.rules.effects.situation import Mark, RollContext
from tablekeep.wicked.rules.labels import UNSAID, Why
from tablekeep.wicked.rules.pool import Outcome, Part, PerOutcome, Pool

if TYPE_CHECKING:
    from tablekeep.wicked.rules.characters.modifiers import RollResult

GmKind: TypeAlias = Literal["fortune", "engagement", "calamity", "blowback", "discovery"]

ODDS: tuple[Odds, ...] = ("bad", "even", "good")


class OddsRules(Record):
    """The dice of a GM's roll (W9)."""

    bad: int
    """When things stand badly."""
    even: int
    """When it could go either way."""
    good: int
    """When things stand well."""
    usual: Odds
    """The odds when the GM names none."""

    def __getitem__(self, odds: Odds) -> int:
        return (self.bad, self.even, self.good)[ODDS.index(odds)]


class DiscoveryRule(Record):
    """A discovery that a result brings."""

    kind: str
    """What sort it is, such as `helpful`."""
    ideas: TableId
    """The table that suggests one."""


class GmResult(Record):
    """What one outcome of a GM's roll means and does."""

    text: str
    """What it means."""
    ideas: TableId | None = None
    """A table that suggests to the GM what happens."""
    trouble: Severity | None = None
    """The calamity or blowback that strikes, and can be pocketed."""
    dark_hearts: Count = 0
    """The dark hearts that each character gains."""
    morale: bool = False
    """Whether every minion pack gains morale."""
    minions_raid_free: bool = False
    """Whether minions join the next raid without pay."""
    discoveries: tuple[DiscoveryRule, ...] = ()
    """The discoveries that the dungeon makes."""


class GmRoll(PerOutcome[GmResult]):
    """One of the GM's rolls (W9)."""

    consider: tuple[str, ...]
    """What the GM weighs to set the odds."""
    types: TableId | None = None
    """A table of the broad types of result, for a GM who would rather invent the details."""


class GmRolls(Record):
    """The GM's rolls (W9)."""

    odds: OddsRules
    """How many dice each is made with."""
    fortune: GmRoll
    """For whatever is left to chance."""
    engagement: GmRoll
    """For how a raid or a scene opens."""
    calamity: GmRoll
    """For trouble at home, judged by dungeon logic (W26)."""
    blowback: GmRoll
    """For trouble after a raid, judged by how well its plan was kept (W27)."""
    discovery: GmRoll
    """For what the dungeon finds as it grows."""

    def __getitem__(self, kind: GmKind) -> GmRoll:
        roll: GmRoll = getattr(self, kind)
        return roll


GM_ROLLS = Kind("rules", "gm_rolls", GmRolls)


class GmOdds(Record):
    """The odds that the GM gives a roll, and what else changes its dice."""

    odds: Odds | int | None = None
    """How things stand, or a number of dice; None for the usual."""
    why: Why = UNSAID
    """What that judgement rests on."""
    use: tuple[str, ...] = ()
    """The names of the abilities and rooms that are invoked."""
    parts: tuple[Part, ...] = ()
    """Any dice that the rules add."""
    subjects: tuple[Subject, ...] = ()
    """What the `parts` come from."""
    plan: str = ""
    """The id of the raid plan that the roll is about."""
    marks: tuple[Mark, ...] = ()
    secret: bool = False


class Verdict(Event, tag="verdict", public=True):
    """What a GM's roll means."""

    kind: GmKind
    """The kind of roll."""
    outcome: Outcome
    """How it went."""
    text: str
    """What that means."""


class Idea(Event, tag="idea"):
    """A table offered the GM something to take or leave."""

    table: str
    """The table's id."""
    name: str
    """The table's name."""
    text: str
    """The suggestion."""


class Discovered(Event, tag="discovery", public=True):
    """The dungeon made a discovery, which the GM is to describe and place."""

    kind: str
    """What sort it is, such as `helpful`."""


def gm_roll(world: World, dice: Dice, kind: GmKind, chance: GmOdds) -> "RollResult":
    """Roll with what rooms and abilities add, and carry out the result."""
    rules = world.one(GM_ROLLS)
    odds = rules.odds.usual if chance.odds is None else chance.odds
    why = chance.why or (Why("gm_call") if isinstance(odds, int) else Why("odds", odds=odds))
    part = Part(reason=why, dice=odds if isinstance(odds, int) else rules.odds[odds])
    what = Why("roll", kind=kind)
    pool = Pool(kind=kind, parts=(part, *chance.parts), what=what, subjects=chance.subjects)
    from tablekeep.wicked.rules.characters.modifiers import roll_with  # `status` rolls nothing

    rolled = roll_with(world, pool, RollContext.copied_from(chance, kind=kind), dice, chance.use)
    result = rules[kind][rolled.outcome]
    verdict = Verdict(kind=kind, outcome=rolled.outcome, text=result.text)
    events = [*rolled.events, verdict, *_carry_out(world, dice, result, pool.what)]
    if chance.secret:
        events = [event.replace(secret=True) for event in events]
    return rolled.replace(events=events)


def ideas(world: World, dice: Dice, table: str | None, count: int = 1) -> list[Idea]:
    """Suggestions drawn by lot, so that they take no faces from a real table."""
    if table is None:
        return []
    name = world[TABLES][table].name
    return [Idea(table=table, name=name, text=text) for text in pick(world, table, dice, count)]


def _carry_out(world: World, dice: Dice, result: GmResult, why: Why) -> list[Event]:
    events: list[Event] = [*ideas(world, dice, result.ideas)]
    if result.dark_hearts:
        everyone = active_characters(world)
        gains = [give_hearts(world, each, result.dark_hearts, why) for each in everyone]
        events += [gain for gain in gains if gain.amount]
    if result.morale:
        events += raise_morale(world, why)
    if result.minions_raid_free:
        world.one(CYCLE).minions_raid_free = True
    for find in result.discoveries:
        world.one(CYCLE).discoveries.append(find.kind)
        events += [Discovered(kind=find.kind), *ideas(world, dice, find.ideas)]
    return events


class DiscoveryNamed(Event, tag="discovery_named", public=True):
    """The GM said what a discovery is."""

    name: str
    """What was found."""
    kind: str
    """What sort of discovery it is, such as `helpful`."""


def place_discovery(world: World, room: Room, *, dig: bool) -> list[Event]:
    """Give the oldest waiting discovery the name of `room`, and with `dig` add the room."""
    waiting = world.one(CYCLE).discoveries
    if not waiting:
        raise Refusal("No discovery is waiting to be placed.", "Roll one with `wo discovery`.")
    room.passages = [find_room(world, name) for name in room.passages]
    event = DiscoveryNamed(name=room.name, kind=waiting.pop(0), secret=bool(room.secret))
    if not dig:
        return [event]
    added = add_room(world, room)
    return [event.concerning(added.subjects[0]), added]
