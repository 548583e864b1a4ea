"""Factions: the powers of the sandbox, each with a tier and goals of its own (W31)."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.errors import AlreadyExists, Flaw, Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import slug
from tablekeep.core.record import SPARSE, Count, Holds, Record, fresh
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.clocks import CLOCKS, Clock, Size
from tablekeep.wicked.rules.cycle.state import Raid
from tablekeep.wicked.rules.dungeon.building import OVERRULE
from tablekeep.wicked.rules.effects.language import TraitId, check_bearer
from tablekeep.wicked.rules.effects.situation import RollContext
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import ByOutcome, Part, Pool
from tablekeep.wicked.rules.warning import RuleBent

Alignment: TypeAlias = Literal["light", "neutral", "dark"]

ALIGNMENTS: tuple[Alignment, ...] = ("light", "neutral", "dark")


class FactionRules(Record):
    """Factions and their clocks (W31)."""

    top_tier: Count
    """The highest tier that a faction has."""
    goals: Count
    """How many unfinished clocks a faction may have."""
    clock: Size
    """The size of a faction's clock unless the GM says otherwise."""
    ticks: ByOutcome
    """The ticks that a faction's roll is worth."""
    critical_finishes: bool
    """Whether a critical fills the clock."""
    each_cycle: bool
    """Whether `wo next` rolls for every faction once a cycle."""


class Faction(Thing, Bearer):
    """A power in the sandbox."""

    sort = "faction"

    alignment: Alignment = "light"
    """Whether it sides with the light, the dark or neither."""
    tier: Count = 1
    """Its strength; each tier is about twice the one below."""
    text: str = ""
    """What the locals know of it."""
    clocks: Annotated[list[str], Holds("clocks")] = fresh(list)
    """The ids of the clocks that track its goals, the most pressing first."""
    drawn: Count | None = None
    """The extra clocks that `wo gen` drew. Going over the limit by so many only warns."""
    traits: Annotated[list[TraitId], SPARSE] = fresh(list)
    """Its assets and other traits that have effects."""
    secret: bool = False
    """Whether it is hidden from the players."""


class FactionEvent(Record):
    """What every event about a faction says."""

    faction: str
    """The faction's id."""
    name: str
    """The faction's name."""
    tier: int
    """The faction's tier now."""


class FactionAdded(FactionEvent, Event, tag="faction_new", public=True):
    """A faction joined the sandbox."""

    alignment: Alignment
    """Whether it sides with the light, the dark or neither."""
    text: str
    """What the locals know of it."""


class FactionWeakened(FactionEvent, Event, tag="faction_weakened", public=True):
    """A faction was pillaged, and lost tier."""


class FactionRemoved(FactionEvent, Event, tag="faction_remove", public=True):
    """A faction left the sandbox."""


def _check(faction: Faction, world: World) -> Iterator[Flaw]:
    yield from check_bearer(faction, world)
    top = world.one(FACTION_RULES).top_tier
    if faction.tier > top:
        yield Flaw(("tier",), f"tier must be from 0 to {top}, not {faction.tier}")


FACTION_RULES = Kind("rules", "factions", FactionRules)
_MERGING = Merging(levels=("tier", "drawn", "states"), sets=("clocks", "traits"))
FACTIONS = Kind("folder", "factions", Faction, "faction", _check, _MERGING)


def add(world: World, faction: Faction) -> FactionAdded:
    top = world.one(FACTION_RULES).top_tier
    if not 0 <= faction.tier <= top:
        raise Refusal(
            f"A faction cannot be of tier {faction.tier} (W31).", f"Choose from 0 to {top}."
        )
    world[FACTIONS].add(faction)
    return FactionAdded.copied_from(faction, faction=faction.id)


def clocks_of(world: World, faction: Faction) -> list[Clock]:
    """Its clocks, but for any that have been removed since."""
    return [world[CLOCKS][id] for id in faction.clocks if id in world[CLOCKS]]


