"""The GM's rolls: more dice the better things stand, and a result for each outcome (W9)."""

from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event, Subject
from tablekeep.core.record import Count, Record
from tablekeep.core.tables import TABLES, TableId, pick
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.character import active_characters
from tablekeep.wicked.rules.characters.modifiers import RollResult, roll_with
from tablekeep.wicked.rules.characters.tracks import give_hearts
from tablekeep.wicked.rules.cycle.state import CYCLE, Odds, Severity
from tablekeep.wicked.rules.dungeon.minions import raise_morale
from tablekeep.wicked.rules.effects import Mark, RollContext
from tablekeep.wicked.rules.pool import OUTCOMES, Outcome, Part, Pool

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


class GmRoll(Record):
    """One of the GM's rolls (W9)."""

    consider: tuple[str, ...]
    """What the GM weighs to set the odds."""
    types: TableId | None = None
    """A table of the broad types of result, for a GM who would rather invent the details."""
    failure: GmResult
    """The result on a failure."""
    mixed: GmResult
    """The result on a mixed roll."""
    success: GmResult
    """The result on a success."""
    critical: GmResult
    """The result on a critical."""

    def __getitem__(self, outcome: Outcome) -> GmResult:
        return (self.failure, self.mixed, self.success, self.critical)[OUTCOMES.index(outcome)]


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
    """How the GM sets up a roll."""

    odds: Odds | int | None = None
    """How things stand, or a number of dice; None for the usual."""
    why: str = ""
    """What that judgement rests on."""
    use: tuple[str, ...] = ()
    """The names of the abilities and rooms that are invoked."""
    parts: tuple[Part, ...] = ()
    """Any dice that the rules add."""
    subjects: tuple[Subject, ...] = ()
    """What the `parts` come from."""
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


def gm_roll(
    world: World,
    dice: Dice,
    kind: GmKind,
    chance: GmOdds,
    *,
    plan: str = "",
    marks: tuple[Mark, ...] = (),
) -> RollResult:
    """Roll with what rooms and abilities add, and carry out the result."""
    rules = world.one(GM_ROLLS)
    part = _part(rules.odds, chance)
    pool = Pool(kind=kind, parts=(part, *chance.parts), what=kind, subjects=chance.subjects)
    rolled = roll_with(
        world, pool, RollContext(kind=kind, plan=plan, marks=marks), dice, chance.use
    )
    result = rules[kind][rolled.outcome]
    verdict = Verdict(kind=kind, outcome=rolled.outcome, text=result.text)
    events = [*rolled.events, verdict, *_carry_out(world, dice, result, kind)]
    if chance.secret:
        events = [event.replace(secret=True) for event in events]
    return rolled.replace(events=events)


def ideas(world: World, dice: Dice, table: str | None, count: int = 1) -> list[Idea]:
    """Suggestions drawn by lot, so that they take no faces from a real table."""
    if table is None:
        return []
    name = world[TABLES][table].name
    return [Idea(table=table, name=name, text=text) for text in pick(world, table, dice, count)]


def _part(rules: OddsRules, chance: GmOdds) -> Part:
    odds = rules.usual if chance.odds is None else chance.odds
    if isinstance(odds, int):
        return Part(reason=chance.why or "the GM's call", dice=odds)
    return Part(reason=chance.why or f"{odds} odds", dice=rules[odds])


def _carry_out(world: World, dice: Dice, result: GmResult, why: str) -> list[Event]:
    events: list[Event] = [*ideas(world, dice, result.ideas)]
    if result.dark_hearts:
        gains = [
            give_hearts(world, each, result.dark_hearts, why) for each in active_characters(world)
        ]
        events += [gain for gain in gains if gain.amount]
    if result.morale:
        events += raise_morale(world, why)
    if result.minions_raid_free:
        world.one(CYCLE).minions_raid_free = True
    for find in result.discoveries:
        world.one(CYCLE).discoveries.append(find.kind)
        events += [Discovered(kind=find.kind), *ideas(world, dice, find.ideas)]
    return events