def loose_clocks(world: World) -> list[Clock]:
    """Those that no faction has."""
    owned = {id for faction in world[FACTIONS] for id in faction.clocks}
    return [world[CLOCKS][id] for id in world[CLOCKS].ids() if id not in owned]


def goals(world: World, faction: Faction) -> list[Clock]:
    return [clock for clock in clocks_of(world, faction) if not clock.is_full]


def add_goal(
    world: World,
    faction: Faction,
    goal: str,
    size: int | None = None,
    *,
    secret: bool = False,
    force: bool = False,
    then: str = "",
) -> clocks.ClockMade:
    """Give a faction a clock for a goal. A hidden faction's clocks are hidden too."""
    rules, own = world.one(FACTION_RULES), clocks_of(world, faction)
    signed = f"{goal} ({faction.name})"
    if any(clock.name in (goal, signed) for clock in own):
        raise AlreadyExists(
            f"{faction.name} already has the goal {goal}.", "Add --if-missing to keep it."
        )
    if len(goals(world, faction)) >= rules.goals + (faction.drawn or 0) and not force:
        raise Refusal(
            f"{faction.name} has as many unfinished clocks as it may: {rules.goals} (W31).",
            f"Drop one with `wo clock remove`, or {OVERRULE}.",
        )
    name = signed if slug(goal, "clock") in world[CLOCKS] else goal
    size = rules.clock if size is None else size
    made = clocks.make(world, name, size, secret=secret or faction.secret, then=then)
    faction.clocks = [*(clock.id for clock in own), made.clock]
    return made


def too_many_goals(world: World, faction: Faction) -> list[Event]:
    most = world.one(FACTION_RULES).goals
    why = Why("second_goal", name=faction.name, n=most)
    is_over = len(goals(world, faction)) > most
    return [RuleBent(why=why, rule="W31", subjects=faction.subjects)] if is_over else []


def act(world: World, dice: Dice, faction: Faction, clock: Clock | None = None) -> list[Event]:
    """Roll the faction's tier towards `clock`, by default its most pressing goal."""
    clock = clock or next(iter(goals(world, faction)), None)
    if clock is None:
        raise Refusal(
            f"{faction.name} has no unfinished clock to roll for.",
            f"Give it one with `wo faction goal {faction.id} GOAL`.",
        )
    rules, subjects = world.one(FACTION_RULES), (faction.subject, clock.subject)
    part = Part(reason=Why("its_tier"), dice=faction.tier)
    who = named(faction.name)
    pool = Pool(kind="faction", parts=(part,), who=who, what=part.reason, subjects=subjects)
    from tablekeep.wicked.rules.characters.modifiers import roll_with  # `status` rolls nothing

    rolled = roll_with(world, pool, RollContext(kind="faction", by=None), dice, who=faction)
    finished = rules.critical_finishes and rolled.outcome == "critical"
    ticks = clock.size - clock.filled if finished else rules.ticks[rolled.outcome]
    ticked = [clocks.tick(clock, ticks)] if ticks else []
    return concerning([*rolled.events, *ticked], *subjects)


def all_act(world: World, dice: Dice) -> list[Event]:
    busy = [faction for faction in world[FACTIONS] if goals(world, faction)]
    return [event for faction in busy for event in act(world, dice, faction)]


def weaken(faction: Faction, tiers: int) -> FactionWeakened:
    faction.tier = max(0, faction.tier - tiers)
    return FactionWeakened.copied_from(faction, faction=faction.id)


def remove(world: World, faction: Faction) -> list[Event]:
    """Take a faction out of the sandbox, with its clocks."""
    own = clocks_of(world, faction)
    dropped = [clocks.remove(world, clock).concerning(faction.subject) for clock in own]
    world[FACTIONS].remove(faction.id)
    return [FactionRemoved.copied_from(faction, faction=faction.id), *dropped]


def faction_of(world: World, raid: Raid) -> Faction | None:
    """Whom a raid is against. Looking them up puts the command into their part of the log."""
    shelf = world[FACTIONS]
    return shelf.find(raid.faction) if raid.faction and raid.faction in shelf else None
